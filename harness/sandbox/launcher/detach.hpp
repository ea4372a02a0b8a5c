#pragma once

namespace kaktus::launcher {

// Drops all that the launcher inherited and a program must not: descriptors, signal settings, the terminal,
// limits, root. Returns whether it became the sandbox's user.
bool detach_from_caller();

}  // namespace kaktus::launcher
