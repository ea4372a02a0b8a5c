#include "harness/program/own_program.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/own_source.hpp"
#include "harness/program/scripted.hpp"
#include "harness/program/warm_server.hpp"

namespace kaktus {
namespace {

constexpr int max_warm_failures = 3;
constexpr std::size_t shown_error_lines = 12;
// A run that takes longer gains nothing from warmth, and one that hangs should not be waited out twice.
constexpr std::chrono::seconds warm_time{2};

}  // namespace

Builder& Workshop::builder() {
  const std::lock_guard lock(mutex_);
  if (!builder_) builder_.emplace(site_.emplace(cache_folder(), std::vector<fs::path>()), languages_);
  return *builder_;
}

OwnProgram::OwnProgram(std::shared_ptr<Workshop> workshop, const std::string& role, fs::path path)
    : workshop_(std::move(workshop)),
      path_(std::move(path)),
      title_("the " + role + " " + printable_line(path_.lexically_normal().native())),
      is_solution_(is_among(role, "reference example")) {
  if (::access(path_.c_str(), R_OK) != 0) throw_path_errno("read " + title_);
}

Submission OwnProgram::source() const {
  Submission source =
      has_scripts(path_) ? read_scripted(path_) : read_with_neighbours(path_, workshop_->languages());
  source.may_name_local_files = is_solution_;
  return source;
}

OwnProgram::Built OwnProgram::build(Purpose purpose) const {
  BuildOptions options = workshop_->building;
  options.purpose = purpose;
  Builder& builder = workshop_->builder();
  Build made =
      has_scripts(path_) ? build_scripted(builder, source(), options.time) : builder.build(source(), options);
  if (!made.program) return {.error = fmt::format("{} does not build:\n{}", title_, made.message)};
  link_local_files(made.program->folder->path(), made.program->local_files);
  const bool is_warm = purpose == Purpose::warm && !made.language->warm_run.empty();
  return {std::move(made.program), "", is_warm};
}

const OwnProgram::Built& OwnProgram::built() {
  const auto built_for = [&](Purpose purpose) -> const Built& {
    return builds_.get(purpose == Purpose::warm ? "warm" : "", [&] { return build(purpose); });
  };
  if (workshop_->keeps_warm && built_for(Purpose::warm).program) return built_for(Purpose::warm);
  const Built& plain = built_for(Purpose::judge);
  if (!plain.program) throw JudgeError(plain.error);
  return plain;
}

Command OwnProgram::command(const Words& arguments) {
  const Program& program = *built().program;
  Command made = program.command(program.language->run, workshop_->limits);
  made.arguments.insert(made.arguments.end(), arguments.begin(), arguments.end());
  made.policy.starts_processes = true;
  return made;
}

// The row's command names files of the program's folder, so links to them stand in the scratch folder.
Command OwnProgram::command_in(const fs::path& scratch, const Words& arguments) {
  Command made = command(arguments);
  for (const fs::directory_entry& entry : fs::directory_iterator(made.folder))
    fs::create_symlink(entry.path(), scratch / entry.path().filename());
  made.policy.readable.push_back(std::exchange(made.folder, scratch));
  made.policy.writes_in_folder = true;
  made.limits.scratch_bytes = gib;
  return made;
}

Outcome OwnProgram::outcome_of(Capture run) {
  const Program& program = *built().program;
  run.errors = in_students_terms(run.errors, program.folder->path(), program.renamed);
  return interpret(std::move(run), workshop_->limits, *program.language);
}

Outcome OwnProgram::run_afresh(std::string_view input, const Words& arguments) {
  return outcome_of(run_and_capture(workshop_->builder().site().sandbox, command(arguments), input,
                                    workshop_->limits.output_bytes));
}

Outcome OwnProgram::run(std::string_view input, const Words& arguments, Duration time) {
  const Built& made = built();
  if (!made.is_warm || warm_failures_ >= max_warm_failures || !fit_a_warm_request(arguments))
    return run_afresh(input, arguments);
  WarmRunner& runner = *warm_runners_.get(std::to_string(arguments.size()), [&] {
    return std::make_shared<WarmRunner>(workshop_->builder().site().sandbox, *made.program, workshop_->limits,
                                        arguments.size());
  });
  RunLimits limits = workshop_->limits;
  limits.time = std::min<Duration>({time, limits.time, warm_time});
  try {
    return runner.run_with(arguments, input, limits);
  } catch (const CannotRunWarm&) {
    warm_failures_ = max_warm_failures;
    return run_afresh(input, arguments);
  }
}

std::string OwnProgram::output_of(std::string_view input, const Words& arguments) {
  Outcome outcome = run(input, arguments, workshop_->limits.time);
  if (outcome.failure && built().is_warm && warm_failures_ < max_warm_failures) {
    const bool was_only_slow = outcome.failure->verdict == Verdict::time_limit;
    outcome = run_afresh(input, arguments);
    if (!outcome.failure && !(was_only_slow && outcome.cpu > warm_time / 4)) ++warm_failures_;
  }
  if (outcome.failure) throw failure(outcome);
  return std::move(outcome.output);
}

OwnProgramFailed OwnProgram::failure(const Outcome& outcome, const std::string& remark) const {
  const std::string how = outcome.failure ? outcome.failure->reason : "ended with exit code 0";
  const std::string words = last_lines(outcome.errors, shown_error_lines);
  return OwnProgramFailed{fmt::format("{} failed: {}{}{}", title_, how, remark.empty() ? "" : "; " + remark,
                                      words.empty() ? "" : "\nits words:\n" + words),
                          outcome.failure && outcome.failure->verdict != Verdict::runtime_error};
}

}  // namespace kaktus
