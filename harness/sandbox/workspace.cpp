#include "harness/sandbox/workspace.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <cstdlib>

#include "harness/base/error.hpp"
#include "harness/base/installation.hpp"
#include "harness/sandbox/access.hpp"

namespace kaktus {
namespace {

constexpr const char* prefix = "kaktus-work-";
// Made once the workspace is locked, so that a sweep never takes one that is just being set up.
constexpr const char* in_use_mark = "in-use";

fs::path usable_parent(bool changed_user) {
  const std::string chosen = environment_variable("TMPDIR");
  for (const char* folder : {chosen.c_str(), "/tmp", "/var/tmp"}) {
    struct statvfs system {};
    const bool usable = ::access(folder, W_OK | X_OK) == 0 && ::statvfs(folder, &system) == 0 &&
                        (system.f_flag & ST_NOEXEC) == 0 && (!changed_user || open_to_others(folder));
    if (usable) return fs::canonical(folder);
  }
  throw JudgeError("programs cannot be run from /tmp or /var/tmp; set TMPDIR to a folder that allows it");
}

Descriptor lock(const fs::path& folder, int how) {
  Descriptor handle(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return handle && ::flock(handle.get(), how) == 0 ? std::move(handle) : Descriptor();
}

void remove_abandoned(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    if (!entry.path().filename().native().starts_with(prefix)) continue;
    if (!fs::exists(entry.path() / in_use_mark, ignored)) continue;
    const Descriptor unused = lock(entry, LOCK_EX | LOCK_NB);
    struct stat status {};
    if (unused && ::fstat(unused.get(), &status) == 0 && status.st_uid == ::geteuid())
      fs::remove_all(entry, ignored);
  }
}

}  // namespace

Workspace::Workspace(const Layers& layers)
    : changed_user_(layers.changed_user), root_(usable_parent(changed_user_), prefix) {
  remove_abandoned(path().parent_path());
  lock_ = lock(path(), LOCK_EX);
  if (lock_) write_file(path() / in_use_mark, "");
  if (changed_user_) fs::permissions(path(), fs::perms(0711));
}

std::unique_ptr<TemporaryFolder> Workspace::make_folder() const {
  return std::make_unique<TemporaryFolder>(path(), "");
}

void Workspace::open_for_reading(const fs::path& folder) {
  fs::permissions(folder, fs::perms(0755));
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink()) fs::permissions(entry, fs::perms(0755));
  }
}

void Workspace::open_for_writing(const fs::path& folder) const {
  if (!changed_user_) return;
  const auto hand_over = [](const fs::path& path) {
    if (::lchown(path.c_str(), sandbox_user, sandbox_user) != 0) throw_errno("hand over " + path.string());
  };
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) hand_over(entry);
  hand_over(folder);
}

}  // namespace kaktus
