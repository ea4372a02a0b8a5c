#pragma once

#include "harness/edits/editable.hpp"

namespace kaktus {

// A place where one build can choose among several texts as it runs.
struct Site {
  enum class Form { gap, statement, test, value, effect };

  std::size_t file = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  Form form = Form::statement;
  bool is_body = false;     // of a loop, a branch or a function, so that no endless run gets past them all
  std::string number_type;  // of a value, where it is known
};

// Another text for a site.
struct Variant {
  std::size_t site = 0;
  std::string text;

  auto operator<=>(const Variant&) const = default;
};

// The sites of a solution, by file and offset; an outer one comes before those within it.
class Sites {
 public:
  explicit Sites(const Editable& editable);

  const std::vector<Site>& all() const { return sites_; }
  // The innermost that holds these bytes, or no_index.
  std::size_t around(std::size_t file, std::size_t begin, std::size_t end) const;
  // Takes out those that lie on or around the line. False where there are none.
  bool drop_at(std::size_t file, std::size_t line);

  bool can_switch(const Edit& edit) const;
  // Those that together make an edit that can be switched.
  std::vector<Variant> variants_of(const Edit& edit) const;
  // The bytes of `within` after the splices, with `probe` around each body that they leave whole.
  std::string probed(const Site& within, std::vector<Splice> splices, const std::string& probe) const;

 private:
  void add_sites_of(const Outline& outline, std::size_t file);

  const Editable& editable_;
  std::vector<Site> sites_;
};

}  // namespace kaktus
