#include "harness/grade/class_list.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/blackboard.hpp"
#include "harness/grade/site_names.hpp"
#include "harness/grade/submitters.hpp"
#include "harness/grade/wrappers.hpp"
#include "harness/source/sources.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_name_bytes = 200;
constexpr std::size_t max_key_bytes = 120;
constexpr std::size_t max_submitters_bytes = 256 * mib;

// One file or folder of the class's level.
struct TopEntry {
  bool is_folder = false;
  Members members;  // relative to the folder, or the file under its own name
};

std::map<std::string, TopEntry> entries_of(Members members, std::vector<std::string>& warnings) {
  std::map<std::string, TopEntry> entries;
  for (Member& member : members) {
    auto [first, rest] = split_first_step(member.path);
    if (member.kind == Member::Kind::outside) {
      warnings.push_back(printable_line(member.path) + " was left out, since its path leaves the zip");
      if (first.empty() || first == "..") continue;
    }
    TopEntry& entry = entries[first];
    entry.is_folder |= !rest.empty() || member.kind == Member::Kind::folder;
    if (!rest.empty()) member.path = rest;
    if (!rest.empty() || member.kind != Member::Kind::folder) entry.members.push_back(std::move(member));
  }
  return entries;
}

std::string left_out(const std::string& name) {
  return printable_line(name) + " was left out, as no student's work";
}

// Plain names such as hw_2026_1_kim.py have Canvas's shape too, but not its unique ids.
bool canvas_ids_hold(const std::map<std::string, TopEntry>& entries) {
  std::map<std::string, std::string> student_by_id;
  std::set<std::pair<std::string, std::string>> uploads;
  return std::ranges::all_of(entries, [&](const auto& entry) {
    const auto name = entry.second.is_folder ? std::nullopt : site_name(entry.first);
    return !name || name->site != "canvas" ||
           (student_by_id.emplace(name->id, name->student).first->second == name->student &&
            (name->file_id.empty() || uploads.emplace(name->id, name->file_id).second));
  });
}

// A student could call a file x_attempt_TIME_a.py, and so choose their own time, or shed Canvas's LATE.
bool is_from_canvas(const Members& members) {
  std::size_t plainly = 0;
  std::size_t as_another_site = 0;
  for (const Member& member : members) {
    if (const auto name = site_name(split_first_step(member.path).first))
      ++(name->site == "canvas" ? plainly : as_another_site);
  }
  return plainly > 0 && plainly >= as_another_site;
}

// Canvas's download has one attempt of each student, but a folder may hold two downloads.
void part_late_uploads(Uploads& uploads) {
  if (std::ranges::all_of(uploads, &Upload::late) || std::ranges::none_of(uploads, &Upload::late)) return;
  for (Upload& upload : uploads) upload.attempt = upload.late ? "late" : "in time";
}

using Submitters = std::map<std::string, std::vector<Submitter>>;

// Puts each entry with its student.
class Sorter {
 public:
  Sorter(const ClassLevel& level, const std::map<std::string, TopEntry>& entries, Submitters submitters,
         const ListingRules& rules, bool is_canvas, ClassList& list)
      : rules_(rules),
        submitters_(std::move(submitters)),
        may_be_canvas_(canvas_ids_hold(entries)),
        is_canvas_(is_canvas),
        list_(list) {
    // GitHub Classroom clones SLUG-LOGIN into SLUG-submissions/.
    const std::string suffix = "submissions";
    if (level.name.ends_with("-" + suffix)) slug_ = level.name.substr(0, level.name.size() - suffix.size());
    for (const auto& [name, entry] : entries) {
      is_from_a_site_ |= site_of(name, entry) || submitters_.contains(name) || !login_in(name, entry).empty();
      const std::string owner = owner_by_name(name, entry.is_folder);
      namesakes_[without_copy_suffix(owner)].insert(owner);
    }
  }

  void add(const std::string& name, const TopEntry& entry) {
    if (const std::optional<SiteName> site = site_of(name, entry)) return add_from_site(name, *site, entry);
    if (const auto team = submitters_.find(name); team != submitters_.end() && !team->second.empty()) {
      for (const Submitter& one : team->second)
        append(
            entrant("gradescope", one.name.empty() ? name : file_name_as_text(one.name), one.id, one.email),
            name, entry, "", {.attempt = name, .submitted = one.submitted});
    } else if (is_from_a_site_ && !may_be_work(entry) &&
               !rules_.is_known(owner_by_name(name, entry.is_folder))) {
      list_.warnings.push_back(left_out(name));
    } else {
      add_by_name(name, entry);
    }
  }

  std::vector<Entrant> take() {
    std::vector<Entrant> entrants;
    for (auto& [identity, entrant] : by_identity_) entrants.push_back(std::move(entrant));
    return entrants;
  }

 private:
  std::optional<SiteName> site_of(const std::string& name, const TopEntry& entry) const {
    std::optional<SiteName> site = rules_.reads_site_names ? site_name(name) : std::nullopt;
    if (site && is_canvas_ && !entry.is_folder && canvas_name(name)) site = canvas_name(name);
    if (!site || site->site == "moodle") return site;
    return entry.is_folder || (site->site == "canvas" && !may_be_canvas_) ? std::nullopt : site;
  }

  std::string login_in(const std::string& name, const TopEntry& entry) const {
    return entry.is_folder && !slug_.empty() && name.starts_with(slug_) ? name.substr(slug_.size()) : "";
  }

  bool may_be_work(const TopEntry& entry) const {
    return entry.is_folder || std::ranges::any_of(entry.members, [&](const Member& file) {
             return is_zip(file) || is_other_archive(file.path) || is_code(file.path, rules_.languages);
           });
  }

  Entrant& entrant(const std::string& site, const std::string& name, const std::string& id,
                   const std::string& email = "") {
    Entrant& found = by_identity_[{name, site.empty() ? "" : id, site, email}];
    found.name = printable_line(name.empty() ? id : name, max_name_bytes);
    found.student.site = site;
    found.student.email = printable_line(email, max_name_bytes);
    if (!id.empty()) found.student.id = printable_line(id, max_name_bytes);
    return found;
  }

  // `own_name` is that of a file, or what goes before the paths in a folder.
  static void append(Entrant& owner, const std::string& name, const TopEntry& entry,
                     const std::string& own_name, const Upload& record = {}) {
    for (Member member : entry.members) {
      const std::string whole = entry.is_folder ? name + "/" + member.path : name;
      member.path = entry.is_folder ? own_name + member.path : own_name.empty() ? member.path : own_name;
      owner.uploads.push_back({member, member.path, whole, record.attempt, record.submitted, record.late});
    }
  }

  void add_from_site(const std::string& name, SiteName site, TopEntry entry) {
    if (site.site == "blackboard") {
      site.id = site.student = site.student.substr(list_.assignment.size() + 1);
      // A receipt is none of the student's files, yet it may be all that shows an attempt.
      if (site.file.empty()) entry.members = {{.path = name, .kind = Member::Kind::folder}};
    }
    Entrant& owner = entrant(site.site, site.student, site.id);
    owner.student.late |= site.late;
    owner.student.last_upload =
        std::max(owner.student.last_upload, site.file_id.substr(0, max_name_bytes), natural_less);
    append(owner, name, entry, entry.is_folder ? "" : site.file,
           {.attempt = site.attempt, .submitted = site.attempt, .late = site.late});
  }

  void add_by_name(const std::string& name, const TopEntry& entry) {
    const std::string owner = owner_by_name(name, entry.is_folder);
    const std::string original = without_copy_suffix(owner);
    // Without an original, "Kim (1)" and "Kim (2)" may be two people.
    const std::set<std::string>& namesakes = namesakes_.at(original);
    const bool is_copy = owner != original && (namesakes.contains(original) || namesakes.size() == 1);
    const bool lies_apart = entry.is_folder && owner != original && namesakes.contains(original);
    append(entrant("", is_copy ? original : owner, login_in(is_copy ? original : name, entry)), name, entry,
           lies_apart ? name + "/" : "");
  }

  const ListingRules& rules_;
  Submitters submitters_;
  bool may_be_canvas_;
  bool is_canvas_;
  ClassList& list_;
  std::string slug_;
  bool is_from_a_site_ = false;
  std::map<std::string, std::set<std::string>> namesakes_;
  std::map<std::array<std::string, 4>, Entrant> by_identity_;
};

Submitters take_papers(Download& download, const Members& papers, std::vector<std::string>& warnings) {
  Submitters submitters;
  for (const Member& paper : papers) {
    if (paper.path == submitters_file) {
      check_size(paper.path, paper.size, max_submitters_bytes);
      submitters = read_submitters(download.copy_of(paper));
    } else {
      warnings.push_back(left_out(paper.path));
    }
  }
  return submitters;
}

// Only letters, digits and a few signs, so that it is harmless as a file's name on any system.
std::string key_for(const Entrant& entrant) {
  const bool has_id = !entrant.student.site.empty() && !is_among(entrant.student.id, {"", entrant.name});
  std::string key = printable_line(entrant.name, max_key_bytes) +
                    (has_id ? "_" + printable_line(entrant.student.id, 40) : "");
  const auto is_unsafe = [](char byte) {
    return static_cast<unsigned char>(byte) < 0x80 && std::isalnum(byte) == 0 && byte != '-' && byte != '.';
  };
  std::ranges::replace_if(key, is_unsafe, '_');
  return key.empty() || key.starts_with('-') || key.starts_with('.') ? "_" + key : key;
}

std::string hash_of_sizes(std::string name, const Members& members) {
  std::multiset<std::uint64_t> sizes;
  for (const Member& member : members) sizes.insert(member.size);
  for (const std::uint64_t size : sizes) name += " " + std::to_string(size);
  return sha256(name).substr(0, 16);
}

}  // namespace

void number(std::vector<Entrant>& entrants) {
  std::ranges::stable_sort(entrants, natural_less, [](const Entrant& one) { return ascii_lower(one.name); });
  // Some file systems ignore letter case.
  std::set<std::string> taken;
  for (Entrant& entrant : entrants) {
    if (!taken.insert(ascii_lower(entrant.student.key)).second) entrant.student.key.clear();
  }
  for (std::size_t position = 0; position < entrants.size(); ++position) {
    Student& student = entrants[position].student;
    student.position = position;
    if (!student.key.empty()) continue;
    const std::string base = student.key = key_for(entrants[position]);
    for (int copy = 2; !taken.insert(ascii_lower(student.key)).second; ++copy)
      student.key = fmt::format("{}-{}", base, copy);
  }
}

std::string hash_of_keys(const std::vector<Entrant>& entrants) {
  Fingerprint keys;
  for (const Entrant& entrant : entrants) keys.add(entrant.student.key);
  return keys.value();
}

ClassList list_class(Download& download, const fs::path& path, const ListingRules& rules) {
  ClassLevel level = unwrap(download, path, rules);
  const bool is_canvas = is_from_canvas(level.members);
  Members of_other_sites = rules.reads_site_names ? level.members : Members();
  std::erase_if(of_other_sites, [&](const Member& file) { return is_canvas && canvas_name(file.path); });
  ClassList list{.assignment = blackboard_assignment(download, of_other_sites, rules.is_known),
                 .download = hash_of_sizes(own_name_of(path), level.members)};
  const std::map<std::string, TopEntry> entries = entries_of(std::move(level.members), list.warnings);
  Sorter sorter(level, entries, take_papers(download, level.papers, list.warnings), rules, is_canvas, list);
  std::vector<std::string> names;
  for (const auto& [name, entry] : entries) names.push_back(name);
  // Upload numbers grow, so a student's later upload comes later.
  std::ranges::sort(names, natural_less,
                    [](const std::string& name) { return replace_all(name, "LATE_", ""); });
  for (const std::string& name : names) sorter.add(name, entries.at(name));
  if (std::ranges::any_of(names, [](const std::string& name) { return decode(name).replaced; }))
    list.warnings.emplace_back(
        "some students' names are not UTF-8; name a zip's encoding, as in --zip-encoding cp949");

  list.entrants = sorter.take();
  if (list.entrants.empty())
    throw UsageError(path.string() + " holds no student; it needs a file or a folder for each");
  for (Entrant& entrant : list.entrants) {
    entrant.student.download = list.download;
    if (rules.parts_late_uploads) part_late_uploads(entrant.uploads);
  }
  number(list.entrants);
  std::ranges::sort(list.warnings);
  return list;
}

}  // namespace kaktus
