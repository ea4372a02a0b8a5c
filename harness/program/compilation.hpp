#pragma once

#include <memory>
#include <string>

#include "harness/program/host.hpp"
#include "harness/program/toolchain.hpp"
#include "harness/source/sources.hpp"

namespace kaktus {

inline constexpr std::chrono::seconds time_for_own_builds{120};

// The runs of compilers that make one folder.
struct Compilation {
  std::vector<SourceFile> files;
  std::vector<Words> commands;  // an empty one is passed over
  Words also_readable;
  Duration time{};
  std::map<std::string, std::string> renamed;
  bool keeps_all_words = false;  // as bytes, for kaktus to read and not to show
};

struct Compiled {
  std::shared_ptr<const TemporaryFolder>
      folder;           // the files and the products, read-only; null after a failure
  std::string message;  // the last compiler's words
  bool hit_limit = false;
};

// The compiler works in a scratch folder of its own, from which only regular files are taken.
Compiled run_compiler(Host& host, const Toolchain& toolchain, const Compilation& compilation);

}  // namespace kaktus
