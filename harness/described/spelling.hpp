#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/described/schema.hpp"

namespace kaktus::described {

std::string spelt(const Spelling& spelling, Number value);
// Nothing unless the word is a value at all. It may have too few decimals, or needless zeros in front.
std::optional<Number> value_of(const Spelling& spelling, std::string_view word);
bool is_spelt_exactly(const Spelling& spelling, Number value, std::string_view word);

// How much of `text` is the value that it starts with, where no space need follow.
std::size_t length_of_value(const Spelling& spelling, std::string_view text);

// "a whole number from 1 to 9"
std::string values_in_words(const Spelling& spelling, Bounds bounds);
// "exactly 1", "from 1 to 9"
std::string amount_in_words(Bounds bounds);

}  // namespace kaktus::described
