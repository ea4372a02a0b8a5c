#include "harness/grade/earlier_marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/shards.hpp"

namespace kaktus {
namespace {

using Identity = std::array<std::string, 3>;

constexpr std::size_t listed_names = 5;

// A site's id outlasts a change of name. Gradescope's is typed by the staff, and may be missing.
Identity identity_of(const std::string& name, const Student& student) {
  if (student.site == "gradescope")
    return {student.site, student.email, student.email.empty() ? name + " " + student.id : ""};
  const bool has_id = !student.site.empty() && !student.id.empty();
  return {student.site, has_id ? student.id : "", has_id ? "" : name};
}

std::string what_differs(const Results& earlier, const Results& now) {
  if (earlier.cases_sha256 != now.cases_sha256) return "other cases";
  if (earlier.sandbox != now.sandbox) return "other layers of the sandbox";
  const Grading& before = *earlier.grading;
  // Results without the first hash have the same in the second, unless there were overrides or a search.
  const auto rules_of = [](const Grading& grading) {
    return grading.rules_sha256.empty() ? grading.settings_sha256 : grading.rules_sha256;
  };
  return rules_of(before) == rules_of(*now.grading)
             ? ""
             : "other limits, another way of comparing, or other options";
}

bool is_later(const Student& marked, const Entrant& now) {
  const auto last_attempt = [](const Student& one) {
    return one.attempts.empty() ? one.attempt : one.attempts.back();
  };
  const std::string& upload = now.student.last_upload;
  if (now.student.added) return true;
  if (marked.site == "canvas") return !upload.empty() && natural_less(upload, marked.last_upload);
  return natural_less(now.uploads.empty() ? last_attempt(now.student) : latest_attempt(now.uploads),
                      last_attempt(marked));
}

// What the rows of these students were called when every file was a student of its own.
std::set<std::string> names_by_file(const std::vector<Entrant>& entrants) {
  std::set<std::string> names;
  for (const Entrant& entrant : entrants) {
    for (const Upload& upload : entrant.uploads)
      names.insert(
          printable_line(owner_by_name(split_first_step(upload.entry).first, contains(upload.entry, "/"))));
  }
  return names;
}

// "Ann Lee.py" is a new student to kaktus, but not to the site that knows her by an id.
void refuse_second_rows(const std::vector<Entrant>& entrants) {
  std::map<std::string, const Entrant*> known;
  for (const Entrant& one : entrants) {
    if (!one.marked || one.student.site.empty()) continue;
    for (const std::string& sign : {one.name, one.student.id}) known[folded(sign)] = &one;
  }
  known.erase("");
  for (const Entrant& one : entrants) {
    const std::size_t gap = std::min(one.name.rfind(' '), one.name.size());
    for (const std::string& name : {one.name, one.name.substr(gap) + one.name.substr(0, gap)}) {
      if (!one.student.site.empty() || !one.student.key.empty() || !known.contains(folded(name))) continue;
      throw UsageError(
          fmt::format("{} seems to be {}, who has a mark already. Name the new file in the column \"file\" "
                      "of --overrides, and grade the class again; if this is someone else, rename the file",
                      one.name, known.at(folded(name))->student.key));
    }
  }
}

std::string mark_text(const SubmissionResult& row) {
  return row.score     ? fmt::format("{}", std::round(*row.score * 100) / 100)
         : row.excused ? "excused"
                       : "no mark";
}

// What an earlier download held that this one lacks, where that could have counted.
std::string lost_work(const SubmissionResult& before, const SubmissionResult& now, bool looks_back) {
  if (before.student->download == now.student->download || before.student->added) return "";
  if (now.override && (now.override->mark || now.override->excused)) return "";
  const Student& latest = *now.student;
  for (const SubmissionResult& old : before.parts) {
    const auto part = std::ranges::find(now.parts, old.name, &SubmissionResult::name);
    if (part == now.parts.end() || !old.student || !part->student || old.file.empty()) continue;
    if ((old.override && !old.override->file.empty()) || (part->override && part->override->mark)) continue;
    if (now.parts.size() > 1 && has_nothing_to_run(*part) && !part->override) return "a file for " + old.name;
    const std::string& attempt = old.student->attempt;
    const bool is_gone = latest.site == "canvas"
                             ? !old.student->late && part->student->late && latest.attempts.empty() &&
                                   latest.last_upload != old.student->last_upload
                             : !attempt.empty() && attempt != latest.attempt && !latest.attempt.empty() &&
                                   std::ranges::count(latest.attempts, attempt) == 0;
    if (looks_back && is_gone) return "an earlier attempt";
  }
  return "";
}

}  // namespace

void add_earlier_students(std::vector<Entrant>& entrants, const Results& earlier, const Joining& joining) {
  std::map<Identity, std::size_t> present;
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    present.emplace(identity_of(entrants[index].name, entrants[index].student), index);
    entrants[index].student.key.clear();
  }
  const std::set<std::string> by_file = names_by_file(entrants);
  for (const SubmissionResult& row : earlier.submissions) {
    const Student student = row.student.value_or(Student());
    const auto found = present.find(identity_of(row.name, student));
    const bool is_renamed =
        student.download.empty() ? by_file.contains(row.name) : student.download == joining.renamed_download;
    if (student.added && (!joining.keeps_added || found != present.end())) continue;
    if (found == present.end()) {
      if (!joining.drops_absent && !is_renamed) entrants.push_back({row.name, student, {}, row});
      continue;
    }
    Entrant& entrant = entrants[found->second];
    entrant.student.key = student.key;
    if (!joining.drops_absent && is_later(student, entrant)) entrant = {row.name, student, {}, row};
  }
  refuse_second_rows(entrants);
  number(entrants);
  for (Entrant& entrant : entrants) {
    if (entrant.marked) entrant.marked->student = entrant.student;
  }
}

void refuse_other_marks(const Results& earlier, const Results& now, const std::string& folder) {
  if (!earlier.grading) return;
  if (!now.grading || earlier.problem != now.problem)
    throw UsageError(
        fmt::format("{} holds a class's marks for {}; name another --out", folder, earlier.problem));
  const Shard before = shard_of(earlier);
  const Shard after = shard_of(now);
  if (after.count > 1 && (after.count != before.count || after.index != before.index)) {
    throw UsageError(fmt::format(
        "{} holds the marks of {}; give each shard an --out of its own", folder,
        before.count == 1 ? "a whole class" : fmt::format("shard {}/{}", before.index, before.count)));
  }
}

void refuse_mixed_rules(const Results& earlier, const Results& now, const std::vector<Entrant>& entrants,
                        const std::string& folder) {
  Words names;
  std::size_t absent = 0;
  for (const Entrant& entrant : entrants) {
    if (entrant.marked && ++absent <= listed_names) names.push_back(entrant.name);
  }
  if (absent == 0) return;
  const std::string held =
      fmt::format("{} holds marks for {} that this download lacks ({}{})", folder,
                  counted(absent, "submission"), join(names, ", "), absent > names.size() ? ", …" : "");
  if (shard_of(now).count > 1)
    throw UsageError(held + ", and a shard cannot keep them; name another --out, or pass --drop-absent");
  if (const std::string other = what_differs(earlier, now); !other.empty()) {
    throw UsageError(
        fmt::format("{}, and they were given with {}. Grade the whole class with the new settings, or name "
                    "another --out; --drop-absent takes those students off the sheet",
                    held, other));
  }
}

void add_earlier_rows(const Results& earlier, Results& now, const Joining& joining,
                      const std::string& folder) {
  std::vector<Entrant> entrants;
  std::multimap<Identity, SubmissionResult> rows;
  for (SubmissionResult& row : std::exchange(now.submissions, {})) {
    entrants.push_back({row.name, row.student.value_or(Student())});
    rows.emplace(identity_of(row.name, entrants.back().student), std::move(row));
  }
  add_earlier_students(entrants, earlier, joining);
  refuse_mixed_rules(earlier, now, entrants, folder);
  for (Entrant& entrant : entrants) {
    now.submissions.push_back(
        entrant.marked ? std::move(*entrant.marked)
                       : std::move(rows.extract(identity_of(entrant.name, entrant.student)).mapped()));
    now.submissions.back().student = entrant.student;
    now.secrets_hidden |= entrant.marked && earlier.secrets_hidden;
  }
  // The kept rows' overrides must hold in a later `grade` too.
  const auto is_overrides = [](const RememberedOption& option) { return option.name == "overrides"; };
  std::optional<std::vector<RememberedOption>>& options = now.grading->options;
  if (options && earlier.grading->options && entrants.size() > now.grading->students &&
      std::ranges::none_of(*options, is_overrides))
    std::ranges::copy_if(*earlier.grading->options, std::back_inserter(*options), is_overrides);
  now.grading->students = entrants.size();
  now.grading->class_sha256 = hash_of_keys(entrants);
}

void refuse_to_lose_work(const Results& earlier, const Results& now, const std::string& folder) {
  std::map<Identity, const SubmissionResult*> before;
  for (const SubmissionResult& row : earlier.submissions) {
    if (row.student) before.emplace(identity_of(row.name, *row.student), &row);
  }
  for (const SubmissionResult& row : now.submissions) {
    const auto found = row.student ? before.find(identity_of(row.name, *row.student)) : before.end();
    const std::string lost =
        found == before.end() ? "" : lost_work(*found->second, row, now.grading->looks_back);
    if (lost.empty()) continue;
    throw UsageError(fmt::format(
        "{} has marked {} of {}, which this download lacks. Grade a folder that holds all their "
        "work, give a mark in --overrides, or pass --drop-absent with the whole class to forget it",
        folder, lost, row.name));
  }
}

Words changed_marks(const Results& earlier, const Results& now) {
  const auto identity = [](const SubmissionResult& row) {
    return identity_of(row.name, row.student.value_or(Student()));
  };
  std::multimap<Identity, const SubmissionResult*> before;
  for (const SubmissionResult& row : earlier.submissions) before.emplace(identity(row), &row);
  Words changes;
  for (const SubmissionResult& row : now.submissions) {
    const auto found = before.extract(identity(row));
    const std::string was = found ? mark_text(*found.mapped()) : "new";
    if (was != mark_text(row)) changes.push_back(fmt::format("{}: {} → {}", row.name, was, mark_text(row)));
  }
  for (const auto& [key, row] : before)
    changes.push_back(fmt::format("{}: {} → off the sheet", row->name, mark_text(*row)));
  return changes;
}

}  // namespace kaktus
