#include "harness/stress/crash.hpp"

#include <algorithm>
#include <charconv>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t shown_bytes = 200;

// The number in `NAME:12` or in `NAME", line 12`; 0 when the line has neither.
std::size_t line_number_in(std::string_view line, const std::string& name) {
  for (const std::string& mark : {name + ":", name + "\", line "}) {
    const std::size_t at = line.find(mark);
    if (at == std::string_view::npos || (at > 0 && !contains(" /(\"", line.substr(at - 1, 1)))) continue;
    std::size_t number = 0;
    std::from_chars(line.begin() + at + mark.size(), line.end(), number);
    return number;
  }
  return 0;
}

// The line that says what went wrong, without a sanitizer's addresses.
std::string headline_of(const std::vector<std::string_view>& lines) {
  for (const std::string_view mark : {"runtime error: ", "Assertion ", "what():  ", "AddressSanitizer: "}) {
    for (const std::string_view line : lines) {
      const std::size_t at = line.find(mark);
      if (at == std::string_view::npos) continue;
      const std::string_view words = line.substr(mark == "Assertion " ? at : at + mark.size());
      return printable_line(words.substr(0, std::min(words.find(" on address"), words.find(" on unknown"))),
                            shown_bytes);
    }
  }
  const auto names_error = [](std::string_view line) {
    return !line.starts_with(' ') && !line.starts_with('\t') &&
           (contains(line, "Error") || contains(line, "Exception"));
  };
  const auto found = std::ranges::find_if(lines, names_error);
  return found == lines.end() ? "" : printable_line(*found, shown_bytes);
}

}  // namespace

bool lost_a_thread(const Evaluation& run) {
  return run.verdict == Verdict::wrong_answer && contains(run.outcome.errors, "Exception in thread");
}

std::optional<CrashSite> read_trace(std::string_view errors, const Submission& submission,
                                    const Language& language) {
  std::vector<std::string_view> lines = split_lines(errors);
  if (language.trace_ends_innermost) std::ranges::reverse(lines);
  for (const std::string_view line : lines) {
    for (const SourceFile& file : submission.files) {
      const std::size_t number = line_number_in(line, fs::path(file.name).filename());
      if (number == 0) continue;
      const std::vector<std::string_view> code = split_lines(file.text);
      if (number > code.size()) continue;
      return CrashSite{printable_line(file.name), number, printable_line(trim(code[number - 1]), shown_bytes),
                       headline_of(lines)};
    }
  }
  return std::nullopt;
}

std::optional<CrashSite> run_sanitized(const Problem& problem, Builder& builder, const Contender& contender,
                                       std::string_view input) {
  const Language& language = *contender.program->language;
  if (language.sanitize.empty()) return std::nullopt;
  BuildOptions options = problem.building;
  options.purpose = Purpose::sanitize;
  options.language = language.name;
  const std::optional<Program> program = builder.build(contender.submission, options).program;
  if (!program) return std::nullopt;
  link_local_files(program->folder->path(), contender.program->local_files);

  // The sanitizers are slow and hungry, and read their own memory map.
  const RunLimits limits{.time = contender.limits.time + std::chrono::seconds(3),
                         .memory_bytes = 2 * contender.limits.memory_bytes + 512 * mib,
                         .stack_bytes = contender.limits.stack_bytes.value_or(contender.limits.memory_bytes)};
  Command command = program->command(language.run, limits);
  command.policy.readable.emplace_back("/proc");
  const Capture run = run_and_capture(builder.site().sandbox, command, input, limits.output_bytes);
  if (run.facts.succeeded()) return std::nullopt;
  return read_trace(in_students_terms(run.errors, program->folder->path(), program->renamed),
                    contender.submission, language);
}

}  // namespace kaktus
