#pragma once

#include <stdexcept>
#include <string>
#include <vector>

// For tests only.
namespace kaktus::common {

// A fault or a family.
template <typename Item>
Item named(const std::vector<Item>& items, std::string_view name) {
  for (const Item& item : items)
    if (item.name == name) return item;
  throw std::out_of_range("nothing is named " + std::string(name));
}

}  // namespace kaktus::common
