#pragma once

#include "harness/edits/edit.hpp"
#include "harness/edits/outline.hpp"

namespace kaktus {

// A place in a block where a statement may be added.
struct StatementGap {
  std::size_t block = 0;
  std::size_t index = 0;  // how many of the block's statements stand before it
  std::size_t offset = 0;
  std::size_t piece = 0;  // which tells what is in scope there
  std::string indent;
  std::string before;  // these keep the file's layout
  std::string after;

  Splice with(std::string_view code) const { return {offset, offset, before + std::string(code) + after}; }
};

// None where control cannot come, since Java refuses code there.
std::vector<StatementGap> statement_gaps(const Outline& outline);

// That of the line on which the piece stands.
std::string indent_of(const Outline& outline, std::size_t piece);
std::string line_ending_of(std::string_view source);

}  // namespace kaktus
