#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <string>
#include <system_error>

namespace kaktus::launcher {

// Throws unless a system call succeeded. `action` follows "cannot" in the message.
template <typename Result>
Result check(Result result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

// The launcher lives under the same filter as its programs, since loading one for each child would cost a
// fifth of a small run. What only the launcher may do passes by a random number in an argument that the
// kernel ignores. exec wipes the number from a child, and a wrong guess is a forbidden call.
class Pass {
 public:
  explicit Pass(std::uint64_t secret) : secret_(secret) {}

  std::uint64_t secret() const { return secret_; }

  long call(long number, long first, long second = 0, long third = 0) const {
    return ::syscall(number, first, second, third, 0L, 0L, secret_);
  }

 private:
  std::uint64_t secret_;
};

}  // namespace kaktus::launcher
