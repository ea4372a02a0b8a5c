#pragma once

#include "harness/cli/command.hpp"
#include "harness/guess/guess.hpp"

// What stress and describe share.
namespace kaktus {

// The name of a saved counterexample starts so, if it was guessed.
inline constexpr std::string_view mark_of_a_guess = "guessed-";
bool is_guessed(const Case& stored);

// Neither needs any, so a problem without them is no error here.
std::vector<Case> stored_cases(const Problem& problem);

// With the problem's reference, if it has one.
std::optional<Guessed> guess_from(const Problem& problem, const std::vector<CaseData>& samples);
std::string advice_where_nothing_fits(const Problem& problem);

// For a problem that has no generator.
void guess_for_search(Problem& problem, const std::vector<Case>& stored, const Arguments& arguments);

}  // namespace kaktus
