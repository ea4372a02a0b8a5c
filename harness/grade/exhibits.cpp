#include "harness/grade/exhibits.hpp"

#include "harness/base/hash.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_held_exhibit_bytes = 4 * kib;
constexpr std::size_t exhibit_start_bytes = 512;

std::string exhibit_file_for(std::string_view text) {
  return "failures/" + sha256(text).substr(0, 24) + ".txt";
}

}  // namespace

Exhibit ExhibitStore::stored(Exhibit whole) {
  if (whole.text.size() <= max_held_exhibit_bytes) return whole;
  std::size_t end = exhibit_start_bytes;
  while ((static_cast<unsigned char>(whole.text[end]) & 0xC0U) == 0x80U) --end;
  Exhibit start{whole.text.substr(0, end), whole.bytes, exhibit_file_for(whole.text)};
  const std::lock_guard lock(mutex_);
  if (!fs::exists(folder_ / start.file)) write_file(folder_ / start.file, whole.text);
  return start;
}

std::vector<Exhibit*> filed_exhibits(Results& results) {
  std::vector<Exhibit*> all;
  for (SubmissionResult& row : results.submissions) {
    for (SubmissionResult& part : parts_of(row)) {
      if (auto& whole = part.smallest_failure)
        all.insert(all.end(), {&whole->input, &whole->expected, &whole->actual});
    }
  }
  std::erase_if(all, [](const Exhibit* one) { return one->file.empty(); });
  return all;
}

std::optional<std::string> read_exhibit(const std::string& file, const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    std::error_code absent;
    if (leads_out(file) || !fs::is_regular_file(folder / file, absent)) continue;
    if (std::string text = read_file(folder / file, 4 * gib); exhibit_file_for(text) == file) return text;
  }
  return std::nullopt;
}

}  // namespace kaktus
