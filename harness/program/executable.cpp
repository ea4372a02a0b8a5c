#include "harness/program/executable.hpp"

#include <elf.h>
#include <fcntl.h>

#include <cstring>

#include "harness/base/descriptor.hpp"

namespace kaktus {

Executable inspect_executable(const std::filesystem::path& file) {
  const Descriptor handle(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  const auto read_at = [&](auto& record, std::uint64_t offset) {
    return ::pread(handle.get(), &record, sizeof record, static_cast<off_t>(offset)) == sizeof record;
  };
  Elf64_Ehdr header{};
  if (!read_at(header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_ident[EI_CLASS] != ELFCLASS64) {
    return {};
  }
  Executable executable{.is_static = true};
  Elf64_Phdr segment{};
  for (std::uint64_t index = 0;
       index < header.e_phnum && read_at(segment, header.e_phoff + index * sizeof segment); ++index) {
    if (segment.p_type == PT_INTERP) executable.is_static = false;
    if (segment.p_type == PT_LOAD) executable.image_bytes += segment.p_memsz;
  }
  return executable;
}

}  // namespace kaktus
