#pragma once

#include <filesystem>
#include <string>

namespace kaktus {

// Folders of files, kept by key. It only ever saves time: an entry that is damaged or cannot be written is
// simply made again. Entries unused for 30 days are removed.
class Cache {
 public:
  // An empty path keeps nothing.
  explicit Cache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  // Puts the entry's files into the empty folder `into`, as links where it can. Nobody may change them.
  bool restore(const std::string& key, const std::filesystem::path& into) const;
  void store(const std::string& key, const std::filesystem::path& from) const;
  void remove(const std::string& key) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace kaktus
