#include "harness/package/case_folder.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/case_names.hpp"
#include "harness/package/cp_editor.hpp"
#include "harness/package/oj_folder.hpp"
#include "harness/package/text_cases.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/program_tests.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

constexpr std::size_t listed_strays = 100;

// By CaseFileName::Kind, with what follows the case's name, or empty.
using Endings = std::array<std::string, 3>;

// Without what lies in those of `left_out` that are inside it.
Words files_in(const fs::path& folder, const std::vector<fs::path>& left_out) {
  Words files = list_files(folder, Links::follow, max_set_files);
  std::erase_if(files, is_a_program_test);
  for (const fs::path& path : left_out) {
    const std::string inner = fs::relative(path, folder) / "";
    std::erase_if(files, [&](const std::string& file) { return file.starts_with(inner); });
  }
  return files;
}

std::vector<std::pair<std::string, Endings>> pair_files(const fs::path& folder, const Words& files,
                                                        Words& strays) {
  std::unordered_map<std::string, Endings> by_name;
  for (const std::string& file : files) {
    const std::optional<CaseFileName> named = case_file_name(file);
    if (!named) {
      if (looks_like_a_case(file)) strays.push_back(file);
      continue;
    }
    std::string& ending = by_name[named->name].at(static_cast<std::size_t>(named->kind));
    if (!ending.empty() && read_case_file(folder / file) != read_case_file(folder / (named->name + ending))) {
      throw UsageError(fmt::format("{} and {} stand for one file of a case, and differ; remove one",
                                   (folder / (named->name + ending)).string(), file));
    }
    ending = file.substr(named->name.size());
  }
  std::vector<std::pair<std::string, Endings>> pairs;
  for (const auto& [name, endings] : by_name) {
    const auto& [input, answer, output] = endings;
    // A lone .out is more likely a.out or a saved output than half a case.
    if (!input.empty() || !answer.empty()) {
      pairs.emplace_back(name, endings);
    } else if (looks_like_a_case(name + output)) {
      strays.push_back(name + output);
    }
  }
  std::ranges::sort(pairs, [](const auto& a, const auto& b) { return natural_less(a.first, b.first); });
  return pairs;
}

std::string warning_of(Words strays, const fs::path& folder, std::string_view rule) {
  std::ranges::sort(strays, natural_less);
  const std::size_t more = strays.size() - std::min(strays.size(), listed_strays);
  strays.resize(strays.size() - more);
  return printable_line(fmt::format("left out of the cases in {}, since {}: {}{}", folder.string(), rule,
                                    join(strays, ", "), more > 0 ? fmt::format(" and {} more", more) : ""));
}

void put_into_groups(CaseSet& set, const std::vector<Group>& groups) {
  set.has_only_samples = std::ranges::all_of(set.cases, &Case::is_sample);
  if (set.has_only_samples || groups.empty()) return;
  set.groups = groups;
  for (Case& found : set.cases) found.group = group_of(found.name, groups);
  for (const Group& group : groups) {
    if (std::ranges::any_of(set.cases, [&](const Case& one) { return group.counts_cases_of(one.group); }))
      continue;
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

bool is_whole(const Endings& endings) {
  return !endings[0].empty() && !(endings[1].empty() && endings[2].empty());
}

CaseSet cases_among(const fs::path& folder, const Words& files, HalfCases halves) {
  CaseSet set{.folder = folder};
  Words strays;
  const auto pairs = pair_files(folder, files, strays);
  // Beside the solution lie inputs that its author tried by hand.
  const bool has_scratch_files = is_oj_task(folder) && std::ranges::none_of(pairs, [](const auto& pair) {
                                   return is_whole(pair.second) && !contains(pair.first, "/");
                                 });
  for (const auto& [name, endings] : pairs) {
    const std::string base = folder / name;
    const std::string& input = endings[0];
    const std::string& answer = endings[endings[1].empty() ? 2 : 1];
    if (!is_whole(endings) &&
        (halves == HalfCases::are_warnings || (has_scratch_files && !contains(name, "/")))) {
      strays.push_back(name + (input.empty() ? answer : input));
      continue;
    }
    if (answer.empty())
      throw UsageError(fmt::format("{0}{1} has no answer; add {0}.ans or {0}.out", base, input));
    if (input.empty()) throw UsageError(fmt::format("{0}{1} has no input; add {0}.in", base, answer));
    set.cases.push_back({name, "", is_named_as_a_sample(name), [base, input, answer] {
                           return CaseData{read_case_file(base + input), read_case_file(base + answer)};
                         }});
  }
  if (!strays.empty())
    set.warnings.push_back(
        warning_of(std::move(strays), folder, "a case is NAME.in with NAME.ans or NAME.out"));
  return set;
}

// Text files count only where there are no other cases, so that a solution's output1.txt joins no set.
CaseSet cases_or_text_cases(const fs::path& folder, const Words& files, HalfCases halves) {
  CaseSet set = cases_among(folder, files, halves);
  if (!set.cases.empty()) return set;
  std::set<std::string> unused(files.begin(), files.end());
  for (const auto& [name, input, answer] : text_cases_among(folder, files)) {
    set.cases.push_back(
        {name, "", is_named_as_a_sample(name), [input = folder / input, answer = folder / answer] {
           return CaseData{read_case_file(input), read_case_file(answer)};
         }});
    unused.erase(input);
    unused.erase(answer);
  }
  if (set.cases.empty()) return set;
  std::erase_if(unused, std::not_fn(looks_like_a_case));
  set.warnings.clear();
  if (!unused.empty())
    set.warnings.push_back(
        warning_of({unused.begin(), unused.end()}, folder, "they are no numbered input or its answer"));
  return set;
}

// Empty unless the folder looks like more than one set.
std::string advice_on(const fs::path& folder) {
  if (fs::exists(folder / "problem.xml")) return "to read it as a Polygon package, name its problem.xml";
  if (fs::exists(folder / ".cph") || cp_editor_problems_in(folder).size() > 1)
    return "for the cases that CPH or CP Editor saved for a source file, name that file as the problem";
  return oj_tasks_in(folder).size() > 1 ? "for one task of this contest, name that task's folder" : "";
}

}  // namespace

std::string read_case_file(const std::string& path) {
  std::string bytes = read_file(path, max_case_bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    if (bytes.size() > 3 && (bytes[2] == '\0') != (bytes[3] == '\0'))
      throw UsageError(path + " is UTF-16; save it as UTF-8");
  }
  bytes.erase(0, bytes.size() - without_byte_order_mark(bytes).size());
  if (contains(bytes, "\r\n")) bytes = replace_all(bytes, "\r\n", "\n");
  return bytes;
}

CaseSet find_cases(const fs::path& folder, const std::vector<fs::path>& left_out, HalfCases halves) {
  const Words files = files_in(folder, left_out);
  // Beside a problem's file they would be trusted unchecked, though its generator makes its set.
  const bool takes_text = halves == HalfCases::are_warnings && !has_problem_file(folder);
  return takes_text ? cases_or_text_cases(folder, files, halves) : cases_among(folder, files, halves);
}

bool has_problem_file(const fs::path& folder) {
  std::error_code absent;
  return fs::exists(folder / "problem.yaml", absent) && !fs::is_empty(folder / "problem.yaml", absent);
}

bool holds_cases(const fs::path& folder, const std::vector<fs::path>& left_out) {
  return fs::exists(folder) && !find_cases(folder, left_out).cases.empty();
}

Words whole_cases_in(const fs::path& folder, const std::vector<fs::path>& left_out) {
  Words names;
  for (const Case& one : cases_among(folder, files_in(folder, left_out), HalfCases::are_warnings).cases)
    names.push_back(one.name);
  return names;
}

CaseSet load_cases(const fs::path& folder, const std::vector<Group>& groups,
                   const std::vector<fs::path>& left_out) {
  if (!fs::is_directory(folder))
    throw UsageError(folder.string() + " is not a folder; name one that holds NAME.in and NAME.ans files");
  if (is_half_replaced(folder)) {
    throw UsageError(folder.string() +
                     " is halfway through being written; `kaktus gen --check` on it completes that");
  }
  CaseSet set = cases_or_text_cases(folder, files_in(folder, left_out), HalfCases::are_errors);
  const std::string advice = advice_on(folder);
  if (set.cases.empty()) {
    throw UsageError(folder.string() + " holds no cases; " +
                     (advice.empty()
                          ? "it needs NAME.in files, each with NAME.ans or NAME.out, or else "
                            "input1.txt with output1.txt, or sample_input.txt with sample_output.txt"
                          : advice));
  }
  if (!advice.empty())
    set.warnings.push_back(
        printable_line(folder.string() + " is taken as one plain set of cases; " + advice));
  if (is_named_as_a_sample(own_name_of(folder)) && !fs::exists(folder / "secret")) {
    for (Case& found : set.cases) found.is_sample = true;
  }
  const std::optional<ManifestHeader> manifest = read_manifest(folder);
  if (manifest) set.made_for = manifest->problem;
  put_into_groups(set, groups.empty() && manifest ? manifest->groups : groups);
  return set;
}

void select_cases(CaseSet& set, const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(set.cases, [&](const Case& known) { return matches(pattern, known.name); }))
      continue;
    throw UsageError(fmt::format("no case matches \"{}\"; the names run from {} to {}", pattern,
                                 set.cases.front().name, set.cases.back().name));
  }
  for (const Case& known : set.cases) {
    if (set.opening.size() < opening_cases || known.is_sample) set.opening.push_back(known);
  }
  std::erase_if(set.cases, [&](const Case& known) {
    return !patterns.empty() &&
           std::ranges::none_of(patterns, [&](const auto& pattern) { return matches(pattern, known.name); });
  });
}

}  // namespace kaktus
