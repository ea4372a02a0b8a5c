#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/testset/manifest.hpp"

namespace kaktus {

// Replaces the set in a folder, and leaves every other file there alone.
//
// The new set is first written in full to a draft. One rename then moves the draft into the folder, and its
// files are put in place from there. A kill before that rename leaves the old set whole; after it, the next
// writer or finish_replacing() completes the new one.
class SetWriter {
 public:
  SetWriter(const fs::path& folder, const ManifestHeader& header);
  SetWriter(const SetWriter&) = delete;
  SetWriter& operator=(const SetWriter&) = delete;
  ~SetWriter();

  // A file of that name which the old manifest does not list is a UsageError.
  void add(const std::string& name, const Origin& origin, const CaseData& data);
  // The old set's, and those under sample/ and secret/ that have no answer yet. Without ".in".
  std::vector<std::string> inputs_by_hand() const;
  // The cases that a search added to the old set, if that was for the same problem.
  const std::vector<ManifestEntry>& added_to_old_set() const { return added_; }
  // Returns the files of the old set that someone had edited, which are kept under these new names.
  std::vector<fs::path> commit();

 private:
  bool is_in_old_set(const std::string& name) const;

  fs::path folder_;
  fs::path draft_;
  Descriptor lock_;
  std::vector<std::size_t> old_names_;  // as sorted hashes, since there may be millions
  std::vector<ManifestEntry> added_;
  std::vector<ManifestEntry> by_hand_;
  std::ofstream manifest_;
};

// Completes a replacement that was killed halfway, if there is one.
std::vector<fs::path> finish_replacing(const fs::path& folder);

// Whether the folder holds parts of two sets.
bool is_half_replaced(const fs::path& folder);

}  // namespace kaktus
