#pragma once

// One line of single values, perhaps with a list after them.

#include "harness/guess/values.hpp"

namespace kaktus::guess {

struct WrittenLine {
  std::vector<std::string> parts;                     // each as it follows "- "
  std::vector<std::pair<std::string, Column>> named;  // the values that a repeat may compare
};

// `rows` are those of the step, and `key` is the first word of a form.
WrittenLine line_parts(Page& page, const Step& step, std::size_t index, const std::vector<Row>& rows,
                       std::string_view key = "");

// As a case's number does.
bool counts_the_blocks(const Column& column);

}  // namespace kaktus::guess
