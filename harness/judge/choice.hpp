#pragma once

#include "harness/judge/solution.hpp"

// Which of the programs in someone's files is the solution: the one that passes most samples.
namespace kaktus {

inline constexpr std::size_t max_candidates = 100;

struct Candidate {
  Solution solution;
  std::string name;  // of its first file, as its owner knows it; not printable
  bool may_be_helper = false;
};

using Candidates = std::vector<Candidate>;

// The likeliest by its name first. None where no file has a place to start.
Candidates candidates_in(const Solution& solution, const Problem& problem, const Builder& builder);

// Whether the path, or its last step, fits a pattern of --file.
bool matches_file_pattern(const std::string& pattern, const std::string& path);

// The samples or, for a problem without any, its first few cases, which stand in for them.
CaseSet trial_set(const Problem& problem, const CaseSet& set);

enum class StandIns { decide, only_show_helpers };

// For each list, those that the samples do not tell from the best, the likeliest first. One that could not be
// tried stays among them.
std::vector<Candidates> best_on_samples(const Problem& problem, const CaseSet& set, Builder& builder,
                                        std::vector<Candidates> lists, StandIns stand_ins, std::size_t jobs);

// The solution with one of its programs chosen. Names break a tie.
Solution with_program_chosen(const Problem& problem, const CaseSet& set, Builder& builder,
                             const Solution& solution, std::size_t jobs);

}  // namespace kaktus
