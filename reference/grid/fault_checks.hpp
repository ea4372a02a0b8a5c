#pragma once

#include <set>

#include <gmock/gmock.h>

#include "harness/problem/parts.hpp"

// For the tests of each problem: what must hold for any catalogue.
namespace kaktus::grid {

// A fault or a family.
template <typename Item>
Item named(const std::vector<Item>& items, std::string_view name) {
  for (const Item& item : items)
    if (item.name == name) return item;
  throw std::out_of_range("nothing is named " + std::string(name));
}

inline void expect_well_formed(const std::vector<KnownFault>& faults) {
  EXPECT_GE(faults.size(), 15);
  std::set<std::string> names;
  for (const KnownFault& fault : faults) {
    EXPECT_TRUE(names.insert(fault.name).second) << fault.name;
    EXPECT_THAT(fault.lesson, testing::EndsWith("."));
    EXPECT_GE(fault.variants, 1) << fault.name;
  }
}

}  // namespace kaktus::grid
