#include "harness/grade/wrappers.hpp"

#include <algorithm>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/grade/site_names.hpp"
#include "harness/grade/submitters.hpp"
#include "harness/program/submission.hpp"

namespace kaktus {
namespace {

bool is_paper(const Member& member) {
  if (member.kind != Member::Kind::file || contains(member.path, "/")) return false;
  const std::string name = ascii_lower(member.path);
  const std::string stem = name.substr(0, name.find('.'));
  const bool is_sheet = has_extension(name, {".csv", ".xlsx", ".ods"}) &&
                        (contains(name, "roster") || contains(name, "grades") || contains(name, "overrides"));
  return is_sheet || stem == "readme" || stem == "license" ||
         is_among(name, {submitters_file, "index.html", "desktop.ini", "thumbs.db"});
}

std::set<std::string> first_steps(const Members& members) {
  std::set<std::string> steps;
  for (const Member& member : members) {
    if (!is_paper(member) && member.kind != Member::Kind::outside)
      steps.insert(split_first_step(member.path).first);
  }
  return steps;
}

bool is_named_by_a_site(const std::string& name) {
  return canvas_name(name) || moodle_name(name) || is_gradescope_folder(name);
}

// A class of one student has a lone folder too.
bool looks_like_one_students(const Members& inner) {
  const std::set<std::string> steps = first_steps(inner);
  if (std::ranges::any_of(steps, is_named_by_a_site)) return false;
  const auto is_file = [](const Member& member) {
    return member.kind == Member::Kind::file && !is_paper(member);
  };
  const bool has_one_file = steps.size() == 1 && std::ranges::any_of(inner, [&](const Member& member) {
                              return is_file(member) && member.path == *steps.begin() && !is_zip(member);
                            });
  return steps.empty() || has_one_file || std::ranges::any_of(steps, [](const std::string& step) {
           return step == ".git" ||
                  is_among(ascii_lower(step.substr(0, step.find('.'))), {"main", "solution", "src"});
         });
}

Members inside_of(const std::string& folder, const Members& members) {
  Members inner;
  for (const Member& member : members) {
    const auto [first, rest] = split_first_step(member.path);
    if (first != folder || rest.empty()) continue;
    inner.push_back(member);
    inner.back().path = rest;
  }
  return inner;
}

}  // namespace

bool holds_several_students(const Members& files) {
  std::set<std::string> owners;
  for (const Member& file : files) {
    const fs::path path = file.path;
    if (file.path.ends_with("/.git/HEAD")) owners.insert(file.path);
    for (const std::string name : {path.filename(), path.parent_path().filename()}) {
      if (const auto site = moodle_name(name) ? moodle_name(name) : canvas_name(name))
        owners.insert(site->student);
      if (is_gradescope_folder(name)) owners.insert(name);
    }
  }
  return owners.size() > 1;
}

ClassLevel unwrap(Download& download, const fs::path& path) {
  ClassLevel level{own_name_of(path), download.list_class(path)};
  for (std::size_t zips = 0;;) {
    // A class may be kept in a repository of its own.
    std::erase_if(level.members,
                  [](const Member& member) { return split_first_step(member.path).first == ".git"; });
    const std::set<std::string> steps = first_steps(level.members);
    if (steps.size() != 1 || is_named_by_a_site(*steps.begin())) break;
    const auto lone = std::ranges::find(level.members, *steps.begin(), &Member::path);
    const bool is_lone_zip = lone != level.members.end() && is_zip(*lone);
    if (is_lone_zip && ++zips > max_zip_nesting)
      throw UsageError(path.string() + " nests zips deeper than the limit of " +
                       std::to_string(max_zip_nesting));
    Members inner = is_lone_zip ? download.open_class_zip(*lone) : inside_of(*steps.begin(), level.members);
    // A repository that holds other repositories is the course's.
    const bool holds_repositories = std::ranges::any_of(inner, [](const Member& member) {
      return split_first_step(split_first_step(member.path).second).first == ".git";
    });
    if (!holds_repositories && looks_like_one_students(inner)) break;
    level = {*steps.begin(), std::move(inner)};
  }
  const auto papers = std::ranges::stable_partition(level.members, std::not_fn(is_paper));
  level.papers.assign(papers.begin(), papers.end());
  level.members.erase(papers.begin(), papers.end());
  return level;
}

}  // namespace kaktus
