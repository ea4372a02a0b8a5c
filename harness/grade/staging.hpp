#pragma once

#include "harness/grade/class_list.hpp"
#include "harness/judge/contender.hpp"

namespace kaktus {

struct StagingRules {
  const std::vector<Language>& languages;
  bool language_is_given = false;
  std::string file_pattern;         // --file
  bool has_upload_numbers = false;  // Main-1.java is a later Main.java
};

// A student's sources, copied to where they can be judged.
struct Staged {
  std::optional<Solution> solution;
  std::string why_none;
  std::string lone_file;  // its path among the student's files, where the solution is one file
  bool pattern_matched = false;
  bool looks_like_a_class = false;
  bool passed_over_work = false;               // an earlier upload, or a zip
  std::map<std::string, std::string> renamed;  // our name of a file, to the student's
  std::vector<std::string> handed_in;
  std::vector<std::string> notes;
};

// Opens the student's zips and copies what may be source code into `folder`, and nothing else. What the
// student got wrong leaves no solution. An exception means that we could not read what they handed in.
Staged stage(Download& download, Members files, const StagingRules& rules, const fs::path& folder);

}  // namespace kaktus
