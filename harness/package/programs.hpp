#pragma once

#include "harness/base/yaml.hpp"
#include "harness/problem/problem.hpp"

// A setter's own programs, as a problem's YAML or the command line names them.
namespace kaktus {

// Reads input, generator, families, reference, validator, compare, checker and interactor.
void read_programs(const Yaml& yaml, const fs::path& folder, Problem& problem);

// Runs a generator with just the arguments that `line` gives it.
std::function<std::string()> read_command(const Yaml& line, const fs::path& folder, const Problem& problem);
// The wrong examples whose failure is no matter of speed become the problem's known faults.
void add_faults_from_examples(Problem& problem);

// Each replaces the problem's own, but a validator is asked besides it.
struct LoosePrograms {
  std::optional<std::string> generator;
  std::optional<std::string> reference;
  std::optional<std::string> validator;
  std::optional<std::string> checker;
  std::optional<std::string> interactor;
  std::optional<Convention> convention;
  std::optional<Comparison> comparison;
};

void use_loose_programs(const LoosePrograms& loose, Problem& problem);

// An unknown name is a UsageError.
Convention convention_named(const std::string& name);

}  // namespace kaktus
