#pragma once

#include "harness/cli/command.hpp"
#include "harness/grade/remembered.hpp"
#include "harness/grade/roster.hpp"
#include "harness/grade/written_files.hpp"

namespace kaktus {

// --out DIR of `grade` and `report`, with what it holds already. No other run writes there while this lives.
class ClassFolder {
 public:
  // `own`, followed by --out and the roster's options.
  static std::vector<Option> with_options(std::vector<Option> own);

  // Fails now, rather than after the work, if the folder cannot be written or the roster read.
  ClassFolder(const Call& call, Remembering which);
  ClassFolder(const ClassFolder&) = delete;
  ClassFolder& operator=(const ClassFolder&) = delete;

  const fs::path& path() const { return path_; }
  // Without `grading` where the folder holds no class.
  const Results& earlier() const { return earlier_; }
  const std::optional<Roster>& roster() const { return roster_; }

  // The call's, with the options that the folder remembers.
  const Arguments& arguments() const { return arguments_; }
  void set_option(const std::string& name, const std::string& value) { arguments_.set(name, value); }
  // Whether the folder remembers another value, or none, for it.
  bool has_changed(const std::string& option) const;

  // Fails now if the roster has no column for these results, or a foreign file is in the way of a report.
  void prepare_for(const Results& results, const std::vector<Student>& students);

  // Frees what no comparison with the earlier marks needs.
  void forget_earlier_cases();

  // Writes every report, and returns 3 if a mark is missing. The files of its exhibits lie in `sources`.
  Exit publish(Results& results, std::vector<fs::path> sources);

 private:
  // Removes a folder that this run made and left empty.
  struct Claim {
    explicit Claim(const fs::path& folder);
    ~Claim();

    fs::path made;
    Descriptor lock;
  };

  void read_earlier();
  void recall_options();
  void write_roster(Results& results);
  void write_exhibits(Results& results, const std::vector<fs::path>& sources);
  void write_feedback(const Results& results);

  Arguments arguments_;
  Remembering which_;
  fs::path path_;
  Claim claim_;
  WrittenFiles files_;
  Results earlier_;
  OptionValues recalled_;
  std::optional<Roster> roster_;
};

}  // namespace kaktus
