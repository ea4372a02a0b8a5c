#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

// manifest.jsonl says how each file of a set was made. It is a line of JSON for the set and one for each
// case, so that any number of cases streams through. docs/formats.md describes it.
namespace kaktus {

inline constexpr const char* manifest_name = "manifest.jsonl";

struct ManifestHeader {
  std::string problem;
  std::uint64_t seed = 0;
  std::vector<Group> groups;
};

// How to make one input again.
struct Origin {
  std::string family;  // empty when `input` holds the text itself
  std::size_t index = 0;
  std::uint64_t seed = 0;
  std::string input;
  std::string defeats;  // the solution that it was added for
  std::string purpose;  // for which --strengthen added it
  std::string within;   // the group whose rules the family kept to
  std::string command;
  bool is_by_hand = false;  // its file is the setter's, and `input` is not stored

  bool was_added() const { return !defeats.empty() || !purpose.empty(); }
};

struct ManifestEntry {
  std::string name;  // relative, without ".in"
  Origin origin;
  std::string input_sha256;
  std::string answer_sha256;
};

std::string manifest_line(const ManifestHeader& header);
std::string manifest_line(const ManifestEntry& entry);

// Nothing when the folder has no manifest. A damaged one is a UsageError that names the line. Without `visit`
// only the header is read.
std::optional<ManifestHeader> read_manifest(const std::filesystem::path& folder,
                                            const std::function<void(const ManifestEntry&)>& visit = {});

}  // namespace kaktus
