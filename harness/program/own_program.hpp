#pragma once

#include <atomic>

#include "harness/base/error.hpp"
#include "harness/program/builder.hpp"
#include "harness/program/warm_runner.hpp"
#include "harness/program/warmth.hpp"

namespace kaktus {

class OwnProgram;

// Where a problem's own programs are built and run. Its sandbox starts only when one is needed.
class Workshop {
 public:
  explicit Workshop(std::vector<Language> languages) : languages_(std::move(languages)) {}

  const std::vector<Language>& languages() const { return languages_; }
  Builder& builder();

  // Set while the problem is loaded.
  BuildOptions building{.time = std::chrono::seconds(60)};
  RunLimits limits{.time = std::chrono::seconds(10),
                   .memory_bytes = gib,
                   .stack_bytes = 256 * mib,
                   .output_bytes = 256 * mib};
  // Set by a search, which confirms what it finds.
  std::atomic<bool> is_searching = false;
  std::atomic<bool> keeps_warm = false;
  std::atomic<bool> has_cold_programs = false;

 private:
  std::vector<Language> languages_;
  std::mutex mutex_;
  std::optional<Host> host_;
  std::optional<Builder> builder_;
};

// While it lives, the problem's own programs run warm.
class SearchingWorkshop {
 public:
  explicit SearchingWorkshop(Workshop& workshop)
      : workshop_(workshop), was_warm_(workshop.keeps_warm.exchange(true)) {}
  SearchingWorkshop(const SearchingWorkshop&) = delete;
  SearchingWorkshop& operator=(const SearchingWorkshop&) = delete;
  ~SearchingWorkshop() { workshop_.keeps_warm = was_warm_; }

 private:
  Workshop& workshop_;
  bool was_warm_;
};

// A problem's own program did not end well on some input.
struct OwnProgramFailed : JudgeError {
  OwnProgramFailed(const std::string& message, bool passed) : JudgeError(message), passed_a_limit(passed) {}

  bool passed_a_limit;
};

// A generator, reference, validator or checker. It is built when it first runs, and many threads may share
// it.
class OwnProgram {
 public:
  // A path that cannot be read is a UsageError. `role` is "generator" or the like.
  OwnProgram(std::shared_ptr<Workshop> workshop, const std::string& role, fs::path path,
             std::string language = "");

  const std::string& title() const { return title_; }  // "the generator gen.py"
  const fs::path& path() const { return path_; }
  Workshop& workshop() const { return *workshop_; }
  Sources source() const;
  Warmth& warmth() { return warmth_; }

  // So that a search does not wait for it. A failure shows when the program runs.
  void build_ahead();

  // Warm where it may and can, and then without a trace in `errors`.
  Outcome run(std::string_view input, const Words& arguments, Duration time);
  Outcome run_afresh(std::string_view input, const Words& arguments);
  // Anything but exit 0 is OwnProgramFailed.
  std::string output_of(std::string_view input, const Words& arguments);

  // For a fresh run in `scratch`, an empty folder in which it may then write.
  Command command_in(const fs::path& scratch, const Words& arguments);
  // For warm runs there, or null where it cannot run warm.
  std::unique_ptr<WarmRunner> warm_runner_in(const fs::path& scratch, std::size_t argument_count);
  // Nothing where a fresh run is needed.
  std::optional<Outcome> run_warm_on(WarmRunner& runner, std::string_view input, const Words& arguments,
                                     Duration time);
  Outcome outcome_of(Capture run);

  // Names the program, how it ended, and its last words.
  OwnProgramFailed failure(const Outcome& outcome, const std::string& remark = "") const;

 private:
  struct Built {
    std::optional<Program> program;
    std::string error;
    bool is_warm = false;
  };

  const Built& built();
  Built build(Purpose purpose) const;
  const Program& program_for(std::string_view input);
  std::optional<Outcome> run_warm(std::string_view input, const Words& arguments, Duration time);

  std::shared_ptr<Workshop> workshop_;
  fs::path path_;
  std::string title_;
  std::string language_;  // empty to go by its files
  bool is_solution_;      // so input.txt means its input, where a checker's file names mean what they say
  OncePerKey<Built> builds_;
  OncePerKey<std::shared_ptr<WarmRunner>> warm_runners_;
  OncePerKey<Program> with_local_files_;
  Warmth warmth_;
  std::atomic<std::size_t> warm_runs_ = 0;
};

using SharedProgram = std::shared_ptr<OwnProgram>;

}  // namespace kaktus
