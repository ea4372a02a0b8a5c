#pragma once

#include <memory>

#include "harness/program/builder.hpp"
#include "harness/program/runner.hpp"

namespace kaktus {

// Runs a program that was built with its language's checks for bad indices and overflow. The checks are slow
// and hungry, so a run gets wider limits, and passing even those is no failure.
class CheckedRunner final : public Runner {
 public:
  CheckedRunner(Sandbox& sandbox, Program program) : sandbox_(sandbox), program_(std::move(program)) {}

  Outcome run(std::string_view input, const RunLimits& limits) override;

 private:
  Sandbox& sandbox_;
  Program program_;
};

// Null where the language has no such checks, or the source does not build with them.
std::unique_ptr<CheckedRunner> build_with_checks(Builder& builder, const Sources& sources,
                                                 const Language& language, BuildOptions options,
                                                 const LocalFiles& local_files = {});

}  // namespace kaktus
