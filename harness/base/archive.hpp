#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "harness/base/error.hpp"

namespace kaktus {

// A file or folder, in a zip or on disk, that has been listed but not read.
struct Member {
  enum class Kind {
    file,
    folder,
    link,
    outside,     // its path is absolute, or has a ".."
    unreadable,  // it stands for what a folder that cannot be listed holds
  };

  std::string path;  // with "/" between folders; UTF-8 in NFC, or else the bytes as they are
  Kind kind = Kind::file;
  std::uint64_t size = 0;
  // Writes at most `size` bytes. A file that is damaged, locked or unreadable is a UsageError.
  std::function<void(const std::filesystem::path& target)> copy_to;
};

// The zip is sound, and it is kaktus that cannot unpack it.
struct UnsupportedZip : UsageError {
  using UsageError::UsageError;
};

// How much may still be unpacked. Listing a zip spends it.
struct ZipBudget {
  std::size_t max_members = 0;
  std::uint64_t max_bytes = 0;
  std::size_t members = 0;
  std::uint64_t bytes = 0;
};

// Reads only the zip's directory, so that one past the budget is refused at once, with a UsageError that
// calls it `name`. `encoding` is that of the names that the zip does not mark as Unicode.
std::vector<Member> list_zip(const std::filesystem::path& zip, const std::string& name,
                             const std::string& encoding, ZipBudget& budget);

// All the files and folders under `folder`, hidden ones too, with their modes and without their times.
void write_zip(const std::filesystem::path& folder, const std::filesystem::path& zip);

}  // namespace kaktus
