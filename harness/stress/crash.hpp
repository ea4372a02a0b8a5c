#pragma once

#include <optional>
#include <string_view>

#include "harness/judge/contender.hpp"

namespace kaktus {

// A wrong answer that an uncaught exception in some thread explains.
bool lost_a_thread(const Evaluation& run);

// The innermost line of the student's own files that a trace or a sanitizer's report names.
std::optional<CrashSite> read_trace(std::string_view errors, const Submission& submission,
                                    const Language& language);

// Builds the solution with its language's sanitizers and runs it on the input. Nothing when they find no
// fault, or the language has none.
std::optional<CrashSite> run_sanitized(const Problem& problem, Builder& builder, const Contender& contender,
                                       std::string_view input);

}  // namespace kaktus
