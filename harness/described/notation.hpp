#pragma once

#include <set>
#include <vector>

#include "harness/described/formula_parser.hpp"
#include "harness/described/kind.hpp"
#include "harness/described/promise.hpp"

namespace kaktus::described {

struct Description {
  Items items;
  Box hulls;                 // by item
  std::vector<Yaml> places;  // by item
  std::vector<Promise> promises;
  // Its kinds cannot make sure of all its rules, so each input that they make must be checked.
  bool needs_checking = false;
};

// Reads the value of `input:`. A mistake is a UsageError with its line.
// `narrowing` is a group's `where`.
Description read_description(const Yaml& input, const std::optional<Yaml>& narrowing = std::nullopt);

// A description while it is being read.
class Notation {
 public:
  void read_part(const Yaml& part);
  void read_block(const Yaml& block);

  // Returns its index. Later formulas may use a planned one, if its name is of that form.
  std::size_t add(const Kind& kind, Item item, const Yaml& place);
  // Reads what lies inside an item. Its names are gone afterwards.
  void read_inside(std::size_t index, const std::function<void()>& read);
  // The size of the item that comes next, where the input does not state it. `family` starts the names of the
  // families that hold it at an end.
  Formula add_unstated_size(const std::string& name, const std::string& family, const Yaml& bounds);

  std::string new_name(const std::string& name, const Yaml& place);
  Range range(const Yaml& value, std::size_t decimals = 0) const;
  Formula size(const Yaml& value) const;
  Range size_or_range(const Yaml& value) const;
  Formula condition(const Yaml& value) const;

  Items& items() { return description.items; }

  Description description;
  Names names;
  int joinings = 0;
  std::map<std::string, Yaml> narrowings;  // by name; those that no item has taken yet
  std::set<std::size_t> narrowed;

 private:
  std::set<std::string> taken_;
};

bool is_range(const Yaml& value);

}  // namespace kaktus::described
