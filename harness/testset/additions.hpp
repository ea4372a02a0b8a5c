#pragma once

#include "harness/testset/generate.hpp"

// The cases of a set that its recipe does not make.
namespace kaktus {

// The folders for an input that a search found. It belongs in every subtask that allows it. Among plain
// groups, a wrong rule should cost much, and mere slowness little.
Words folders_for_addition(const Problem& problem, const std::vector<Group>& groups, std::string_view input,
                           bool is_heavy);
// "against-3" or "strong-3" in `folder`, after the last such that `cases` has.
std::string name_of_addition(const std::string& folder, const Origin& origin,
                             const std::vector<GeneratedCase>& cases);

// The cases that a search added to an old set, for the new one of `groups`. Those that are no longer valid
// are left out, and named in `dropped`.
std::vector<GeneratedCase> carried_over(const Problem& problem, const fs::path& old_folder,
                                        const std::vector<ManifestEntry>& added,
                                        const std::vector<Group>& groups, Words& dropped);
// In its exact form. An invalid input is a UsageError that names the file.
GeneratedCase case_by_hand(const Problem& problem, const std::vector<Group>& groups, const fs::path& folder,
                           const std::string& name);

}  // namespace kaktus
