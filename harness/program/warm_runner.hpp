#pragma once

#include <memory>
#include <mutex>
#include <stdexcept>
#include <vector>

#include "harness/program/runner.hpp"

namespace kaktus {

// The program's warm server did not come up.
struct CannotRunWarm : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class WarmServer;

// In its environment, this gives a server a further descriptor, which says before each run which edit to be.
inline constexpr std::string_view edit_note_setting = "KAKTUS_EDITS=1";

// Starts its warm server. It is empty for a language that has none.
Command warm_command(const Program& program, const RunLimits& limits, std::size_t argument_count);

// Runs inputs in live servers, one for each thread that asks at once, and so saves the start of a process.
// The servers hold the program's code and are trusted no more than it is: what they say only guides a search.
// The time limit is on the clock here.
class WarmRunner final : public Runner {
 public:
  // `program` was built for Purpose::warm, and `limits` are those of its fresh runs.
  WarmRunner(Sandbox& sandbox, const Program& program, const RunLimits& limits,
             std::size_t argument_count = 0);
  WarmRunner(Sandbox& sandbox, const Language& language, Command server);
  ~WarmRunner() override;

  bool is_fresh() const override { return false; }

  Outcome run(std::string_view input, const RunLimits& limits) override {
    return run_with({}, input, limits);
  }
  // There must be `argument_count` of them, since a forked main() cannot be given another number.
  // `note` is for a server that has the edit_note_setting.
  Outcome run_with(const Words& arguments, std::string_view input, const RunLimits& limits,
                   std::string_view note = {});
  // Ends the servers that are idle, since even watching one costs time. A later run starts another.
  void rest();

 private:
  std::unique_ptr<WarmServer> take_server();

  Sandbox& sandbox_;
  const Language& language_;
  Command command_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<WarmServer>> idle_;
};

}  // namespace kaktus
