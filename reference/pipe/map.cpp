#include "reference/pipe/map.hpp"

#include <fmt/core.h>

namespace kaktus::pipe_problem {
namespace {

constexpr grid::Notation notation{.alphabet = "01234567", .spaced = true};

Map parse_map(common::Reader& reader) {
  const auto words = reader.fields("N M R C L");
  const Size size{reader.number(words[0], "N", min_side, max_side),
                  reader.number(words[1], "M", min_side, max_side)};
  const Cell start{reader.number(words[2], "R", 0, size.rows - 1),
                   reader.number(words[3], "C", 0, size.columns - 1)};
  const int hours = reader.number(words[4], "L", 1, max_hours);
  grid::WrittenBoard pipes = read_board(reader, size, notation);
  if (pipes.board[start] == no_pipe)
    common::reject(pipes.line_of(start), fmt::format("the start, at row {} and column {}, must not be type 0",
                                                     start.row, start.column));
  return {std::move(pipes.board), start, hours};
}

}  // namespace

Maps parse(std::string_view input, common::Form form) {
  common::Reader reader(input, form);
  Maps maps(static_cast<std::size_t>(reader.number(reader.fields("T")[0], "T", 1, max_maps)));
  for (Map& map : maps) map = parse_map(reader);
  reader.expect_end();
  return maps;
}

std::string header_of(const Map& map) {
  const auto [rows, columns] = map.pipes.size();
  return fmt::format("{} {} {} {} {}\n", rows, columns, map.start.row, map.start.column, map.hours);
}

std::string write(const Maps& maps) {
  std::string text = fmt::format("{}\n", maps.size());
  for (const Map& map : maps) text += header_of(map) + grid::write_board(map.pipes, notation);
  return text;
}

std::string locate(const Maps& maps, std::size_t answer_line) {
  if (answer_line == 0 || answer_line > maps.size()) return "";
  int line = 2;
  for (std::size_t earlier = 0; earlier + 1 < answer_line; ++earlier)
    line += 1 + maps[earlier].pipes.size().rows;
  return fmt::format("map {}, at line {} of the input", answer_line, line);
}

}  // namespace kaktus::pipe_problem
