#include "harness/grade/submitters.hpp"

#include <fstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "harness/base/error.hpp"
#include "harness/base/yaml_tree.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_field_bytes = 1000;

// The file holds every test's output for every upload, which is far too much for a tree. So this picks
// FOLDER → :submitters → item → field, and FOLDER → :created_at, out of the parser's events.
class Picker final : public YAML::EventHandler {
 public:
  std::map<std::string, std::vector<Submitter>> found;
  std::map<std::string, std::string> times;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { take(""); }
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override { take(anchored_[anchor]); }
  void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::string start = value.substr(0, max_field_bytes);
    if (anchor != YAML::NullAnchor) anchored_[anchor] = start;
    take(start);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    enter({}, mark);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    enter({.is_map = true}, mark);
    if (is_in_submitter()) found[open_[0].key].emplace_back();
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    open_.pop_back();
    take("");
  }

 private:
  struct Open {
    bool is_map = false;
    bool has_key = false;
    std::string key;
  };

  void enter(const Open& value, const YAML::Mark& mark) {
    check_yaml_depth(open_.size(), mark);
    open_.push_back(value);
  }

  bool is_in_submitter() const {
    return open_.size() == 4 && open_[1].key == ":submitters" && open_[3].is_map;
  }

  void take(const std::string& value) {
    if (open_.empty() || !open_.back().is_map) return;
    Open& map = open_.back();
    map.has_key = !map.has_key;
    if (map.has_key) map.key = value;
    if (!map.has_key && open_.size() == 2 && map.key == ":created_at") times[open_[0].key] = value;
    if (map.has_key || !is_in_submitter() || found[open_[0].key].empty()) return;
    Submitter& submitter = found[open_[0].key].back();
    if (map.key == ":name") submitter.name = value;
    if (map.key == ":sid") submitter.id = value;
    if (map.key == ":email") submitter.email = value;
  }

  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::string> anchored_;
};

}  // namespace

std::map<std::string, std::vector<Submitter>> read_submitters(const std::filesystem::path& file) {
  std::ifstream text(file);
  Picker picker;
  try {
    YAML::Parser(text).HandleNextDocument(picker);
  } catch (const YAML::Exception& error) {
    throw UsageError(
        fmt::format("{}:{}: {}; download the export again", submitters_file, error.mark.line + 1, error.msg));
  }
  for (auto& [folder, team] : picker.found) {
    for (Submitter& member : team) member.submitted = picker.times[folder];
  }
  return std::move(picker.found);
}

}  // namespace kaktus
