#include <unistd.h>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/yaml.hpp"
#include "harness/cli/guessing.hpp"
#include "harness/cli/options.hpp"
#include "harness/guess/reference.hpp"

namespace kaktus {
namespace {

// A problem file's paths start at its own folder, wherever the shell puts our output.
fs::path folder_of_output() {
  std::error_code no_file;
  const fs::path file = fs::read_symlink(fmt::format("/proc/self/fd/{}", STDOUT_FILENO), no_file);
  return has_extension(file, {".yaml", ".yml"}) ? file.parent_path() : fs::current_path();
}

std::string line_for_path(const std::string& key, const fs::path& path) {
  const fs::path relative = fs::proximate(path, folder_of_output());
  return relative == "." ? "" : fmt::format("{}: {}\n", key, yaml_quoted(printable_line(relative.native())));
}

std::string problem_file(const Problem& problem, std::size_t samples, const std::string& description) {
  const SharedProgram& reference = problem.programs.reference;
  const std::string name =
      problem.name.substr(std::min(problem.name.find_first_not_of('.'), problem.name.size()));
  return fmt::format(
      "# Guessed from {}. Check it against the statement before you rely on it.\n"
      "# Each bound is a guess, and the comment beside it says what the samples hold. A rule such as "
      "`sorted` or\n"
      "# `distinct` may hold there only by chance, and one that they do not show is missing.\n"
      "name: {}\n{}{}{}",
      counted(samples, "sample"), yaml_quoted(name.empty() ? "problem" : printable_line(name, 60)),
      reference ? line_for_path("reference", reference->path()) : "",
      fs::is_directory(problem.files.cases) ? line_for_path("cases", problem.files.cases) : "", description);
}

Exit run_describe(const Call& call) {
  const Problem problem = call.problem();
  const std::vector<CaseData> samples = samples_among(stored_cases(problem));
  if (samples.empty()) {
    throw UsageError(problem.name +
                     " has no sample of up to 16 KiB; save one in a folder as 1.in, and its answer as 1.ans");
  }
  problem.programs.workshop->keeps_warm = true;
  if (const auto fault = problem.programs.reference && problem.checker.why_absent.empty()
                             ? fault_on_samples(problem, samples)
                             : std::nullopt)
    tell("warning: " + *fault);
  const std::optional<Guessed> guessed = guess_from(problem, samples);
  if (!guessed) throw UsageError(advice_where_nothing_fits(problem));
  print(problem_file(problem, samples.size(), guessed->guess.description));
  return Exit::success;
}

}  // namespace

Subcommand describe_command() {
  return {.name = "describe",
          .operands = "PROBLEM",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "Guess the input from the samples, and print it as a problem file to correct",
          .example = "kaktus describe samples/ --reference accepted.py > problem.yaml",
          .options = {reference_option(), include_option()},
          .run = run_describe};
}

}  // namespace kaktus
