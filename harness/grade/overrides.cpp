#include "harness/grade/overrides.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/sheet.hpp"
#include "harness/grade/site_names.hpp"

namespace kaktus {
namespace {

const std::initializer_list<std::string_view> titles{"student", "file", "encoding", "points", "reason"};

void check_header(const Sheet& sheet) {
  const std::string cure = "; the header is: student,file,encoding,points,reason";
  if (!sheet.column({"student"})) sheet.fail(sheet.header, "there is no column \"student\"" + cure);
  for (std::size_t index = 0; index < sheet.header.cells.size(); ++index) {
    const std::string title = folded(sheet.header.cells[index]);
    if (title.empty()) continue;
    if (!is_among(title, titles))
      sheet.fail(sheet.header, "unknown column \"" + sheet.header.cells[index] + "\"" + cure);
    if (sheet.column({title}) != index) sheet.fail(sheet.header, "the column \"" + title + "\" stands twice");
  }
}

class RowReader {
 public:
  RowReader(const Sheet& sheet, const CsvRow& row) : sheet_(sheet), row_(row) {
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const bool has_title = index < sheet.header.cells.size() && !trim(sheet.header.cells[index]).empty();
      if (!has_title && !trim(row.cells[index]).empty())
        fail(fmt::format("\"{}\" stands under no title; put a cell that holds a \"{}\" in quotes",
                         row.cells[index], sheet.separator));
    }
  }

  const Entrant& student_among(const std::vector<Entrant>& entrants) const {
    const std::string given = file_name_as_text(cell("student"));
    if (given.empty()) fail("the row names no student");
    const std::array<std::function<bool(const Entrant&)>, 3> ways{
        [&](const Entrant& one) { return given == one.student.id || given == one.name; },
        [&](const Entrant& one) { return given == one.student.key; },
        [&](const Entrant& one) {
          return !folded(given).empty() &&
                 is_among(folded(given), {folded(one.name), folded(one.student.email)});
        }};
    for (const auto& fits : ways) {
      std::vector<std::string> keys;
      for (const Entrant& one : entrants) {
        if (fits(one)) keys.push_back(one.student.key);
      }
      if (keys.size() == 1) return *std::ranges::find_if(entrants, fits);
      if (keys.size() > 1)
        fail(fmt::format("\"{}\" fits several students; write one of: {}", given, join(keys, ", ")));
    }
    fail(
        fmt::format("no student of the class is \"{}\"; write a name or an id as grades.csv has it. One who "
                    "is not in the download needs a file or folder there",
                    given));
  }

  // Several rows for one student add up.
  void add_to(Decision& decision, const Entrant& entrant) const {
    Override& shown = decision.shown;
    if (!cell("file").empty()) read_file_name(decision, entrant);
    if (const std::string encoding = cell("encoding"); !encoding.empty()) {
      if (!shown.encoding.empty()) fail("an earlier row names this student's encoding too");
      try {
        decode("", encoding);
      } catch (const UsageError& error) {
        fail(error.what());
      }
      shown.encoding = printable_line(encoding);
    }
    const std::optional<double> points = cell("points").empty() ? 0 : number_in(cell("points"));
    if (!points)
      fail("\"" + cell("points") + "\" is not a number of points to add or take, such as 5 or -2.5");
    shown.points += *points;
    if (const std::string reason = cell("reason"); !reason.empty())
      shown.reason += (shown.reason.empty() ? "" : "; ") + printable_line(join(words_of(reason), " "));
  }

 private:
  [[noreturn]] void fail(const std::string& message) const { sheet_.fail(row_, message); }

  std::string cell(std::string_view title) const {
    const auto column = sheet_.column({title});
    return column ? std::string(trim(replace_all(row_.cells[*column], "\u00a0", " "))) : "";
  }

  void read_file_name(Decision& decision, const Entrant& entrant) const {
    if (!decision.file.empty()) fail("an earlier row names this student's file too");
    decision.file = file_name_as_text(cell("file"));
    if (const auto exported = canvas_name(decision.file); exported && exported->id == entrant.student.id)
      decision.file = exported->file;
    decision.shown.file = printable_line(decision.file);
    const auto is_it = [&](const std::string& path) { return ("/" + path).ends_with("/" + decision.file); };
    if (std::ranges::any_of(entrant.files,
                            [&](const Member& file) { return file.copy_to && is_it(file.path); }))
      return;
    const fs::path outside = fs::path(sheet_.name).parent_path() / cell("file");
    if (fs::exists(outside)) {
      decision.outside_file = outside;
    } else if (std::ranges::none_of(entrant.files, is_zip)) {
      fail(fmt::format("{} handed in no {}, and there is no {}", entrant.name, decision.file,
                       outside.string()));
    }
  }

  const Sheet& sheet_;
  const CsvRow& row_;
};

}  // namespace

Overrides read_overrides(const fs::path& file, const std::vector<Entrant>& entrants) {
  const Sheet sheet = read_sheet(file, "UTF-8", "save it as \"CSV UTF-8\"", titles);
  check_header(sheet);
  Overrides overrides;
  for (const CsvRow& row : sheet.rows) {
    if (is_empty(row)) continue;
    const RowReader reader(sheet, row);
    const Entrant& entrant = reader.student_among(entrants);
    reader.add_to(overrides[entrant.student.position], entrant);
  }
  return overrides;
}

void apply(const Decision& decision, SubmissionResult& result) {
  result.override = decision.shown;
  result.override->judged_score = result.score;
  if (result.score) result.score = std::max(0.0, *result.score + decision.shown.points);
}

}  // namespace kaktus
