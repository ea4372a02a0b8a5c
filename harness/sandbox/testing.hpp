#pragma once

// For tests only: tiny C programs that try one thing in the sandbox.

#include <chrono>

#include <gmock/gmock.h>

#include "harness/base/testing.hpp"
#include "harness/sandbox/capture.hpp"

namespace kaktus::testing {

class Probe {
 public:
  // `body` is main's, and `before` stands above it.
  explicit Probe(const std::string& body, const std::string& before = "") {
    std::string source = "#define _GNU_SOURCE\n";
    for (const char* header : {"errno", "fcntl", "pthread", "sched", "signal", "stdio", "stdlib", "string",
                               "unistd", "sys/mman", "sys/prctl", "sys/resource", "sys/socket", "sys/stat",
                               "sys/syscall", "sys/time", "sys/wait", "sys/xattr"}) {
      source += "#include <" + std::string(header) + ".h>\n";
    }
    folder.write("probe.c", source + before + "\nint main(int count, char** words) {\n" + body + "\n}\n");
    const Ran built = folder.shell("gcc -w -static probe.c -o probe && chmod 755 probe");
    if (built.exit_code != 0) throw std::runtime_error(built.err);
    command.folder = folder.path();
  }

  Capture run(Sandbox& sandbox, std::string_view input = "") const {
    return run_and_capture(sandbox, command, input, mib);
  }

  Scratch folder;
  Command command{
      .arguments = {"./probe"},
      .limits = {.cpu = std::chrono::seconds(5), .wall = std::chrono::seconds(10), .memory_bytes = 64 * mib}};
};

// Whether a process with this name is alive.
inline bool is_running(const std::string& name) {
  return Scratch().shell("grep -qs '^[0-9]* (" + name + ") [^Z]' /proc/[0-9]*/stat").exit_code == 0;
}

}  // namespace kaktus::testing
