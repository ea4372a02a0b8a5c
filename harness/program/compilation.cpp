#include "harness/program/compilation.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/program.hpp"
#include "harness/sandbox/capture.hpp"

namespace kaktus {
namespace {

constexpr std::size_t shown_lines = 40;

std::string limit_passed(const Capture& run, const Limits& limits) {
  const Stop stop = run.facts.stop;
  if (stop == Stop::cpu || stop == Stop::wall)
    return "the build did not end within " + format_duration(limits.cpu);
  if (stop == Stop::memory)
    return "the build needed more than " + format_size(limits.memory_bytes) + " of memory";
  if (stop == Stop::scratch || run.facts.signal == SIGXFSZ ||
      contains(run.errors, "File size limit exceeded")) {
    return "the build wrote more than " + format_size(limits.scratch_bytes);
  }
  if (stop == Stop::forbidden)
    return "the build tried to " + run.facts.refused + ", which the sandbox forbids";
  return run.output_overflowed ? "the compiler printed without end" : "";
}

void throw_if_machine_failed(const Capture& run, const Command& command) {
  if (run.facts.stop == Stop::from_outside) throw JudgeError("something outside kaktus killed the compiler");
  // A source can make the compiler print these words, so the disk must agree.
  const std::string words = run.output + run.errors;
  const bool is_full = contains(words, "No space left on device") &&
                       fs::space(command.folder).available < command.limits.scratch_bytes;
  if (is_full)
    throw JudgeError("the disk that holds " + command.folder + " is full; free some space, or set TMPDIR");
}

void copy_regular_files(const fs::path& from, const fs::path& to) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    const fs::path copy = to / entry.path().lexically_relative(from);
    if (entry.is_symlink()) continue;
    if (entry.is_directory()) fs::create_directory(copy);
    if (entry.is_regular_file()) fs::copy_file(entry, copy);
  }
}

// A Java class or package can have a name that no file can.
bool can_be_saved(const SourceFile& file) {
  return file.name.size() < 2048 && std::ranges::all_of(fs::path(file.name), [](const fs::path& step) {
           return step.native().size() <= max_file_name_bytes;
         });
}

}  // namespace

Compiled run_compiler(Host& host, const Toolchain& toolchain, const Compilation& compilation) {
  if (!std::ranges::all_of(compilation.files, can_be_saved))
    return {.message = "a name in the source is too long for a file"};
  const auto scratch = host.workspace.make_folder();
  for (const SourceFile& file : compilation.files) write_file(scratch->path() / file.name, file.text);

  std::string words;
  for (const Words& step : compilation.commands) {
    if (step.empty()) continue;
    host.workspace.open_for_writing(scratch->path());
    Command command = toolchain.build_command(step, scratch->path(), compilation.time);
    Words& readable = command.policy.readable;
    readable.insert(readable.end(), compilation.also_readable.begin(), compilation.also_readable.end());
    const Capture run =
        run_and_capture(host.sandbox, command, "", mib,
                        compilation.keeps_all_words ? Collector(16 * mib, 0) : errors_collector());
    words = in_students_terms(run.output + run.errors, scratch->path(), compilation.renamed);
    if (!compilation.keeps_all_words) words = first_lines(words, shown_lines);
    if (!run.facts.succeeded()) {
      throw_if_machine_failed(run, command);
      const std::string limit = limit_passed(run, command.limits);
      return {.message = std::string(trim(limit + "\n" + words)), .hit_limit = !limit.empty()};
    }
  }
  std::shared_ptr<const TemporaryFolder> folder = host.workspace.make_folder();
  copy_regular_files(scratch->path(), folder->path());
  Workspace::open_for_reading(folder->path());
  return {.folder = std::move(folder), .message = std::move(words)};
}

}  // namespace kaktus
