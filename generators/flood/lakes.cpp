#include "generators/flood/lakes.hpp"

#include <string_view>

namespace kaktus::flood_problem {

void add_lake(Map& map, Cell outlet, grid::Direction behind, std::size_t arrangement) {
  // Three cells across the front, then three across the back.
  constexpr std::array<std::string_view, 8> lakes = {"******", "***X*X", "***XXX", "X*XX*X",
                                                     "**XX*X", "X**X*X", "**XXXX", "X**XXX"};
  const std::string_view lake = lakes[arrangement % lakes.size()];
  const Cell step = neighbour({0, 0}, behind);
  std::size_t place = 0;
  for (const int depth : {1, 2}) {
    for (const int across : {-1, 0, 1}) {
      const Cell cell{outlet.row + depth * step.row + across * step.column,
                      outlet.column + depth * step.column - across * step.row};
      map[cell] = lake[place++];
    }
  }
}

}  // namespace kaktus::flood_problem
