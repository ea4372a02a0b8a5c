#include "harness/cli/class_folder.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/grade/roster_copy.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/feedback.hpp"
#include "harness/report/terminal.hpp"

namespace kaktus {
namespace {

constexpr const char* roster_name = "roster.csv";
constexpr const char* feedback_list = ".written";

// A regrade changes few of a thousand files, and each write waits for the disk.
void write_if_changed(const fs::path& file, const std::string& text) {
  std::error_code absent;
  if (fs::file_size(file, absent) != text.size() || read_file(file, text.size()) != text)
    write_file_atomically(file, text);
}

void refuse_to_overwrite(const Arguments& arguments, const fs::path& folder) {
  Words names{roster_name};
  for (const ReportFormat& format : report_formats()) names.push_back(format.file_name);
  for (const char* option : {"roster", "overrides"}) {
    const std::string given = arguments.text(option).value_or("");
    if (std::ranges::any_of(names, [&](const auto& name) { return is_same_file(given, folder / name); }))
      throw UsageError(fmt::format("--{}: a report would overwrite {}; rename it, or choose another --out",
                                   option, given));
  }
}

// The key comes from a file that may have been edited.
std::string feedback_name(const Student& student) {
  const bool is_plain = !student.key.starts_with('.') &&
                        student.key.find_first_of("/\n") == std::string::npos && student.key.size() < 240;
  return (is_plain ? student.key : sha256(student.key)) + ".txt";
}

}  // namespace

std::vector<Option> ClassFolder::with_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {"out", "DIR", "where results.json, grades.csv, junit.xml, report.html and feedback/ go"});
  own.insert(own.end(),
             {{"roster", "CSV", "a gradebook, of which DIR/roster.csv becomes a filled-in copy"},
              {"roster-column", "TITLE", "the gradebook's column for the marks; a new title adds one"},
              {"roster-encoding", "NAME", "the gradebook's encoding (default: UTF-8)"}});
  return with_report_options(std::move(own));
}

ClassFolder::ClassFolder(const Call& call, const std::string& problem) : call_(call) {
  const Arguments& arguments = call.arguments;
  if (!arguments.has("out")) throw UsageError("name the folder for the reports with --out DIR");
  path_ = *arguments.text("out");
  refuse_to_overwrite(arguments, path_);
  if (const auto file = arguments.text("roster")) {
    roster_ = read_roster(*file, encoding_of(arguments, "roster-encoding"),
                          arguments.text("roster-column").value_or(""), problem);
  }
  check_report_options(call);
  make_output_folder(path_);
}

Exit ClassFolder::publish(Results& results) const {
  apply_reveal(call_.arguments, results);
  const bool is_whole_class = results.grading && results.grading->shard.value_or(Shard()).count == 1;
  if (roster_ && is_whole_class) {
    write_if_changed(path_ / roster_name, fill_in(*roster_, results));
  } else if (roster_) {
    tell(
        "the roster is filled in only for a whole class; pass --roster to `kaktus report` with all the "
        "shards");
  } else if (fs::exists(path_ / roster_name)) {
    tell("warning: " + (path_ / roster_name).string() +
         " has the marks of an earlier run; pass --roster again to renew it");
  }
  for (const ReportFormat& format : report_formats()) {
    if (!format.file_name.empty()) write_if_changed(path_ / format.file_name, format.render(results));
  }
  write_feedback(results);
  const Style style = Style::for_descriptor(STDOUT_FILENO);
  write_reports(call_.arguments, results,
                results.grading ? class_table(results, style) : terminal_report(results, {.style = style}));
  return exit_for(results) == Exit::our_failure ? Exit::our_failure : Exit::success;
}

// Only files that we wrote are removed, when their student has left the class.
void ClassFolder::write_feedback(const Results& results) const {
  const fs::path folder = path_ / "feedback";
  std::set<std::string> names;
  for (const SubmissionResult& submission : results.submissions) {
    throw_if_interrupted();
    if (!submission.student) continue;
    const std::string& name = *names.insert(feedback_name(*submission.student)).first;
    write_if_changed(folder / name, feedback(results, submission));
  }
  const std::string earlier =
      fs::exists(folder / feedback_list) ? read_file(folder / feedback_list, 64 * mib) : "";
  for (const std::string_view name : split_lines(earlier)) {
    if (!names.contains(std::string(name)) && name.ends_with(".txt"))
      fs::remove(folder / fs::path(name).filename());
  }
  if (!names.empty()) write_if_changed(folder / feedback_list, join({names.begin(), names.end()}, "\n"));
}

}  // namespace kaktus
