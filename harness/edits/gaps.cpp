#include "harness/edits/gaps.hpp"

#include <algorithm>

namespace kaktus {
namespace {

bool never_goes_on(const Outline& outline, const Statement& statement) {
  const auto child_stops = [&](std::size_t child) {
    return never_goes_on(outline, outline.statements[child]);
  };
  const Pieces& pieces = outline.pieces;
  switch (statement.kind) {
    case Statement::Kind::jump:
      return true;
    case Statement::Kind::block:
      return !statement.children.empty() && child_stops(statement.children.back());
    case Statement::Kind::branch:
      return outline.catalogue.checks_flow && statement.children.size() == 2 &&
             std::ranges::all_of(statement.children, child_stops);
    case Statement::Kind::loop:
      return outline.catalogue.checks_flow &&
             (pieces[statement.first + 2].is("true") || pieces[statement.first + 3].is(";"));
    default:
      return outline.catalogue.checks_flow && statement.kind == Statement::Kind::other;
  }
}

StatementGap gap_before(const Outline& outline, std::size_t block, std::size_t index) {
  const std::size_t piece = outline.statements[outline.statements[block].children[index]].first;
  const std::string indent = indent_of(outline, piece);
  const bool needs_semicolon = outline.catalogue.blocks == Catalogue::Blocks::indents;
  return {block,
          index,
          outline.pieces[piece].offset,
          piece,
          indent,
          "",
          outline.pieces[piece].starts_line ? line_ending_of(outline.source) + indent
                                            : (needs_semicolon ? "; " : " ")};
}

StatementGap gap_at_end(const Outline& outline, std::size_t block) {
  const Statement& whole = outline.statements[block];
  const Statement& last = outline.statements[whole.children.back()];
  const Pieces& pieces = outline.pieces;
  const std::string line_end = line_ending_of(outline.source);
  StatementGap gap{block, whole.children.size(), pieces[last.end - 1].end(), last.end - 1,
                   indent_of(outline, last.first)};
  if (last.end < whole.end) {
    const Piece& brace = pieces[last.end];
    const std::size_t line_start = outline.line_starts[outline.line_at(brace.offset) - 1];
    const bool stands_alone = trim(outline.source.substr(line_start, brace.offset - line_start)).empty();
    gap.offset = stands_alone ? line_start : gap.offset;
    gap.before = stands_alone ? gap.indent : " ";
    gap.after = stands_alone ? line_end : "";
  } else if (!pieces[whole.first].starts_line) {
    gap.before = "; ";
  } else if (const std::size_t line = outline.line_at(gap.offset); line < outline.line_starts.size()) {
    gap.offset = outline.line_starts[line];
    gap.before = gap.indent;
    gap.after = line_end;
  } else {
    gap.offset = outline.source.size();
    gap.before = line_end + gap.indent;
  }
  return gap;
}

}  // namespace

std::string indent_of(const Outline& outline, std::size_t piece) {
  const std::string_view line =
      outline.source.substr(outline.line_starts[outline.line_at(outline.pieces[piece].offset) - 1]);
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

std::string line_ending_of(std::string_view source) {
  return take_line(source).ends_with('\r') ? "\r\n" : "\n";
}

std::vector<StatementGap> statement_gaps(const Outline& outline) {
  std::vector<StatementGap> gaps;
  for (std::size_t block = 0; block < outline.statements.size(); ++block) {
    const std::vector<std::size_t>& children = outline.statements[block].children;
    if (outline.statements[block].kind != Statement::Kind::block || children.empty()) continue;
    bool is_reached = true;
    for (std::size_t index = 0; index < children.size(); ++index) {
      const Statement& next = outline.statements[children[index]];
      if (is_reached && next.kind != Statement::Kind::label && !outline.pieces[next.first].is("super"))
        gaps.push_back(gap_before(outline, block, index));
      is_reached = !never_goes_on(outline, next);
    }
    if (is_reached) gaps.push_back(gap_at_end(outline, block));
  }
  return gaps;
}

}  // namespace kaktus
