#include <algorithm>

#include "harness/edits/reader.hpp"

namespace kaktus {

std::size_t OutlineReader::open_statement(std::size_t first) {
  std::vector<Statement>& statements = outline_.statements;
  if (current_ != no_index) statements[current_].children.push_back(statements.size());
  statements.push_back({{first, first}, Statement::Kind::other, current_});
  return current_ = statements.size() - 1;
}

std::size_t OutlineReader::close_statement(std::size_t index, std::size_t end, Statement::Kind kind) {
  Statement& statement = outline_.statements[index];
  statement.end = end;
  statement.kind = kind;
  current_ = statement.parent;
  return end;
}

void OutlineReader::read_statements(Range range) {
  while (!range.empty()) range.first = read_statement(range);
}

std::size_t OutlineReader::read_block(std::size_t open, bool is_function_body) {
  // A function within an expression is no part of the statement around it.
  const std::size_t outer = std::exchange(current_, is_function_body ? no_index : current_);
  const std::size_t block = open_statement(open);
  outline_.statements[block].is_function_body = is_function_body;
  read_statements(pieces_.inside(open));
  close_statement(block, pieces_.after(open), Statement::Kind::block);
  current_ = outer;
  return pieces_.after(open);
}

std::size_t OutlineReader::read_statement(Range rest) {
  const Deeper deeper(depth_);
  if (rest.empty()) return rest.end;
  if (pieces_[rest.first].is("{") && pieces_.opens(rest.first)) return read_block(rest.first, false);
  const std::size_t statement = open_statement(rest.first);
  Statement::Kind kind = Statement::Kind::other;
  std::size_t end = read_headed(rest, kind);
  if (end == no_index) end = read_plain(rest, kind);
  return close_statement(statement, std::clamp(end, rest.first + 1, rest.end), kind);
}

// As in `rep(i, n) sum += i;`.
bool OutlineReader::is_loop_macro(std::size_t at) const {
  const Piece& next = pieces_[pieces_.after(at + 1)];
  return catalogue_.has_directives && pieces_[at].is_name() && (next.is("{") || next.is_word());
}

// A statement that holds others; no_index for any other.
std::size_t OutlineReader::read_headed(Range rest, Statement::Kind& kind) {
  const std::size_t at = rest.first;
  const Piece& word = pieces_[at];
  const bool has_head = pieces_[at + 1].is("(") && pieces_.opens(at + 1);
  const Range head = has_head ? pieces_.inside(at + 1) : Range{};
  const Range body{has_head ? pieces_.after(at + 1) : at + 1, rest.end};
  if (word.is_any({"try", "catch", "finally", "switch", "synchronized"})) {
    scan(head);
    const std::size_t end = read_statement(body);
    const bool goes_on = end < rest.end && pieces_[end].is_any({"catch", "finally"});
    const Deeper deeper(depth_);
    return goes_on ? read_headed({end, rest.end}, kind) : end;
  }
  if (word.is("do")) {
    kind = Statement::Kind::loop;
    const std::size_t end = read_statement({at + 1, rest.end});
    if (end + 1 >= rest.end || !pieces_.opens(end + 1)) return end;
    scan_slot(pieces_.inside(end + 1), Slot::Use::test);
    return pieces_.after(end + 1) + (pieces_[pieces_.after(end + 1)].is(";") ? 1 : 0);
  }
  if (!has_head || !(word.is_any({"if", "while", "for"}) || is_loop_macro(at))) return no_index;
  kind = word.is("if") ? Statement::Kind::branch : Statement::Kind::loop;
  if (word.is("for")) return read_for(rest);
  if (word.is_name() || pieces_.find(head, {";"}) < head.end) {
    const std::size_t counter = outline_.terms.size();
    scan(head);
    if (word.is_name() && counter < outline_.terms.size() && pieces_[head.first + 1].is(","))
      outline_.terms[counter].is_target = true;
  } else if (!read_declaration(head, {at, rest.end})) {
    scan_slot(head, Slot::Use::test);
  }
  const std::size_t end = read_statement(body);
  return word.is("if") && end < rest.end && pieces_[end].is("else") ? read_statement({end + 1, rest.end})
                                                                    : end;
}

std::size_t OutlineReader::read_for(Range rest) {
  const std::vector<Range> parts = pieces_.split(pieces_.inside(rest.first + 1), ";");
  const std::size_t before = outline_.variables.size();
  if (!read_declaration(parts.front(), rest)) {
    const bool declares = pieces_[parts.front().first].kind == Piece::Kind::type;
    parts.size() == 3 && !declares ? scan_slot(parts.front(), Slot::Use::effect) : scan(parts.front());
  }
  const std::size_t declared = outline_.variables.size();
  if (parts.size() == 3) {
    scan_slot(parts[1], Slot::Use::test);
    scan_slot(parts[2], Slot::Use::effect);
  }
  const std::size_t end = read_statement({pieces_.after(rest.first + 1), rest.end});
  for (std::size_t index = before; index < declared; ++index) {
    Range& scope = outline_.variables[index].scope;
    scope.end = std::min(scope.end, end);
  }
  return end;
}

// Before its semicolon, if it has one.
std::size_t OutlineReader::end_of_plain(Range rest) const {
  if (catalogue_.blocks != Catalogue::Blocks::braces_and_lines) return pieces_.find(rest, {";"});
  std::size_t at = rest.first;
  for (; at < rest.end && !pieces_[at].is(";"); at = pieces_.after(at)) {
    const Piece& last = pieces_[at - 1];
    const bool may_end = last.kind != Piece::Kind::symbol || last.is_any({")", "]", "}", "++", "--"});
    const bool may_start = pieces_[at].kind != Piece::Kind::symbol || pieces_[at].is_any({"++", "--"});
    if (at > rest.first && pieces_[at].starts_line && may_end && may_start) break;
  }
  return std::min(at, rest.end);
}

std::size_t OutlineReader::read_plain(Range rest, Statement::Kind& kind) {
  const Piece& word = pieces_[rest.first];
  if (word.is_any({"case", "default"}) || (word.is_name() && pieces_[rest.first + 1].is(":"))) {
    kind = Statement::Kind::label;
    return pieces_.find(rest, {":", "->"}) + 1;
  }
  kind = Statement::Kind::declaration;
  if (word.is_any({"function", "async", "class", "struct"})) {
    const std::size_t body = pieces_.find(rest, {"{", ";", "="});
    if (body < rest.end && pieces_.opens(body)) {
      catalogue_.declares_types() || word.is("class") ? read_members(pieces_.inside(body))
                                                      : read_braced(body);
      return pieces_.after(body);
    }
  }
  const Range code{rest.first, end_of_plain(rest)};
  const std::size_t end = code.end + (pieces_[code.end].is(";") ? 1 : 0);
  if (read_declaration(code, rest)) return end;
  scan(code);
  if (word.kind == Piece::Kind::type || word.is_any({"import", "export", "super", "enum"})) return end;
  kind = word.is_any({"return", "break", "continue", "throw", "goto"}) ? Statement::Kind::jump
                                                                       : Statement::Kind::simple;
  if (!outline_.terms.empty() && Range(outline_.terms.back()) == code)
    outline_.terms.back().is_number = false;
  return end;
}

}  // namespace kaktus
