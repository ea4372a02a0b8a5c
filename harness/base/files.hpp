#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/descriptor.hpp"

namespace kaktus {

namespace fs = std::filesystem;

// Reads to the end. More than `max_bytes` is a UsageError that names `name` and the limit.
std::string read_all(int descriptor, const std::string& name, std::size_t max_bytes);
std::string read_file(const fs::path& path, std::size_t max_bytes);

// These make the folders above `path` too.
Descriptor create_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view bytes);

// A reader sees the old file or the new one, never a part. A device or a pipe is simply written to.
void write_file_atomically(const fs::path& path, std::string_view bytes);

void make_folders(const fs::path& path);
// As make_folders, and fails now, rather than after the work, if files cannot be made there.
void make_output_folder(const fs::path& path);

// A hidden file, or what macOS puts into a zip.
bool is_litter(const std::string& name);

enum class Links { follow, skip };

// The files at any depth, relative to `folder` and in natural order, without hidden ones and macOS litter.
// More than `max_files`, or folders nested over 32 deep, is a UsageError.
std::vector<std::string> list_files(const fs::path& folder, Links links, std::size_t max_files);

// The last step of a path, also of "." or of one that ends in "/".
std::string own_name_of(const fs::path& path);

// False where either is missing.
bool is_same_file(const fs::path& one, const fs::path& other);

// Whether `path` is `folder` or lies beneath it, going by the names alone.
bool is_within(const fs::path& path, const fs::path& folder);

// A new private folder, removed with all that it holds.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path(),
                           const std::string& prefix = "tmp-");
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace kaktus
