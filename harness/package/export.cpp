#include "harness/package/export.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/yaml.hpp"
#include "harness/package/export_data.hpp"
#include "harness/package/export_program.hpp"
#include "harness/package/export_solutions.hpp"
#include "harness/package/export_statement.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {
namespace {

// The same for every export of one problem, as a judge tells problems apart by it.
std::string uuid_of(const Problem& problem) {
  const std::string hash = sha256(problem.name + "\n" + problem.title);
  return fmt::format("{}-{}-8{}-8{}-{}", hash.substr(0, 8), hash.substr(8, 4), hash.substr(12, 3),
                     hash.substr(15, 3), hash.substr(18, 12));
}

void copy_folder(const fs::path& from, const fs::path& to) {
  for (const std::string& name : list_files(from, Links::follow, max_set_files)) {
    make_folders((to / name).parent_path());
    fs::copy_file(from / name, to / name);
  }
}

class Exporter {
 public:
  Exporter(const Problem& problem, const CaseSet& set, bool with_points, const fs::path& folder)
      : problem_(problem),
        set_(set),
        with_points_(with_points),
        folder_(folder),
        title_(problem.title.empty() ? problem.name : problem.title) {}

  Words write() {
    write_config();
    write_statement();
    export_cases(problem_, set_, {with_points_, gives_scores()}, folder_ / "data");
    write_checker();
    write_validators();
    export_solutions(problem_, set_, with_points_, folder_ / "submissions");
    if (!fs::exists(folder_ / "submissions/accepted"))
      notes_.emplace_back("problemtools will miss an accepted solution; name one with --reference");
    if (problem_.package.dialect != Dialect::kaktus && fs::is_directory(problem_.files.folder / "include"))
      copy_folder(problem_.files.folder / "include", folder_ / "include");
    if (!set_.groups.empty() && !with_points_)
      notes_.emplace_back(
          "the package is pass-fail, as DOMjudge 9 needs; --scoring keeps the groups' points and rules");
    if (!problem_.rules.allowances.empty())
      notes_.emplace_back(
          "the format has one limit and one set of flags for all languages, so their own are left out");
    if (problem_.rules.building.allowed_languages)
      notes_.emplace_back("the legacy format allows every language, so the list of languages is left out");
    return std::move(notes_);
  }

 private:
  // The format takes a score from the checker for every case or for none, so this goes by its source.
  bool gives_scores() const {
    const Checker& checker = problem_.checker;
    if (!with_points_ || !checker.runs_programs()) return false;
    const CheckerProgram& program = checker.interactor ? *checker.interactor : checker.programs.front();
    const auto gives_points = [](const SourceFile& file) {
      return last_part_of(file.name) != "testlib.h" &&
             (contains(file.text, "quitp") || contains(file.text, "_pc") || contains(file.text, "points"));
    };
    return program.convention == Convention::testlib &&
           (checker.scale.full || std::ranges::any_of(program.program->source().files, gives_points));
  }

  void write_config() {
    const Checker& checker = problem_.checker;
    const auto whole_mib = [](std::uint64_t bytes) { return (bytes + mib - 1) / mib; };
    std::string yaml = fmt::format("name: {}\nuuid: {}\n{}", yaml_quoted(title_), uuid_of(problem_),
                                   with_points_ ? "type: scoring\n" : "");
    if (checker.runs_programs())
      yaml += fmt::format("validation: custom{}{}\n", checker.interactor ? " interactive" : "",
                          gives_scores() ? " score" : "");
    const Words flags = checker.runs_programs() ? checker.arguments : kattis_flags(checker.comparison);
    if (!flags.empty()) yaml += "validator_flags: " + yaml_quoted(join(flags, " ")) + "\n";
    yaml +=
        fmt::format("limits:\n  memory: {}\n  output: {}\n", whole_mib(problem_.rules.limits.memory_bytes),
                    whole_mib(problem_.rules.limits.output_bytes));
    write_file(folder_ / "problem.yaml", yaml);
    if (!checker.runs_programs() && checker.comparison.by == Comparison::By::lines)
      notes_.emplace_back(
          "the format's default validator compares tokens, so it also takes them on other lines, and a "
          "figure with other spacing");
  }

  void write_statement() {
    const std::string markdown = fs::is_regular_file(problem_.files.statement)
                                     ? decode(read_file(problem_.files.statement, mib)).text
                                     : "";
    write_file(folder_ / "problem_statement/problem.en.tex", latex_statement(title_, markdown));
    if (markdown.empty())
      notes_.emplace_back("the statement is only a title, as the problem has no statement.md");
    else
      write_file(folder_ / "problem.txt", markdown);
  }

  void write_checker() const {
    const Checker& checker = problem_.checker;
    if (checker.programs.size() + (checker.interactor ? 1 : 0) > 1)
      throw UsageError("a package has one output validator, and this problem has two");
    if (checker.runs_programs())
      export_checker(checker.interactor ? *checker.interactor : checker.programs.front(),
                     checker.interactor.has_value(), checker.scale, folder_ / "output_validators/checker");
  }

  void write_validators() {
    const fs::path place = folder_ / "input_validators";
    if (problem_.files.validator_source)
      write_file(place / "validator.cpp", problem_.files.validator_source());
    for (const auto& [group, subtask] : problem_.recipe.subtasks) {
      if (with_points_)
        write_file(place / ("group_" + package_name_for(group) + ".cpp"),
                   subtask.validator_source(flag_of_group(group)));
    }
    for (std::size_t index = 0; index < problem_.programs.validators.size(); ++index)
      export_validator(problem_.programs.validators[index], place / fmt::format("validator{}", index + 1));
    if (problem_.parts.broken_promise && problem_.programs.reference)
      export_promises(*problem_.programs.reference, problem_.files.promises_in_awk(), place / "promises");
    if (!fs::exists(place))
      notes_.emplace_back("problemtools will miss an input validator; name one with --validator");
  }

  const Problem& problem_;
  const CaseSet& set_;
  bool with_points_;
  const fs::path& folder_;
  std::string title_;
  Words notes_;
};

}  // namespace

Words export_package(const Problem& problem, const CaseSet& set, bool with_points, const fs::path& folder) {
  if (with_points && set.scoring && problem.package.dialect == Dialect::kaktus)
    throw UsageError("export does not support a Polygon package's points; leave --scoring out");
  const double seconds = milliseconds(problem.rules.limits.time) / 1000;
  write_file(folder / ".timelimit", fmt::format("{}\n", seconds));
  const bool is_legacy_already =
      problem.package.dialect == Dialect::kattis_legacy && set.folder == problem.files.cases;
  if (is_legacy_already) copy_folder(problem.files.folder, folder);
  Words notes = is_legacy_already ? Words() : Exporter(problem, set, with_points, folder).write();
  write_file(folder / "domjudge-problem.ini", fmt::format("timelimit = {}\n", seconds));
  return notes;
}

}  // namespace kaktus
