#pragma once

#include "harness/described/generator.hpp"

namespace kaktus::described {

// Whether the item is a repeat whose blocks may be the same.
bool may_have_equal_blocks(const Items& items, std::size_t index);

// Plans and writes the blocks of a repeat.
void draw_blocks(Generator& generator, std::size_t repeat);

}  // namespace kaktus::described
