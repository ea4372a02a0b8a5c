#pragma once

#include "harness/grade/download.hpp"
#include "harness/source/language.hpp"

namespace kaktus {

enum class LoneFolder { unknown, whole_class, one_student };

struct ListingRules {
  const std::vector<Language>& languages;
  bool reads_site_names = true;
  LoneFolder lone_folder = LoneFolder::unknown;
  // Whether the roster or the earlier marks have a student of this name.
  std::function<bool(const std::string& name)> is_known = [](const std::string& /*name*/) { return false; };
  bool has_earlier_marks = false;
  bool parts_late_uploads = false;  // Canvas's, as an attempt of their own
};

// The level of a download at which each file or folder is one student's.
struct ClassLevel {
  std::string name;  // of the folder or zip that holds it
  Members members;
  Members papers;  // the course's own files, such as a README
};

// Goes down through any folder or zip that holds the whole class and nothing else. One that may as well be a
// single student's is a UsageError that asks.
ClassLevel unwrap(Download& download, const fs::path& path, const ListingRules& rules);

// Whose a file or folder of the class's level is, by its name alone.
std::string owner_by_name(const std::string& name, bool is_folder);

// By a site's names, or by repositories, at any depth.
bool holds_several_students(const Words& paths);

}  // namespace kaktus
