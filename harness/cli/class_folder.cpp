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
#include "harness/grade/earlier_marks.hpp"
#include "harness/grade/exhibits.hpp"
#include "harness/grade/roster_copy.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/feedback.hpp"
#include "harness/report/terminal.hpp"
#include "harness/results/json.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

constexpr const char* results_name = "results.json";
constexpr const char* roster_name = "roster.csv";
// Where a folder whose results record no options has the path of its overrides.
constexpr const char* overrides_note = ".overrides";

fs::path folder_of(const Arguments& arguments) {
  if (!arguments.has("out")) throw UsageError("name the folder for the reports with --out DIR");
  return *arguments.text("out");
}

void refuse_to_overwrite(const Arguments& arguments, const fs::path& folder) {
  std::map<std::string, std::string> option_by_name{{roster_name, ""}};
  for (const ReportFormat& format : report_formats()) option_by_name[format.file_name] = format.option;
  option_by_name.erase("");
  for (const auto& [option, given] : arguments.paths()) {
    for (const auto& [name, own_option] : option_by_name) {
      if (option != own_option &&
          fs::weakly_canonical(fs::absolute(given)) == fs::weakly_canonical(fs::absolute(folder / name)))
        throw UsageError(fmt::format("--{}: a report would overwrite {}; rename it, or choose another --out",
                                     option, given));
    }
  }
}

// The key comes from a file that may have been edited.
std::string feedback_name(const Student& student) {
  const bool is_plain = !student.key.starts_with('.') &&
                        student.key.find_first_of("/\n") == std::string::npos && student.key.size() < 240;
  return "feedback/" + (is_plain ? student.key : sha256(student.key)) + ".txt";
}

bool is_whole_class(const Results& results) {
  return results.grading && results.grading->shard.value_or(Shard()).count == 1;
}

}  // namespace

std::vector<Option> ClassFolder::with_options(std::vector<Option> own) {
  own.insert(
      own.begin(),
      {"out", "DIR",
       "where the reports go; it keeps its marks, and its options until you change them or pass none"});
  own.insert(own.end(),
             {{"roster", "CSV", "a gradebook, of which DIR/roster.csv becomes a filled-in copy"},
              {"roster-column", "TITLE", "the gradebook's column for the marks; a new title adds one"},
              {"roster-encoding", "NAME", "the gradebook's encoding (default: UTF-8)"},
              {"drop-absent", "", "take students off the sheet in DIR if they are not in this download"}});
  return with_report_options(std::move(own));
}

ClassFolder::Claim::Claim(const fs::path& folder) {
  const bool is_new = !fs::exists(folder);
  make_output_folder(folder);
  lock = lock_folder(folder);
  if (is_new) made = folder;
}

ClassFolder::Claim::~Claim() {
  ::rmdir(made.c_str());
}

ClassFolder::ClassFolder(const Call& call, Remembering which)
    : arguments_(call.arguments),
      which_(which),
      path_(folder_of(call.arguments)),
      claim_(path_),
      files_(path_) {
  read_earlier();
  recall_options();
  refuse_to_overwrite(arguments_, path_);
  if (const auto file = arguments_.text("roster"))
    roster_ = read_roster(*file, encoding_of(arguments_, "roster-encoding"));
  check_report_options({arguments_, call.built_ins, call.languages});
}

void ClassFolder::read_earlier() {
  if (!fs::exists(path_ / results_name)) {
    // The sheet may now be all that is left of the earlier marks.
    files_.treasure("grades.csv");
    return;
  }
  try {
    earlier_ = read_results(path_ / results_name);
  } catch (const UsageError& error) {
    throw UsageError(std::string(error.what()) + "; restore it or move it, or choose another --out");
  }
  if (files_.has_list()) return;
  for (const ReportFormat& format : report_formats()) {
    if (format.file_name.empty()) continue;
    const std::string text = format.render(earlier_);
    files_.adopt(format.file_name,
                 {text, without_byte_order_mark(text), render_for_file(arguments_, format, earlier_)});
  }
  if (earlier_.grading && earlier_.grading->roster) files_.adopt(roster_name, {});
  for (const SubmissionResult& row : earlier_.submissions) {
    if (row.student) files_.adopt(feedback_name(*row.student), {feedback(earlier_, row)});
  }
}

void ClassFolder::recall_options() {
  if (earlier_.grading) recalled_ = recalled_options(*earlier_.grading, path_, which_);
  if (which_ == Remembering::all && !(earlier_.grading && earlier_.grading->options) &&
      fs::exists(path_ / overrides_note))
    recalled_["overrides"] = read_file(path_ / overrides_note, 8 * kib);
  const OptionValues given = arguments_.values();
  for (const auto& [name, value] : given) {
    if (is_remembered(name, which_)) arguments_.erase(name);
  }
  Words as_before;
  for (const auto& [name, value] : options_in_force(given, recalled_, path_)) {
    arguments_.set(name, value);
    if (!given.contains(name)) as_before.push_back(name);
  }
  if (!as_before.empty()) tell("using" + arguments_.repeated(as_before) + " as before in " + path_.string());
}

bool ClassFolder::has_changed(const std::string& option) const {
  const OptionValues now = arguments_.values();
  return now.contains(option) != recalled_.contains(option) ||
         (now.contains(option) && now.at(option) != recalled_.at(option));
}

void ClassFolder::prepare_for(const Results& results, const std::vector<Student>& students) {
  for (const ReportFormat& format : report_formats()) {
    if (!format.file_name.empty()) files_.refuse_foreign(format.file_name);
  }
  for (const Student& student : students) files_.refuse_foreign(feedback_name(student));
  if (!roster_ || !is_whole_class(results)) return;
  files_.refuse_foreign(roster_name);
  choose_column(*roster_, {arguments_.text("roster-column").value_or(""), results.problem,
                           results.grading->assignment, is_assignment(results)});
}

void ClassFolder::forget_earlier_cases() {
  for (SubmissionResult& row : earlier_.submissions) {
    for (SubmissionResult& part : parts_of(row)) std::vector<CaseResult>().swap(part.cases);
  }
}

Exit ClassFolder::publish(Results& results, std::vector<fs::path> sources) {
  if (results.grading && !arguments_.has("drop-absent")) refuse_to_lose_work(earlier_, results, path_);
  if (results.secrets_hidden) hide_secrets(results);
  apply_reveal(arguments_, results);
  if (results.grading) {
    OptionValues options = arguments_.values();
    std::erase_if(options, [&](const auto& option) { return !is_remembered(option.first, which_); });
    remember(options, path_, which_, *results.grading);
  }
  sources.push_back(path_);
  write_exhibits(results, sources);
  write_roster(results);
  for (const ReportFormat& format : report_formats()) {
    if (!format.file_name.empty())
      files_.write_rendered(format.file_name, [&] { return render_for_file(arguments_, format, results); });
  }
  write_feedback(results);
  const Words edits = files_.finish();
  const Style style = Style::for_descriptor(STDOUT_FILENO);
  write_reports(arguments_, results, [&](const Results& shown) {
    return shown.grading ? class_table(shown, style) : terminal_report(shown, {.style = style});
  });
  for (const std::string& edit : edits) tell(edit);
  if (const Words changes = earlier_.grading ? changed_marks(earlier_, results) : Words(); !changes.empty())
    tell(fmt::format("this run changed {}:\n  {}", counted(changes.size(), "mark"), join(changes, "\n  ")));
  return std::ranges::any_of(results.submissions, lacks_mark) ? Exit::our_failure : Exit::success;
}

void ClassFolder::write_roster(Results& results) {
  if (roster_ && is_whole_class(results)) return files_.write(roster_name, fill_in(*roster_, results));
  if (roster_)
    tell(
        "the roster is filled in only for a whole class, by `kaktus report` with all the shards and "
        "--roster");
  // It could be handed to the site with marks that no longer hold.
  files_.remove(roster_name);
}

void ClassFolder::write_exhibits(Results& results, const std::vector<fs::path>& sources) {
  std::map<std::string, bool> is_written;
  for (Exhibit* exhibit : filed_exhibits(results)) {
    const auto [entry, is_new] = is_written.try_emplace(exhibit->file);
    if (const auto text = is_new ? read_exhibit(exhibit->file, sources) : std::nullopt) {
      files_.write(exhibit->file, *text);
      entry->second = true;
    }
    if (!entry->second) exhibit->file.clear();
  }
  for (const Exhibit* old : filed_exhibits(earlier_)) {
    if (!is_written.contains(old->file) && old->file.starts_with("failures/")) files_.remove(old->file);
  }
}

void ClassFolder::write_feedback(const Results& results) {
  std::set<std::string> names;
  for (const SubmissionResult& submission : results.submissions) {
    throw_if_interrupted();
    if (submission.student)
      files_.write(*names.insert(feedback_name(*submission.student)).first, feedback(results, submission));
  }
  for (const SubmissionResult& row : earlier_.submissions) {
    if (row.student && !names.contains(feedback_name(*row.student)))
      files_.remove(feedback_name(*row.student));
  }
}

}  // namespace kaktus
