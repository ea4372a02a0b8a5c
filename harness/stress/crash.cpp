#include "harness/stress/crash.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/problem/checked_runner.hpp"

namespace kaktus {
namespace {

constexpr std::size_t shown_bytes = 200;

// The number in `NAME:12` or in `NAME", line 12`; 0 when the line has neither.
std::size_t line_number_in(std::string_view line, const std::string& name) {
  for (const std::string& mark : {name + ":", name + "\", line "}) {
    const std::size_t at = line.find(mark);
    if (at == std::string_view::npos || (at > 0 && !contains(" \t/(\"", line.substr(at - 1, 1)))) continue;
    std::size_t number = 0;
    std::from_chars(line.begin() + at + mark.size(), line.end(), number);
    return number;
  }
  return 0;
}

// The line that says what went wrong, without a sanitizer's addresses.
std::string headline_of(const std::vector<std::string_view>& lines) {
  for (const std::string_view mark :
       {"runtime error: ", "Assertion ", "what():  ", "AddressSanitizer: ", "panic: "}) {
    for (const std::string_view line : lines) {
      const std::size_t at = line.find(mark);
      if (at == std::string_view::npos) continue;
      const std::string_view words = line.substr(mark == "Assertion " ? at : at + mark.size());
      return printable_line(words.substr(0, std::min(words.find(" on address"), words.find(" on unknown"))),
                            shown_bytes);
    }
  }
  // Rust gives its message in quotes, or in newer versions on the next line.
  for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
    const std::string_view line = lines[index];
    const std::size_t at = line.find("panicked at ");
    if (at == std::string_view::npos) continue;
    const std::size_t quote = line.find('\'', at);
    return printable_line(
        line.ends_with(':') ? lines[index + 1] : line.substr(quote + 1, line.rfind('\'') - quote - 1),
        shown_bytes);
  }
  const auto names_error = [](std::string_view line) {
    return !line.starts_with(' ') && !line.starts_with('\t') && !line.ends_with(':') &&
           (contains(line, "Error") || contains(line, "Exception"));
  };
  // Node shows the line that threw above its message.
  auto found = std::ranges::find_if(lines, names_an_exception);
  if (found == lines.end()) found = std::ranges::find_if(lines, names_error);
  return found == lines.end() ? "" : printable_line(*found, shown_bytes);
}

// What the sanitizers say of the input; empty where the program ends well.
std::string complaint_of(Program program, Builder& builder, const BuiltSolution& built,
                         std::string_view input) {
  program.local_files = built.program.value().local_files;
  const Outcome outcome = CheckedRunner(builder.host().sandbox, std::move(program)).run(input, built.limits);
  return outcome.failure ? outcome.errors : "";
}

// The warning in the function that starts at `start`: the first from there on.
std::optional<CrashSite> warning_from(const CrashSite& start, std::string_view warnings,
                                      const Sources& sources, const Language& language) {
  std::optional<CrashSite> nearest;
  for (const std::string_view line : split_lines(warnings)) {
    std::optional<CrashSite> site =
        contains(line, language.telling_warning) ? read_trace(line, sources, language) : std::nullopt;
    if (!site || site->file != start.file || site->line < start.line ||
        (nearest && nearest->line <= site->line))
      continue;
    site->what = fmt::format("{}; the compiler warns: {}", start.what,
                             printable_line(line.substr(line.rfind(": ") + 2), shown_bytes));
    nearest = std::move(site);
  }
  return nearest;
}

}  // namespace

bool lost_a_thread(const Evaluation& run) {
  return run.verdict == Verdict::wrong_answer && contains(run.outcome.errors, "Exception in thread");
}

std::optional<CrashSite> read_trace(std::string_view errors, const Sources& sources,
                                    const Language& language) {
  std::vector<std::string_view> lines = split_lines(errors);
  if (language.trace_ends_innermost) std::ranges::reverse(lines);
  for (const std::string_view line : lines) {
    for (const SourceFile& file : sources.files) {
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

std::optional<CrashSite> run_sanitized(const Problem& problem, Builder& builder, const BuiltSolution& built,
                                       std::string_view input, bool only_warnings) {
  const Language& language = *built.program.value().language;
  if (language.sanitize.empty() || (only_warnings && language.telling_warning.empty())) return std::nullopt;
  BuildOptions options = problem.rules.building;
  options.purpose = Purpose::sanitize;
  options.language = language.name;
  const Build sanitized = builder.build(built.sources, options);
  const auto site_by = [&](const Build& build) {
    return build.program
               ? read_trace(complaint_of(*build.program, builder, built, input), built.sources, language)
               : std::nullopt;
  };
  if (!language.telling_warning.empty() && contains(sanitized.message, language.telling_warning)) {
    Words& flags = options.rules[language.name].flags;
    flags.insert(flags.end(), language.flags_to_prove_it.begin(), language.flags_to_prove_it.end());
    if (const std::optional<CrashSite> start = site_by(builder.build(built.sources, options)))
      return warning_from(*start, sanitized.message, built.sources, language).value_or(*start);
  }
  return only_warnings ? std::nullopt : site_by(sanitized);
}

}  // namespace kaktus
