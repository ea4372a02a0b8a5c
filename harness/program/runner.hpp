#pragma once

#include <string_view>

#include "harness/program/outcome.hpp"
#include "harness/program/program.hpp"

namespace kaktus {

// Turns an input into an Outcome.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Outcome run(std::string_view input, const RunLimits& limits) = 0;
};

// Starts a fresh process for each input, and so gives every figure and mark. Many threads may share one.
class ColdRunner final : public Runner {
 public:
  ColdRunner(Sandbox& sandbox, const Program& program) : sandbox_(sandbox), program_(program) {}

  Outcome run(std::string_view input, const RunLimits& limits) override;

 private:
  Sandbox& sandbox_;
  const Program& program_;
};

}  // namespace kaktus
