#include "harness/sandbox/launcher/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>

#include <algorithm>

namespace kaktus::launcher {
namespace {

// The kernel's headers on the build machine may be older than the kernel that runs us.
struct RulesetAttributes {
  std::uint64_t handled_files;
  std::uint64_t handled_network;
  std::uint64_t scoped;
};
constexpr std::uint64_t refer = 1U << 13U;
constexpr std::uint64_t truncate = 1U << 14U;
constexpr std::uint64_t bind_and_connect_tcp = 0b11;
constexpr std::uint64_t abstract_sockets_and_signals = 0b11;

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                  LANDLOCK_ACCESS_FS_MAKE_REG | refer | truncate;
constexpr std::uint64_t of_files =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate;

RulesetAttributes all_that_is_handled(int abi) {
  return {.handled_files = (refer - 1) | (abi >= 2 ? refer : 0) | (abi >= 3 ? truncate : 0),
          .handled_network = abi >= 4 ? bind_and_connect_tcp : 0,
          .scoped = abi >= 6 ? abstract_sockets_and_signals : 0};
}

void grant(int ruleset, const std::string& path, std::uint64_t rights) {
  const Descriptor target(::open(path.c_str(), O_PATH | O_CLOEXEC));
  // What this user cannot reach needs no rule.
  if (!target && (errno == ENOENT || errno == EACCES)) return;
  struct stat status {};
  check(target ? ::fstat(target.get(), &status) : -1, "open a path for Landlock");
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & of_files, target.get()};
  check(::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
        "add a Landlock rule");
}

}  // namespace

Landlock::Landlock(const Pass& pass, int max_abi) : pass_(pass) {
  const long offered = pass.call(SYS_landlock_create_ruleset, 0, 0, LANDLOCK_CREATE_RULESET_VERSION);
  abi_ = std::clamp(static_cast<int>(offered), 0, max_abi);
}

int Landlock::ruleset_for(const Command& command) {
  const bool is_prepared = ruleset_ && command.folder == prepared_for_.folder &&
                           command.policy.readable == prepared_for_.policy.readable &&
                           command.policy.writes_in_folder == prepared_for_.policy.writes_in_folder;
  if (abi_ > 0 && !is_prepared) {
    ruleset_ = make_ruleset(command);
    prepared_for_ = command;
  }
  return ruleset_.get();
}

Descriptor Landlock::make_ruleset(const Command& command) const {
  const RulesetAttributes handled = all_that_is_handled(abi_);
  const long made = pass_.call(SYS_landlock_create_ruleset, reinterpret_cast<long>(&handled), sizeof handled);
  Descriptor ruleset(static_cast<int>(check(made, "make a Landlock ruleset")));
  const std::uint64_t reading_and_writing = (reading | writing) & handled.handled_files;
  for (const std::string& path : command.policy.readable) grant(ruleset.get(), path, reading);
  grant(ruleset.get(), "/dev/null", reading_and_writing);
  grant(ruleset.get(), command.folder, command.policy.writes_in_folder ? reading_and_writing : reading);
  return ruleset;
}

}  // namespace kaktus::launcher
