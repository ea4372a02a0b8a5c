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

Outcome ColdRunner::run(std::string_view input, const RunLimits& limits) {
  if (const std::uint64_t declared = program_.executable.image_bytes;
      declared / max_declared_share > limits.memory_bytes) {
    return {.failure = Failure{Verdict::memory_limit,
                               fmt::format("declares {} of static data, with a limit of {}",
                                           format_size(declared), format_size(limits.memory_bytes))}};
  }
  const Command command = program_.command(program_.language->run, limits);
  Capture run = run_and_capture(sandbox_, command, input, limits.output_bytes);
  throw_if_caller_limited_stack(run.facts, command.limits);
  run.errors = in_students_terms(run.errors, program_.folder->path(), program_.renamed);
  return interpret(std::move(run), limits, *program_.language);
}

}  // namespace kaktus
