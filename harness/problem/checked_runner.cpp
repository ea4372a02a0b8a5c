#include "harness/problem/checked_runner.hpp"

namespace kaktus {

Outcome CheckedRunner::run(std::string_view input, const RunLimits& limits) {
  const RunLimits wider{.time = limits.time + std::chrono::seconds(3),
                        .memory_bytes = 2 * limits.memory_bytes + 512 * mib,
                        .stack_bytes = limits.stack_bytes.value_or(limits.memory_bytes),
                        .output_bytes = limits.output_bytes};
  const Language& language = *program_.language;
  Command command =
      program_.command(language.sanitize_run.empty() ? language.run : language.sanitize_run, wider);
  // The sanitizers read their own memory map.
  command.policy.readable.emplace_back("/proc");
  Capture run = run_and_capture(sandbox_, command, input, wider.output_bytes);
  run.errors = in_students_terms(run.errors, program_.folder->path(), program_.renamed);
  Outcome outcome = interpret(std::move(run), wider, language);
  if (outcome.failure && outcome.failure->verdict != Verdict::runtime_error) outcome.failure.reset();
  return outcome;
}

std::unique_ptr<CheckedRunner> build_with_checks(Builder& builder, const Sources& sources,
                                                 const Language& language, BuildOptions options,
                                                 const LocalFiles& local_files) {
  if (language.sanitize.empty()) return nullptr;
  options.purpose = Purpose::sanitize;
  options.language = language.name;
  std::optional<Program> program = builder.build(sources, options).program;
  if (!program) return nullptr;
  program->local_files = local_files;
  return std::make_unique<CheckedRunner>(builder.host().sandbox, std::move(*program));
}

}  // namespace kaktus
