#include "harness/edits/held_edit.hpp"

#include <charconv>

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

Command told_of_edits(Command command) {
  command.environment.emplace_back(edit_note_setting);
  return command;
}

}  // namespace

Trace trace_in(std::string_view errors) {
  Trace trace;
  for (const std::string_view line : split_lines(errors)) {
    std::uint64_t number = 0;
    if (line.size() > 2) std::from_chars(line.begin() + 2, line.end(), number);
    if (line.starts_with("@k")) trace.sites.insert(number);
    if (line.starts_with("@s")) trace.steps = 2 * std::min(number, std::uint64_t{1} << 40U);
  }
  trace.is_whole = !trace.sites.empty() && !contains(errors, "\n…\n");
  return trace;
}

EditServer::EditServer(Sandbox& sandbox, Program built, const RunLimits& limits)
    : program(std::move(built)),
      runner(sandbox, *program.language, told_of_edits(warm_command(program, limits, 0))) {}

bool is_out_of_effort(const Outcome& outcome) {
  constexpr int out_of_steps = 121;
  return outcome.failure && (outcome.exit_code == out_of_steps || outcome.was_stopped ||
                             contains(outcome.failure->reason, "SIGPROF"));
}

Outcome HeldRunner::run(std::string_view input, const RunLimits& limits) try {
  // The program stops itself. The clock only catches what gets past that, and must allow for a busy machine
  // and for a virtual machine's first run.
  RunLimits on_the_clock = limits;
  on_the_clock.time = (edit_.server->program.executable.is_static ? 100ms : 1500ms) + 3 * effort_.cpu;
  const std::string note = fmt::format("{} {} {}{}\n{}", effort_.steps, effort_.cpu.count(),
                                       static_cast<int>(edit_.tells), edit_.choices, edit_.text);
  return edit_.server->runner.run_with({}, input, on_the_clock, note);
} catch (const CannotRunWarm& error) {
  return {.failure = Failure{Verdict::runtime_error, error.what()}};
}

}  // namespace kaktus
