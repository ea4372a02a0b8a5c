#include "harness/base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include <fmt/core.h>

#include "harness/base/descriptor.hpp"
#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr int max_folder_depth = 32;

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

std::string read_all(int descriptor, const std::string& name, std::size_t max_bytes) {
  std::string bytes;
  std::array<char, 65536> buffer;
  while (true) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0) {
      if (errno != EINTR) throw_path_errno("read " + name);
      throw_if_interrupted();
      continue;
    }
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
    if (bytes.size() > max_bytes) {
      throw UsageError(fmt::format("{} is larger than the limit of {}", name, format_size(max_bytes)));
    }
  }
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_path_errno("read " + path.string());
  return read_all(file.get(), path.string(), max_bytes);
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

std::vector<std::string> list_files(const fs::path& folder, Links links, std::size_t max_files) {
  const auto options =
      links == Links::follow ? fs::directory_options::follow_directory_symlink : fs::directory_options::none;
  const std::size_t prefix = (folder / "").native().size();
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, options, error); !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code unreachable;
    if (is_litter(entry->path().filename()) || (links == Links::skip && entry->is_symlink())) {
      entry.disable_recursion_pending();
    } else if (entry.depth() > max_folder_depth) {
      throw UsageError(fmt::format("{} nests folders more than {} deep", folder.string(), max_folder_depth));
    } else if (entry->is_regular_file(unreachable) || unreachable) {
      // A broken link is listed, so that reading it fails aloud.
      files.push_back(entry->path().native().substr(prefix));
    }
    if (files.size() > max_files) {
      throw UsageError(fmt::format("{} holds more than the limit of {} files", folder.string(), max_files));
    }
  }
  errno = error.value();
  if (error) throw_path_errno("list " + folder.string());
  std::ranges::sort(files, natural_less);
  return files;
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
