#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/program/local_files.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {

// The values of a source's `#define NAME "text"`.
using Macros = std::map<std::string_view, std::string>;
Macros macros_in(const Tokens& tokens);

// A string literal in a source, read as the name of a file.
class Mention {
 public:
  Mention(const Tokens& tokens, const Macros& macros, std::size_t at);

  // Nothing when it names no file of the student's machine, or one that is neither input nor output.
  std::optional<LocalFile::Use> use() const;
  bool goes_to_standard_error() const;

  // The first of the literals that make the name together, as in join("res", "input.txt") or "res/" +
  // "a.txt".
  std::size_t first_piece() const;
  // Nothing when a piece has an escape or a placeholder.
  std::optional<std::string> name() const;
  // Ends in .txt, .in or the like.
  bool looks_like_data() const;

 private:
  bool is_inside(std::string_view calls) const;
  bool is_assigned_to(std::string_view word) const;
  bool names_a_file() const;
  bool sounds_like_output() const;
  std::string_view mode() const;
  std::string macro_before() const;

  const Tokens& tokens_;
  const Macros& macros_;
  std::size_t at_;
  std::vector<std::size_t> calls_;  // the opening brackets around it, the innermost first
};

}  // namespace kaktus
