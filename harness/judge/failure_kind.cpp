#include "harness/judge/failure_kind.hpp"

#include <algorithm>
#include <ranges>

#include "harness/base/text.hpp"
#include "harness/judge/hints.hpp"

namespace kaktus {
namespace {

// Those of Python, JavaScript, the JVM, .NET and C++ that solutions meet.
constexpr std::string_view languages_own_exceptions =
    "AssertionError AttributeError EOFError FileNotFoundError ImportError IndexError KeyError MemoryError "
    "ModuleNotFoundError NameError OSError OverflowError PermissionError RecursionError RuntimeError "
    "StopIteration SyntaxError TypeError UnboundLocalError UnicodeDecodeError ValueError ZeroDivisionError "
    "RangeError ReferenceError "
    "ArithmeticException ArrayIndexOutOfBoundsException ClassCastException ConcurrentModificationException "
    "EmptyStackException ExceptionInInitializerError FileNotFoundException IllegalArgumentException "
    "IllegalStateException IndexOutOfBoundsException InputMismatchException IOException "
    "NegativeArraySizeException NoSuchElementException NullPointerException NumberFormatException "
    "StackOverflowError StringIndexOutOfBoundsException UnsupportedOperationException "
    "ArgumentException ArgumentNullException ArgumentOutOfRangeException DivideByZeroException "
    "FormatException "
    "IndexOutOfRangeException InvalidOperationException KeyNotFoundException NullReferenceException "
    "OverflowException "
    "bad_alloc bad_array_new_length bad_function_call bad_optional_access invalid_argument length_error "
    "logic_error out_of_range overflow_error runtime_error";

// The exception that a line of a trace announces, without its package.
std::string_view exception_on(std::string_view line) {
  if (line.starts_with("Exception in thread \""))
    line.remove_prefix(std::min(line.find("\" ") + 2, line.size()));
  if (line.starts_with("terminate called after"))
    line.remove_prefix(line.find_last_of(":'", line.size() - 2) + 1);
  const std::string_view name = line.substr(0, line.find_first_of(" :'"));
  return name.substr(name.rfind('.') + 1);
}

std::string kind_of_crash(const Evaluation& failed) {
  const std::vector<std::string_view> lines = split_lines(failed.outcome.errors);
  for (const std::string_view line : std::views::reverse(lines)) {
    const std::string_view name = exception_on(line);
    if (!name.empty() && is_among(name, languages_own_exceptions)) return "crashed with " + std::string(name);
  }
  const std::string& reason = failed.reason;
  if (reason.starts_with("killed by ") || reason.starts_with("overflowed its stack"))
    return reason.substr(0, reason.find(';'));
  return failed.outcome.exit_code ? "crashed, or ended with an exit code other than 0"
                                  : "tried something that the sandbox forbids";
}

std::string kind_of_form(std::string_view answer, std::string_view output) {
  const auto lines = [](std::string_view text) { return std::ranges::count(trim(text), '\n'); };
  if (lines(output) != lines(answer))
    return lines(output) < lines(answer) ? "printed too few lines" : "printed too many lines";
  while (true) {
    const std::string_view right = take_word(answer);
    const std::string_view written = take_word(output);
    if (right.empty() != written.empty())
      return written.empty() ? "printed too few words" : "printed too many words";
    if (right.empty()) return "printed wrong values, as many as the answer has";
  }
}

}  // namespace

std::string kind_of_failure(const Problem& problem, const CaseData& data, const Evaluation& failed) {
  if (failed.verdict == Verdict::runtime_error) return kind_of_crash(failed);
  if (failed.ruling.score) return "partly right";
  if (failed.verdict == Verdict::time_limit && failed.reason.starts_with("was still asleep"))
    return "slept or waited, rather than computed";
  if (failed.verdict != Verdict::wrong_answer || problem.checker.interactor) return "";
  const std::string& output = failed.outcome.output;
  if (trim(output).empty()) return std::string(no_output_kind);
  // A right output may look nothing like the answer.
  if (problem.checker.runs_programs()) return "";
  if (const auto mistake = output_mistake(data.answer, output)) return mistake->substr(0, mistake->find(';'));
  return kind_of_form(data.answer, output);
}

}  // namespace kaktus
