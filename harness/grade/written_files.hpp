#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace kaktus {

// Knows which files of a folder kaktus wrote and what they held, so that nobody's work is written over. It
// lists their hashes in the folder, each before its file is written, so that a kill leaves no stranger.
class WrittenFiles {
 public:
  explicit WrittenFiles(fs::path folder);

  // False in a new folder, and in one that was copied without its hidden files.
  bool has_list() const { return !hashes_.empty(); }
  // Takes the file for ours, and for edited unless it holds one of `texts`.
  void adopt(const std::string& name, std::initializer_list<std::string_view> texts);
  // Takes the file for edited, if it is ours.
  void treasure(const std::string& name);

  // Throws a UsageError if something that kaktus did not write has this name.
  void refuse_foreign(const std::string& name) const;

  // An edited file stays while `text` is what was edited, and is set aside otherwise.
  void write(const std::string& name, std::string_view text);
  // For a large text, which is then never in memory beside the old one.
  void write_rendered(const std::string& name, const std::function<std::string()>& render);
  // Only a file of ours, and an edited one is set aside.
  void remove(const std::string& name);

  // Returns a line on each edited file that was met.
  std::vector<std::string> finish();

 private:
  std::string hash_on_disk(const std::string& name) const;
  void write_over(const std::string& on_disk, const std::string& name, std::string_view text);
  void save() const;
  void keep_if_edited(const std::string& name, const std::string& hash);

  fs::path folder_;
  std::map<std::string, std::set<std::string>> hashes_;
  Descriptor list_;
  std::vector<std::string> notices_;
};

}  // namespace kaktus
