#include <algorithm>

#include "harness/edits/reader.hpp"

namespace kaktus {
namespace {

bool assigns(const Piece& sign) {
  return sign.kind == Piece::Kind::symbol && sign.text.ends_with('=') &&
         !sign.is_any({"==", "!=", "<=", ">=", "===", "!=="});
}

bool joins_tests(const Piece& sign) {
  return sign.is_any({"&&", "||", "and", "or"});
}

bool compares(const Piece& sign) {
  return sign.is_any({"==", "!=", "<", "<=", ">", ">=", "===", "!==", "in", "is"});
}

}  // namespace

std::size_t OutlineReader::add_term(const Term& term) {
  outline_.terms.push_back(term);
  return outline_.terms.size() - 1;
}

// What cannot start a term is passed over.
void OutlineReader::scan(Range range) {
  while (!range.empty()) {
    const std::size_t term = read_term(range, assignment_level);
    if (term != no_index) outline_.terms[term].is_whole = true;
    range.first = term == no_index ? range.first + 1 : outline_.terms[term].end;
  }
}

void OutlineReader::scan_slot(Range range, Slot::Use use) {
  if (range.empty()) return;
  const std::size_t before = outline_.terms.size();
  scan(range);
  // Java's compiler must see that `while (true)` never ends.
  if (pieces_.text(range) != "true" || use != Slot::Use::test) outline_.slots.push_back({range, use});
  if (outline_.terms.size() == before || Range(outline_.terms.back()) != range) return;
  Term& whole = outline_.terms.back();
  whole.is_test |= use == Slot::Use::test;
  whole.is_number &= use != Slot::Use::effect;
}

int OutlineReader::level_at(std::size_t at) const {
  const Piece& sign = pieces_[at];
  if (sign.kind == Piece::Kind::string) return 0;
  if (assigns(sign)) return assignment_level;
  if (sign.is("?")) return choice_level;
  return catalogue_.level_of(sign.is("not") && pieces_[at + 1].is("in") ? "in" : sign.text);
}

std::size_t OutlineReader::read_term(Range range, int least_level) {
  const Deeper deeper(depth_);
  std::size_t left = read_prefixed(range);
  while (left != no_index) {
    const Range rest{outline_.terms[left].end, range.end};
    const int level = rest.empty() ? 0 : level_at(rest.first);
    if (level < least_level) break;
    const std::size_t both = level == choice_level ? read_choice(left, rest) : read_binary(left, rest, level);
    if (both == no_index) break;
    left = both;
  }
  return left;
}

std::size_t OutlineReader::read_binary(std::size_t left, Range rest, int level) {
  const Piece& sign = pieces_[rest.first];
  const bool has_two_words = sign.is("not") || (sign.is("is") && pieces_[rest.first + 1].is("not"));
  const int right_level = level == assignment_level ? level : level + 1;
  const std::size_t right = read_term({rest.first + (has_two_words ? 2 : 1), rest.end}, right_level);
  if (right == no_index) return no_index;
  Term& one = outline_.terms[left];
  Term& other = outline_.terms[right];
  const bool is_stream = sign.is_any({"<<", ">>"}) && !one.is_number;
  if (!is_stream) outline_.swappable.push_back(rest.first);
  one.needs = level;
  other.needs = right_level;
  one.is_target |= level == assignment_level || is_stream;
  other.is_target |= (is_stream && sign.is(">>")) || sign.is("in");
  one.is_summand = other.is_summand = sign.is_any({"+", "-"});
  one.is_test |= joins_tests(sign);
  other.is_test |= joins_tests(sign);
  const bool is_test = joins_tests(sign) || compares(sign) || has_two_words;
  const bool is_number =
      !is_test && level != assignment_level && !is_stream && one.is_number && other.is_number;
  return add_term({{one.first, other.end}, level, 0, is_number, is_test});
}

std::size_t OutlineReader::read_choice(std::size_t test, Range rest) {
  const std::size_t yes = read_term({rest.first + 1, rest.end}, assignment_level);
  if (yes == no_index || !pieces_[outline_.terms[yes].end].is(":")) return no_index;
  const std::size_t no = read_term({outline_.terms[yes].end + 1, rest.end}, choice_level);
  if (no == no_index) return no_index;
  outline_.terms[test].is_test = true;
  outline_.terms[test].needs = choice_level + 1;
  const Term& last = outline_.terms[no];
  return add_term({{outline_.terms[test].first, last.end}, choice_level, 0, last.is_number});
}

bool OutlineReader::is_cast(std::size_t at) const {
  if (!pieces_[at].is("(") || !pieces_.opens(at)) return false;
  const Piece& first = pieces_[at + 1];
  const bool names_a_type = first.kind == Piece::Kind::type || outline_.number_types.contains(first.text);
  return names_a_type && !pieces_[at + 2].is("(") && catalogue_.declares_types();
}

std::size_t OutlineReader::read_prefixed(Range range) {
  if (range.empty()) return no_index;
  const Deeper deeper(depth_);
  const Piece& sign = pieces_[range.first];
  if (!is_cast(range.first) &&
      !sign.is_any({"-", "+", "!", "~", "*", "&", "++", "--", "not", "new", "sizeof"}))
    return read_suffixes(read_primary(range), range.end);
  const Range rest{pieces_.after(range.first), range.end};
  const int level = sign.is("not") ? catalogue_.level_of("==") : prefix_level;
  const std::size_t inner = sign.is("not") ? read_term(rest, level) : read_prefixed(rest);
  if (inner == no_index) return no_index;
  if (sign.is_any({"++", "--"})) outline_.swappable.push_back(range.first);
  Term& operand = outline_.terms[inner];
  operand.needs = level;
  operand.is_target |= sign.is_any({"*", "&", "++", "--", "new", "sizeof"});
  const bool is_test = sign.is_any({"!", "not"});
  const bool is_number = sign.is("*") || (operand.is_number && !is_test && !sign.is_any({"&", "new"}));
  return add_term({{range.first, operand.end}, sign.is("not") ? level - 1 : level, 0, is_number, is_test});
}

std::size_t OutlineReader::after_type_arguments(std::size_t at, bool surely_a_type) const {
  constexpr std::size_t max_pieces = 60;
  if (!pieces_[at].is("<") || !catalogue_.declares_types()) return at;
  std::size_t open = 0;
  for (std::size_t next = at; next < at + max_pieces; next = pieces_.after(next)) {
    const Piece& piece = pieces_[next];
    surely_a_type |= piece.kind == Piece::Kind::type;
    if (piece.is("<")) {
      ++open;
    } else if (piece.is_any({">", ">>", ">>>"})) {
      if (piece.text.size() > open) return at;
      open -= piece.text.size();
      if (open == 0) return surely_a_type || pieces_[next + 1].is_any({"(", "::", "{"}) ? next + 1 : at;
    } else if (!piece.is_word() && piece.kind != Piece::Kind::number &&
               !piece.is_any({",", "::", ".", "[", "(", "?", "*", "+"})) {
      return at;
    }
  }
  return at;
}

// A function's body, or a list of values.
void OutlineReader::read_braced(std::size_t open) {
  const bool is_body = pieces_[open - 1].is_any({")", "=>", "->"}) ||
                       pieces_.find(pieces_.inside(open), {";"}) < pieces_[open].partner;
  if (!is_body || catalogue_.blocks == Catalogue::Blocks::indents) return scan(pieces_.inside(open));
  if (pieces_[open - 1].is(")")) {
    const std::size_t parameters = pieces_[open - 1].partner;
    // As in `new Comparator<T>() {`.
    if (catalogue_.checks_flow) return read_members(pieces_.inside(open));
    read_parameters(pieces_.inside(parameters), {open, pieces_[open].partner});
  }
  read_block(open, true);
}

std::size_t OutlineReader::read_primary(Range range) {
  const std::size_t at = range.first;
  const Piece& piece = pieces_[at];
  if (pieces_.opens(at)) {
    const std::size_t before = outline_.terms.size();
    piece.is("{") ? read_braced(at) : scan(pieces_.inside(at));
    const bool has_one =
        piece.is("(") && outline_.terms.size() > before && Range(outline_.terms.back()) == pieces_.inside(at);
    if (!has_one) return add_term({{at, pieces_.after(at)}});
    Term& inner = outline_.terms.back();
    inner.is_summand = true;
    return add_term({{at, pieces_.after(at)}, tightest_level, 0, inner.is_number, inner.is_test});
  }
  const bool is_value =
      piece.is_any({"true", "false", "True", "False", "None", "null", "NULL", "nullptr", "this"});
  if (piece.kind == Piece::Kind::symbol || piece.kind == Piece::Kind::end ||
      (piece.kind == Piece::Kind::keyword && !is_value))
    return no_index;
  const bool is_variable = outline_.variable_at(at) != nullptr;
  if (piece.is_word() && !is_variable) outline_.swappable.push_back(at);
  const std::size_t end = piece.is_word() && !is_variable ? after_type_arguments(at + 1, false) : at + 1;
  const Range whole{at, std::min(end, range.end)};
  return add_term({whole, tightest_level, 0, has_number_value(whole)});
}

// For a name or a literal with its suffixes.
bool OutlineReader::has_number_value(Range range) const {
  const Piece& first = pieces_[range.first];
  if (first.kind == Piece::Kind::number) return true;
  if (first.kind == Piece::Kind::string) return catalogue_.declares_types() && first.text.starts_with('\'');
  const Variable* variable = outline_.variable_at(range.first);
  std::size_t indices = 0;
  for (std::size_t at = range.first + 1; at < range.end; at = pieces_.after(at), ++indices) {
    if (!pieces_[at].is("[")) return !pieces_[range.end - 2].is("::");
  }
  if (variable == nullptr) return indices > 0;
  return indices == 0 ? variable->is_number() : indices >= variable->depth;
}

std::size_t OutlineReader::read_suffixes(std::size_t base, std::size_t end) {
  while (base != no_index && outline_.terms[base].end < end) {
    const std::size_t at = outline_.terms[base].end;
    const Piece& piece = pieces_[at];
    const bool is_member = piece.is_any({".", "->", "::", "?."}) && at + 1 < end &&
                           pieces_[at + 1].is_word() && !(piece.is("->") && catalogue_.checks_flow);
    if (piece.is_any({"(", "["}) && pieces_.opens(at)) {
      scan(pieces_.inside(at));
    } else if (is_member || piece.is_any({"++", "--"})) {
      outline_.swappable.push_back(is_member ? at + 1 : at);
    } else {
      break;
    }
    outline_.terms[base].is_target = true;
    outline_.terms[base].needs = tightest_level;
    const std::size_t next = piece.is("::") ? after_type_arguments(at + 2, false) : at + 2;
    const Range whole{outline_.terms[base].first, std::min(end, is_member ? next : pieces_.after(at))};
    base = add_term({whole, tightest_level, 0, has_number_value(whole)});
  }
  return base;
}

}  // namespace kaktus
