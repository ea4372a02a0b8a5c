#include "harness/sandbox/capture.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"

namespace kaktus {

bool Collector::read_from(int descriptor) {
  std::array<char, 64 * kib> buffer;
  const ssize_t size = TEMP_FAILURE_RETRY(::read(descriptor, buffer.data(), buffer.size()));
  if (size < 0 && errno != EAGAIN) throw_errno("read a program's output");
  if (size <= 0) return false;

  const std::string_view chunk(buffer.data(), static_cast<std::size_t>(size));
  bytes_read_ += chunk.size();
  const std::size_t for_head = std::min(chunk.size(), head_bytes_ - head_.size());
  // Growing by doubling would hold two large copies at once; reserved pages cost nothing until they are used.
  if (head_.size() > 256 * kib) head_.reserve(std::min<std::size_t>(head_bytes_, 64 * mib));
  head_ += chunk.substr(0, for_head);
  tail_ += chunk.substr(for_head);
  if (const std::size_t kept = std::max<std::size_t>(tail_bytes_, 1); tail_.size() > kept) {
    tail_.erase(0, tail_.size() - kept);
    has_gap_ = true;
  }
  return true;
}

std::string Collector::take() {
  if (tail_bytes_ > 0) head_.append(has_gap_ ? "\n…\n" : "").append(tail_);
  return std::move(head_);
}

Collector errors_collector() {
  return {16 * kib, 16 * kib};
}

Capture run_and_capture(Sandbox& sandbox, const Command& command, std::string_view input,
                        std::size_t max_output_bytes, Collector errors) {
  const Descriptor input_file = sealed_memory_file(input);
  // Our copies of the write ends stay open, so that the program's exit wakes this thread once, not three
  // times.
  const Pipe output_pipe = make_pipe();
  const Pipe errors_pipe = make_pipe();
  Process process = sandbox.start(
      command, std::array{input_file.get(), output_pipe.write_end.get(), errors_pipe.write_end.get()});

  using Clock = std::chrono::steady_clock;
  const Clock::time_point started = Clock::now();
  Clock::time_point last_printed = started;
  Collector output(max_output_bytes, 0);
  std::array<pollfd, 4> watched{{{output_pipe.read_end.get(), POLLIN, 0},
                                 {errors_pipe.read_end.get(), POLLIN, 0},
                                 {process.descriptor(), POLLIN, 0},
                                 {interrupt_descriptor(), POLLIN, 0}}};
  auto& [on_output, on_errors, on_end, on_interrupt] = watched;
  // The last round sees the end with both pipes empty; `ended` makes sure that it looked at them afterwards.
  for (bool ended = false; !ended || on_output.revents != 0 || on_errors.revents != 0;) {
    ended = on_end.revents != 0;
    if (TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), -1)) < 0) throw_errno("wait for a program");
    throw_if_interrupted();
    if (on_errors.revents != 0) errors.read_from(on_errors.fd);
    if (on_output.revents != 0 && output.read_from(on_output.fd)) last_printed = Clock::now();
    if (on_output.revents != 0 && output.overflowed()) {
      process.stop();
      on_output.fd = -1;
    }
    // Had the launcher died, a survivor could keep the pipes busy for good.
    if ((on_end.revents & POLLHUP) != 0) break;
  }
  const bool overflowed = output.overflowed();
  const bool printed_to_the_end = 4 * (last_printed - started) > 3 * (Clock::now() - started);
  return {process.wait(), output.take(), overflowed, errors.take(), printed_to_the_end, errors.bytes_read()};
}

}  // namespace kaktus
