#pragma once

#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/sandbox/command.hpp"
#include "harness/sandbox/launcher/kernel.hpp"

namespace kaktus::launcher {

// Starts the command as the leader of a new process group, and returns its id. A failure before the program's
// first instruction is thrown, so it can never look like the program's exit code.
int spawn(const Pass& pass, const Command& command, const std::vector<Descriptor>& descriptors, int ruleset);

}  // namespace kaktus::launcher
