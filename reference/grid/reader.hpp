#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "reference/grid/grid.hpp"

namespace kaktus::grid {

enum class Form {
  exact,     // single spaces, "\n" after every line, and nothing else
  as_typed,  // any line ends, spacing and blank lines, and a byte-order mark
};

// How a problem writes the rows of its maps.
struct Notation {
  std::string_view alphabet;
  bool spaced;  // a space stands between cells
};

// Reads an input line by line. Every mistake is an InvalidInput that names the line and the rule. It keeps
// no more than it is asked for, so junk of any size costs no memory.
class Reader {
 public:
  Reader(std::string_view text, Form form);

  // The words of the next line. A complaint says that `expected` was expected.
  std::vector<std::string_view> words(std::size_t count, std::string_view expected);
  // A word for each of `names`, such as "R C".
  std::vector<std::string_view> fields(std::string_view names);
  int number(std::string_view word, std::string_view name, int low, int high) const;
  Board board(Size size, Notation notation);
  void expect_end();

  // Of the line that was read last.
  std::size_t line_number() const { return line_number_; }
  // Of a row of the board that was read last.
  std::size_t line_of_row(int row) const { return row_lines_[static_cast<std::size_t>(row)]; }

 private:
  std::string_view take_any_line();
  std::string_view next_line(std::string_view expected);
  void check_spacing(std::string_view line) const;
  std::string row_cells(std::string_view line, std::size_t wanted, Notation notation) const;

  std::string_view rest_;
  Form form_;
  std::size_t line_number_ = 0;
  std::vector<std::size_t> row_lines_;
};

[[noreturn]] void reject(std::size_t line, std::string_view rule);

std::string write_board(const Board& board, Notation notation);

}  // namespace kaktus::grid
