#pragma once

#include "harness/stress/trials.hpp"

namespace kaktus {

// What became of an edit that was built by itself.
struct EditCheck {
  bool holds = false;
  std::optional<CaseData> defeater;
  std::size_t stored_passed = 0;
  std::size_t new_passed = 0;
  // Inputs that the solution fails as it is, and passes with the edit.
  std::vector<std::pair<CaseData, Evaluation>> mended;
};

// Fresh processes run the counterexample and every stored case. Then a search goes near the inputs on which
// the edit matters, and on to new ones. An edit does not hold where the time did not allow all that.
EditCheck check_edit(const RepairTask& task, const Trials& trials, TestedProgram& original,
                     TestedProgram& edited, std::uint64_t seed, RepairClock::time_point deadline);

}  // namespace kaktus
