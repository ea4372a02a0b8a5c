#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// What the statement says of every answer. An input whose answer differs is invalid.
struct Promise {
  std::string sentence;
  std::vector<std::string> never;
  std::optional<Bounds> values;  // of every whole number in it
};

std::optional<std::string> promise_broken_by(const std::vector<Promise>& promises, std::string_view answer);

// The same for awk, which reads the answer and exits as a Kattis validator does.
std::string promises_in_awk(const std::vector<Promise>& promises);

}  // namespace kaktus::described
