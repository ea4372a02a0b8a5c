#pragma once

// What the fuzz targets share. A target may refuse its bytes by a UsageError. Any other exception, a broken
// `expect`, a sanitizer's report, a hang and running out of memory are faults.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus::fuzzing {

// Each target defines this.
void try_bytes(std::string_view bytes);

inline void expect(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

// A form feed separates the files of a target that takes several.
template <std::size_t count>
std::array<std::string, count> files_in(std::string_view bytes) {
  std::array<std::string, count> files;
  for (std::string& file : files) {
    file = bytes.substr(0, bytes.find('\f'));
    bytes.remove_prefix(std::min(bytes.size(), file.size() + 1));
  }
  return files;
}

// Emptied for each call. It lies in a folder of our own, so that ".." leads nowhere else.
inline fs::path fresh_folder() {
  static const TemporaryFolder root(fs::temp_directory_path(), "kaktus-fuzz-");
  fs::remove_all(root.path() / "files");
  make_folders(root.path() / "files");
  return root.path() / "files";
}

inline fs::path saved(const fs::path& file, std::string_view bytes) {
  write_file(file, bytes);
  return file;
}

inline const std::vector<Language>& languages() {
  static const std::vector<Language> shipped = load_languages({shipped_folder() / "configs/languages.yaml"});
  return shipped;
}

// Takes a step of each kind from a valid input.
inline void expect_valid_neighbours(const ProblemParts& parts, const std::string& input) {
  Random random(derive_seed(0, input, 0));
  if (parts.mutate) expect(!objection_of(parts.validate, parts.mutate(input, random)), "a mutation is valid");
  if (!parts.shrinker) return;
  for (const auto& steps_of : {parts.shrinker->steps, parts.shrinker->double_steps}) {
    const Steps steps = steps_of ? steps_of(input) : Steps();
    const std::optional<std::string> next =
        steps.count > 0 ? steps.make(random.below(steps.count)) : std::nullopt;
    expect(!next || !objection_of(parts.validate, *next), "a shrinking step is valid");
  }
}

// The exact form of a typed input, if it has one.
inline std::optional<std::string> checked_tidy(const ProblemParts& parts, std::string_view typed) {
  const bool was_valid = !objection_of(parts.validate, typed);
  std::string exact;
  if (objection_of([&](std::string_view text) { exact = parts.tidy(text); }, typed)) {
    expect(!was_valid, "a valid input may be typed");
    return std::nullopt;
  }
  expect(!objection_of(parts.validate, exact), "a tidied input is valid");
  expect(!was_valid || exact == typed, "a valid input is tidy already");
  return exact;
}

}  // namespace kaktus::fuzzing

// Defined here, since each target is one source file
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    kaktus::fuzzing::try_bytes({bytes, size});
  } catch (const kaktus::UsageError& error) {
    kaktus::fuzzing::expect(*error.what() != '\0', "a refusal has words");
  }
  return 0;
}
