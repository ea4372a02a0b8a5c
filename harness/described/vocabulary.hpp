#pragma once

// The keys and words of the notation.

#include <string>
#include <string_view>

#include "harness/base/yaml.hpp"

namespace kaktus::described {

// The key that says what the part is, such as "array".
std::string kind_of(const Yaml& part);

// Requires lists of parts, and reports all their unknown keys together.
void check_keys(const Yaml& input);

// What the part's kind, `is`, `first` and `spaced` say.
unsigned traits_of(const Yaml& part, const std::string& kind);
bool is_said(const Yaml& part, std::string_view word);
bool flag_of(const Yaml& part, const std::string& key);

// With ranges such as a-z written out.
std::string read_alphabet(const Yaml& symbols);

struct Comparison {
  std::string left;
  std::string right;
  unsigned traits = 0;
};

Comparison split_comparison(std::string_view text);

}  // namespace kaktus::described
