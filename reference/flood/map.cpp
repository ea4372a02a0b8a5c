#include "reference/flood/map.hpp"

#include <fmt/core.h>

namespace kaktus::flood_problem {
namespace {

constexpr grid::Notation notation{.alphabet = ".*XSD", .spaced = false};

void require_one(const Map& map, char wanted, std::string_view name, const grid::Reader& reader) {
  const std::vector<Cell> found = map.find_all(wanted);
  if (found.size() == 1) return;
  grid::reject(found.empty() ? reader.line_number() : reader.line_of_row(found[1].row),
               fmt::format("the map must have exactly one {} {}, not {}", name, wanted, found.size()));
}

}  // namespace

Map parse(std::string_view input, grid::Form form) {
  grid::Reader reader(input, form);
  const auto words = reader.fields("R C");
  const Size size{reader.number(words[0], "R", 1, max_side), reader.number(words[1], "C", 1, max_side)};
  Map map = reader.board(size, notation);
  require_one(map, hedgehog, "hedgehog", reader);
  require_one(map, den, "den", reader);
  reader.expect_end();
  return map;
}

std::string write(const Map& map) {
  return fmt::format("{} {}\n", map.size().rows, map.size().columns) + grid::write_board(map, notation);
}

}  // namespace kaktus::flood_problem
