#pragma once

#include "harness/described/notation.hpp"

namespace kaktus::described {

// Holds the item, which is about to be added, to what a group's `where` says under its name.
void narrow(Item& item, const Yaml& rule, Notation& notation);

}  // namespace kaktus::described
