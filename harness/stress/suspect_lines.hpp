#pragma once

#include "harness/stress/sieve.hpp"

namespace kaktus {

// Where the fault probably lies, by the runs, the crash and the compiler.
class Whereabouts {
 public:
  Whereabouts(const RepairTask& task, const Editable& editable, const EditBuilder& builder,
              const Trials& trials)
      : task_(task), editable_(editable), builder_(builder), trials_(trials) {}

  // The likeliest first.
  void sort(std::vector<Edit>& edits) const;
  // At most three, and only those that stand out.
  std::vector<SuspectLine> suspect_lines(const std::vector<PartialEdit>& partial_edits) const;
  std::vector<SuspectLine> lines_of_rivals(const std::vector<Edit>& rivals) const;

 private:
  struct Lead {
    double weight;
    std::size_t file;
    std::size_t line;
    std::string evidence;
  };

  std::vector<SuspectLine> best_of(std::vector<Lead> leads) const;
  bool has_crashed_at(std::size_t file, std::size_t line) const;
  void add_lead_of(const PartialEdit& partial, std::vector<Lead>& leads) const;
  void add_leads_of_runs(std::size_t file, std::vector<Lead>& leads) const;

  const RepairTask& task_;
  const Editable& editable_;
  const EditBuilder& builder_;
  const Trials& trials_;
};

}  // namespace kaktus
