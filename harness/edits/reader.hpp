#pragma once

#include <utility>

#include "harness/edits/outline.hpp"

namespace kaktus {

// Fills an outline. Its parts are in read_terms.cpp, read_declarations.cpp, read_braces.cpp and
// read_indents.cpp.
class OutlineReader {
 public:
  struct TooDeep {};

  explicit OutlineReader(Outline& outline)
      : outline_(outline), pieces_(outline.pieces), catalogue_(outline.catalogue) {}

  void read();

 private:
  class Deeper {
   public:
    explicit Deeper(int& depth) : depth_(depth) {
      if (++depth_ > 400) throw TooDeep{};
    }
    Deeper(const Deeper&) = delete;
    Deeper& operator=(const Deeper&) = delete;
    ~Deeper() { --depth_; }

   private:
    int& depth_;
  };

  // Terms. Each returns the index of the term that starts at `range.first`, or no_index.
  void scan(Range range);
  void scan_slot(Range range, Slot::Use use);
  std::size_t read_term(Range range, int least_level);
  std::size_t read_binary(std::size_t left, Range rest, int level);
  std::size_t read_choice(std::size_t test, Range rest);
  std::size_t read_prefixed(Range range);
  std::size_t read_primary(Range range);
  std::size_t read_suffixes(std::size_t base, std::size_t end);
  void read_braced(std::size_t open);
  std::size_t add_term(const Term& term);
  int level_at(std::size_t at) const;
  bool is_cast(std::size_t at) const;
  bool has_number_value(Range range) const;
  // The piece after the <...> that starts at `at`, or `at` where that is a comparison.
  std::size_t after_type_arguments(std::size_t at, bool surely_a_type) const;

  // Declarations.
  void read_macro(Range macro);
  void read_members(Range range);
  std::size_t read_member(Range rest, Range scope);
  void read_function(std::size_t first, std::size_t open, std::size_t body);
  void read_parameters(Range list, Range scope);
  // The name that the range declares first, or no_index.
  std::size_t declared_name(Range range) const;
  bool read_declaration(Range range, Range scope);
  std::size_t read_declarator(Variable variable, std::size_t end);
  std::size_t end_of_value(Range to_comma) const;
  void read_first_value(const Variable& variable, Range rest);
  void note_alias(std::string_view name, Range type);
  void note_untyped_variables();
  void add_variable(Variable variable);

  // Statements in braces. Each returns the piece after its statement.
  void read_statements(Range range);
  std::size_t read_block(std::size_t open, bool is_function_body);
  std::size_t read_statement(Range rest);
  std::size_t read_headed(Range rest, Statement::Kind& kind);
  std::size_t read_for(Range rest);
  std::size_t read_plain(Range rest, Statement::Kind& kind);
  std::size_t end_of_plain(Range rest) const;
  bool is_loop_macro(std::size_t at) const;
  std::size_t open_statement(std::size_t first);
  std::size_t close_statement(std::size_t index, std::size_t end, Statement::Kind kind);

  // Statements by their indents.
  std::size_t read_suite(Range rest, bool is_function_body);
  std::size_t read_clause(Range rest);
  void keep_names_within(Range function);
  void read_line(Range line);
  std::size_t end_of_line(Range rest) const;
  std::size_t indent_at(std::size_t piece) const;

  Outline& outline_;
  const Pieces& pieces_;
  const Catalogue& catalogue_;
  std::size_t current_ = no_index;  // the statement that is being read
  int depth_ = 0;
};

}  // namespace kaktus
