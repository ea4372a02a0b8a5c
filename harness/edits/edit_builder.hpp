#pragma once

#include <span>

#include "harness/edits/held_edit.hpp"
#include "harness/edits/remarks.hpp"
#include "harness/edits/sites.hpp"
#include "harness/program/builder.hpp"

namespace kaktus {

// Makes the edits of one solution ready to run, with as few builds as can be. No build is kept in the cache.
class EditBuilder {
 public:
  // `original` is what `options` make of the editable's sources.
  EditBuilder(Builder& builder, BuildOptions options, const Program& original, const Editable& editable,
              const RunLimits& limits);

  // A build that would go on past it fails.
  void set_deadline(std::chrono::steady_clock::time_point deadline) { deadline_ = deadline; }

  // Builds the solution as it is, to trace its runs. Each further call tries flags that are nearer to the
  // real ones, for a program that behaved differently. Nothing once there is no way left, and then nothing is
  // held.
  std::optional<HeldEdit> next_way();
  // The compiler's, on the solution as it is.
  const std::vector<Remark>& warnings() const { return warnings_; }
  // Also where the trace cannot tell.
  bool may_reach(const Trace& trace, std::size_t file, std::size_t begin, std::size_t end) const;

  bool can_hold(const Edit& edit) const;
  std::size_t most_to_hold() const;
  // For edits that it can hold, after next_way. One that does not build gives nothing, and spoils no other.
  std::vector<std::optional<HeldEdit>> hold(std::span<const Edit> edits);

  // With the real flags, and nothing added but a warm server. Many threads may call it.
  std::optional<Program> build_alone(const Edit& edit, Purpose purpose) const;

 private:
  struct Wanted {
    std::vector<Variant> variants;
    std::optional<HeldEdit>* held;
  };

  Build build(const Sources& sources, Purpose purpose, const Draft& draft) const;
  Build build_switched(const Sources& sources, const Words& warning_flags) const;
  std::optional<HeldEdit> start_switched();
  void hold_switched(std::vector<Wanted> wanted, int& builds_left);
  void hold_in_parts(std::vector<Wanted> wanted, int& builds_left);
  std::string script_with(const std::vector<Splice>& splices, bool has_probes) const;

  Builder& builder_;
  BuildOptions options_;
  const Program& original_;
  const Editable& editable_;
  RunLimits limits_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  Sites sites_;
  std::size_t script_;
  std::size_t ways_tried_ = 0;
  bool is_started_ = false;
  std::shared_ptr<EditServer> script_server_;
  std::vector<Remark> warnings_;
};

}  // namespace kaktus
