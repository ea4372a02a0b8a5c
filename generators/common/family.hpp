#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus::common {

inline constexpr bool small = true;

// Makes families of a problem's generators, which give its own type in place of bytes.
template <typename Input>
struct FamilyMaker {
  std::string (*write)(const Input&);

  Family operator()(const char* name, const char* description, Input (*make)(Random&, std::size_t),
                    bool is_small = false) const {
    const auto generate = [make, to_bytes = write](Random& random, std::size_t index) {
      return to_bytes(make(random, index));
    };
    return {name, description, generate, is_small};
  }
};

}  // namespace kaktus::common
