#pragma once

// A problem's parts from the description of its input, the value of `input:` (docs/describing-input.md).

#include <string>

#include "harness/base/yaml.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus {

// Fills all but solve, draw, locate and faults. A mistake, or a description that no input can meet, is
// a UsageError with its line.
// `narrowing` is a group's `where`.
ProblemParts described_parts(const Yaml& input, const std::optional<Yaml>& narrowing = std::nullopt);

// One self-contained source file (C++17, standard library only) of a Kattis input validator: exit 42 for a
// valid input, 43 and the line and rule on standard error otherwise. It accepts exactly what `validate`
// accepts.
// With a `flag`, it passes any input unless that is among its arguments.
std::string described_validator_source(const Yaml& input, const std::optional<Yaml>& narrowing = std::nullopt,
                                       const std::string& flag = "");

// A program for awk that reads an answer, and exits with 42 if that keeps the promises and with 43 otherwise.
std::string described_promises_in_awk(const Yaml& input);

}  // namespace kaktus
