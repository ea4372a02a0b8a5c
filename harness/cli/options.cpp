#include "harness/cli/options.hpp"

#include <algorithm>
#include <limits>

#include "harness/base/unicode.hpp"
#include "harness/cli/user_config.hpp"
#include "harness/sandbox/cores.hpp"

namespace kaktus {

constexpr std::uint64_t max_jobs = 512;

bool sandbox_is_required(const Arguments& arguments, Whose solutions) {
  const std::optional<std::string> mode = arguments.text("sandbox");
  if (mode && mode != "required" && mode != "best-effort")
    throw UsageError("--sandbox: \"" + *mode + "\" is neither required nor best-effort");
  return mode ? mode == "required" : solutions == Whose::students || load_user_config().requires_sandbox;
}

std::string encoding_of(const Arguments& arguments, const std::string& option) {
  const auto known_encoding = [](const std::string& name) { return decode("", name), name; };
  return arguments.parse(option, known_encoding).value_or("UTF-8");
}

std::size_t jobs_of(const Arguments& arguments) {
  return arguments.parse("jobs", parse_integer, 1U, max_jobs)
      .value_or(std::min<std::size_t>(usable_cores(), max_jobs));
}

std::optional<std::uint64_t> seed_of(const Arguments& arguments) {
  return arguments.parse("seed", parse_integer, 0U, std::numeric_limits<std::uint64_t>::max());
}

std::vector<const Family*> families_of(const Problem& problem, const Arguments& arguments) {
  std::vector<const Family*> families;
  for (const std::string& name : arguments.texts("family")) {
    if (std::ranges::count(families, &problem.family(name)) == 0) families.push_back(&problem.family(name));
  }
  return families;
}

Option file_option() {
  return {"file", "GLOB",
          "which file to judge, where there are several programs (default: the best on the samples)"};
}

Option generator_option() {
  return {"generator", "PROGRAM",
          "prints an input, and gets the seed as its argument; 'gen.py 5 {seed}' gives it others"};
}

Option include_option() {
  return {"include", "DIR", "a folder of headers for C and C++, such as the AtCoder Library or testlib"};
}

Option reference_option() {
  return {"reference", "PROGRAM", "a solution that is surely right"};
}

Option validator_option() {
  return {"validator", "PROGRAM", "reads an input, and exits with 0 or 42 if it is legal"};
}

std::vector<Option> with_checking_options(std::vector<Option> own) {
  own.insert(
      own.end(),
      {include_option(),
       {"compare", "HOW", "lines, tokens or exact (default: the problem's, or lines)"},
       {"tolerance", "NUMBER", "compare tokens, and numbers within this absolute or relative error"},
       {"checker", "PROGRAM", "decides whether an output is right"},
       {"interactor", "PROGRAM", "talks with the solution, and decides"},
       {"convention", "NAME", "theirs: kattis or testlib (default: testlib if they include testlib.h)"}});
  return own;
}

std::vector<Option> with_running_options(std::vector<Option> own) {
  own = with_checking_options(std::move(own));
  own.insert(
      own.end(),
      {{"jobs", "N", "how much to do at once (default: the number of cores)"},
       {"language", "NAME", "the solutions' language, whatever their files are called"},
       {"encoding", "NAME", "the sources' encoding, such as cp949 (default: UTF-8)"},
       {"strict", "", "allow nothing that the original judge would not, such as reading input.txt"},
       {"time-limit", "TIME", "CPU time for a case in every language, such as 2s"},
       {"memory-limit", "SIZE", "memory for a case in every language, such as 256MiB"},
       {"sandbox", "MODE", "if the kernel lacks a layer: required (default) stops, best-effort warns"}});
  return own;
}

std::string repeated_running_options(const Arguments& arguments) {
  return arguments.repeated({"generator", "reference", "validator", "compare", "tolerance", "checker",
                             "interactor", "convention", "language", "encoding", "strict", "time-limit",
                             "memory-limit", "file", "sandbox", "include"});
}

Duration time_or_none(std::string_view text) {
  return is_among(text, {"0", "0s"}) ? Duration() : parse_duration(text);
}

}  // namespace kaktus
