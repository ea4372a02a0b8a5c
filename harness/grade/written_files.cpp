#include "harness/grade/written_files.hpp"

#include <fcntl.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr const char* list_name = ".written";

std::string line_of(const std::string& hash, const std::string& name) {
  return hash + " " + name + "\n";
}

}  // namespace

WrittenFiles::WrittenFiles(fs::path folder) : folder_(std::move(folder)) {
  const std::string list = fs::exists(folder_ / list_name) ? read_file(folder_ / list_name, 64 * mib) : "";
  for (std::string_view line : split_lines(list)) {
    const std::string_view hash = take_word(line);
    if (line.size() > 1) hashes_[std::string(trim(line))].emplace(hash);
  }
}

void WrittenFiles::adopt(const std::string& name, std::initializer_list<std::string_view> texts) {
  const std::string on_disk = hash_on_disk(name);
  hashes_[name] = {std::ranges::count(texts, on_disk, sha256) > 0 ? on_disk : "edited"};
}

void WrittenFiles::treasure(const std::string& name) {
  if (hashes_.contains(name)) hashes_[name] = {"edited"};
}

// Empty where there is nothing.
std::string WrittenFiles::hash_on_disk(const std::string& name) const {
  const fs::path file = folder_ / name;
  if (fs::is_regular_file(file)) return sha256(read_file(file, 4 * gib));
  return fs::exists(fs::symlink_status(file)) ? "no file" : "";
}

void WrittenFiles::refuse_foreign(const std::string& name) const {
  if (hashes_.contains(name) || !fs::exists(fs::symlink_status(folder_ / name))) return;
  throw UsageError((folder_ / name).string() +
                   " is in the way, and kaktus did not write it; move it, or choose another --out");
}

void WrittenFiles::keep_if_edited(const std::string& name, const std::string& hash) {
  if (hash.empty() || hashes_[name].contains(hash)) return;
  notices_.push_back((folder_ / name).string() + " is not as kaktus would have left it, and is kept as " +
                     set_aside(folder_ / name).string());
}

void WrittenFiles::write(const std::string& name, std::string_view text) {
  write_over(hash_on_disk(name), name, text);
}

void WrittenFiles::write_rendered(const std::string& name, const std::function<std::string()>& render) {
  const std::string on_disk = hash_on_disk(name);
  write_over(on_disk, name, render());
}

void WrittenFiles::write_over(const std::string& on_disk, const std::string& name, std::string_view text) {
  const std::string hash = sha256(text);
  const bool is_edit_of_this =
      !on_disk.empty() && hashes_[name].contains(hash) && !hashes_[name].contains(on_disk);
  if (is_edit_of_this) {
    notices_.push_back((folder_ / name).string() +
                       " has been edited, and stays so, since nothing in it has changed");
  } else if (on_disk != hash) {
    keep_if_edited(name, on_disk);
    if (!list_) {
      save();
      list_ = Descriptor(::open((folder_ / list_name).c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    }
    write_all(list_.get(), line_of(hash, name), folder_ / list_name);
    write_file_atomically(folder_ / name, text);
  }
  hashes_[name] = {hash};
}

void WrittenFiles::remove(const std::string& name) {
  if (!hashes_.contains(name)) return;
  keep_if_edited(name, hash_on_disk(name));
  fs::remove(folder_ / name);
  hashes_.erase(name);
}

void WrittenFiles::save() const {
  std::string list;
  for (const auto& [name, hashes] : hashes_) {
    for (const std::string& hash : hashes) list += line_of(hash, name);
  }
  write_file_atomically(folder_ / list_name, list);
}

std::vector<std::string> WrittenFiles::finish() {
  list_ = {};
  save();
  return std::move(notices_);
}

}  // namespace kaktus
