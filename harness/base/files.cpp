#include "harness/base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "harness/base/descriptor.hpp"
#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

// A file that is too large is refused before any of it is read, and a stream once it has passed the limit.
void read_in_chunks(int descriptor, const std::string& name, std::uint64_t max_bytes,
                    const std::function<void(std::string_view)>& take) {
  struct stat status {};
  ::fstat(descriptor, &status);
  check_size(name, S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0, max_bytes);
  std::array<char, 64 * kib> buffer;
  for (std::uint64_t bytes = 0;;) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return;
    if (count < 0) {
      if (errno != EINTR) throw_path_errno("read " + name);
      throw_if_interrupted();
      continue;
    }
    bytes += static_cast<std::uint64_t>(count);
    check_size(name, bytes, max_bytes);
    take({buffer.data(), static_cast<std::size_t>(count)});
  }
}

Descriptor open_file(const fs::path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_path_errno("read " + path.string());
  return file;
}

}  // namespace

Descriptor create_file(const fs::path& path) {
  const auto open = [&] { return ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666); };
  Descriptor file(open());
  if (!file && errno == ENOENT && path.has_parent_path()) {
    make_folders(path.parent_path());
    file = Descriptor(open());
  }
  if (!file) throw_path_errno("write " + path.string());
  return file;
}

bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX";
}

void check_size(const std::string& name, std::uint64_t bytes, std::uint64_t max_bytes) {
  if (bytes > max_bytes)
    throw PastLimit(fmt::format("{} is larger than the limit of {}", name, format_size(max_bytes)));
}

std::string read_all(int descriptor, const std::string& name, std::size_t max_bytes) {
  std::string bytes;
  struct stat status {};
  const bool has_size = ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  // A text that grows is for a moment held twice.
  if (has_size && static_cast<std::size_t>(status.st_size) <= max_bytes)
    bytes.reserve(static_cast<std::size_t>(status.st_size));
  read_in_chunks(descriptor, name, max_bytes, [&](std::string_view chunk) { bytes += chunk; });
  return bytes;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  return read_all(open_file(path).get(), path, max_bytes);
}

void copy_bytes(const fs::path& from, const fs::path& to, std::uint64_t max_bytes) {
  const Descriptor source = open_file(from);
  const Descriptor target = create_file(to);
  read_in_chunks(source.get(), from, max_bytes,
                 [&](std::string_view chunk) { write_all(target.get(), chunk, to); });
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_all(create_file(path).get(), bytes, path.string());
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  // Renaming would replace the link or the device itself, such as /dev/stdout.
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_file(path, bytes);

  const fs::path draft = path.parent_path() / fmt::format(".kaktus-{}.part", ::gettid());
  try {
    const Descriptor file = create_file(draft);
    write_all(file.get(), bytes, path.string());
    if (::fsync(file.get()) != 0) throw_errno("write " + path.string());
    if (::rename(draft.c_str(), path.c_str()) != 0) throw_path_errno("write " + path.string());
  } catch (const std::runtime_error&) {
    fs::remove(draft, error);
    throw;
  }
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  errno = error.value();
  if (error) throw_path_errno("make the folder " + path.string());
}

void make_output_folder(const fs::path& path) {
  make_folders(path);
  if (::access(path.c_str(), W_OK | X_OK) != 0) throw_path_errno("write in " + path.string());
}

Descriptor lock_folder(const fs::path& folder) {
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock) throw_path_errno("write in " + folder.string());
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw UsageError("another kaktus is writing " + folder.string() + "; wait for it");
  return lock;
}

fs::path set_aside(const fs::path& file) {
  fs::path aside = file.string() + ".edited";
  while (fs::exists(fs::symlink_status(aside))) aside += "~";
  fs::rename(file, aside);
  return aside;
}

std::vector<std::string> list_files(const fs::path& folder, Links links, std::size_t max_files) {
  const auto options =
      links == Links::follow ? fs::directory_options::follow_directory_symlink : fs::directory_options::none;
  const std::size_t prefix = (folder / "").native().size();
  std::vector<std::string> files;
  std::size_t entries = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, options, error); !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code unreachable;
    if (is_litter(entry->path().filename()) || (links == Links::skip && entry->is_symlink())) {
      entry.disable_recursion_pending();
    } else if (std::cmp_greater(entry.depth(), max_folder_depth)) {
      throw PastLimit(fmt::format("{} nests folders more than {} deep", folder.string(), max_folder_depth));
    } else if (entry->is_regular_file(unreachable) || unreachable) {
      // A broken link is listed, so that reading it fails aloud.
      files.push_back(entry->path().native().substr(prefix));
    }
    // Folders count too, since links can make a few of them into billions.
    if (++entries > 2 * max_files || files.size() > max_files) {
      throw PastLimit(fmt::format("{} holds more than the limit of {} files", folder.string(), max_files));
    }
  }
  errno = error.value();
  if (error) throw_path_errno("list " + folder.string());
  std::ranges::sort(files, natural_less);
  return files;
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!is_litter(entry.path().filename())) entries.push_back(entry);
  }
  std::ranges::sort(
      entries, [](const fs::path& a, const fs::path& b) { return natural_less(a.native(), b.native()); });
  return entries;
}

std::string own_name_of(const fs::path& path) {
  return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return (path / "").native().starts_with((folder / "").native());
}

bool leads_out(const fs::path& path) {
  return path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0;
}

TemporaryFolder::TemporaryFolder(const fs::path& parent, const std::string& prefix) {
  std::string name = parent / (prefix + "XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) throw_errno("make a folder in " + parent.string());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace kaktus
