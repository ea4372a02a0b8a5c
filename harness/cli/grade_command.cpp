#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/grade_tasks.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/repairing.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/grade/earlier_marks.hpp"
#include "harness/grade/found_cases.hpp"
#include "harness/grade/grade.hpp"
#include "harness/grade/overrides.hpp"
#include "harness/grade/regrading.hpp"
#include "harness/grade/roster_times.hpp"
#include "harness/grade/shards.hpp"

namespace kaktus {
namespace {

GradeOptions options_of(const Arguments& arguments) {
  return {.hand_in = {.encoding = encoding_of(arguments, "encoding"),
                      .reads_site_names = !arguments.has("plain-names"),
                      .language_is_given = arguments.has("language")},
          .zip_encoding = encoding_of(arguments, "zip-encoding"),
          .shard = arguments.parse("shard", parse_shard),
          .cache_root = cache_folder(),
          .marking = {.jobs = jobs_of(arguments),
                      .stress = arguments.parse("stress", parse_duration),
                      .repair_time = std::min(repair_time_of(arguments),
                                              arguments.parse("stress", parse_duration).value_or(Duration())),
                      .again = arguments.has("again")}};
}

LoneFolder lone_folder_named(const std::string& answer) {
  if (answer != "class" && answer != "student")
    throw UsageError("\"" + answer + "\" is neither class nor student");
  return answer == "class" ? LoneFolder::whole_class : LoneFolder::one_student;
}

ClassList students_of(const Call& call, const Assignment& assignment, const ClassFolder& out,
                      Download& download) {
  const Arguments& arguments = call.arguments;
  return list_with_earlier(
      download, arguments.operands()[1],
      {.languages = call.languages,
       .reads_site_names = !arguments.has("plain-names"),
       .lone_folder = arguments.parse("lone-folder", lone_folder_named).value_or(LoneFolder::unknown),
       .parts_late_uploads = assignment.late.has_value()},
      {.results = out.earlier(),
       .roster = out.roster(),
       .drops_absent = arguments.has("drop-absent"),
       .reads_names_anew = out.has_changed("zip-encoding") || out.has_changed("plain-names") ||
                           arguments.has("lone-folder")});
}

Overrides overrides_of(const Assignment& assignment, const ClassFolder& out, ClassList& list) {
  const std::optional<std::string> file = out.arguments().text("overrides");
  if (!file) return {};
  OverrideTerms terms{.has_parts = assignment.has_file,
                      .late = assignment.late,
                      .roster = out.roster() ? &*out.roster() : nullptr};
  std::ranges::transform(assignment.tasks, std::back_inserter(terms.problems), &Task::name);
  Words ignored;
  Overrides overrides = read_overrides(*file, list.entrants, terms, ignored);
  if (!ignored.empty()) tell("these columns of the overrides change nothing: " + join(ignored, ", "));
  return overrides;
}

void check_grade_call(const Arguments& arguments) {
  if (is_same_file(arguments.operands()[1], arguments.text("out").value_or("")))
    throw UsageError("--out: the reports would lie among the students' files; name another folder");
  arguments.forbid_together("strict", {"no-strict"});
  arguments.forbid_together("plain-names", {"no-plain-names"});
  arguments.forbid_together("add-found", {"stress", "shard"});
  for (const ReportFormat& format : report_formats()) arguments.forbid_together("add-found", {format.option});
}

// Returns how many cases --add-found has added.
std::size_t load_all_cases(TaskLoader& loader, ClassFolder& out) {
  const Arguments& arguments = out.arguments();
  loader.load_sets(out);
  FoundCases found;
  if (arguments.has("add-found")) {
    found = write_found_cases(loader.assignment(), out.earlier(), arguments.text("more-cases").value_or(""),
                              out.path());
    out.set_option("more-cases", found.folder);
  }
  if (const auto more = arguments.text("more-cases")) loader.add_more_cases(*more);
  return found.added;
}

GradeSummary grade_with_progress(const Assignment& assignment, Builder& builder, Download& download,
                                 const ClassList& list, GradeOptions options, Results& results) {
  Progress progress("reading " + counted(list.entrants.size(), "student"));
  options.marking.on_progress = [&](const Task& task, const char* step, std::size_t done, std::size_t all) {
    progress.update([&] {
      return fmt::format("{}{} {} of {}", assignment.has_file ? task.name + ": " : "", step, done, all);
    });
  };
  return grade(assignment, builder, download, list, options, results);
}

Exit show_what_would_change(const ClassFolder& out, std::size_t added, const Results& results) {
  const Arguments& arguments = out.arguments();
  const Words changes = changed_marks(out.earlier(), results);
  print(fmt::format(
      "Added {}, in {}. With the whole set, {} would change{}\n\nNo mark has changed. To give these:\n"
      "  kaktus grade {} {}{}\n",
      counted(added, "case"), *arguments.text("more-cases"), counted(changes.size(), "mark"),
      changes.empty() ? "." : ":\n  " + join(changes, "\n  "), shell_quoted(arguments.operands()[0]),
      shell_quoted(arguments.operands()[1]), arguments.repeated({"out", "more-cases"})));
  return Exit::success;
}

void tell_what_was_done(const ClassList& list, const GradeSummary& summary, const ClassFolder& out) {
  const auto absent =
      std::ranges::count_if(list.entrants, [](const Entrant& one) { return one.marked.has_value(); });
  if (absent > 0)
    tell(fmt::format("kept the marks of {} whose latest work is not in this download",
                     counted(static_cast<std::size_t>(absent), "student")));
  tell(fmt::format("judged {}, and kept {} from an earlier run; the reports are in {}",
                   counted(summary.judged, "solution"), summary.recalled, out.path().string()));
}

Exit run_grade(const Call& as_typed) {
  check_grade_call(as_typed.arguments);
  ClassFolder out(as_typed, Remembering::all);
  const Call call{out.arguments(), as_typed.built_ins, as_typed.languages};
  TaskLoader loader(call);
  const Assignment& assignment = loader.assignment();
  GradeOptions options = options_of(call.arguments);
  refuse_other_marks(out.earlier(), {.problem = assignment.name, .grading = Grading{.shard = options.shard}},
                     out.path());
  const std::size_t found = load_all_cases(loader, out);

  std::vector<fs::path> secrets = loader.own_files();
  for (const Task& task : assignment.tasks) secrets.push_back(task.problem.files.folder);
  Running running(call, assignment.tasks.front().problem, {}, secrets, Whose::students);
  Download download(running.host.workspace.path(), options.zip_encoding, loader.own_files());
  ClassList list = students_of(call, assignment, out, download);
  options.overrides = overrides_of(assignment, out, list);
  if (assignment.late && out.roster())
    options.times = times_on(*out.roster(), list.entrants, assignment.late->zone);
  const auto exhibits = running.host.workspace.make_folder();
  options.exhibits = exhibits->path();

  std::ranges::move(loader.verify_sets(out), std::back_inserter(list.warnings));
  Results results = running.blank_results(assignment.tasks.front().problem);
  results.problem = assignment.name;
  results.cases_sha256 = assignment.cases_sha256();
  results.grading = grading_of(assignment, list, options);
  follow_earlier(out.earlier(), as_typed.arguments.values(), list.entrants, out.path(), results);
  std::vector<Student> students;
  std::ranges::transform(list.entrants, std::back_inserter(students), &Entrant::student);
  out.prepare_for(results, students);
  out.forget_earlier_cases();
  const GradeSummary summary =
      grade_with_progress(assignment, running.builder, download, list, options, results);
  if (found > 0) return show_what_would_change(out, found, results);
  const Exit exit = out.publish(results, {options.exhibits});
  tell_what_was_done(list, summary, out);
  return summary.a_search_failed ? Exit::our_failure : exit;
}

}  // namespace

Subcommand grade_command() {
  return {
      .name = "grade",
      .operands = "PROBLEM CLASS --out DIR",
      .min_operands = 2,
      .max_operands = 2,
      .summary =
          "Mark a folder or zip of submissions to a problem or an assignment's file, and write the reports",
      .example = "kaktus grade flood class.zip --out marks --roster gradebook.csv",
      .options = with_running_options(ClassFolder::with_options(
          {{"cases", "DIR",
            "use the cases under DIR (default: the problem's, or a private set for a built-in problem)"},
           file_option(),
           {"stress", "TIME", "also search each solution this long for a counterexample; it changes no mark"},
           {"add-found", "",
            "make cases of the inputs that defeat full marks in DIR, and only show which marks would change"},
           {"more-cases", "DIR", "count these cases too, as --add-found writes them"},
           {"overrides", "CSV", "decisions for single students"},
           {"shard", "I/N", "grade only part I of N, from 0; `kaktus report` merges the parts"},
           {"again", "", "judge everyone again, also where nothing has changed"},
           {"plain-names", "",
            "take each file's or folder's name as the student's, and read no site's naming into it"},
           {"no-plain-names", "", "drop the --plain-names that DIR remembers"},
           {"no-strict", "", "drop the --strict that DIR remembers"},
           {"lone-folder", "WHAT", "class or student: whose the only folder in CLASS is, where kaktus asks"},
           {"zip-encoding", "NAME", "the encoding of the names in zips, such as cp949 (default: UTF-8)"}})),
      .run = run_grade};
}

}  // namespace kaktus
