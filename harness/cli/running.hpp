#pragma once

#include <vector>

#include "harness/cli/command.hpp"
#include "harness/judge/contender.hpp"
#include "harness/results/results.hpp"

// What the commands that run solutions share.
namespace kaktus {

enum class SandboxMode { required, best_effort };

// The value of an option that names an encoding, or UTF-8.
std::string encoding_of(const Arguments& arguments, const std::string& option);

std::size_t jobs_of(const Arguments& arguments);
Option seed_option(const std::string& help);
std::optional<std::uint64_t> seed_of(const Arguments& arguments);

// Those that --family names; none without it.
std::vector<const Family*> families_of(const Problem& problem, const Arguments& arguments);

Option generator_option();
Option reference_option();
Option validator_option();
// `own`, followed by --compare, --checker and the like.
std::vector<Option> with_checking_options(std::vector<Option> own);

// `own`, followed by those, --jobs, --language, the limits and the like.
std::vector<Option> with_running_options(std::vector<Option> own,
                                         SandboxMode by_default = SandboxMode::best_effort);
// Those of them that can change a verdict, for a command that repeats a run.
std::string repeated_running_options(const Arguments& arguments);

// A path that cannot be read is a UsageError, before anything runs.
std::vector<Solution> solutions_at(const std::vector<std::string>& paths, const Call& call);

// The sandbox and the builder for one call. It warns of a missing layer, or refuses under --sandbox required.
struct Running {
  // No program can read `secrets`, nor the problem's own files.
  Running(const Call& call, const Problem& problem, const std::vector<Solution>& solutions,
          std::vector<fs::path> secrets, SandboxMode by_default = SandboxMode::best_effort);

  // With all but the submissions filled in.
  Results blank_results(const Problem& problem) const;

  Site site;
  Builder builder;
};

// The worst of the submissions' verdicts.
Exit exit_for(const Results& results);

}  // namespace kaktus
