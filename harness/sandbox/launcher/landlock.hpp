#pragma once

#include <string>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/sandbox/command.hpp"
#include "harness/sandbox/launcher/kernel.hpp"

namespace kaktus::launcher {

// Makes the Landlock ruleset for a command, and keeps the last since the next command is mostly the same.
class Landlock {
 public:
  Landlock(const Pass& pass, int max_abi);

  int abi() const { return abi_; }
  // -1 without Landlock.
  int ruleset_for(const Command& command);

 private:
  Descriptor make_ruleset(const Command& command) const;

  Pass pass_;
  int abi_;
  Descriptor ruleset_;
  Command prepared_for_;
};

}  // namespace kaktus::launcher
