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
  // With `overtime`, a program may run on to one and a half times its limit. That tells a clear TLE from one
  // that the load of other runs may have caused.
  ColdRunner(Sandbox& sandbox, const Program& program, bool overtime = false)
      : sandbox_(sandbox), program_(program), overtime_(overtime) {}

  Outcome run(std::string_view input, const RunLimits& limits) override;

 private:
  Sandbox& sandbox_;
  const Program& program_;
  bool overtime_;
};

}  // namespace kaktus
