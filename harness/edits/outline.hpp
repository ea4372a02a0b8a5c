#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/edits/pieces.hpp"

// What edits need to know of a file. It is read loosely, without its headers: where it is misread, an edit
// fails to build or to pass, and no more.
namespace kaktus {

inline constexpr std::size_t no_index = SIZE_MAX;

// How tightly a term binds. The binary operators lie between these.
inline constexpr int assignment_level = 1;
inline constexpr int choice_level = 2;
inline constexpr int prefix_level = 50;
inline constexpr int tightest_level = 60;

// An expression, or a part of one.
struct Term : Range {
  int level = tightest_level;
  int needs = 0;  // the least level that may stand in its place without brackets
  bool is_number = false;
  bool is_test = false;
  bool is_target = false;  // it is assigned, indexed or called, so only a name may replace it
  bool is_summand = false;
  bool is_whole = false;  // an argument, an index or the like
};

// An expression that a statement holds directly.
struct Slot : Range {
  enum class Use { test, value, effect };
  Use use = Use::value;
  std::string number_type;  // of the variable whose value it is
};

struct Statement : Range {
  enum class Kind { simple, jump, declaration, label, branch, loop, block, other };

  Kind kind = Kind::simple;
  std::size_t parent = no_index;
  std::vector<std::size_t> children;  // a block's statements, or the bodies of another
  bool is_function_body = false;
};

struct Variable {
  std::size_t piece = 0;  // its name, where it is declared or first set
  Range type;
  std::string sort;  // empty for numbers; one variable may stand for another of its sort and depth
  std::size_t depth = 0;
  Range scope;
  Range initial;
  std::vector<Range> sizes;
  std::size_t declarator_end = 0;
  bool is_constant = false;
  bool is_local = false;
  bool is_parameter = false;

  bool is_number() const { return sort.empty() && depth == 0; }
};

struct Function {
  std::size_t piece = 0;
  Range type;
};

struct Outline {
  // `source` must outlive it. Code that is nested too deeply has an empty outline.
  Outline(std::string_view text, const Syntax& syntax, const Catalogue& rules);

  // The one that the name at `piece` means, or null.
  const Variable* variable_at(std::size_t piece) const;
  const Variable* variable_named(std::string_view name, std::size_t piece) const;
  bool is_in_loop(std::size_t statement) const;
  bool is_in_block(const Statement& statement) const;
  std::size_t line_at(std::size_t offset) const;

  std::string_view source;
  const Catalogue& catalogue;
  Pieces pieces;
  std::vector<Term> terms;
  std::vector<Slot> slots;
  std::vector<Statement> statements;
  std::vector<Variable> variables;
  std::multimap<std::string_view, std::size_t> variables_by_name;
  std::vector<Function> functions;
  std::vector<std::size_t> swappable;  // operators, and names that are no variables
  WordSet number_types;                // with the file's own names for them
  std::vector<std::size_t> line_starts;
};

}  // namespace kaktus
