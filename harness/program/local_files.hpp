#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/program/language.hpp"

namespace kaktus {

// A file of the student's own machine that the source names, such as "input.txt".
struct LocalFile {
  enum class Use { input, output, log };

  std::string written;  // as the source has it
  std::string link;     // relative, and never out of the program's folder
  Use use = Use::input;
};

// Finds those files. A name that would leave the program's folder is replaced in `source`.
std::vector<LocalFile> find_local_files(std::string& source, Syntax syntax);

// Makes each name in `folder` a link to standard input, standard output or /dev/null.
void link_local_files(const std::filesystem::path& folder, const std::vector<LocalFile>& files);

void unlink_local_files(const std::filesystem::path& folder, const std::vector<LocalFile>& files);

std::string note_on(const LocalFile& file);

}  // namespace kaktus
