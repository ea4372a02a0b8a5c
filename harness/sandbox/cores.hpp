#pragma once

#include <cstddef>
#include <vector>

namespace kaktus {

// The affinity mask that kaktus was given, read before any thread narrows its own.
const std::vector<int>& allowed_cores();

// How many programs can really run at once, given the affinity mask and the control group's CPU quota.
std::size_t usable_cores();

// Keeps the calling thread on one core while it lives, and with it the programs that the thread starts.
// Passing work between cores costs more than a small program's whole run.
class CorePin {
 public:
  // Worker 0 takes the core that `first_core` names, and further workers the next allowed ones in turn.
  CorePin(int first_core, std::size_t worker);
  CorePin(const CorePin&) = delete;
  CorePin& operator=(const CorePin&) = delete;
  ~CorePin();

  // The calling thread's core, or -1 when it has none.
  static int current();

 private:
  int before_;
};

}  // namespace kaktus
