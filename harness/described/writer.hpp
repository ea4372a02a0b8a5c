#pragma once

#include <string>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// Adds the field in its exact form.
void write_field(const Item& item, const Field& field, std::string& text);

}  // namespace kaktus::described
