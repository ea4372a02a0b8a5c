#include "harness/problem/checker_call.hpp"

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr int kattis_accepts = 42;
constexpr int kattis_rejects = 43;
constexpr std::size_t max_message_bytes = 400;

std::string last_words(std::string_view words) {
  return printable_line(replace_all(last_lines(words, 3), "\n", " / "), max_message_bytes);
}

// Some file systems write a file to the disk at once when it is emptied and filled again.
void replace_file(const fs::path& file, std::string_view bytes) {
  fs::remove(file);
  write_file(file, bytes);
  fs::permissions(file, fs::perms(0644));
}

}  // namespace

CheckerCall::CheckerCall(const CheckerProgram& checker, Words arguments, bool gives_scores)
    : program_(*checker.program),
      convention_(checker.convention),
      arguments_(std::move(arguments)),
      gives_scores_(gives_scores),
      host_(program_.workshop().builder().host()),
      scratch_(host_.workspace.make_folder()),
      files_(scratch_->path() / ".case") {
  make_folders(files_ / "feedback");
}

void CheckerCall::set_case(const CaseData& data) {
  for (const fs::directory_entry& old : fs::directory_iterator(files_ / "feedback")) fs::remove_all(old);
  replace_file(files_ / "input", data.input);
  replace_file(files_ / "answer", data.answer);
}

Words CheckerCall::all_arguments() const {
  const Words files = convention_ == Convention::testlib ? Words{"input", "output", "answer"}
                                                         : Words{"input", "answer", "feedback/"};
  Words words;
  for (const std::string& name : files) words.push_back(files_ / name);
  words.insert(words.end(), arguments_.begin(), arguments_.end());
  return words;
}

Command CheckerCall::command() {
  Command made = program_.command_in(scratch_->path(), all_arguments());
  host_.workspace.open_for_writing(scratch_->path());
  return made;
}

std::optional<Ruling> CheckerCall::check_warm(std::string_view output) try {
  const bool is_testlib = convention_ == Convention::testlib;
  if (is_testlib) replace_file(files_ / "output", output);
  const Words arguments = all_arguments();
  if (!warm_) {
    warm_ = program_.warm_runner_in(scratch_->path(), arguments.size());
    if (!warm_) return std::nullopt;
    host_.workspace.open_for_writing(scratch_->path());
  }
  std::optional<Outcome> outcome =
      program_.run_warm_on(*warm_, is_testlib ? "" : output, arguments, Duration::max());
  return outcome ? std::optional(ruling_of(std::move(*outcome))) : std::nullopt;
} catch (const OwnProgramFailed&) {
  return std::nullopt;
}

Ruling CheckerCall::check(std::string_view output) {
  const bool is_testlib = convention_ == Convention::testlib;
  if (is_testlib) write_file(files_ / "output", output);
  const Command made = command();
  return ruling_on(run_and_capture(host_.sandbox, made, is_testlib ? "" : output, 64 * mib));
}

Partner CheckerCall::as_partner() {
  const bool is_testlib = convention_ == Convention::testlib;
  return {host_.sandbox, command(), [content = is_testlib ? 0 : kattis_accepts](const Facts& facts) {
            return facts.stop == Stop::none && facts.signal == 0 && facts.exit_code == content;
          }};
}

std::string CheckerCall::file(const std::string& name, std::size_t max_bytes) const {
  return fs::is_regular_file(fs::symlink_status(files_ / name)) ? read_file(files_ / name, max_bytes) : "";
}

std::string CheckerCall::written_output() const {
  return file("output", max_case_bytes);
}

Ruling CheckerCall::ruling_on(Capture run) const {
  run.errors = replace_all(run.errors, (files_ / "").native(), "");
  return ruling_of(program_.outcome_of(std::move(run)));
}

Ruling CheckerCall::ruling_of(Outcome outcome) const {
  if (convention_ == Convention::testlib) return testlib_ruling(outcome);
  for (const char* name :
       {"feedback/judgeerror.txt", "feedback/judgemessage.txt", "feedback/teammessage.txt"})
    outcome.errors += file(name, gib);
  return kattis_ruling(outcome);
}

Ruling CheckerCall::kattis_ruling(const Outcome& outcome) const {
  if (!outcome.exit_code) throw program_.failure(outcome);
  if (outcome.exit_code != kattis_accepts && outcome.exit_code != kattis_rejects)
    throw program_.failure(outcome, "in the Kattis convention, 42 accepts and 43 rejects");
  Ruling ruling{.accepted = outcome.exit_code == kattis_accepts,
                .message = last_words(outcome.errors),
                .shows = Ruling::Shows::one_answer};
  const std::string score(trim(file("feedback/score.txt", mib)));
  if (score.empty() != (!gives_scores_ || !ruling.accepted))
    throw program_.failure(outcome, score.empty() ? "it accepted, and wrote no score.txt"
                                                  : "it wrote a score.txt where none counts");
  if (score.empty()) return ruling;
  ruling.score = finite_number(score);
  if (!ruling.score) throw program_.failure(outcome, "its score.txt holds no number");
  return ruling;
}

Ruling CheckerCall::testlib_ruling(const Outcome& outcome) const {
  if (!outcome.exit_code) throw program_.failure(outcome);
  const int code = *outcome.exit_code;
  // With _pc, the exit code is the points, and so may also be a wrong answer's or an acceptance's.
  const bool is_percent = outcome.errors.starts_with("partially correct (");
  if (code == 7 || is_percent) {
    std::string_view words = outcome.errors;
    words.remove_prefix(is_percent                     ? words.find('(') + 1
                        : words.starts_with("points ") ? words.find(' ')
                                                       : 0);
    const std::string_view number = take_word(words);
    const std::optional<double> points = finite_number(number.substr(0, number.find(')')));
    if (!points) throw program_.failure(outcome, "exit code 7 gives points, which must be its first word");
    return {.message = last_words(words),
            .shows = Ruling::Shows::one_answer,
            .points = {{*points, is_percent ? 100 : 1}}};
  }
  const bool has_crashed = contains(outcome.errors, "Traceback (most recent call last)") ||
                           contains(outcome.errors, "Exception in thread") ||
                           contains(outcome.errors, "\nNode.js v");
  if (code == 1 && has_crashed && !outcome.errors.starts_with("wrong answer"))
    throw program_.failure(outcome);
  if (code != 0 && code != 1 && code != 2 && code != 4 && code != 8)
    throw program_.failure(outcome,
                           code == 3 ? "" : "in the testlib convention, 0 accepts, and 1 and 2 reject");
  constexpr std::string_view verdict = "wrong answer ";
  const std::string_view words = outcome.errors;
  return {.accepted = code == 0,
          .message = last_words(words.substr(words.starts_with(verdict) ? verdict.size() : 0)),
          .shows = Ruling::Shows::one_answer};
}

}  // namespace kaktus
