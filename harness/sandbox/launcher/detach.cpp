#include "harness/sandbox/launcher/detach.hpp"

#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "harness/base/descriptor.hpp"
#include "harness/sandbox/command.hpp"
#include "harness/sandbox/launcher/kernel.hpp"
#include "harness/sandbox/proc.hpp"

namespace kaktus::launcher {
namespace {

void close_inherited_descriptors() {
  const std::vector<int> open = numbered_entries("/proc/self/fd");
  if (open.empty())
    throw std::system_error(ENOENT, std::generic_category(), "measure programs without /proc");
  for (const int descriptor : open) {
    if (descriptor > STDERR_FILENO) ::close(descriptor);
  }
}

void reset_signals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
}

void set_limit(__rlimit_resource resource, rlim_t wanted) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
  check(::setrlimit(resource, &limit), "set a resource limit");
}

void set_common_limits() {
  // 1 rather than 0 also stops a core dump that is piped to a handler.
  set_limit(RLIMIT_CORE, 1);
  set_limit(RLIMIT_NOFILE, 256);
  set_limit(RLIMIT_AS, RLIM_INFINITY);
  set_limit(RLIMIT_DATA, RLIM_INFINITY);
}

// Should the machine run out of memory between two samples, the kernel takes a program before anything else.
void volunteer_for_oom_killer() {
  const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t optional = ::write(score.get(), "1000", 4);
}

bool leave_root() {
  // A container may lack the right or the user. Root then stays, without its capabilities.
  return ::geteuid() == 0 && ::setgroups(0, nullptr) == 0 &&
         ::setresgid(sandbox_user, sandbox_user, sandbox_user) == 0 &&
         ::setresuid(sandbox_user, sandbox_user, sandbox_user) == 0;
}

void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  check(::syscall(SYS_capset, &header, none.data()), "drop its capabilities");
  check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up gaining privileges");
}

}  // namespace

bool detach_from_caller() {
  close_inherited_descriptors();
  reset_signals();
  check(::setsid(), "start a session");
  check(::chdir("/"), "leave the caller's folder");
  ::umask(022);
  set_common_limits();
  volunteer_for_oom_killer();
  const bool changed_user = leave_root();
  drop_capabilities();
  // Keeps programs, which have the same user, out of the launcher's memory and descriptors.
  check(::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "close its memory");
  check(::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt orphans");
  return changed_user;
}

}  // namespace kaktus::launcher
