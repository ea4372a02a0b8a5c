#pragma once

#include <mutex>

#include "harness/base/files.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// Keeps the large texts of failing cases out of memory, in files that are named by their hashes. Many threads
// may share it.
class ExhibitStore {
 public:
  explicit ExhibitStore(fs::path folder) : folder_(std::move(folder)) {}

  // `whole` has all its text.
  Exhibit stored(Exhibit whole);

 private:
  fs::path folder_;
  std::mutex mutex_;
};

// Those that name a file.
std::vector<Exhibit*> filed_exhibits(Results& results);

// The text of an exhibit's file in the first of `folders` that has it unchanged.
std::optional<std::string> read_exhibit(const std::string& file, const std::vector<fs::path>& folders);

}  // namespace kaktus
