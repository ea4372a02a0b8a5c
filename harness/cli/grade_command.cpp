#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/class_folder.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/grade/grade.hpp"
#include "harness/grade/shards.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/load.hpp"

namespace kaktus {
namespace {

constexpr const char* overrides_note = ".overrides";
constexpr const char* cases_note = ".cases";

// A regrade that forgets the option must not undo the decisions.
fs::path overrides_file(const Arguments& arguments, const fs::path& out) {
  const fs::path note = out / overrides_note;
  if (const auto given = arguments.text("overrides")) return given == "none" ? "" : *given;
  if (!fs::exists(note)) return {};
  fs::path earlier = read_file(note, 8 * kib);
  if (!fs::exists(earlier)) {
    throw UsageError(
        fmt::format("{} was graded with the overrides in {}, which is gone; name it with --overrides CSV, or "
                    "pass --overrides none",
                    out.string(), earlier.string()));
  }
  tell("using the overrides in " + earlier.string() + " as before; --overrides none drops them");
  return earlier;
}

void remember_overrides(const fs::path& file, const fs::path& out) {
  if (file.empty()) {
    fs::remove(out / overrides_note);
  } else {
    write_file_atomically(out / overrides_note, fs::absolute(file).native());
  }
}

// A regrade that forgets --cases gives other marks, which must not pass unnoticed.
void tell_if_cases_changed(const std::string& hash, const fs::path& out) {
  const fs::path note = out / cases_note;
  if (fs::exists(note) && read_file(note, kib) != hash)
    tell("warning: the marks that stood in " + out.string() + " were from other cases; check --cases");
  write_file_atomically(note, hash);
}

// Also a copy of them, or a set that gen made from the seed in the shipped file.
bool are_shipped(const CaseSet& set, const std::string& hash, const Call& call) {
  const auto is_its_set = [&](const BuiltIn& built_in) {
    const Problem shipped = load_problem(built_in.name, call.built_ins, call.languages);
    if (!fs::exists(shipped.cases_folder) || find_cases(shipped.cases_folder).empty()) return false;
    const CaseSet own = load_cases(shipped.cases_folder, shipped.groups);
    return own.cases.size() == set.cases.size() && hash_of(own, 1) == hash;
  };
  return (!set.folder.empty() &&
          is_within(fs::canonical(set.folder), fs::canonical(shipped_folder() / "cases"))) ||
         std::ranges::any_of(call.built_ins, is_its_set);
}

std::string warning_of_shipped_cases(const Arguments& arguments) {
  return printable_line(
      fmt::format("these are the shipped cases, which students can read. For a private set, run `kaktus gen "
                  "{} --out private --seed $RANDOM$RANDOM`, and grade with `--cases private`",
                  shell_quoted(arguments.operands().front())));
}

Naming naming_of(const Arguments& arguments) {
  return arguments.has("plain-names") ? Naming::plain : Naming::by_site;
}

std::vector<fs::path> own_files(const Call& call, const Problem& problem, const CaseSet& set,
                                const fs::path& overrides) {
  std::vector<fs::path> paths{problem.cases_folder, set.folder, overrides, call.arguments.operands().front()};
  for (const auto& [option, path] : call.arguments.paths()) paths.emplace_back(path);
  // A built-in name is no path, and a student may have it.
  std::erase_if(paths, [&](const fs::path& path) {
    return std::ranges::count(call.built_ins, path.native(), &BuiltIn::name) > 0;
  });
  return paths;
}

GradeOptions options_of(const Arguments& arguments, const Problem& problem) {
  if (arguments.has("stress") && problem.checker.interactor)
    throw UsageError("--stress does not support interactive problems");
  if (arguments.has("stress")) problem.require_generator();
  return {.encoding = encoding_of(arguments, "encoding"),
          .file_pattern = file_name_as_text(arguments.text("file").value_or("")),
          .shard = arguments.parse("shard", parse_shard),
          .cache_root = cache_folder(),
          .marking = {.jobs = jobs_of(arguments),
                      .stress = arguments.parse("stress", parse_duration),
                      .again = arguments.has("again")}};
}

Exit run_grade(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Problem problem = call.timed_problem();
  const fs::path class_path = arguments.operands()[1];
  GradeOptions options = options_of(arguments, problem);
  const CaseSet set = call.cases(problem);
  if (is_same_file(class_path, arguments.text("out").value_or("")))
    throw UsageError("--out: the reports would lie among the students' files; name another folder");
  const ClassFolder out(call, problem.name);
  const fs::path overrides = overrides_file(arguments, out.path());

  std::vector<fs::path> secrets = own_files(call, problem, set, overrides);
  secrets.push_back(class_path);
  Running running(call, problem, {}, secrets, SandboxMode::required);
  Download download(running.site.workspace.path(), encoding_of(arguments, "zip-encoding"), secrets);
  ClassList list = list_class(download, class_path, naming_of(arguments));
  if (!overrides.empty()) options.overrides = read_overrides(overrides, list.entrants);
  remember_overrides(overrides, out.path());

  Results results = running.blank_results(problem);
  results.cases_sha256 = hash_of(set, options.marking.jobs);
  if (are_shipped(set, results.cases_sha256, call)) {
    list.warnings.push_back(warning_of_shipped_cases(arguments));
    tell("warning: " + list.warnings.back());
  }
  GradeSummary summary;
  {
    Progress progress("reading " + counted(list.entrants.size(), "student"));
    options.marking.on_progress = [&](const char* task, std::size_t done, std::size_t all) {
      progress.update([&] { return fmt::format("{} {} of {}", task, done, all); });
    };
    summary = grade(problem, set, running.builder, download, list, options, results);
  }
  const Exit exit = out.publish(results);
  tell_if_cases_changed(results.cases_sha256, out.path());
  tell(fmt::format("judged {}, and kept {} from an earlier run; the reports are in {}",
                   counted(summary.judged, "solution"), summary.recalled, out.path().string()));
  return summary.a_search_failed ? Exit::our_failure : exit;
}

}  // namespace

Subcommand grade_command() {
  return {.name = "grade",
          .operands = "PROBLEM CLASS --out DIR",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "Mark a folder or zip of submissions, and write feedback and reports",
          .example = "kaktus grade flood class.zip --cases private --out marks",
          .options = with_running_options(
              ClassFolder::with_options(
                  {{"cases", "DIR", "use the cases under DIR in place of the problem's"},
                   {"file", "GLOB", "which file to judge, where a student handed in several programs"},
                   {"stress", "TIME",
                    "also search each solution this long for a counterexample; it changes no mark"},
                   {"overrides", "CSV",
                    "decisions for single students; DIR remembers the file until you pass none"},
                   {"shard", "I/N", "grade only part I of N, from 0; `kaktus report` merges the parts"},
                   {"again", "", "judge everyone again, also where nothing has changed"},
                   {"plain-names", "",
                    "take each file's or folder's name as the student's, and read no site's naming into it"},
                   {"zip-encoding", "NAME",
                    "the encoding of the names in zips, such as cp949 (default: UTF-8)"}}),
              SandboxMode::required),
          .run = run_grade};
}

}  // namespace kaktus
