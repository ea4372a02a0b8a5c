#pragma once

#include <string>
#include <string_view>

#include "reference/grid/notation.hpp"

namespace kaktus::flood_problem {

using grid::Cell;
using grid::Size;

inline constexpr int max_side = 50;
inline constexpr Size largest_size{max_side, max_side};

inline constexpr char empty = '.';
inline constexpr char water = '*';
inline constexpr char rock = 'X';
inline constexpr char hedgehog = 'S';
inline constexpr char den = 'D';

// A valid map has one hedgehog and one den.
using Map = grid::Board;

inline Cell start_of(const Map& map) {
  return map.find_all(hedgehog).front();
}
inline Cell den_of(const Map& map) {
  return map.find_all(den).front();
}
inline bool is_terrain(char cell) {
  return cell != hedgehog && cell != den;
}

// Throws InvalidInput.
Map parse(std::string_view input, common::Form form = common::Form::exact);
std::string write(const Map& map);

}  // namespace kaktus::flood_problem
