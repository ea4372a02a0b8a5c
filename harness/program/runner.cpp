#include "harness/program/runner.hpp"

#include <sys/resource.h>

#include <csignal>

#include <fmt/core.h>

#include "harness/base/error.hpp"

namespace kaktus {
namespace {

// Arrays that are declared but not used cost nothing, up to this many times the memory limit. Far beyond that
// the kernel may refuse to start the program, which would depend on the machine.
constexpr std::uint64_t max_declared_share = 4;

void throw_if_caller_limited_stack(const Facts& facts, const Limits& limits) {
  if (facts.signal != SIGSEGV) return;
  rlimit stack{};
  ::getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_max < limits.stack_bytes && facts.peak_memory_bytes >= stack.rlim_max &&
      facts.peak_memory_bytes <= limits.memory_bytes) {
    throw JudgeError(
        fmt::format("the program may have crashed only because this shell limits stacks to {}; start kaktus "
                    "where `ulimit -Hs` is higher",
                    format_size(stack.rlim_max)));
  }
}

}  // namespace

Talk Runner::talk(const Partner& /*partner*/, const RunLimits& /*limits*/, Duration /*extra_wall*/) {
  throw std::logic_error("only a fresh process can be interactive");
}

std::optional<Outcome> ColdRunner::refusal_to_start(const RunLimits& limits) const {
  const std::uint64_t declared = program_.executable.image_bytes;
  if (declared / max_declared_share <= limits.memory_bytes) return std::nullopt;
  return Outcome{.failure = Failure{Verdict::memory_limit,
                                    fmt::format("declares {} of static data, with a limit of {}",
                                                format_size(declared), format_size(limits.memory_bytes))}};
}

Outcome ColdRunner::outcome_of(Capture run, const Command& command, const RunLimits& limits) const {
  throw_if_caller_limited_stack(run.facts, command.limits);
  run.errors = in_students_terms(run.errors, program_.folder->path(), program_.renamed);
  return interpret(std::move(run), limits, *program_.language);
}

Outcome ColdRunner::run(std::string_view input, const RunLimits& limits) {
  if (auto refusal = refusal_to_start(limits)) return *refusal;
  const Command command = program_.command(program_.language->run, limits);
  return outcome_of(run_and_capture(sandbox_, command, input, limits.output_bytes), command, limits);
}

Talk ColdRunner::talk(const Partner& partner, const RunLimits& limits, Duration extra_wall) {
  if (auto refusal = refusal_to_start(limits)) return {*refusal};
  Command command = program_.command(program_.language->run, limits);
  command.limits.wall += extra_wall;
  Conversation both = converse(sandbox_, command, partner, limits.output_bytes);
  Capture own = std::exchange(both.solution, {both.solution.facts});
  return {outcome_of(std::move(own), command, limits), std::move(both)};
}

}  // namespace kaktus
