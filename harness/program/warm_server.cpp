#include "harness/program/warm_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/program/warm_runner.hpp"
#include "harness/sandbox/cores.hpp"

namespace kaktus {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds time_to_start{10};
constexpr std::size_t request_bytes = 512;

std::string ended_by_nuls(const std::vector<std::string>& arguments) {
  std::string bytes;
  for (const std::string& argument : arguments) bytes.append(argument) += '\0';
  return bytes;
}

// The server shares the descriptor's position.
bool refill(const Descriptor& file, std::string_view bytes) {
  const auto size = static_cast<ssize_t>(bytes.size());
  return ::pwrite(file.get(), bytes.data(), bytes.size(), 0) == size && ::ftruncate(file.get(), size) == 0 &&
         ::lseek(file.get(), 0, SEEK_SET) == 0;
}

}  // namespace

bool fit_a_warm_request(const std::vector<std::string>& arguments) {
  return ended_by_nuls(arguments).size() <= request_bytes;
}

WarmServer::WarmServer(Sandbox& sandbox, const Command& command) : core_(CorePin::current()) {
  // The server can open these pipes again and empty or fill them, which must not block us.
  for (const Descriptor* ours :
       {&output_.read_end, &errors_.read_end, &requests_.write_end, &replies_.read_end}) {
    ::fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }
  std::vector descriptors{input_.get(), output_.write_end.get(), errors_.write_end.get(),
                          requests_.read_end.get(), replies_.write_end.get()};
  if (std::ranges::count(command.environment, edit_note_setting) > 0) {
    note_ = memory_file();
    descriptors.push_back(note_.get());
  }
  process_ = sandbox.start(command, descriptors);
  await_reply(time_to_start, mib);
}

Capture WarmServer::run(const std::vector<std::string>& arguments, std::string_view input, Duration time,
                        std::size_t max_output_bytes, std::string_view note) {
  std::string request = ended_by_nuls(arguments);
  request.resize(request_bytes);
  if (!refill(input_, input) || (note_ && !refill(note_, note)) ||
      ::write(requests_.write_end.get(), request.data(), request_bytes) != request_bytes) {
    return {.facts = end(Stop::asked)};
  }
  return await_reply(time, max_output_bytes);
}

Capture WarmServer::await_reply(Duration time, std::size_t max_output_bytes) {
  const Clock::time_point started = Clock::now();
  Collector output(max_output_bytes, 0);
  Collector errors = errors_collector();
  std::array<pollfd, 5> watched{{{output_.read_end.get(), POLLIN, 0},
                                 {errors_.read_end.get(), POLLIN, 0},
                                 {replies_.read_end.get(), POLLIN, 0},
                                 {process_->descriptor(), POLLIN, 0},
                                 {interrupt_descriptor(), POLLIN, 0}}};
  const auto& [on_output, on_errors, on_reply, on_end, on_interrupt] = watched;
  std::optional<Facts> facts;
  while (!facts) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(started + time - Clock::now()).count();
    if (TEMP_FAILURE_RETRY(
            ::poll(watched.data(), watched.size(), static_cast<int>(std::max<long>(left, 0)))) < 0) {
      throw_errno("wait for a warm program");
    }
    throw_if_interrupted();
    // Output may have come between poll()'s look at it and at the reply. One read empties a pipe.
    if (on_output.revents != 0 || on_reply.revents != 0) output.read_from(on_output.fd);
    if (on_errors.revents != 0 || (on_reply.revents != 0 && note_)) errors.read_from(on_errors.fd);
    if (output.overflowed() || on_end.revents != 0) {
      facts = end(Stop::asked);
    } else if (on_reply.revents != 0) {
      facts = read_reply();
    } else if (left <= 0) {
      facts = end(Stop::cpu);
    }
  }
  facts->wall = std::chrono::duration_cast<Duration>(Clock::now() - started);
  const bool overflowed = output.overflowed();
  return {std::move(*facts), output.take(), overflowed, errors.take()};
}

Facts WarmServer::read_reply() {
  struct {
    std::int64_t status, cpu_microseconds, memory_kib;
  } reply{};
  if (::read(replies_.read_end.get(), &reply, sizeof reply) != sizeof reply) return end(Stop::asked);
  const auto status = static_cast<int>(reply.status);
  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .cpu = Duration(reply.cpu_microseconds),
          .peak_memory_bytes = static_cast<std::uint64_t>(reply.memory_kib) * kib};
}

// The launcher's figures are those of the server's whole life, so only its reason is kept.
Facts WarmServer::end(Stop reason) {
  process_->stop();
  const Facts last = std::exchange(process_, std::nullopt)->wait();
  return {.stop = last.stop == Stop::memory ? Stop::memory : reason};
}

}  // namespace kaktus
