#include "harness/program/cache.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::chrono::days max_idle_time{30};

// Hashing a precompiled header would cost a tenth of the build that it speeds up, so only its size is
// checked.
constexpr std::uint64_t max_hashed_bytes = 32 * mib;

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink() && entry.is_regular_file())
      files.push_back(entry.path().lexically_relative(folder));
  }
  std::ranges::sort(files);
  return files;
}

std::string digest_of(const fs::path& folder) {
  Fingerprint digest;
  for (const fs::path& name : files_in(folder)) {
    const std::uintmax_t size = fs::file_size(folder / name);
    digest.add(name.native())
        .add(size > max_hashed_bytes ? std::to_string(size) : read_file(folder / name, size));
  }
  return digest.value();
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  for (const fs::path& name : files_in(from)) {
    fs::create_directories((to / name).parent_path());
    std::error_code on_another_device;
    fs::create_hard_link(from / name, to / name, on_another_device);
    if (on_another_device) fs::copy_file(from / name, to / name);
  }
}

void remove_idle_entries(const fs::path& folder) {
  const auto oldest_kept = fs::file_time_type::clock::now() - max_idle_time;
  const fs::path stamp = folder / "swept";
  std::error_code never;
  if (fs::last_write_time(stamp, never) > fs::file_time_type::clock::now() - std::chrono::days(1)) return;
  write_file(stamp, "");
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.last_write_time() < oldest_kept) fs::remove_all(entry);
  }
}

}  // namespace

bool Cache::restore(const std::string& key, const fs::path& into) const {
  const fs::path entry = folder_ / key;
  std::error_code ignored;
  if (folder_.empty() || !fs::exists(entry, ignored)) return false;
  try {
    link_or_copy(entry / "files", into);
    if (digest_of(into) == read_file(entry / "digest", kib)) {
      fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
      return true;
    }
  } catch (const std::runtime_error&) {
    // As for a wrong digest.
  }
  fs::remove_all(entry, ignored);
  for (const fs::directory_entry& restored : fs::directory_iterator(into)) fs::remove_all(restored);
  return false;
}

void Cache::remove(const std::string& key) const {
  std::error_code ignored;
  if (!folder_.empty() && !key.empty()) fs::remove_all(folder_ / key, ignored);
}

void Cache::store(const std::string& key, const fs::path& from) const {
  if (folder_.empty()) return;
  try {
    // Builds are other students' work.
    if (fs::create_directories(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    const TemporaryFolder draft(folder_);
    link_or_copy(from, draft.path() / "files");
    write_file(draft.path() / "digest", digest_of(from));
    fs::rename(draft.path(), folder_ / key);
    remove_idle_entries(folder_);
  } catch (const std::runtime_error&) {
    // The cache is full or read-only, or another kaktus stored this entry first.
  }
}

}  // namespace kaktus
