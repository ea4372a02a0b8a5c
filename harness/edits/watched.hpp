#pragma once

#include <map>

#include "harness/edits/held_edit.hpp"
#include "harness/edits/probes.hpp"
#include "harness/edits/sites.hpp"
#include "harness/program/builder.hpp"
#include "harness/results/repair.hpp"

namespace kaktus {

// What passed one probe in a run.
struct ProbedValues {
  std::uint64_t greatest = 0;  // in magnitude
  unsigned signs = 0;          // of a comparison: 1 for less, 2 for equal, 4 for greater
  std::uint64_t nearest = 0;   // the least distance between its sides
};

// The work of a run, counted and not timed.
struct Profile {
  std::map<std::size_t, std::uint64_t> counts;  // by site
  std::map<std::size_t, ProbedValues> values;   // by the probe's place
  std::uint64_t steps = 0;                      // all the sites that it passed
  bool has_told = false;
  bool is_whole = false;  // it neither crashed nor was stopped
  std::string output;
};

// A copy of a program that tells what it does. It only guides a search. Many threads may share it.
class WatchedProgram {
 public:
  // `original` is what `options` make of `sources`. Null where kaktus cannot watch it.
  static std::unique_ptr<WatchedProgram> of(Builder& builder, BuildOptions options, const Program& original,
                                            const Sources& sources, const RunLimits& limits);

  Profile run(std::string_view input, Effort effort) const;
  void rest() const { held_.server->runner.rest(); }

  // Steps cost a script far more time.
  bool is_script() const { return !held_.text.empty(); }
  const std::vector<Site>& sites() const { return sites_->all(); }
  const std::vector<Probe>& probes() const { return probes_; }
  SuspectLine line_of(const Site& site) const;
  SuspectLine line_of(const Probe& probe) const { return line_at(probe.file, probe.line); }

 private:
  void place_probes(const Language& language);
  bool build(Builder& builder, const BuildOptions& options, const Program& original);
  bool send(Builder& builder, const BuildOptions& options, const Program& original);
  SuspectLine line_at(std::size_t file, std::size_t line) const;

  Sources sources_;
  RunLimits limits_;
  std::vector<Probe> probes_;
  std::optional<Editable> probed_;
  std::optional<Sites> sites_;
  HeldEdit held_;
};

}  // namespace kaktus
