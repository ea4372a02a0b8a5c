#pragma once

#include <string>
#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus::common {

// A known fault, as the departures from a problem's model solver that make its variants.
template <typename Mistake>
struct Entry {
  const char* name;
  const char* lesson;
  std::vector<Mistake> variants;
  bool only_slow = false;
};

inline constexpr bool only_slow = true;

// Copies of `base` that differ in one field.
template <typename Mistake, typename Value>
std::vector<Mistake> varied(const Mistake& base, Value Mistake::*field, const std::vector<Value>& values) {
  std::vector<Mistake> all(values.size(), base);
  for (std::size_t index = 0; index < all.size(); ++index) all[index].*field = values[index];
  return all;
}

namespace joining_lists {
template <typename Mistake>
std::vector<Mistake> operator+(std::vector<Mistake> first, const std::vector<Mistake>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}
}  // namespace joining_lists

template <typename Mistake>
std::vector<KnownFault> catalogue(std::initializer_list<std::vector<Entry<Mistake>>> chapters,
                                  Behaviour (*run)(std::string_view, const Mistake&)) {
  std::vector<KnownFault> faults;
  for (const auto& chapter : chapters) {
    for (const Entry<Mistake>& entry : chapter) {
      const auto model = [variants = entry.variants, run](std::string_view input, std::size_t variant) {
        return run(input, variants.at(variant));
      };
      faults.push_back({entry.name, entry.lesson, entry.variants.size(), model, entry.only_slow});
    }
  }
  return faults;
}

// The value that one byte keeps, where `highest` is 127 or 255.
constexpr int kept_in_a_byte(int value, int highest) {
  return value % 256 > highest ? value % 256 - 256 : value % 256;
}

}  // namespace kaktus::common
