#include "harness/sandbox/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/sandbox/proc.hpp"

namespace kaktus {
namespace {

thread_local int pinned_core = -1;

void move_to(int core) {
  cpu_set_t mask{};
  for (const int allowed : allowed_cores()) {
    if (core < 0 || core == allowed) CPU_SET(static_cast<std::size_t>(allowed), &mask);
  }
  pinned_core = ::sched_setaffinity(0, sizeof mask, &mask) == 0 ? core : -1;
}

// Lowers `cores` to a quota written as "MICROSECONDS PERIOD". "max" and -1 mean none.
void apply_quota(const std::string& quota, std::size_t& cores) {
  char* rest = nullptr;
  const long granted = std::strtol(quota.c_str(), &rest, 10);
  const long period = std::strtol(rest, nullptr, 10);
  if (granted > 0 && period > 0) cores = std::min(cores, static_cast<std::size_t>(granted / period));
}

}  // namespace

const std::vector<int>& allowed_cores() {
  static const std::vector<int> cores = [] {
    cpu_set_t mask{};
    ::sched_getaffinity(0, sizeof mask, &mask);
    std::vector<int> allowed;
    for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &mask)) allowed.push_back(static_cast<int>(core));
    }
    return allowed;
  }();
  return cores;
}

std::size_t usable_cores() {
  std::size_t cores = allowed_cores().size();
  const std::string root = "/sys/fs/cgroup";
  apply_quota(
      read_kernel_file(root + "/cpu/cpu.cfs_quota_us") + read_kernel_file(root + "/cpu/cpu.cfs_period_us"),
      cores);
  const std::string groups = read_kernel_file("/proc/self/cgroup");
  for (const std::string_view line : split_lines(groups)) {
    if (!line.starts_with("0::/")) continue;
    std::filesystem::path group = root;
    apply_quota(read_kernel_file(group / "cpu.max"), cores);
    for (const auto& step : std::filesystem::path(line.substr(4))) {
      apply_quota(read_kernel_file((group /= step) / "cpu.max"), cores);
    }
  }
  return std::max<std::size_t>(cores, 1);
}

CorePin::CorePin(int first_core, std::size_t worker) : before_(pinned_core) {
  const std::vector<int>& cores = allowed_cores();
  if (cores.empty()) return;
  const auto first = static_cast<std::size_t>(std::ranges::find(cores, first_core) - cores.begin());
  move_to(cores[(first + worker) % cores.size()]);
}

CorePin::~CorePin() {
  move_to(before_);
}

int CorePin::current() {
  return pinned_core;
}

}  // namespace kaktus
