#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kaktus {

// What even a static executable may need: /dev/null, randomness, locales, time zones, the number of cores.
std::vector<std::string> basic_paths();

// Where programs and libraries are installed under `prefix`. Never the prefix itself, which may be a home.
std::vector<std::string> installed_paths(const std::filesystem::path& prefix);

// Expands the wildcards in `patterns` and takes `hidden` out. Landlock can only grant, so a folder that holds
// a hidden path is replaced by its other entries.
std::vector<std::string> readable_without(const std::vector<std::string>& patterns,
                                          const std::vector<std::filesystem::path>& hidden);

// Whether a user with no part in it can pass every folder down to `path`, and enter or run it.
bool open_to_others(const std::filesystem::path& path);

}  // namespace kaktus
