#include <algorithm>

#include "harness/edits/reader.hpp"

namespace kaktus {

void OutlineReader::read() {
  for (const Range macro : pieces_.macros()) read_macro(macro);
  if (catalogue_.declares_types()) return read_members(pieces_.code());
  note_untyped_variables();
  if (catalogue_.blocks == Catalogue::Blocks::indents) {
    if (!pieces_.code().empty()) read_suite(pieces_.code(), false);
    return;
  }
  const std::size_t file = open_statement(0);
  read_statements(pieces_.code());
  close_statement(file, pieces_.code().end, Statement::Kind::block);
}

void OutlineReader::add_variable(Variable variable) {
  outline_.variables_by_name.emplace(pieces_[variable.piece].text, outline_.variables.size());
  outline_.variables.push_back(std::move(variable));
}

void OutlineReader::note_alias(std::string_view name, Range type) {
  for (std::size_t at = type.first; at < type.end; ++at) {
    if (!outline_.number_types.contains(pieces_[at].text)) return;
  }
  if (!type.empty()) outline_.number_types.emplace(name);
}

void OutlineReader::read_macro(Range macro) {
  const Piece& name = pieces_[macro.first];
  const bool has_parameters = pieces_[macro.first + 1].offset == name.end() && pieces_.opens(macro.first + 1);
  const Range body{has_parameters ? pieces_.after(macro.first + 1) : macro.first + 1, macro.end};
  note_alias(name.text, body);
  std::size_t uses = 0;
  for (std::size_t at = 0; at < pieces_.size() && uses < 2; ++at) uses += pieces_[at].is(name.text) ? 1U : 0U;
  if (uses < 2 || body.empty()) return;
  scan(body);
  const bool is_value = !outline_.terms.empty() && Range(outline_.terms.back()) == body;
  if (!has_parameters && is_value && outline_.terms.back().is_number)
    add_variable({.piece = macro.first, .scope = {0, pieces_.size()}, .initial = body, .is_constant = true});
}

// What stands outside functions.
void OutlineReader::read_members(Range range) {
  const Deeper deeper(depth_);
  const std::size_t outer = std::exchange(current_, no_index);
  for (std::size_t at = range.first; at < range.end;) at = read_member({at, range.end}, range);
  current_ = outer;
}

std::size_t OutlineReader::read_member(Range rest, Range scope) {
  if (pieces_[rest.first].is_any({"public", "private", "protected"}) && pieces_[rest.first + 1].is(":"))
    return rest.first + 2;
  std::size_t stop = pieces_.find(rest, {";", "{", "="});
  if (pieces_[stop].is("=") && pieces_[stop - 1].is("operator")) stop = pieces_.find(rest, {";", "{"});
  const Range head{rest.first, stop};
  if (stop < rest.end && pieces_[stop].is("{") && pieces_.opens(stop)) {
    const std::size_t open = pieces_.find(head, {"("});
    if (open < stop) {
      read_function(rest.first, open, stop);
      return pieces_.after(stop);
    }
    if (pieces_.find(head, {"class", "struct", "namespace", "union", "interface"}) < stop) {
      read_members(pieces_.inside(stop));
      return pieces_.after(stop);
    }
    if (declared_name({rest.first, stop + 1}) == no_index) return pieces_.after(stop);
  }
  const std::size_t end = pieces_.find(rest, {";"});
  // Java's fields may be used above their declarations.
  read_declaration({rest.first, end}, catalogue_.checks_flow ? scope : Range{rest.first, scope.end});
  return end + 1;
}

void OutlineReader::read_function(std::size_t first, std::size_t open, std::size_t body) {
  if (open > first + 1 && pieces_[open - 1].is_name())
    outline_.functions.push_back({open - 1, {first, open - 1}});
  read_parameters(pieces_.inside(open), {open, pieces_[body].partner});
  read_block(body, true);
}

void OutlineReader::read_parameters(Range list, Range scope) {
  const std::size_t before = outline_.variables.size();
  while (!list.empty() && catalogue_.declares_types()) {
    const std::size_t name = declared_name(list);
    const std::size_t end = pieces_.find({name == no_index ? list.first : name, list.end}, {","});
    read_declaration({list.first, end}, scope);
    list.first = end + 1;
  }
  for (std::size_t index = before; index < outline_.variables.size(); ++index)
    outline_.variables[index].is_parameter = true;
}

std::size_t OutlineReader::declared_name(Range range) const {
  int words = 0;
  std::size_t at = range.first;
  while (at < range.end) {
    const Piece& piece = pieces_[at];
    // As in Java's `int[][] a`, but not in `int a[]`.
    std::size_t next = at;
    while (pieces_[next].is("[") && pieces_[next + 1].is("]")) next += 2;
    const bool is_empty_index = next > at && pieces_[next].is_name();
    if (piece.is_name() || piece.kind == Piece::Kind::type) {
      ++words;
      at = after_type_arguments(at + 1, true);
    } else if (piece.is_any({"::", "."})) {
      --words;
      ++at;
    } else if (piece.is_any({"struct", "enum"}) || is_empty_index ||
               (words > 0 && piece.is_any({"*", "&", "&&"}))) {
      at = pieces_.after(at);
    } else {
      break;
    }
  }
  const bool ends_well = at >= range.end || pieces_[at].is_any({"=", ",", ";", "[", "(", "{", ":"});
  return words >= 2 && ends_well && at <= range.end && pieces_[at - 1].is_name() ? at - 1 : no_index;
}

bool OutlineReader::read_declaration(Range range, Range scope) {
  if (pieces_[range.first].is("typedef"))
    note_alias(pieces_[range.end - 1].text, {range.first + 1, range.end - 1});
  if (pieces_[range.first].is("using"))
    note_alias(pieces_[range.first + 1].text, {range.first + 3, range.end});
  if (pieces_[range.first].is_any({"typedef", "using"})) return true;
  const std::size_t name = catalogue_.declares_types() ? declared_name(range) : no_index;
  if (name == no_index) return false;
  Variable shared{.type = {range.first, name}, .scope = scope, .is_local = current_ != no_index};
  while (pieces_[shared.type.end - 1].is_any({"*", "&", "&&"})) --shared.type.end;
  for (std::size_t at = shared.type.first; at < shared.type.end; ++at) {
    const Piece& word = pieces_[at];
    shared.is_constant |= catalogue_.constants.contains(word.text);
    shared.depth += word.is("[") ? 1U : 0U;
    const bool says_nothing = word.is_any({"[", "]"}) || outline_.number_types.contains(word.text) ||
                              (word.kind == Piece::Kind::type && !word.is_any({"boolean", "void"}));
    if (!says_nothing) shared.sort += word.text;
  }
  for (shared.piece = shared.type.end; shared.piece < range.end;)
    shared.piece = read_declarator(shared, range.end) + 1;
  return true;
}

// From `variable.piece` to the comma that ends it, which is returned.
std::size_t OutlineReader::read_declarator(Variable variable, std::size_t end) {
  end = pieces_.find({variable.piece, end}, {","});
  for (; pieces_[variable.piece].is_any({"*", "&", "&&"}); ++variable.piece)
    variable.depth += pieces_[variable.piece].is("*") ? 1U : 0U;
  if (variable.piece >= end || !pieces_[variable.piece].is_name()) return end;
  std::size_t at = variable.piece + 1;
  for (; at < end && pieces_[at].is("["); at = pieces_.after(at), ++variable.depth) {
    if (!pieces_.inside(at).empty()) variable.sizes.push_back(pieces_.inside(at));
  }
  variable.declarator_end = at;
  const bool is_prototype = pieces_[at].is("(") && !variable.is_local && variable.sort.empty();
  if (is_prototype) return end;
  if (at < end && pieces_[at].is("=")) {
    end = end_of_value({at, end});
    variable.initial = {at + 1, end};
  }
  // Nothing may use it before it has its value.
  if (variable.scope.holds(variable.piece) && (variable.is_local || !catalogue_.checks_flow))
    variable.scope.first = pieces_[at].is(":") ? at : end;
  add_variable(variable);
  read_first_value(variable, {at, end});
  return end;
}

// A comma of `new Map<A, B>()` ends nothing.
std::size_t OutlineReader::end_of_value(Range to_comma) const {
  for (std::size_t word = to_comma.first; word < to_comma.end; ++word) {
    if (const std::size_t next = after_type_arguments(word, false); next > to_comma.end)
      to_comma.end = pieces_.find({next, pieces_.size()}, {",", ";", ""});
  }
  return to_comma.end;
}

// One that the compiler must work out can have no switch.
void OutlineReader::read_first_value(const Variable& variable, Range rest) {
  const Range initial = variable.initial;
  const bool is_fixed = variable.is_constant && (!variable.is_local || !catalogue_.checks_flow);
  const bool is_static =
      !catalogue_.checks_flow && (!variable.is_local || pieces_[variable.type.first].is("static"));
  if (initial.empty() || is_fixed || is_static || pieces_[initial.first].is("{")) return scan(rest);
  scan_slot(initial, Slot::Use::value);
  for (std::size_t word = variable.type.first; variable.is_number() && word < variable.type.end; ++word) {
    if (outline_.number_types.contains(pieces_[word].text))
      outline_.slots.back().number_type.append(pieces_[word].text) += ' ';
  }
  if (!outline_.terms.empty() && Range(outline_.terms.back()) == initial)
    outline_.terms.back().is_number &= variable.is_number();
}

// Without declarations, a variable is a name that is never called, and its sort shows in its uses.
void OutlineReader::note_untyped_variables() {
  std::map<std::string_view, Variable> found;
  WordSet others;
  bool is_import = false;
  for (std::size_t at = 0; at < pieces_.code().end; ++at) {
    const Piece& piece = pieces_[at];
    if (piece.starts_line) is_import = piece.is_any({"import", "from"});
    if (!piece.is_name() || pieces_[at - 1].is_any({".", "?."})) continue;
    if (is_import || pieces_[at + 1].is("(")) others.emplace(piece.text);
    Variable& variable =
        found.try_emplace(piece.text, Variable{.piece = at, .scope = pieces_.code()}).first->second;
    // Such as Math or int, which the program never sets.
    variable.is_local |=
        !pieces_[at + 1].is_any({".", "["}) && !(pieces_[at - 1].is("(") && pieces_[at - 2].is("map"));
    variable.is_constant |= catalogue_.constants.contains(pieces_[at - 1].text);
    const bool is_set = pieces_[at + 1].is("=") && !pieces_[at - 1].is_any({",", "("});
    if (pieces_[at + 1].is_any({".", "["}) || (is_set && pieces_[at + 2].is_any({"[", "{"})))
      variable.sort = "object";
    if (!is_set || variable.piece != at) continue;
    const Range rest{at + 2, pieces_.code().end};
    variable.initial = {rest.first, pieces_.find({rest.first, end_of_line(rest)}, {";", ",", ")", "}"})};
  }
  for (auto& [name, variable] : found) {
    if (variable.is_local && !others.contains(name)) add_variable(std::move(variable));
  }
}

}  // namespace kaktus
