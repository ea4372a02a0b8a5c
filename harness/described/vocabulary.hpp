#pragma once

// The keys and words that several kinds of part share.

#include <map>
#include <string>
#include <string_view>

#include "harness/described/notation.hpp"

namespace kaktus::described {

using Traits = std::map<std::string, unsigned>;

// What the part's `is`, `first` and `spaced` say.
unsigned traits_of(const Yaml& part, const Traits& words);
bool is_said(const Yaml& part, std::string_view word);
bool flag_of(const Yaml& part, const std::string& key);
// The items of a list, or the one value.
std::vector<Yaml> one_or_many(const std::optional<Yaml>& value);
void allow_only_keys(const Yaml& mapping, const std::vector<std::string>& keys);

// With ranges such as a-z written out.
std::string read_alphabet(const Yaml& symbols);
// Text that stands in the input as it is.
std::string read_literal(const Yaml& text);
// A range, a list of words, or a mapping that says more. Sets the item's values and their spelling.
void read_values(const Notation& notation, const Yaml& values, Item& item);

}  // namespace kaktus::described
