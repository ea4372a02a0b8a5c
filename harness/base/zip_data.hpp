#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// The bytes of a zip's members. minizip walks the directory, but Debian 12's ignores Zip64's sizes and
// offsets, which some tools write even for small files. The layout is that of PKWARE's APPNOTE, 4.3.7, 4.3.12
// and 4.5.3.
namespace kaktus {

struct ZipData {
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t header_offset = 0;
  std::uint64_t crc = 0;
  bool is_deflated = false;
};

// Removes a little-endian number of `size` bytes, or what is left of one.
std::uint64_t take_number(std::string_view& bytes, std::size_t size);

// Empty where `extra` has no field of that id.
std::string_view zip_extra_field(std::string_view extra, std::uint64_t id);

// From the directory's record at that offset of the open zip, and the record's extra fields. Nothing where no
// record stands there.
std::optional<ZipData> locate_zip_data(int zip, std::uint64_t record_offset, std::string_view extra);

// Writes at most `data.size` bytes, whatever they would inflate to. False if they are damaged.
bool unpack_zip_data(int zip, const ZipData& data, const std::filesystem::path& target);

}  // namespace kaktus
