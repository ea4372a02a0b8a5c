#pragma once

#include <vector>

#include "harness/described/conditions.hpp"

namespace kaktus::described {

// The most numbers, symbols and vertices in a generated input.
inline constexpr Number max_generated_values = 5'000'000;

// What a number is for. One that serves twice has the later of these roles.
enum class Role {
  value,
  element,  // one of several values in a repeated line, such as the weight of an object
  index,    // its range ends at a size, as a source vertex's does
  cases,    // counts blocks that have sizes of their own
  size,
  edges,
  vertices,
};

inline bool is_size(Role role) {
  return role >= Role::cases;
}

// How large the inputs of a family may be.
struct Scale {
  Number side = 0;  // of an array, a grid or a graph
  Number edges = 0;
  Number cases = 0;
  std::vector<Scope> scopes;

  Number cap_for(Role role) const { return role == Role::edges ? edges : role == Role::cases ? cases : side; }
};

// A description that some input meets, with what follows from it.
struct Model {
  // Throws a UsageError with the line of the first part that no input can meet.
  explicit Model(const Yaml& input, const std::optional<Yaml>& narrowing = std::nullopt);

  Description description;
  std::vector<Role> roles;          // by item
  std::vector<std::size_t> owners;  // by item: its repeat, or the number of items
  Numbers least_plan;               // meets the conditions of every scale
  Scale tiny{8, 12, 3};
  Scale small{20, 24, 5};
  Scale many{8, 12, max_generated_values};
  Scale full{max_generated_values, max_generated_values, max_generated_values};

  const Items& items() const { return description.items; }
};

}  // namespace kaktus::described
