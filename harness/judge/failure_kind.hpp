#pragma once

#include "harness/judge/evaluate.hpp"

namespace kaktus {

inline constexpr std::string_view no_output_kind = "printed nothing";

// What may be told of a failure on a secret case, or "". Every word is one of kaktus's own, since any text
// that the program chose, even an exit code or an exception's name, could carry the input.
std::string kind_of_failure(const Problem& problem, const CaseData& data, const Evaluation& failed);

}  // namespace kaktus
