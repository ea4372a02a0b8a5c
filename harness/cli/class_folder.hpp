#pragma once

#include "harness/cli/command.hpp"
#include "harness/grade/roster.hpp"

namespace kaktus {

// --out DIR of `grade` and `report`, with the options that say what goes into it.
class ClassFolder {
 public:
  // `own`, followed by --out and the roster's options.
  static std::vector<Option> with_options(std::vector<Option> own);

  // Fails now, rather than after the work, if the folder cannot be written or the roster read.
  ClassFolder(const Call& call, const std::string& problem);

  const fs::path& path() const { return path_; }

  // Writes every report, and returns 3 if a mark is missing.
  Exit publish(Results& results) const;

 private:
  void write_feedback(const Results& results) const;

  const Call& call_;
  fs::path path_;
  std::optional<Roster> roster_;
};

}  // namespace kaktus
