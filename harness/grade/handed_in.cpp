#include "harness/grade/handed_in.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/chosen_file.hpp"
#include "harness/grade/commit.hpp"

namespace kaktus {
namespace {

Uploads uploads_at(const Download& download, const fs::path& path) {
  Uploads uploads;
  for (const Member& file : download.list_path(path)) uploads.push_back({file, file.path, file.path});
  return uploads;
}

Candidates candidates_of(const std::vector<Bundle>& bundles, const std::string& encoding,
                         const Problem& problem, const Builder& builder) {
  Candidates all;
  for (const Bundle& bundle : bundles) {
    for (Candidate& one : candidates_in({bundle.solution.path, encoding}, problem, builder)) {
      one.name = bundle.names.at(one.name);
      all.push_back(std::move(one));
    }
  }
  return all;
}

// The pattern may be that of the student's name for a file, of the restored one, or of a zip around it.
bool is_matched(const Candidate& one, const std::string& pattern) {
  for (const std::string& path : {one.name, one.solution.main}) {
    if (matches_file_pattern(pattern, path)) return true;
    const std::size_t end = ascii_lower(path).find(".zip/");
    if (end != std::string::npos && has_extension(pattern, {".zip"}) &&
        matches_file_pattern(pattern, path.substr(0, end + 4)))
      return true;
  }
  return false;
}

void keep_matches(const std::string& pattern, Programs& programs) {
  const auto is_other = [&](const Candidate& one) { return !is_matched(one, pattern); };
  programs.fit_the_pattern = !std::ranges::all_of(programs.candidates, is_other);
  if (programs.fit_the_pattern) {
    std::erase_if(programs.candidates, is_other);
  } else {
    programs.notes.push_back("no program matches " + printable_line(pattern) + ", so all were tried");
  }
}

void keep_chosen(const Upload& chosen, const Entrant& entrant, const Decision& decision,
                 const Builder& builder, Candidates& candidates) {
  const bool may_be_a_try = candidates.empty() && is_code(chosen.name, builder.languages());
  std::erase_if(candidates, [&](const Candidate& one) { return one.name != chosen.name; });
  // Source that lacks even a `main` is still the student's try, where it is all that there is.
  if (candidates.empty() && !may_be_a_try) {
    throw UsageError(
        fmt::format("{}: no program of {} starts in {}", decision.place, entrant.name, chosen.name));
  }
}

std::string in_their_terms(const std::exception& error, const fs::path& folder) {
  return printable_line(replace_all(error.what(), (folder / "").native(), ""));
}

// One file would stand for the whole assignment, and the student's other problems would get a zero.
void refuse_lone_file(const Decision& decision, const std::optional<Upload>& chosen) {
  const bool holds_all =
      chosen ? is_zip(chosen->file)
             : fs::is_directory(decision.outside_file) || has_extension(decision.file, {".zip"});
  if (!holds_all)
    throw UsageError(
        fmt::format("{}: say in a column \"problem\" which one {} solves", decision.place, decision.file));
}

}  // namespace

HandedIn take_in(const Entrant& entrant, const Decision& decision, const std::string& attempt,
                 const HandInRules& rules, const Builder& builder, Download& download,
                 const fs::path& folder) {
  const bool is_decided = !decision.file.empty();
  HandedIn work{.chosen = is_decided ? chosen_file(download, entrant, decision) : std::nullopt,
                .folder = folder};
  const bool is_outside = is_decided && !work.chosen;
  if (is_decided && rules.has_several_problems && !entrant.uploads.empty())
    refuse_lone_file(decision, work.chosen);
  try {
    work.commit = commit_of(download, entrant.uploads);
    work.staged =
        stage(download, is_outside ? uploads_at(download, decision.outside_file) : entrant.uploads,
              {builder.languages(), rules.language_is_given, entrant.student.site == "canvas" && !is_outside,
               work.chosen, is_outside ? "" : attempt, rules.has_several_problems},
              folder);
  } catch (const std::exception& error) {
    work.our_failure = in_their_terms(error, folder);
    return work;
  }
  if (work.staged.looks_like_a_class && entrant.student.site.empty() && entrant.student.id.empty() &&
      rules.reads_site_names && !is_decided) {
    throw UsageError(
        entrant.name +
        " looks like a whole class, and lies beside other files. Grade it by itself, and then the others "
        "into the same --out; if it is one student's, name their file in --overrides");
  }
  return work;
}

Programs programs_in(const HandedIn& work, const Entrant& entrant, const Decision& decision, const Task& task,
                     const std::string& encoding, const Builder& builder) {
  if (!work.our_failure.empty()) return {.our_failure = work.our_failure};
  Programs programs;
  Candidates& candidates = programs.candidates;
  try {
    candidates = candidates_of(work.staged.bundles, encoding, task.problem, builder);
  } catch (const std::exception& error) {
    return {.our_failure = in_their_terms(error, work.folder)};
  }
  if (work.chosen && !is_zip(work.chosen->file) && work.staged.why_none.empty()) {
    keep_chosen(*work.chosen, entrant, decision, builder, candidates);
  } else if (decision.file.empty() && !task.file_pattern.empty() && !candidates.empty()) {
    keep_matches(task.file_pattern, programs);
  }
  // Where no file has a place to start, the tools have the best words.
  if (candidates.empty() && !work.staged.bundles.empty()) {
    const Bundle& first = work.staged.bundles.front();
    candidates = {
        {{first.solution.path, encoding}, first.names.size() == 1 ? first.names.begin()->second : ""}};
  }
  if (candidates.size() > max_candidates) {
    programs.our_failure = fmt::format(
        "holds more than the limit of {} programs; name one with --file or --overrides", max_candidates);
    for (std::size_t index = 0; index < 3; ++index)
      programs.too_many.push_back(printable_line(candidates[index].name));
    candidates.clear();
  }
  return programs;
}

}  // namespace kaktus
