#include "harness/package/export.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/yaml.hpp"
#include "harness/package/export_program.hpp"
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

// How another judge runs Java, Python or Node is its own affair, and it takes one failure for a broken
// package. So where a solution in C or C++ is accepted, only those languages go along.
std::vector<Example> portable_examples(const Problem& problem) {
  std::vector<Example> examples = examples_of(problem);
  const std::vector<Language>& languages = problem.programs.workshop->languages();
  std::erase_if(examples, [](const Example& example) { return !example.why_skipped.empty(); });
  const auto is_native = [&](const Example& example) {
    const Sources source = read_sources(example.solution.path, languages, "UTF-8", Links::follow);
    return candidate_languages(source, languages, false).front()->entry == Entry::main_function;
  };
  if (std::ranges::any_of(
          examples, [&](const Example& one) { return one.promised == Verdict::accepted && is_native(one); }))
    std::erase_if(examples, std::not_fn(is_native));
  return examples;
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
    write_cases();
    write_checker();
    write_validators();
    write_solutions();
    if (problem_.package.dialect != Dialect::kaktus && fs::is_directory(problem_.files.folder / "include"))
      copy_folder(problem_.files.folder / "include", folder_ / "include");
    if (!set_.groups.empty() && !with_points_)
      notes_.emplace_back(
          "the package is pass-fail, as DOMjudge 9 needs; --scoring keeps the groups' points");
    if (!problem_.rules.allowances.empty())
      notes_.emplace_back(
          "the format has one limit and one set of flags for all languages, so their own are left out");
    if (problem_.rules.building.allowed_languages)
      notes_.emplace_back("the legacy format allows every language, so the list of languages is left out");
    return std::move(notes_);
  }

 private:
  void write_config() {
    const Checker& checker = problem_.checker;
    const auto whole_mib = [](std::uint64_t bytes) { return (bytes + mib - 1) / mib; };
    std::string yaml = fmt::format("name: {}\nuuid: {}\n{}", yaml_quoted(title_), uuid_of(problem_),
                                   with_points_ ? "type: scoring\n" : "");
    if (checker.runs_programs())
      yaml += checker.interactor ? "validation: custom interactive\n" : "validation: custom\n";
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

  // The format orders by bytes, so a number in front keeps our order.
  void write_cases() const {
    const std::size_t digits = std::to_string(set_.cases.size()).size();
    std::map<std::string, std::string> folders;
    for (std::size_t index = 0; index < set_.cases.size(); ++index) {
      const Case& one = set_.cases[index];
      const CaseData data = one.load();
      if (data.arguments || one.validate)
        throw UsageError("the case " + one.name + " has arguments of its own, which export does not support");
      std::string folder = one.is_sample ? "data/sample/" : "data/secret/";
      if (with_points_ && !one.is_sample)
        folder +=
            folders
                .emplace(one.group, fmt::format("{:02}-{}/", folders.size() + 1, package_name_for(one.group)))
                .first->second;
      const std::string name = fmt::format("{}{:0{}}-{}", folder, index + 1, digits,
                                           package_name_for(fs::path(one.name).filename()));
      write_file(folder_ / (name + ".in"), data.input);
      write_file(folder_ / (name + ".ans"), data.answer);
    }
    if (!fs::exists(folder_ / "data/secret")) throw UsageError("a package needs a case that is no sample");
    make_folders(folder_ / "data/sample");
    if (with_points_) write_points(folders);
  }

  void write_points(const std::map<std::string, std::string>& folders) const {
    double all = 0;
    for (const auto& [name, folder] : folders) {
      const auto found = std::ranges::find(set_.groups, name, &Group::name);
      const Group group = found != set_.groups.end()
                              ? *found
                              : Group{.points = set_.groups.empty() ? 100.0 : 0.0, .by_case = true};
      const auto cases = std::ranges::count_if(
          set_.cases, [&, &name = name](const Case& one) { return !one.is_sample && one.group == name; });
      all += group.points;
      write_file(folder_ / "data/secret" / folder / "testdata.yaml",
                 fmt::format("on_reject: {}\naccept_score: {}\nrange: 0 {}\ngrader_flags: {}\n",
                             group.by_case ? "continue" : "break",
                             group.points / static_cast<double>(group.by_case ? cases : 1), group.points,
                             group.by_case ? "sum accept_if_any_accepted" : "min"));
    }
    write_file(folder_ / "data/testdata.yaml",
               fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ignore_sample\n", all));
    write_file(folder_ / "data/sample/testdata.yaml",
               "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n");
    write_file(folder_ / "data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
  }

  void write_checker() const {
    const Checker& checker = problem_.checker;
    if (checker.programs.size() + (checker.interactor ? 1 : 0) > 1)
      throw UsageError("a package has one output validator, and this problem has two");
    if (checker.runs_programs())
      export_checker(checker.interactor ? *checker.interactor : checker.programs.front(),
                     checker.interactor.has_value(), folder_ / "output_validators/checker");
  }

  void write_validators() {
    const fs::path place = folder_ / "input_validators";
    if (problem_.files.validator_source)
      write_file(place / "validator.cpp", problem_.files.validator_source());
    for (std::size_t index = 0; index < problem_.programs.validators.size(); ++index)
      export_validator(problem_.programs.validators[index], place / fmt::format("validator{}", index + 1));
    if (problem_.parts.broken_promise && problem_.programs.reference)
      export_promises(*problem_.programs.reference, problem_.files.promises_in_awk(), place / "promises");
    if (!fs::exists(place))
      notes_.emplace_back("problemtools will miss an input validator; name one with --validator");
  }

  // With points, a wrong solution is partly accepted or not as the data has it, which only judging tells.
  void write_solutions() {
    const std::vector<Language>& languages = problem_.programs.workshop->languages();
    const std::map<std::optional<Verdict>, std::string> folders{{Verdict::accepted, "accepted"},
                                                                {Verdict::wrong_answer, "wrong_answer"}};
    for (const Example& example : portable_examples(problem_)) {
      if (!folders.contains(example.promised) || (with_points_ && example.promised != Verdict::accepted))
        continue;
      const fs::path& path = example.solution.path;
      export_solution(read_sources(path, languages, "UTF-8", Links::follow), own_name_of(path), languages,
                      folder_ / "submissions" / folders.at(example.promised));
    }
    const fs::path accepted = folder_ / "submissions/accepted";
    if (!fs::exists(accepted) && problem_.programs.reference)
      export_solution(problem_.programs.reference->source(), own_name_of(problem_.programs.reference->path()),
                      languages, accepted);
    if (!fs::exists(accepted))
      notes_.emplace_back("problemtools will miss an accepted solution; name one with --reference");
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
