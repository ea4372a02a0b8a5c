#include "harness/cli/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include "harness/base/unicode.hpp"
#include "harness/cli/console.hpp"
#include "harness/report/style.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

// A line that wraps cannot be redrawn. Spaces wipe it, since NO_COLOR users want no escape codes at all.
void redraw(const std::string& status) {
  winsize window{};
  ::ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  const std::size_t width = window.ws_col > 8 ? window.ws_col - 1U : 79;
  std::string line = printable_line(status, width - 4);
  if (display_width(line) < width) line.append(width - display_width(line), ' ');
  std::fputs(("\r" + line + "\r").c_str(), stderr);
}

}  // namespace

Progress::Progress(const std::string& first_status)
    : is_terminal_(is_live_terminal(STDERR_FILENO)), due_(std::chrono::steady_clock::now() + 5s) {
  if (is_terminal_) show(first_status);
}

Progress::~Progress() {
  if (is_terminal_) redraw("");
}

void Progress::update(const std::function<std::string()>& status) {
  const std::lock_guard lock(mutex_);
  if (std::chrono::steady_clock::now() >= due_) show(status());
}

void Progress::show(const std::string& status) {
  due_ = std::chrono::steady_clock::now() + (is_terminal_ ? 100ms : 5000ms);
  if (is_terminal_) {
    redraw(status);
  } else {
    tell(status);
  }
}

}  // namespace kaktus
