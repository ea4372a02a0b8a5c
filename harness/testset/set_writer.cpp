#include "harness/testset/set_writer.hpp"

#include <sys/stat.h>

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

constexpr const char* incoming_name = ".kaktus-incoming";

std::size_t short_hash(const std::string& name) {
  return std::hash<std::string>()(name);
}

// The same mount, since rename() does not cross one even on one device.
bool can_rename_between(const fs::path& from, const fs::path& to) {
  // Linux checks the mounts before it looks for the file.
  return ::rename((from / ".kaktus-none").c_str(), (to / ".kaktus-none").c_str()) != 0 && errno == ENOENT;
}

// Beside the folder where possible, so that a killed gen leaves nothing inside it.
fs::path draft_for(const fs::path& folder) {
  const fs::path parent = folder.parent_path();
  if (::access(parent.c_str(), W_OK) != 0 || !can_rename_between(parent, folder))
    return folder / ".kaktus-draft";
  return parent / fmt::format(".kaktus-draft-{}", sha256(folder.filename().native()).substr(0, 12));
}

void retire(const fs::path& file, const std::string& hash, std::vector<fs::path>& kept) {
  if (!fs::is_regular_file(file)) return;
  if (sha256(read_file(file, max_case_bytes)) == hash) {
    fs::remove(file);
  } else {
    kept.push_back(set_aside(file));
  }
}

std::vector<fs::path> remove_old_set(const fs::path& folder) {
  std::vector<fs::path> kept;
  read_manifest(folder, [&](const ManifestEntry& entry) {
    if (!entry.origin.is_by_hand) retire(folder / (entry.name + ".in"), entry.input_sha256, kept);
    retire(folder / (entry.name + ".ans"), entry.answer_sha256, kept);
    fs::path parent = fs::path(entry.name).parent_path();
    while (!parent.empty() && ::rmdir((folder / parent).c_str()) == 0) parent = parent.parent_path();
  });
  return kept;
}

}  // namespace

SetWriter::SetWriter(const fs::path& folder, const ManifestHeader& header) {
  make_output_folder(folder);
  folder_ = fs::canonical(folder);
  lock_ = lock_folder(folder);
  finish_replacing(folder_);
  const auto old = read_manifest(folder_, [&](const ManifestEntry& entry) {
    old_names_.push_back(short_hash(entry.name));
    if ((entry.origin.was_added() || entry.origin.is_by_hand) && fs::exists(folder_ / (entry.name + ".in")))
      (entry.origin.is_by_hand ? by_hand_ : added_).push_back(entry);
  });
  if (old && old->problem != header.problem) added_.clear();
  std::ranges::sort(old_names_);

  draft_ = draft_for(folder_);
  fs::remove_all(draft_);
  make_folders(draft_);
  manifest_.open(draft_ / manifest_name);
  manifest_ << manifest_line(header);
}

SetWriter::~SetWriter() {
  std::error_code ignored;
  fs::remove_all(draft_, ignored);
}

bool SetWriter::is_in_old_set(const std::string& name) const {
  return std::ranges::binary_search(old_names_, short_hash(name));
}

Words SetWriter::inputs_by_hand() const {
  Words names;
  for (const ManifestEntry& entry : by_hand_) names.push_back(entry.name);
  for (const char* top : {"sample/", "secret/"}) {
    if (!fs::is_directory(folder_ / top)) continue;
    for (const std::string& file : list_files(folder_ / top, Links::follow, max_set_files)) {
      if (!file.ends_with(".in")) continue;
      const std::string name = top + file.substr(0, file.size() - 3);
      const bool has_answer = fs::exists(folder_ / (name + ".ans")) || fs::exists(folder_ / (name + ".out"));
      if (!has_answer && !is_in_old_set(name)) names.push_back(name);
    }
  }
  std::ranges::sort(names, natural_less);
  return names;
}

void SetWriter::add(const std::string& name, const Origin& origin, const CaseData& data) {
  const bool is_ours = origin.is_by_hand ||
                       (is_in_old_set(name) && std::ranges::count(by_hand_, name, &ManifestEntry::name) == 0);
  for (const auto& [extension, bytes] : {std::pair{".in", &data.input}, std::pair{".ans", &data.answer}}) {
    const fs::path target = folder_ / (name + extension);
    struct stat status {};
    const bool exists = ::lstat(target.c_str(), &status) == 0;
    if (exists ? !is_ours || S_ISDIR(status.st_mode) : errno != ENOENT) {
      throw UsageError(
          fmt::format("{} is in the way, and gen did not write it; move it, or choose another --out",
                      (exists ? target : target.parent_path()).string()));
    }
    write_file(draft_ / (name + extension), *bytes);
  }
  manifest_ << manifest_line(ManifestEntry{name, origin, sha256(data.input), sha256(data.answer)});
}

std::vector<fs::path> SetWriter::commit() {
  manifest_.close();
  if (!manifest_) throw_errno("write the manifest in " + draft_.string());
  fs::rename(draft_, folder_ / incoming_name);
  return finish_replacing(folder_);
}

// Each step can be done again. The incoming manifest takes the old one's place once the old files are gone.
std::vector<fs::path> finish_replacing(const fs::path& folder) {
  if (!is_half_replaced(folder)) return {};
  const fs::path incoming = folder / incoming_name;
  std::vector<fs::path> kept;
  if (fs::exists(incoming / manifest_name)) {
    kept = remove_old_set(folder);
    fs::rename(incoming / manifest_name, folder / manifest_name);
  }
  read_manifest(folder, [&](const ManifestEntry& entry) {
    make_folders((folder / entry.name).parent_path());
    for (const std::string& name : {entry.name + ".in", entry.name + ".ans"}) {
      if (::rename((incoming / name).c_str(), (folder / name).c_str()) != 0 && errno != ENOENT) {
        throw_errno("write " + (folder / name).string());
      }
    }
  });
  fs::remove_all(incoming);
  return kept;
}

bool is_half_replaced(const fs::path& folder) {
  return fs::exists(folder / incoming_name);
}

}  // namespace kaktus
