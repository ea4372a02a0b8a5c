#pragma once

#include <map>

#include "harness/grade/uploads.hpp"
#include "harness/judge/solution.hpp"

namespace kaktus {

inline constexpr std::size_t max_student_members = 50'000;
inline constexpr std::uint64_t max_student_bytes = gib;
inline constexpr std::size_t max_student_zips = 100;

struct StagingRules {
  const std::vector<Language>& languages;
  bool language_is_given = false;
  bool is_from_canvas = false;
  std::optional<Upload> chosen;  // by an override
  std::string attempt;           // empty for the latest
  bool has_several_problems = false;
};

// The sources that are built together: a student's loose files, or those of one zip.
struct Bundle {
  Solution solution;
  std::map<std::string, std::string> names;  // of its files in the solution, to the student's names
};

// A student's sources, copied to where they can be judged.
struct Staged {
  std::vector<Bundle> bundles;
  std::string why_none;
  std::string unopened;  // why kaktus cannot see a zip that lies beside them
  std::string attempt;
  bool looks_like_a_class = false;
  std::vector<std::string> handed_in;
  std::vector<std::string> notes;
  std::map<std::string, std::string> later_names;  // of files that may have been uploaded again
};

// Takes one attempt, opens its zips, and copies what may be source code into `folder`, and nothing
// else. What the student got wrong leaves no bundle. An exception means that we could not read what they
// handed in.
Staged stage(Download& download, Uploads uploads, const StagingRules& rules, const fs::path& folder);

}  // namespace kaktus
