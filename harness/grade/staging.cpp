#include "harness/grade/staging.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/site_names.hpp"
#include "harness/grade/wrappers.hpp"
#include "harness/program/ranking.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_student_members = 50'000;
constexpr std::uint64_t max_student_bytes = gib;
constexpr std::size_t max_student_zips = 100;
constexpr std::size_t listed_files = 10;

bool is_code(const std::string& path, const StagingRules& rules) {
  return std::ranges::any_of(rules.languages,
                             [&](const Language& row) { return has_extension(path, row.extensions); });
}

bool matches(const std::string& pattern, const std::string& path) {
  return std::ranges::any_of(Words{path, fs::path(path).filename()}, [&](const std::string& name) {
    return name == pattern || ::fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
  });
}

// A file that the pattern singles out by its number, such as part-1.py, keeps it.
void keep_latest_uploads(Members& files, const StagingRules& rules, Staged& staged) {
  for (Member& file : std::exchange(files, {})) {
    const std::string theirs = file.path;
    const std::string plain = without_upload_number(theirs);
    if (matches(rules.file_pattern, plain) || !matches(rules.file_pattern, theirs)) file.path = plain;
    const std::string older = std::exchange(staged.renamed[file.path], theirs);
    if (std::erase_if(files, [&](const Member& other) { return other.path == file.path; }) > 0)
      staged.notes.push_back(printable_line(older) + " was left out for the later " + printable_line(theirs));
    files.push_back(std::move(file));
  }
}

// A zip beside a loose solution is more often a copy or the course's starter code than the answer.
bool has_loose_solution(const Members& files, const StagingRules& rules) {
  return std::ranges::any_of(files, [&](const Member& file) {
    if (file.kind != Member::Kind::file || !is_code(file.path, rules)) return false;
    return rules.file_pattern.empty() ? !is_side_file(file.path) : matches(rules.file_pattern, file.path);
  });
}

// The members of `a.zip` become `a.zip/...`.
void open_zips(Download& download, Members& files, const StagingRules& rules, Words& notes) {
  ZipBudget budget{max_student_members, max_student_bytes};
  std::size_t opened = 0;
  for (std::size_t depth = 1; !has_loose_solution(files, rules) && std::ranges::any_of(files, is_zip);
       ++depth) {
    for (Member& member : std::exchange(files, {})) {
      if (!is_zip(member)) {
        files.push_back(std::move(member));
        continue;
      }
      if (depth > max_zip_nesting || ++opened > max_student_zips) {
        throw UsageError(fmt::format("{} is past the limit of {} zips, {} deep", member.path,
                                     max_student_zips, max_zip_nesting));
      }
      for (Member& inner : download.open_zip(member, budget)) {
        inner.path = member.path + "/" + inner.path;
        files.push_back(std::move(inner));
      }
    }
  }
  if (const auto zip = std::ranges::find_if(files, is_zip); zip != files.end())
    notes.push_back(printable_line(zip->path) + " was not opened, since a solution lies beside it");
}

bool is_too_deep(const Member& file) {
  return std::cmp_greater(std::ranges::count(file.path, '/'), max_folder_depth);
}

void note_what_is_left_out(const Members& files, Words& notes) {
  if (const auto deep = std::ranges::find_if(files, is_too_deep); deep != files.end())
    notes.push_back(fmt::format("{} was left out, since it lies past the limit of {} folders deep",
                                printable_line(deep->path, 200), max_folder_depth));
  if (const auto link = std::ranges::find(files, Member::Kind::link, &Member::kind); link != files.end())
    notes.push_back(printable_line(link->path) + " is a link, and links are not followed");
  if (const auto stray = std::ranges::find(files, Member::Kind::outside, &Member::kind); stray != files.end())
    notes.push_back(printable_line(stray->path) + " was left out, since its path leaves the zip");
}

// Leaves the plain files, each path once.
void drop_all_but_files(Members& files) {
  std::erase_if(files, [](const Member& file) {
    return file.kind != Member::Kind::file || contains("/" + file.path + "/", "/.git/") ||
           leads_out(file.path) || is_too_deep(file);
  });
  // Of two with one path, a zip means the later.
  std::ranges::reverse(files);
  std::ranges::stable_sort(files, natural_less, &Member::path);
  files.erase(std::ranges::unique(files, {}, &Member::path).begin(), files.end());
}

Words listed(const Members& files) {
  Words names;
  for (const Member& file : files) {
    if (names.size() == listed_files) break;
    names.push_back(printable_line(file.path, 200));
  }
  return names;
}

std::string why_nothing_runs(const Members& files) {
  if (files.empty()) return "no file was handed in";
  for (const Member& file : files) {
    if (has_extension(file.path, {".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".egg", ".alz"}))
      return printable_line(file.path) +
             " is an archive of another kind than zip, which kaktus does not open";
  }
  return "no source file was handed in, only " + join(listed(files), ", ") +
         (files.size() > listed_files ? ", …" : "");
}

Members sources_among(Members files, const StagingRules& rules) {
  Words names;
  for (const Member& file : files) names.push_back(file.path);
  names = source_names_among(std::move(names), rules.languages);
  if (names.empty() && files.size() == 1 && rules.language_is_given) return files;
  std::ranges::sort(names);
  std::erase_if(files, [&](const Member& file) { return !std::ranges::binary_search(names, file.path); });
  return files;
}

std::string chosen_by_pattern(const Members& sources, const StagingRules& rules) {
  Words names;
  for (const Member& file : sources) {
    if (matches(rules.file_pattern, file.path) && (sources.size() == 1 || is_code(file.path, rules)))
      names.push_back(file.path);
  }
  return names.empty() ? "" : *std::ranges::min_element(names, {}, rank_as_solution);
}

void copy_sources(const Members& sources, const StagingRules& rules, const fs::path& folder, Staged& staged) {
  std::uint64_t bytes = 0;
  for (const Member& file : sources) bytes += file.size;
  staged.why_none = excess_of_source(sources.size(), bytes);
  if (!staged.why_none.empty()) return;
  for (const Member& file : sources) file.copy_to(folder / file.path);
  const std::string main = rules.file_pattern.empty() ? "" : chosen_by_pattern(sources, rules);
  staged.pattern_matched = !main.empty();
  if (sources.size() == 1) staged.lone_file = sources.front().path;
  staged.solution =
      sources.size() == 1 ? Solution{folder / staged.lone_file} : Solution{.path = folder, .main = main};
}

// Damage to the class's own zip is not the student's, though it shows when theirs is opened.
void throw_if_download_is_damaged(const Members& files) {
  for (const Member& file : files) {
    if (is_zip(file) && file.size <= max_inner_zip_bytes) file.copy_to("/dev/null");
  }
}

}  // namespace

Staged stage(Download& download, Members files, const StagingRules& rules, const fs::path& folder) {
  if (std::ranges::count(files, Member::Kind::unreadable, &Member::kind) > 0)
    throw JudgeError("one of this student's folders cannot be read; check its permissions");
  Staged staged;
  Members as_handed_in = files;
  drop_all_but_files(as_handed_in);
  staged.handed_in = listed(as_handed_in);
  // Who names a zip means the program in it.
  const auto is_named_zip = [&](const Member& file) {
    return is_zip(file) && matches(rules.file_pattern, file.path);
  };
  if (has_extension(rules.file_pattern, {".zip"}) && std::ranges::any_of(files, is_named_zip)) {
    std::erase_if(files, std::not_fn(is_named_zip));
    Staged inner = stage(download, std::move(files), {rules.languages, rules.language_is_given}, folder);
    inner.pattern_matched = true;
    inner.handed_in = staged.handed_in;
    return inner;
  }
  if (rules.has_upload_numbers) keep_latest_uploads(files, rules, staged);
  const bool had_loose_solution = has_loose_solution(files, rules);
  const bool has_zip = std::ranges::any_of(files, is_zip);
  try {
    open_zips(download, files, rules, staged.notes);
    staged.passed_over_work = !staged.notes.empty();
    staged.looks_like_a_class = holds_several_students(files);
    note_what_is_left_out(files, staged.notes);
    drop_all_but_files(files);
    const Members sources = sources_among(files, rules);
    if (sources.empty()) staged.why_none = why_nothing_runs(files);
    if (!sources.empty()) copy_sources(sources, rules, folder, staged);
  } catch (const UnsupportedZip&) {
    throw;
  } catch (const UsageError& error) {
    if (had_loose_solution || !has_zip) throw;
    throw_if_download_is_damaged(as_handed_in);
    staged.why_none = printable_line(replace_all(error.what(), (folder / "").native(), ""));
  }
  return staged;
}

}  // namespace kaktus
