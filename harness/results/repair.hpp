#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace kaktus {

// A small change with which a solution passed all that it was given.
struct Repair {
  std::string file;
  std::size_t line = 0;
  std::string patch;  // a unified diff
  std::size_t inputs_passed = 0;
  std::size_t stored_passed = 0;  // of those, the stored cases
  std::size_t new_passed = 0;     // and the inputs that were made to defeat it
};

// A line in which the fault may lie, where no change held, or in place of the repair's line.
struct SuspectLine {
  std::string file;
  std::size_t line = 0;
  std::string code;
  std::string evidence;
};

// For all that a student may read: where to look, and not what to write there.
inline void keep_only_lines(std::optional<Repair>& repair, std::vector<SuspectLine>& suspects) {
  if (repair) repair = {.file = repair->file, .line = repair->line, .inputs_passed = repair->inputs_passed};
  for (SuspectLine& suspect : suspects) suspect.evidence.clear();
}

template <typename Fields>
void list_fields(Fields& fields, Repair& value) {
  fields.always("file", value.file);
  fields.always("line", value.line);
  fields.if_any("patch", value.patch);
  fields.always("inputs_passed", value.inputs_passed);
  fields.if_any("stored_passed", value.stored_passed);
  fields.if_any("new_passed", value.new_passed);
}

template <typename Fields>
void list_fields(Fields& fields, SuspectLine& value) {
  fields.always("file", value.file);
  fields.always("line", value.line);
  fields.if_any("code", value.code);
  fields.if_any("evidence", value.evidence);
}

}  // namespace kaktus
