#include <algorithm>

#include "harness/edits/reader.hpp"

namespace kaktus {

std::size_t OutlineReader::indent_at(std::size_t piece) const {
  const std::size_t offset = pieces_[piece].offset;
  return offset - outline_.line_starts[outline_.line_at(offset) - 1];
}

std::size_t OutlineReader::end_of_line(Range rest) const {
  std::size_t at = pieces_.after(rest.first);
  while (at < rest.end && !pieces_[at].starts_line) at = pieces_.after(at);
  return std::min(at, rest.end);
}

// The lines that are indented at least as far as the first, or else the rest of this line.
std::size_t OutlineReader::read_suite(Range rest, bool is_function_body) {
  const Deeper deeper(depth_);
  const std::size_t block = open_statement(rest.first);
  outline_.statements[block].is_function_body = is_function_body;
  if (!pieces_[rest.first].starts_line) {
    const std::size_t end = end_of_line(rest);
    read_line({rest.first, end});
    return close_statement(block, end, Statement::Kind::block);
  }
  const std::size_t indent = indent_at(rest.first);
  while (!rest.empty() && indent_at(rest.first) >= indent) rest.first = read_clause(rest);
  return close_statement(block, rest.first, Statement::Kind::block);
}

// One line, with the suites and the further clauses that belong to it.
std::size_t OutlineReader::read_clause(Range rest) {
  const Piece& word = pieces_[rest.first];
  if (!word.is_any({"if", "for", "while", "def", "class", "try", "with"})) {
    read_line({rest.first, end_of_line(rest)});
    return end_of_line(rest);
  }
  const std::size_t statement = open_statement(rest.first);
  const std::size_t indent = indent_at(rest.first);
  do {
    const Piece& opening = pieces_[rest.first];
    const Range head{rest.first + 1, pieces_.find({rest.first, end_of_line(rest)}, {":"})};
    if (opening.is_any({"if", "elif", "while"})) {
      scan_slot(head, Slot::Use::test);
    } else if (opening.is("for")) {
      scan({pieces_.find(head, {"in"}), head.end});
    }
    rest.first = head.end + 1 < rest.end ? read_suite({head.end + 1, rest.end}, word.is("def")) : rest.end;
  } while (!rest.empty() && indent_at(rest.first) == indent &&
           pieces_[rest.first].is_any({"elif", "else", "except", "finally"}));
  if (word.is("def")) keep_names_within({outline_.statements[statement].first, rest.first});
  using enum Statement::Kind;
  const Statement::Kind kind = word.is("if")                   ? branch
                               : word.is_any({"for", "while"}) ? loop
                               : word.is_any({"def", "class"}) ? declaration
                                                               : other;
  return close_statement(statement, rest.first, kind);
}

// A name that the function is the first to use, and that nothing after it uses, is its own.
void OutlineReader::keep_names_within(Range function) {
  for (Variable& variable : outline_.variables) {
    if (!function.holds(variable.piece)) continue;
    std::size_t use = function.end;
    while (use < pieces_.size() && !pieces_[use].is(pieces_[variable.piece].text)) ++use;
    if (use == pieces_.size()) variable.scope = function;
  }
}

void OutlineReader::read_line(Range line) {
  using enum Statement::Kind;
  for (const Range code : pieces_.split(line, ";")) {
    if (code.empty()) continue;
    const Piece& word = pieces_[code.first];
    const std::size_t statement = open_statement(code.first);
    const bool declares = word.is_any({"import", "from", "global", "nonlocal", "@"});
    if (!declares) scan(code);
    if (!outline_.terms.empty() && Range(outline_.terms.back()) == code)
      outline_.terms.back().is_number = false;
    close_statement(statement, code.end,
                    declares                                                ? declaration
                    : word.is_any({"return", "break", "continue", "raise"}) ? jump
                                                                            : simple);
  }
}

}  // namespace kaktus
