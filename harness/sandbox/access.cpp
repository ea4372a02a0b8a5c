#include "harness/sandbox/access.hpp"

#include <glob.h>

#include <algorithm>
#include <set>
#include <span>

#include "harness/base/files.hpp"

namespace kaktus {
namespace {

std::vector<fs::path> resolved(const std::vector<fs::path>& paths) {
  std::vector<fs::path> real_paths;
  for (const fs::path& path : paths) {
    std::error_code missing;
    if (fs::path real = fs::canonical(path, missing); !missing) real_paths.push_back(std::move(real));
  }
  return real_paths;
}

std::vector<fs::path> matches(const std::string& pattern) {
  glob_t found{};
  ::glob(pattern.c_str(), GLOB_NOCHECK, nullptr, &found);
  std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  ::globfree(&found);
  return paths;
}

void grant(const fs::path& path, const std::vector<fs::path>& hidden, std::set<std::string>& granted) {
  if (std::ranges::count(hidden, path) > 0) return;
  if (std::ranges::none_of(hidden, [&](const fs::path& secret) { return is_within(secret, path); })) {
    granted.insert(path);
    return;
  }
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
    // Granting a link would grant its target, wherever that is.
    if (!entry.is_symlink()) grant(entry.path(), hidden, granted);
  }
}

}  // namespace

std::vector<std::string> basic_paths() {
  return {"/dev/zero",       "/dev/random",         "/dev/urandom",           "/etc/localtime",
          "/usr/lib/locale", "/usr/share/zoneinfo", "/sys/devices/system/cpu"};
}

std::vector<std::string> installed_paths(const fs::path& prefix) {
  std::vector<std::string> paths;
  for (const char* name : {"bin", "conf", "include", "lib", "lib64", "libexec"})
    paths.push_back(prefix / name);
  return paths;
}

std::vector<std::string> readable_without(const std::vector<std::string>& patterns,
                                          const std::vector<fs::path>& hidden) {
  const std::vector<fs::path> really_hidden = resolved(hidden);
  std::set<std::string> granted;
  for (const std::string& pattern : patterns) {
    for (const fs::path& path : resolved(matches(pattern))) grant(path, really_hidden, granted);
  }
  return {granted.begin(), granted.end()};
}

bool open_to_others(const fs::path& path) {
  std::error_code error;
  for (fs::path step = fs::canonical(path, error); !error; step = step.parent_path()) {
    if ((fs::status(step, error).permissions() & fs::perms::others_exec) == fs::perms::none) return false;
    if (step == step.root_path()) return !error;
  }
  return false;
}

}  // namespace kaktus
