#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/program/language.hpp"

namespace kaktus {

struct SourceFile {
  std::string name;  // relative, with "/" between folders
  std::string text;  // UTF-8
};

// Our private copy of what a student handed in.
struct Submission {
  std::vector<SourceFile> files;
  std::vector<std::string> undecodable;  // files with bytes that are not of the encoding
  std::string sha256;                    // of the bytes as handed in
  std::string problem;                   // why there are no files
};

// Reads a file, or the files of a folder that may be source code. Links in a folder are not followed. A path
// that cannot be read is a UsageError.
Submission read_submission(const std::filesystem::path& path, const std::vector<Language>& languages,
                           const std::string& encoding);

// In lower case, with its dot.
std::string extension_of(const std::string& name);
bool has_extension(const std::string& name, const Words& extensions);
bool has_file(const Submission& submission, const Words& extensions);

}  // namespace kaktus
