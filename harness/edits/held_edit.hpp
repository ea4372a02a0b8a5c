#pragma once

#include <set>

#include "harness/program/warm_runner.hpp"

namespace kaktus {

// What an edited program may spend on one input before it counts as endless.
struct Effort {
  std::uint64_t steps = 0;  // sites passed
  Duration cpu{};
};

// What a run told of itself.
struct Trace {
  std::set<std::size_t> sites;  // those that it reached
  std::uint64_t steps = 0;      // rounded up to a power of two
  bool is_whole = false;
};

Trace trace_in(std::string_view errors);

// A program that is kept warm, and is told before each run which edit to be.
struct EditServer {
  EditServer(Sandbox& sandbox, Program built, const RunLimits& limits);

  Program program;
  WarmRunner runner;
};

enum class Telling { nothing, trace, profile };

// One edit, ready to run. Many threads may share it.
struct HeldEdit {
  std::shared_ptr<EditServer> server;
  std::string choices;  // each site and its variant
  std::string text;     // or the whole script
  Telling tells = Telling::nothing;
};

// Whether it was stopped for passing its Effort.
bool is_out_of_effort(const Outcome& outcome);

// Runs it under an Effort. What it says only guides a search.
class HeldRunner final : public Runner {
 public:
  HeldRunner(const HeldEdit& edit, Effort effort) : edit_(edit), effort_(effort) {}

  bool is_fresh() const override { return false; }
  Outcome run(std::string_view input, const RunLimits& limits) override;

 private:
  const HeldEdit& edit_;
  Effort effort_;
};

}  // namespace kaktus
