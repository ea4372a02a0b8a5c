#include "harness/base/error.hpp"

#include <cerrno>
#include <system_error>

namespace kaktus {
namespace {

std::string errno_message(const std::string& action, int error) {
  return "cannot " + action + ": " + std::generic_category().message(error);
}

}  // namespace

void throw_errno(const std::string& action) {
  throw JudgeError(errno_message(action, errno));
}

void throw_path_errno(const std::string& action) {
  const int error = errno;
  for (const int of_path : {ENOENT, ENOTDIR, EISDIR, EACCES, EEXIST, ELOOP, ENAMETOOLONG, EROFS}) {
    if (error == of_path) throw UsageError(errno_message(action, error));
  }
  throw JudgeError(errno_message(action, error));
}

}  // namespace kaktus
