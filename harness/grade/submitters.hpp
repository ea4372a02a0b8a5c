#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace kaktus {

inline constexpr const char* submitters_file = "submission_metadata.yml";

struct Submitter {
  std::string name;
  std::string id;
  std::string email;
  std::string submitted;
};

// Who handed in each folder of a Gradescope export. A file that is not YAML is a UsageError.
std::map<std::string, std::vector<Submitter>> read_submitters(const std::filesystem::path& file);

}  // namespace kaktus
