#pragma once

#include <vector>

#include "harness/cli/command.hpp"
#include "harness/judge/contender.hpp"
#include "harness/results/results.hpp"

// What the commands that run solutions share.
namespace kaktus {

std::size_t jobs_of(const Arguments& arguments);
Option seed_option(const std::string& help);
std::optional<std::uint64_t> seed_of(const Arguments& arguments);

// Those that --family names; none without it.
std::vector<const Family*> families_of(const Problem& problem, const Arguments& arguments);

// `own`, followed by --jobs, --language, the limits and the like.
std::vector<Option> with_running_options(std::vector<Option> own);
// Those of them that can change a verdict, for a command that repeats a run.
std::string repeated_running_options(const Arguments& arguments);

// A path that cannot be read is a UsageError, before anything runs.
std::vector<Solution> solutions_at(const std::vector<std::string>& paths, const Call& call);

// The sandbox and the builder for one call. It warns of a missing layer, or refuses under --sandbox required.
struct Running {
  Running(const Call& call, const Problem& problem, const std::vector<Solution>& solutions,
          const fs::path& cases);

  // With all but the submissions filled in.
  Results blank_results(const Problem& problem) const;

  Site site;
  Builder builder;
};

Option json_option();
// Fails now, rather than after all the work, if the report's file cannot be made or would replace a source or
// a case.
void check_report_path(const Call& call);
// Writes the JSON where --json says, and `terminal` to standard output unless the JSON goes there.
void write_reports(const Arguments& arguments, const std::function<std::string()>& json,
                   const std::string& terminal);

// The worst of the submissions' verdicts.
Exit exit_for(const Results& results);

}  // namespace kaktus
