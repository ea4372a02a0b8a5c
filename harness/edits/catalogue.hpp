#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/source/language.hpp"

// configs/edits.yaml, as structs. docs/repairs.md explains each field.
namespace kaktus {

using WordSet = std::set<std::string, std::less<>>;
using Renaming = std::map<std::string, std::string, std::less<>>;

struct Rewrite {
  int cost = 0;
  Words from;
  Words to;
  bool is_part = false;     // of a term
  bool whole_sums = false;  // since adding to one part of a sum is adding to all of it
  std::string in_calls_of;  // the functions in whose arguments alone it applies
};

struct Addition {
  enum class At { anywhere, loop_start, block_end, function_end, after_change, before, otherwise };

  int cost = 0;
  At at = At::anywhere;
  Words texts;
};

struct Widening {
  std::string from;
  std::string to;
  Renaming formats;
  Renaming names;
};

// How one build holds many edits.
struct SwitchForms {
  std::string prelude;
  std::string at;
  std::string choice;
  std::string test;
  std::string value;
  std::string effect;
  std::vector<Words> flags;
  Words all_errors;
  Words warnings;
  Words no_warnings;
  std::size_t most_edits = 4000;
};

struct Catalogue {
  enum class Blocks { braces, braces_and_lines, indents };

  Blocks blocks = Blocks::braces;
  bool has_directives = false;
  bool checks_flow = false;  // its compiler refuses a variable that may be unset
  WordSet keywords;
  WordSet types;
  WordSet numbers;
  WordSet constants;
  WordSet printers;
  std::map<std::string, int, std::less<>> levels;  // of the binary operators; a higher one binds tighter

  std::multimap<std::string, std::pair<std::string, int>, std::less<>> swaps;  // with their costs
  std::vector<Rewrite> rewrites;
  std::vector<Rewrite> strings;
  std::vector<Addition> additions;
  std::vector<Widening> widenings;
  Renaming first_values;

  std::optional<SwitchForms> switch_forms;
  std::string probe;        // where the warm server is sent each edited text
  std::string value_probe;  // passes a value on, and tells the warm server of it
  Words watching_flags;

  bool declares_types() const { return !numbers.empty(); }
  int level_of(std::string_view sign) const;  // 0 for no binary operator
};

// Null for a language that has no edits.
const Catalogue* catalogue_of(const Language& language);

}  // namespace kaktus
