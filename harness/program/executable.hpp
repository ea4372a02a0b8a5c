#pragma once

#include <cstdint>
#include <filesystem>

namespace kaktus {

// What an ELF file's headers say. Any other file gives the defaults.
struct Executable {
  bool is_static = false;
  std::uint64_t image_bytes = 0;  // its code and static variables
};

Executable inspect_executable(const std::filesystem::path& file);

}  // namespace kaktus
