#include "harness/base/zip_data.hpp"

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::size_t chunk_bytes = 64 * kib;
constexpr std::uint64_t zip64_field = 1;

// Fewer where the file ends.
std::string bytes_at(int file, std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  const ssize_t count = ::pread(file, bytes.data(), size, static_cast<off_t>(offset));
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return bytes;
}

std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  bytes.remove_prefix(std::min(at, bytes.size()));
  return take_number(bytes, size);
}

class Inflater {
 public:
  Inflater() {
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) throw JudgeError("zlib cannot start");
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { ::inflateEnd(&stream_); }

  // False once the bytes are no deflate stream, or `take` refuses.
  template <typename Take>
  bool feed(std::string& packed, Take take) {
    std::array<char, chunk_bytes> buffer;
    stream_.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream_.avail_in = static_cast<uInt>(packed.size());
    do {
      stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
      stream_.avail_out = chunk_bytes;
      const int status = ::inflate(&stream_, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) return false;
      if (!take(std::string_view(buffer.data(), chunk_bytes - stream_.avail_out))) return false;
    } while (stream_.avail_out == 0);
    return true;
  }

 private:
  z_stream stream_{};
};

}  // namespace

std::uint64_t take_number(std::string_view& bytes, std::size_t size) {
  std::uint64_t number = 0;
  for (std::size_t index = 0; index < size && !bytes.empty(); ++index, bytes.remove_prefix(1))
    number |= std::uint64_t{static_cast<unsigned char>(bytes.front())} << (8 * index);
  return number;
}

std::string_view zip_extra_field(std::string_view extra, std::uint64_t id) {
  while (extra.size() >= 4) {
    const bool is_it = take_number(extra, 2) == id;
    const std::uint64_t size = take_number(extra, 2);
    if (is_it) return extra.substr(0, size);
    extra.remove_prefix(std::min(size, extra.size()));
  }
  return {};
}

std::optional<ZipData> locate_zip_data(int zip, std::uint64_t record_offset, std::string_view extra) {
  const std::string record = bytes_at(zip, record_offset, 46);
  if (!record.starts_with("PK\1\2")) return std::nullopt;
  ZipData data{.size = number_at(record, 24, 4),
               .packed_size = number_at(record, 20, 4),
               .header_offset = number_at(record, 42, 4),
               .crc = number_at(record, 16, 4),
               .is_deflated = number_at(record, 10, 2) == Z_DEFLATED};
  std::string_view wide = zip_extra_field(extra, zip64_field);
  for (std::uint64_t* number : {&data.size, &data.packed_size, &data.header_offset}) {
    if (*number == UINT32_MAX && !wide.empty()) *number = take_number(wide, 8);
  }
  return data;
}

bool unpack_zip_data(int zip, const ZipData& data, const fs::path& target) {
  const std::string header = bytes_at(zip, data.header_offset, 30);
  if (!header.starts_with("PK\3\4")) return false;
  const std::uint64_t start =
      data.header_offset + header.size() + number_at(header, 26, 2) + number_at(header, 28, 2);

  const Descriptor file = create_file(target);
  std::uint64_t written = 0;
  uLong crc = 0;
  const auto write = [&](std::string_view bytes) {
    throw_if_interrupted();
    written += bytes.size();
    crc = ::crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    if (written <= data.size) write_all(file.get(), bytes, target);
    return written <= data.size;
  };
  Inflater inflater;
  for (std::uint64_t done = 0; done < data.packed_size && written < data.size; done += chunk_bytes) {
    std::string packed = bytes_at(zip, start + done, std::min(chunk_bytes, data.packed_size - done));
    if (packed.empty() || !(data.is_deflated ? inflater.feed(packed, write) : write(packed))) return false;
  }
  return written == data.size && crc == data.crc;
}

}  // namespace kaktus
