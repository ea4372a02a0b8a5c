#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/program/executable.hpp"
#include "harness/program/toolchain.hpp"

namespace kaktus {

// The limits of one run, as a problem states them.
struct RunLimits {
  Duration time = std::chrono::seconds(2);
  std::uint64_t memory_bytes = 256 * mib;
  std::optional<std::uint64_t> stack_bytes;  // without it, the stack may use all the memory
  std::uint64_t output_bytes = 8 * mib;
  // How far past `time` a program may run on. It is still a TLE, but one that ends there may be the fault of
  // the runs beside it.
  Duration overtime{};
  bool errors_are_output = false;  // standard error counts toward `output_bytes`
};

// Something that can be run, in a read-only folder of its own. It lives no longer than its Builder.
struct Program {
  const Language* language = nullptr;
  const Toolchain* toolchain = nullptr;
  std::shared_ptr<const TemporaryFolder> folder;
  std::string main;
  Executable executable;
  std::map<std::string, std::string> renamed;
  std::shared_ptr<const TemporaryFolder> prebuilt;  // by its row; may be null
  Words defines;                                    // such as ONLINE_JUDGE
  LocalFiles local_files;
  bool starts_processes = false;
  std::size_t attempt = 0;  // the one of its plan that built it

  // `words` is the row's `run`, or another command with the same placeholders.
  Command command(const Words& words, const RunLimits& limits) const;
};

// A tool's words with the student's file names in place of ours, and without our folder.
std::string in_students_terms(std::string_view text, const fs::path& folder,
                              const std::map<std::string, std::string>& renamed);

}  // namespace kaktus
