#include "harness/base/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <chrono>
#include <csignal>

#include "harness/base/error.hpp"

namespace kaktus {
namespace {

using Clock = std::chrono::steady_clock;

// `timeout` signals a process and then its group, which must not count as asking twice.
constexpr std::chrono::milliseconds same_request{500};

std::atomic<int> caught_signal = 0;
std::atomic<Clock::time_point> caught_at;
std::atomic<int> wake_up = -1;

void on_signal(int number) {
  if (caught_at.load() == Clock::time_point()) {
    caught_at = Clock::now();
    caught_signal = number;
    ::eventfd_write(wake_up, 1);
  } else if (Clock::now() - caught_at.load() > same_request) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

void catch_interrupts() {
  if (wake_up >= 0) return;
  wake_up = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (wake_up < 0) throw_errno("watch for Ctrl-C");
  struct sigaction action {};
  action.sa_handler = on_signal;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    ::sigaction(number, nullptr, &before);
    const bool under_nohup = number == SIGHUP && before.sa_handler == SIG_IGN;
    if (!under_nohup) ::sigaction(number, &action, nullptr);
  }
}

int interrupting_signal() {
  return caught_signal;
}

void throw_if_interrupted() {
  if (caught_signal != 0) throw Interrupted{};
}

void forget_interrupt() {
  eventfd_t count = 0;
  ::eventfd_read(wake_up, &count);
  caught_signal = 0;
}

int interrupt_descriptor() {
  return wake_up;
}

}  // namespace kaktus
