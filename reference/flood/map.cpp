#include "reference/flood/map.hpp"

#include <fmt/core.h>

namespace kaktus::flood_problem {
namespace {

constexpr grid::Notation notation{.alphabet = ".*XSD", .spaced = false};

void require_one(const grid::WrittenBoard& map, char wanted, std::string_view name) {
  const std::vector<Cell> found = map.board.find_all(wanted);
  if (found.size() == 1) return;
  common::reject(found.empty() ? map.row_lines.back() : map.line_of(found[1]),
                 fmt::format("the map must have exactly one {} {}, not {}", name, wanted, found.size()));
}

}  // namespace

Map parse(std::string_view input, common::Form form) {
  common::Reader reader(input, form);
  const auto words = reader.fields("R C");
  const Size size{reader.number(words[0], "R", 1, max_side), reader.number(words[1], "C", 1, max_side)};
  grid::WrittenBoard map = read_board(reader, size, notation);
  require_one(map, hedgehog, "hedgehog");
  require_one(map, den, "den");
  reader.expect_end();
  return std::move(map.board);
}

std::string write(const Map& map) {
  return fmt::format("{} {}\n", map.size().rows, map.size().columns) + grid::write_board(map, notation);
}

}  // namespace kaktus::flood_problem
