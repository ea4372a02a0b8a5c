#pragma once

#include <optional>
#include <string>

namespace kaktus {

// What a course site writes into the name of a file or folder.
struct SiteName {
  std::string site;  // "canvas" or "moodle"
  std::string student;
  std::string id;
  bool late = false;
  std::string file_id;
  std::string file;  // the student's own name for it; empty for a folder
};

// NAME[_LATE]_USER_FILE_filename, [LATE_]anon_ID_FILE_filename, or NAME[_LATE]_USER_text.html
std::optional<SiteName> canvas_name(const std::string& name);

// Full Name_PARTICIPANT_assignsubmission_KIND[_[filename]]
std::optional<SiteName> moodle_name(const std::string& name);

// Gradescope's submission_ID
bool is_gradescope_folder(const std::string& name);

// Main.java for Main-1.java, as Canvas renames a file that is handed in again.
std::string without_upload_number(const std::string& file);

}  // namespace kaktus
