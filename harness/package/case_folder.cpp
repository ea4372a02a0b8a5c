#include "harness/package/case_folder.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

struct CaseFiles {
  std::string input_extension;
  std::string answer_extension;
};

// A byte-order mark is an editor's doing, and would fail every program.
std::string read_case_file(const std::string& path) {
  std::string bytes = read_file(path, max_case_bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    if (bytes.size() > 3 && (bytes[2] == '\0') != (bytes[3] == '\0'))
      throw UsageError(path + " is UTF-16; save it as UTF-8");
  }
  bytes.erase(0, bytes.size() - without_byte_order_mark(bytes).size());
  return bytes;
}

std::vector<std::pair<std::string, CaseFiles>> pair_files(const fs::path& folder) {
  std::unordered_map<std::string, CaseFiles> by_name;
  for (const std::string& file : list_files(folder, Links::follow, max_set_files)) {
    const std::size_t dot = std::min(file.rfind('.'), file.size());
    const std::string extension = file.substr(dot);
    const std::string kind = ascii_lower(extension);
    if (kind != ".in" && kind != ".ans" && kind != ".out") continue;
    CaseFiles& files = by_name[file.substr(0, dot)];
    if (kind == ".in") files.input_extension = extension;
    if (kind == ".ans" || (kind == ".out" && files.answer_extension.empty()))
      files.answer_extension = extension;
  }
  // A lone .out is more likely a.out or a saved output than half a case.
  std::erase_if(by_name, [](const auto& named) {
    return named.second.input_extension.empty() && ascii_lower(named.second.answer_extension) == ".out";
  });
  std::vector<std::pair<std::string, CaseFiles>> pairs(by_name.begin(), by_name.end());
  std::ranges::sort(pairs, [](const auto& a, const auto& b) { return natural_less(a.first, b.first); });
  return pairs;
}

// Points must not go missing unnoticed.
void warn_of_gaps_in_groups(CaseSet& set) {
  if (set.groups.empty()) return;
  for (const Group& group : set.groups) {
    if (std::ranges::count(set.cases, group.name, &Case::group) > 0) continue;
    set.warnings.push_back(fmt::format("the group {0} has no cases in {1}, so its points are left out",
                                       group.name, (set.folder / "secret" / group.name).string()));
  }
  const auto is_stray = [](const Case& found) { return !found.is_sample && found.group.empty(); };
  if (const auto stray = std::ranges::find_if(set.cases, is_stray); stray != set.cases.end()) {
    set.warnings.push_back(fmt::format(
        "cases outside secret/GROUP/, such as {}, count for the verdict but carry no points", stray->name));
  }
}

bool matches(const std::string& pattern, const std::string& name) {
  for (const std::string& variant : {pattern, "*/" + pattern, (fs::path(pattern) / "*").string(),
                                     "*/" + (fs::path(pattern) / "*").string()}) {
    if (::fnmatch(variant.c_str(), name.c_str(), 0) == 0) return true;
  }
  return pattern == name || pattern == name + ".in" || ("/" + name + ".in").ends_with("/" + pattern);
}

}  // namespace

std::vector<Case> find_cases(const fs::path& folder) {
  std::vector<Case> cases;
  const std::string own_name = own_name_of(folder);
  for (const auto& [name, files] : pair_files(folder)) {
    const std::string base = folder / name;
    if (files.answer_extension.empty()) {
      throw UsageError(
          fmt::format("{0}{1} has no answer; add {0}.ans or {0}.out", base, files.input_extension));
    }
    if (files.input_extension.empty())
      throw UsageError(fmt::format("{0}{1} has no input; add {0}.in", base, files.answer_extension));
    cases.push_back(
        {name, "", contains(fmt::format("/{}/{}", own_name, name), "/sample/"), [base, ends = files] {
           return CaseData{read_case_file(base + ends.input_extension),
                           read_case_file(base + ends.answer_extension)};
         }});
  }
  return cases;
}

CaseSet load_cases(const fs::path& folder, const std::vector<Group>& groups) {
  if (!fs::is_directory(folder))
    throw UsageError(folder.string() + " is not a folder; name one that holds NAME.in and NAME.ans files");
  if (is_half_replaced(folder)) {
    throw UsageError(folder.string() +
                     " is halfway through being written; `kaktus gen --check` on it completes that");
  }
  CaseSet set{.folder = folder, .groups = groups};
  if (const auto manifest = groups.empty() ? read_manifest(folder) : std::nullopt) {
    set.groups = manifest->groups;
    set.made_for = manifest->problem;
  }

  set.cases = find_cases(folder);
  for (Case& found : set.cases) found.group = group_of(found.name, set.groups);
  if (set.cases.empty()) {
    throw UsageError(folder.string() +
                     " holds no cases; it needs NAME.in files, each with NAME.ans or NAME.out");
  }
  warn_of_gaps_in_groups(set);
  return set;
}

void select_cases(CaseSet& set, const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(set.cases, [&](const Case& known) { return matches(pattern, known.name); }))
      continue;
    throw UsageError(fmt::format("no case matches \"{}\"; the names run from {} to {}", pattern,
                                 set.cases.front().name, set.cases.back().name));
  }
  set.opening.assign(set.cases.begin(),
                     set.cases.begin() + static_cast<long>(std::min(set.cases.size(), opening_cases)));
  std::erase_if(set.cases, [&](const Case& known) {
    return !patterns.empty() &&
           std::ranges::none_of(patterns, [&](const auto& pattern) { return matches(pattern, known.name); });
  });
}

}  // namespace kaktus
