#include "harness/edits/outline.hpp"

#include <algorithm>

#include "harness/edits/reader.hpp"

namespace kaktus {

Outline::Outline(std::string_view text, const Syntax& syntax, const Catalogue& rules)
    : source(text),
      catalogue(rules),
      pieces(text, syntax, rules),
      number_types(rules.numbers),
      line_starts{0} {
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    line_starts.push_back(at + 1);
  try {
    OutlineReader(*this).read();
  } catch (const OutlineReader::TooDeep&) {
    terms.clear();
    slots.clear();
    statements.clear();
    variables.clear();
    variables_by_name.clear();
    functions.clear();
    swappable.clear();
  }
}

const Variable* Outline::variable_named(std::string_view name, std::size_t piece) const {
  const Variable* innermost = nullptr;
  for (auto [at, end] = variables_by_name.equal_range(name); at != end; ++at) {
    const Variable& variable = variables[at->second];
    if (variable.scope.holds(piece) &&
        (innermost == nullptr || variable.scope.first >= innermost->scope.first))
      innermost = &variable;
  }
  return innermost;
}

const Variable* Outline::variable_at(std::size_t piece) const {
  if (!pieces[piece].is_name() || pieces[piece - 1].is_any({".", "->", "::", "?."})) return nullptr;
  return variable_named(pieces[piece].text, piece);
}

bool Outline::is_in_loop(std::size_t statement) const {
  for (; statement != no_index && !statements[statement].is_function_body;
       statement = statements[statement].parent) {
    if (statements[statement].kind == Statement::Kind::loop) return true;
  }
  return false;
}

bool Outline::is_in_block(const Statement& statement) const {
  return statement.parent != no_index && statements[statement.parent].kind == Statement::Kind::block;
}

std::size_t Outline::line_at(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(line_starts, offset) - line_starts.begin());
}

}  // namespace kaktus
