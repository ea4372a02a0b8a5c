#pragma once

#include <stdexcept>
#include <string>

namespace kaktus {

// The call or a configuration file is wrong: exit 2. The message names the place and the cure.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A file or folder is past a stated limit. Where it is a student's, that is no fault of the call.
struct PastLimit : UsageError {
  using UsageError::UsageError;
};

// kaktus, the machine or a problem's own program failed: JE and exit 3. A student's failure is a value, never
// an exception.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws a JudgeError that reads "cannot <action>: <what errno says>".
[[noreturn]] void throw_errno(const std::string& action);

// As throw_errno, for a path that the user named: a UsageError, unless the machine ran out of something.
[[noreturn]] void throw_path_errno(const std::string& action);

}  // namespace kaktus
