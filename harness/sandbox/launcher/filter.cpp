#include "harness/sandbox/launcher/filter.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <seccomp.h>

#include "harness/base/text.hpp"
#include "harness/sandbox/launcher/allow_list.hpp"

namespace kaktus::launcher {
namespace {

// Linux 5.0 to 5.4 can hold a call but not let it through, and no probe tells them apart.
bool kernel_can_supervise() {
  utsname system{};
  constexpr unsigned api_with_notifications = 5;
  return ::seccomp_api_get() >= api_with_notifications && ::uname(&system) == 0 &&
         !natural_less(system.release, "5.5");
}

long load(std::vector<sock_filter> instructions, unsigned long flags) {
  const sock_fprog program{static_cast<unsigned short>(instructions.size()), instructions.data()};
  // Without SPEC_ALLOW, kernels before 5.16 slow the program down against attacks on its own memory.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
}

}  // namespace

Filter::Filter(const Pass& pass, bool may_supervise) {
  if (may_supervise && kernel_can_supervise()) {
    listener_ =
        Descriptor(static_cast<int>(load(compile_allow_list(pass, true), SECCOMP_FILTER_FLAG_NEW_LISTENER)));
  }
  loaded_ = listener_ || load(compile_allow_list(pass, false), 0) == 0;
}

std::optional<HeldCall> Filter::next_call() const {
  seccomp_notif held{};
  if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &held) != 0) return std::nullopt;
  const std::unique_ptr<char, void (*)(void*)> name(
      ::seccomp_syscall_resolve_num_arch(held.data.arch, held.data.nr), std::free);
  HeldCall call{.id = held.id, .name = name ? name.get() : ""};
  std::ranges::copy(held.data.args, call.arguments.begin());
  return call;
}

void Filter::let_through(const HeldCall& call) const {
  seccomp_notif_resp answer{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void Filter::fail(const HeldCall& call, int error) const {
  seccomp_notif_resp answer{.id = call.id, .error = -error};
  ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace kaktus::launcher
