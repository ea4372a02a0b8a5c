#include "harness/grade/roster_match.hpp"

#include <algorithm>
#include <set>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/roster_teams.hpp"

namespace kaktus {
namespace {

using Kind = Roster::Kind;
using Signs = std::set<std::string>;

// A shorter number may be a mark or a section.
constexpr std::size_t min_id_digits = 5;

enum class Evidence { id, email, name, part_of_name };

std::string site_of(const Roster& roster) {
  const std::map<Kind, std::string> sites{{Kind::canvas, "canvas"},
                                          {Kind::moodle, "moodle"},
                                          {Kind::blackboard, "blackboard"},
                                          {Kind::classroom, "github"}};
  return sites.contains(roster.kind) ? sites.at(roster.kind) : "";
}

// An id without a site is a repository's login.
std::string site_of(const Student& student) {
  return student.site.empty() && !student.id.empty() ? "github" : student.site;
}

bool is_id_title(const std::string& title) {
  const std::string word = folded(title);
  return word.ends_with("id") || word.starts_with("id") || contains(word, "number") ||
         contains(word, "login") || contains(word, "username");
}

// A spreadsheet may have saved 11 as 11.0.
std::string id_in(std::string_view cell) {
  cell = trim(cell);
  const std::size_t point = cell.find_first_of(".,");
  const bool is_whole = point != std::string_view::npos && is_digits(cell.substr(0, point)) &&
                        cell.find_first_not_of('0', point + 1) == std::string_view::npos;
  return folded(is_whole ? cell.substr(0, point) : cell);
}

// A site's own id is marked with the site's name, so that it never meets another kind of number.
void add_id_signs(const Roster& roster, const CsvRow& row, Signs& signs) {
  const std::string& own = row.cells[roster.id_column];
  if (roster.kind != Kind::spreadsheet) {
    signs.insert(site_of(roster) + " " +
                 (roster.kind == Kind::canvas   ? id_in(own)
                  : roster.kind == Kind::moodle ? participant_in(own)
                                                : ascii_lower(trim(own))));
  }
  const std::size_t first =
      roster.kind == Kind::canvas || roster.kind == Kind::moodle ? roster.id_column + 1 : 0;
  for (std::size_t column = first; column < roster.sheet.header.cells.size(); ++column) {
    const std::string cell = id_in(row.cells[column]);
    const bool is_long_number =
        is_digits(cell) && contains(row.cells[column], cell) && cell.size() >= min_id_digits;
    if (is_id_title(roster.sheet.header.cells[column]) || is_long_number) signs.insert(cell);
  }
}

void add_name_signs(const Roster& roster, const CsvRow& row, Signs& signs) {
  const auto add_both_orders = [&](std::string_view one, std::string_view other) {
    signs.insert({folded(one) + folded(other), folded(other) + folded(one)});
  };
  for (std::size_t column = 0; column < roster.sheet.header.cells.size(); ++column) {
    const std::string_view cell = trim(row.cells[column]);
    if (column == roster.mark_column || is_team_title(roster.sheet.header.cells[column]) || number_in(cell) ||
        cell.empty())
      continue;
    // "Kim, Minsu", "Minsu Kim", and two columns.
    const std::size_t gap = contains(cell, ",") ? cell.find(',') : std::min(cell.rfind(' '), cell.size());
    add_both_orders(cell.substr(0, gap), cell.substr(gap));
    if (column > 0 && !number_in(row.cells[column - 1])) add_both_orders(row.cells[column - 1], cell);
  }
}

Signs signs_of(const Roster& roster, const CsvRow& row, Evidence evidence) {
  Signs signs;
  if (evidence == Evidence::email) {
    for (const std::string& cell : row.cells)
      signs.insert(contains(cell, "@") ? ascii_lower(trim(cell)) : "");
  } else {
    add_id_signs(roster, row, signs);
  }
  if (evidence == Evidence::name) add_name_signs(roster, row, signs);
  // An email's first half is often the login.
  for (const std::string& cell : row.cells) {
    if (evidence >= Evidence::name && contains(cell, "@"))
      signs.insert(folded(cell.substr(0, cell.find('@'))));
  }
  signs.erase("");
  return signs;
}

// What several names start with, as repositories do with hw1-; else a first word with a digit.
std::string slug_of(const std::string& name, const std::vector<const SubmissionResult*>& others) {
  std::string_view shared = name;
  std::size_t sharers = 0;
  for (const SubmissionResult* other : others) {
    const std::string_view part(name.begin(), std::ranges::mismatch(name, other->name).in1);
    if (other->name == name || !contains(part, "-")) continue;
    shared = std::min(shared, part);
    ++sharers;
  }
  if (sharers > 0) return std::string(shared.substr(0, shared.rfind('-') + 1));
  const std::string first = name.substr(0, name.find('-') + 1);
  return first.find_first_of("0123456789") == std::string::npos ? "" : first;
}

// The 20231234 of 20231234_kim, and the login that ends a repository's hw1-kim-ms.
Signs parts_of_name(const std::string& name, const std::string& slug) {
  Signs parts;
  if (const std::string login = folded(name.substr(slug.size())); !slug.empty() && !is_digits(login))
    parts.insert(login);
  std::string digits = name;
  std::ranges::replace_if(
      digits, [](char byte) { return byte < '0' || byte > '9'; }, ' ');
  for (const std::string_view number : split_words(digits)) {
    if (number.size() >= min_id_digits) parts.emplace(number);
  }
  return parts;
}

Signs signs_of(const Roster& roster, const SubmissionResult& submission, Evidence evidence,
               const std::vector<const SubmissionResult*>& all) {
  const Student student = submission.student.value_or(Student());
  // The site knows best: another id there is another person, whatever the name.
  if (!student.id.empty() && site_of(student) == site_of(roster))
    return evidence == Evidence::id ? Signs{site_of(roster) + " " + ascii_lower(student.id)} : Signs();
  switch (evidence) {
    case Evidence::id:
      // A Moodle participant's number is that of one assignment alone.
      if (student.site == "moodle" || (student.site == "canvas" && roster.kind == Kind::moodle)) return {};
      // A short one may as well be a sheet's own serial number.
      if (student.site == "canvas" && student.id.size() < min_id_digits) return {};
      return {folded(student.id)};
    case Evidence::email:
      return {ascii_lower(student.email)};
    case Evidence::name:
      return {folded(submission.name)};
    case Evidence::part_of_name:
      break;
  }
  return student.site.empty() ? parts_of_name(submission.name, slug_of(submission.name, all)) : Signs();
}

// Whether one holds the other, in either order of their words. Names that a zip garbled tell nothing.
bool may_be_called(const CsvRow& participant, const std::string& name) {
  if (participant.cells.size() < 2 || contains(name, "\\x")) return true;
  const std::string& full_name = participant.cells[1];
  const auto holds_all_words = [](const std::string& whole, const std::string& part) {
    return std::ranges::all_of(split_words(part),
                               [&](std::string_view word) { return contains(folded(whole), folded(word)); });
  };
  // Under blind marking, every folder is "Participant".
  return holds_all_words(participant.cells[0] + full_name, name) || holds_all_words(name, full_name);
}

class Matcher {
 public:
  Matcher(const Roster& roster, const std::vector<SubmissionResult>& submissions)
      : roster_(roster), teams_(teams_of(roster, submissions)) {
    for (const SubmissionResult& submission : submissions) all_.push_back(&submission);
    left = all_;
  }

  void pair_by(Evidence evidence) {
    const RowsBySign free = rows_by_sign(evidence, false);
    std::map<std::size_t, std::vector<const SubmissionResult*>> claims;
    for (const SubmissionResult* submission : left) {
      const std::set<std::size_t> rows = rows_that_fit(*submission, evidence, free);
      if (rows.size() == 1 && !may_be_a_team(*submission, *rows.begin()))
        claims[*rows.begin()].push_back(submission);
    }
    for (const auto& [row, claimants] : claims) {
      if (claimants.size() > 1) continue;
      by_row[row] = claimants.front();
      std::erase(left, claimants.front());
    }
  }

  // A member with a submission of their own keeps that.
  void pair_teams() {
    std::map<const TeamRows*, std::vector<const SubmissionResult*>> claims;
    for (const SubmissionResult* one : all_) claims[team_of(*one)].push_back(one);
    for (const auto& [rows, claimants] : claims) {
      if (rows == nullptr || claimants.size() > 1) continue;
      const SubmissionResult* team = claimants.front();
      // Canvas gives a team's files the id of one member.
      const bool has_a_member = std::ranges::any_of(
          *rows, [&](std::size_t row) { return by_row.contains(row) && by_row.at(row) == team; });
      if (std::erase(left, team) == 0 && !has_a_member) continue;
      for (const std::size_t row : *rows) by_row.emplace(row, team);
    }
  }

  // As a file that came by email does, beside the student's work on the site. Neither mark is then sure.
  void unpair_rows_that_fit_two() {
    const RowsBySign taken = rows_by_sign(Evidence::name, true);
    for (const SubmissionResult* second : std::vector(left)) {
      const std::set<std::size_t> rows = rows_that_fit(*second, Evidence::name, taken);
      if (rows.size() != 1 || !by_row.contains(*rows.begin()) || may_be_a_team(*second, *rows.begin()))
        continue;
      const SubmissionResult* first = by_row.extract(*rows.begin()).mapped();
      left.push_back(first);
      rivals.insert({first, second});
    }
  }

  std::map<std::size_t, const SubmissionResult*> by_row;
  std::vector<const SubmissionResult*> left;
  std::set<const SubmissionResult*> rivals;

 private:
  using RowsBySign = std::multimap<std::string, std::size_t>;

  RowsBySign rows_by_sign(Evidence evidence, bool taken) const {
    RowsBySign rows;
    for (const std::size_t row : roster_.people) {
      if (by_row.contains(row) != taken) continue;
      for (const std::string& sign : signs_of(roster_, roster_.sheet.rows[row], evidence))
        rows.emplace(sign, row);
    }
    return rows;
  }

  std::set<std::size_t> rows_that_fit(const SubmissionResult& submission, Evidence evidence,
                                      const RowsBySign& among) const {
    std::set<std::size_t> rows;
    for (const std::string& sign : signs_of(roster_, submission, evidence, all_)) {
      for (auto [row, end] = among.equal_range(sign); row != end; ++row) rows.insert(row->second);
    }
    return rows;
  }

  const TeamRows* team_of(const SubmissionResult& one) const {
    const bool has_login = one.student && site_of(*one.student) == "github";
    return team_named(teams_, has_login ? one.student->id : one.name);
  }

  // Its number on Moodle may also be some participant's, and its name on GitHub someone's login.
  bool may_be_a_team(const SubmissionResult& submission, std::size_t row) const {
    const bool is_from_moodle = submission.student && submission.student->site == "moodle";
    if ((is_from_moodle || roster_.kind == Kind::classroom) && team_of(submission) != nullptr) return true;
    return is_from_moodle && roster_.kind == Kind::moodle &&
           !may_be_called(roster_.sheet.rows[row], submission.name);
  }

  const Roster& roster_;
  Teams teams_;
  std::vector<const SubmissionResult*> all_;
};

std::string person_in(const CsvRow& row) {
  std::vector<std::string> cells;
  for (const std::string& cell : row.cells) {
    if (cells.size() < 2 && !trim(cell).empty()) cells.emplace_back(trim(cell));
  }
  return printable_line(join(cells, " "), 200);
}

}  // namespace

RosterMatch match_roster(const Roster& roster, const std::vector<SubmissionResult>& submissions) {
  Matcher matcher(roster, submissions);
  for (const Evidence evidence : {Evidence::id, Evidence::email, Evidence::name, Evidence::part_of_name})
    matcher.pair_by(evidence);
  matcher.unpair_rows_that_fit_two();
  matcher.pair_teams();
  RosterMatch match{std::move(matcher.by_row)};
  for (const std::size_t row : roster.people) {
    if (!match.by_row.contains(row))
      match.gaps.without_submission.push_back(person_in(roster.sheet.rows[row]));
  }
  for (const SubmissionResult* submission : matcher.left) {
    const std::string id = submission->student ? submission->student->id : "";
    match.gaps.not_on_roster.push_back(
        submission->name + (id.empty() ? "" : " " + id) +
        (matcher.rivals.contains(submission) ? " (two submissions fit one row)" : ""));
  }
  return match;
}

std::map<std::size_t, std::size_t> entrants_by_row(const Roster& roster,
                                                   const std::vector<Entrant>& entrants) {
  std::vector<SubmissionResult> rows;
  for (const Entrant& entrant : entrants) rows.push_back({.name = entrant.name, .student = entrant.student});
  std::map<std::size_t, std::size_t> found;
  for (const auto& [row, match] : match_roster(roster, rows).by_row)
    found[row] = static_cast<std::size_t>(match - rows.data());
  return found;
}

std::vector<std::size_t> rows_named(const Roster& roster, const std::string& typed) {
  std::vector<std::size_t> rows = roster.people;
  std::erase_if(rows, [&](std::size_t index) {
    const CsvRow& row = roster.sheet.rows[index];
    const Signs signs = signs_of(roster, row, Evidence::name);
    return !signs.contains(folded(typed)) && !signs.contains(site_of(roster) + " " + ascii_lower(typed)) &&
           !signs_of(roster, row, Evidence::email).contains(ascii_lower(typed));
  });
  return rows;
}

Entrant entrant_on(const Roster& roster, std::size_t row, const std::string& typed) {
  const std::vector<std::string>& cells = roster.sheet.rows[row].cells;
  const auto shown = [](std::string_view cell) { return printable_line(trim(cell), 200); };
  const std::string own = shown(cells[roster.id_column]);
  switch (roster.kind) {
    case Kind::canvas:
      return {shown(roster.id_column == 1 ? cells[0] : cells[0] + ", " + cells[1]),
              {.site = "canvas", .id = id_in(own)}};
    case Kind::moodle:
      return {shown(cells.size() > 1 ? cells[1] : typed), {.site = "moodle", .id = participant_in(own)}};
    case Kind::blackboard:
      return {own, {.site = "blackboard", .id = own}};
    case Kind::classroom:
      return {shown(typed), {.id = own}};
    case Kind::spreadsheet:
      break;
  }
  return {shown(typed), {.email = contains(typed, "@") ? shown(typed) : ""}};
}

std::set<std::string> names_on(const Roster& roster) {
  Signs names;
  for (const std::size_t row : roster.people)
    names.merge(signs_of(roster, roster.sheet.rows[row], Evidence::name));
  return names;
}

}  // namespace kaktus
