#pragma once

#include <string>
#include <vector>

namespace kaktus {

// The entries of a folder in /proc that are numbers: processes in "/proc", threads in "/proc/PID/task".
std::vector<int> numbered_entries(const std::string& folder);

// The first 4 KiB of a file in /proc or /sys; empty when it is gone.
std::string read_kernel_file(const std::string& path);

}  // namespace kaktus
