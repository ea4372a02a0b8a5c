#include "harness/grade/overrides.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/named_students.hpp"
#include "harness/grade/override_sheet.hpp"

namespace kaktus {
namespace {

// Its UsageErrors lack the row's place.
class RowReader {
 public:
  RowReader(const Sheet& sheet, const CsvRow& row, const OverrideTerms& terms)
      : sheet_(sheet), row_(row), terms_(terms) {}

  // Several rows for one student add up.
  void add_to(Decisions& decisions, bool is_excused) const {
    const std::optional<std::size_t> problem = problem_named();
    Decision& decision = problem && terms_.has_parts ? decisions.by_problem[*problem] : decisions.whole;
    Override& shown = decision.shown;
    decision.is_made = true;
    shown.excused |= is_excused;
    if (is_first("file", shown.file)) read_file_name(decision);
    if (is_first("encoding", shown.encoding)) {
      decode("", cell("encoding"));
      shown.encoding = printable_line(cell("encoding"));
    }
    read_mark(shown);
    if (terms_.late) read_times(*terms_.late, decision);
    if (const std::string reason = cell("reason"); !reason.empty())
      shown.reason += (shown.reason.empty() ? "" : "; ") + printable_line(join(words_of(reason), " "));
  }

 private:
  std::string cell(std::string_view title) const { return cell_under(sheet_, row_, title); }

  // Whether the row fills in this cell, which no earlier row may have done.
  bool is_first(const std::string& title, const std::string& earlier) const {
    if (!cell(title).empty() && !earlier.empty())
      throw UsageError("an earlier row names this student's " + title + " too");
    return !cell(title).empty();
  }

  std::optional<std::size_t> problem_named() const {
    const std::string given = file_name_as_text(cell("problem"));
    if (given.empty()) return std::nullopt;
    const Words& names = terms_.problems;
    auto found = std::ranges::find(names, given);
    if (found == names.end() && std::ranges::count(names, folded(given), folded) == 1)
      found = std::ranges::find(names, folded(given), folded);
    if (found != names.end()) return found - names.begin();
    throw UsageError(fmt::format("no problem is \"{}\"; leave the cell empty for all, or write one of: {}",
                                 given, join(names, ", ")));
  }

  void read_file_name(Decision& decision) const {
    decision.file = fs::path(replace_all(file_name_as_text(cell("file")), "\\", "/")).lexically_normal();
    decision.shown.file = printable_line(decision.file);
    decision.outside_file = fs::path(sheet_.name).parent_path() / cell("file");
    decision.place = fmt::format("{}:{}", sheet_.name, row_.line);
  }

  static double number_of(const std::string& typed, bool is_percent, const std::string& what) {
    const bool has_sign = is_percent && typed.ends_with('%');
    const auto number = typed.empty() ? 0 : number_in(typed.substr(0, typed.size() - (has_sign ? 1 : 0)));
    if (!number) throw UsageError("\"" + typed + "\" is not " + what);
    return *number;
  }

  void read_mark(Override& shown) const {
    shown.points += number_of(
        cell("points"), false,
        "a number of points to add or take, such as 5 or -2.5; a percentage goes into a column \"percent\"");
    shown.percent += number_of(cell("percent"), true, "a percentage to add or take, such as 5% or -10%");
    if (is_among(ascii_lower(cell("mark")), {"ex", "excused"})) {
      shown.excused = true;
    } else if (is_first("mark", shown.mark ? "given" : "")) {
      shown.mark = number_of(cell("mark"), false, "a mark in points, such as 35 or 7.5");
      if (*shown.mark < 0)
        throw UsageError("a mark cannot be below 0; points to take go into a column \"points\"");
    }
    const bool changes = shown.points != 0 || shown.percent != 0;
    if ((shown.mark && shown.excused) || ((shown.mark || shown.excused) && changes))
      throw UsageError(
          "a mark that is set, an excuse, and points or a percentage do not go together; keep one for this "
          "student");
  }

  void read_times(const LateRule& rule, Decision& decision) const {
    if (is_first("submitted", decision.shown.submitted)) {
      decision.submitted = parse_moment(cell("submitted"), rule.zone);
      decision.shown.submitted = format_moment(*decision.submitted);
    }
    if (!is_first("deadline", decision.shown.deadline)) return;
    decision.shown.deadline = "none";
    if (ascii_lower(cell("deadline")) == "none") return;
    const std::optional<Seconds> more = span_in(cell("deadline"));
    decision.deadline = more ? rule.deadline + *more : parse_moment(cell("deadline"), rule.zone);
    decision.shown.deadline = format_moment(*decision.deadline);
    if (*decision.deadline < rule.deadline)
      throw UsageError(fmt::format("{} lies before the class's deadline, {}", decision.shown.deadline,
                                   format_moment(rule.deadline)));
  }

  const Sheet& sheet_;
  const CsvRow& row_;
  const OverrideTerms& terms_;
};

}  // namespace

Overrides read_overrides(const fs::path& file, std::vector<Entrant>& entrants, const OverrideTerms& terms,
                         Words& ignored) {
  const Sheet sheet = read_override_sheet(file, terms.late.has_value(), ignored);
  const std::vector<std::size_t> positions = students_named_in(sheet, entrants, terms.roster);
  Overrides overrides;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const CsvRow& row = sheet.rows[index];
    const bool is_excused = says_yes(sheet, row, "excused");
    try {
      RowReader(sheet, row, terms).add_to(overrides[positions[index]], is_excused);
    } catch (const UsageError& error) {
      sheet.fail(row, error.what());
    }
  }
  return overrides;
}

}  // namespace kaktus
