#pragma once

#include <functional>
#include <span>

#include "harness/described/conditions.hpp"

namespace kaktus::described {

// The value that a variable would like, among those that it may still take.
using Wish = std::function<Number(std::size_t variable, Bounds open)>;

// Meets conditions by cutting off the ends of intervals that cannot, and halving where that is not enough.
class Solver {
 public:
  // It gives up after reckoning `effort` formulas.
  Solver(std::span<const Condition> conditions, std::size_t effort)
      : conditions_(conditions), effort_(static_cast<Number>(effort)) {}

  // Removes values that are in no solution. False if none is left.
  bool narrow(Box& box);
  // Settles the variables in this order, each near its wish, and writes them to `plan` if all goes well.
  bool solve(const Box& box, const std::vector<std::size_t>& order, const Wish& wish, Numbers& plan);

  bool gave_up() const { return effort_ <= 0; }
  Number effort_left() const { return effort_; }

 private:
  Interval slack_of(const Condition& condition, const Box& box);
  bool trim(const Condition& condition, std::size_t variable, Box& box);
  bool is_alone(std::size_t variable, const Box& box);
  bool settle_from(std::size_t place, const Box& box);
  bool settle_near(std::size_t place, Wide target, const Box& box);

  std::span<const Condition> conditions_;
  Number effort_;
  const std::vector<std::size_t>* order_ = nullptr;
  const Wish* wish_ = nullptr;
  Box solution_;
};

// The plan, with the variables of the scope open again.
Box reopened(const Numbers& plan, const Scope& scope, const Box& hulls);

}  // namespace kaktus::described
