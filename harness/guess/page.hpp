#pragma once

#include <functional>

#include "harness/guess/column.hpp"

namespace kaktus::guess {

// What a description is drafted from, besides the samples.
struct Evidence {
  // Keep to the samples' own ranges, and to all that they have in common, however likely by chance.
  bool stays_close = false;
  bool still_goes_higher = false;   // than the samples, though it stays close in all else
  std::map<Slot, Bounds> bearable;  // where the reference fails outside these
  std::set<Slot> counts_of_cases;   // the answers have just so many lines
  std::string reference_source;
};

// An earlier value that later ranges may use.
struct Known {
  std::string name;
  Slot slot = 0;
  bool is_length = false;  // of the word in the slot
  Number least = 0;
  Number greatest = 0;
  std::set<std::string> ceilings;  // names that it never passes
  std::set<std::string> floors;

  Number in(const Row& row) const;
};

// A description while it is being written.
class Page {
 public:
  // An earlier draft tells which `sizes` there are.
  Page(const Evidence& given, std::set<Slot> known_sizes) : evidence(given), sizes(std::move(known_sizes)) {}

  // The first of these one-letter names that is free.
  std::string new_name(std::string_view letters);
  std::string text_of(const Size& size);
  // The earlier number that equals `amount` in each of the rows. It counts as a size from then on.
  const Known* size_equal_to(const std::vector<Seen>& seen, const std::function<Number(const Seen&)>& amount);
  // Whether a trait that chance would give so often is worth keeping.
  bool is_telling(std::size_t comparisons, std::size_t least) const {
    return comparisons >= (evidence.stays_close ? 1 : least);
  }

  // It goes into a comment on the next line.
  void remark(const std::string& name, const std::string& what_the_samples_have);
  void write(const std::string& line);
  // Names that `write_inside` adds are gone afterwards.
  void indent(std::size_t by, const std::function<void()>& write_inside);

  const Evidence& evidence;
  std::set<Slot> sizes;
  std::set<Slot> counts_of_records;  // such as edges or queries, which values seldom point into
  std::set<Slot> counts_of_vertices;
  std::vector<Known> known;
  std::string counter;  // of the innermost repeat, once something has used it
  std::string text;

 private:
  std::set<std::string> taken_;
  std::set<std::string> used_;  // as sizes, so far
  std::vector<std::string> remarks_;
  std::size_t margin_ = 2;
};

// Fit for a place inside { }.
std::string in_flow(const std::string& text);
// ", key: value", or with brackets for several; nothing for none.
std::string listed_under(const std::string& key, const std::vector<std::string>& values);

}  // namespace kaktus::guess
