#include "harness/grade/class_list.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/site_names.hpp"
#include "harness/grade/submitters.hpp"
#include "harness/grade/wrappers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_name_bytes = 200;
constexpr std::size_t max_key_bytes = 120;
constexpr std::size_t max_submitters_bytes = 256 * mib;

// One file or folder of the class's level.
struct Entry {
  bool is_folder = false;
  Members members;  // relative to the folder, or the file under its own name
};

std::map<std::string, Entry> entries_of(Members members, std::vector<std::string>& warnings) {
  std::map<std::string, Entry> entries;
  for (Member& member : members) {
    auto [first, rest] = split_first_step(member.path);
    if (member.kind == Member::Kind::outside) {
      warnings.push_back(printable_line(member.path) + " was left out, since its path leaves the zip");
      if (first.empty() || first == "..") continue;
    }
    Entry& entry = entries[first];
    entry.is_folder |= !rest.empty() || member.kind == Member::Kind::folder;
    if (!rest.empty()) member.path = rest;
    if (!rest.empty() || member.kind != Member::Kind::folder) entry.members.push_back(std::move(member));
  }
  return entries;
}

// Plain names such as hw_2026_1_kim.py have Canvas's shape too, but not its unique ids.
bool canvas_ids_hold(const std::map<std::string, Entry>& entries) {
  std::map<std::string, std::string> student_by_id;
  std::set<std::pair<std::string, std::string>> uploads;
  return std::ranges::all_of(entries, [&](const auto& entry) {
    const auto name =
        entry.second.is_folder || moodle_name(entry.first) ? std::nullopt : canvas_name(entry.first);
    return !name || (student_by_id.emplace(name->id, name->student).first->second == name->student &&
                     (name->file_id.empty() || uploads.emplace(name->id, name->file_id).second));
  });
}

std::string without_extension(const std::string& file) {
  const fs::path stem = fs::path(file).stem();
  return stem.extension() == ".tar" ? stem.stem() : stem;
}

class Sorter {
 public:
  Sorter(std::string slug, std::map<std::string, std::vector<Submitter>> submitters)
      : slug_(std::move(slug)), submitters_(std::move(submitters)) {}

  void add(const std::string& name, const Entry& entry, const std::optional<SiteName>& site) {
    if (site) return add_from_site(*site, entry);
    if (const auto team = submitters_.find(name); team != submitters_.end() && !team->second.empty()) {
      for (const Submitter& one : team->second) add_from_gradescope(name, one, entry);
      return;
    }
    // GitHub Classroom clones SLUG-LOGIN into SLUG-submissions/.
    const bool has_login = entry.is_folder && !slug_.empty() && name.starts_with(slug_);
    append(entrant("", entry.is_folder ? name : without_extension(name),
                   has_login ? name.substr(slug_.size()) : ""),
           entry);
  }

  std::vector<Entrant> take() {
    std::vector<Entrant> entrants;
    for (auto& [identity, entrant] : by_identity_) entrants.push_back(std::move(entrant));
    return entrants;
  }

 private:
  Entrant& entrant(const std::string& site, const std::string& name, const std::string& id,
                   const std::string& email = "") {
    Entrant& found = by_identity_[{name, site.empty() ? "" : id, site, email}];
    found.name = printable_line(name.empty() ? id : name, max_name_bytes);
    found.student.site = site;
    found.student.email = printable_line(email, max_name_bytes);
    if (!id.empty()) found.student.id = printable_line(id, max_name_bytes);
    return found;
  }

  static void append(Entrant& entrant, const Entry& entry) {
    entrant.files.insert(entrant.files.end(), entry.members.begin(), entry.members.end());
  }

  void add_from_site(const SiteName& site, Entry entry) {
    Entrant& owner = entrant(site.site, site.student, site.id);
    owner.student.late |= site.late;
    if (!entry.is_folder && !site.file.empty()) entry.members.back().path = site.file;
    append(owner, entry);
  }

  void add_from_gradescope(const std::string& folder, const Submitter& one, const Entry& entry) {
    Entrant& owner =
        entrant("gradescope", one.name.empty() ? folder : file_name_as_text(one.name), one.id, one.email);
    if (!owner.files.empty())
      owner.notes.push_back("has several submissions, of which " + folder + " is the latest");
    owner.files = entry.members;
  }

  std::string slug_;
  std::map<std::string, std::vector<Submitter>> submitters_;
  std::map<std::array<std::string, 4>, Entrant> by_identity_;
};

std::map<std::string, std::vector<Submitter>> take_papers(Download& download, const Members& papers,
                                                          std::vector<std::string>& warnings) {
  std::map<std::string, std::vector<Submitter>> submitters;
  for (const Member& paper : papers) {
    if (paper.path == submitters_file) {
      check_size(paper.path, paper.size, max_submitters_bytes);
      submitters = read_submitters(download.copy_of(paper));
    } else {
      warnings.push_back(printable_line(paper.path) + " was left out, as no student's work");
    }
  }
  return submitters;
}

// Only letters, digits and a few signs, so that it is harmless as a file's name on any system.
std::string key_for(const Entrant& entrant) {
  const bool has_id = !entrant.student.site.empty() && !entrant.student.id.empty();
  std::string key = printable_line(entrant.name, max_key_bytes) +
                    (has_id ? "_" + printable_line(entrant.student.id, 40) : "");
  const auto is_unsafe = [](char byte) {
    return static_cast<unsigned char>(byte) < 0x80 && std::isalnum(byte) == 0 && byte != '-' && byte != '.';
  };
  std::ranges::replace_if(key, is_unsafe, '_');
  return key.empty() || key.starts_with('-') || key.starts_with('.') ? "_" + key : key;
}

void number(std::vector<Entrant>& entrants) {
  std::ranges::stable_sort(entrants, natural_less, [](const Entrant& one) { return ascii_lower(one.name); });
  std::set<std::string> taken;
  for (Entrant& entrant : entrants) {
    const std::string base = key_for(entrant);
    entrant.student.position = taken.size();
    entrant.student.key = base;
    // Some file systems ignore letter case.
    for (int copy = 2; !taken.insert(ascii_lower(entrant.student.key)).second; ++copy)
      entrant.student.key = fmt::format("{}-{}", base, copy);
    if (entrant.student.site != "canvas")
      std::ranges::stable_sort(entrant.files, natural_less, &Member::path);
  }
}

}  // namespace

ClassList list_class(Download& download, const fs::path& path, Naming naming) {
  ClassLevel level = unwrap(download, path);
  ClassList list;
  const std::string suffix = "submissions";
  const bool has_slug = level.name.ends_with("-" + suffix);
  Sorter sorter(has_slug ? level.name.substr(0, level.name.size() - suffix.size()) : "",
                take_papers(download, level.papers, list.warnings));

  const std::map<std::string, Entry> entries = entries_of(std::move(level.members), list.warnings);
  const bool may_be_canvas = canvas_ids_hold(entries);
  std::vector<std::string> names;
  for (const auto& [name, entry] : entries) names.push_back(name);
  // Upload numbers grow, so a student's later upload comes later.
  std::ranges::sort(names, natural_less,
                    [](const std::string& name) { return replace_all(name, "LATE_", ""); });
  for (const std::string& name : names) {
    const Entry& entry = entries.at(name);
    std::optional<SiteName> site = moodle_name(name);
    if (!site && may_be_canvas && !entry.is_folder) site = canvas_name(name);
    sorter.add(name, entry, naming == Naming::by_site ? site : std::nullopt);
  }
  if (std::ranges::any_of(names, [](const std::string& name) { return decode(name).replaced; }))
    list.warnings.emplace_back(
        "some students' names are not UTF-8; name a zip's encoding, as in --zip-encoding cp949");

  list.entrants = sorter.take();
  if (list.entrants.empty())
    throw UsageError(path.string() + " holds no student; it needs a file or a folder for each");
  number(list.entrants);
  std::ranges::sort(list.warnings);
  return list;
}

}  // namespace kaktus
