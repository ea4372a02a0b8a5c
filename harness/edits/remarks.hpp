#pragma once

#include "harness/source/sources.hpp"

namespace kaktus {

// A line that the compiler speaks of.
struct Remark {
  std::size_t file = 0;
  std::size_t line = 0;
  std::string words;
};

// Those lines of its message that hold one of `signs`.
std::vector<Remark> remarks_in(const Sources& sources, std::string_view message,
                               std::initializer_list<std::string_view> signs);

}  // namespace kaktus
