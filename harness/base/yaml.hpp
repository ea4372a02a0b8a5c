#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/error.hpp"

namespace kaktus {

struct YamlNode;

// The keys that each mapping may have, by its path: "" is the top, "limits" lies under that key, and "*"
// stands for any key or list item, as in "languages.*". A mapping whose path is not here may have any key.
using YamlKeys = std::map<std::string, std::vector<std::string>>;

// A value in a YAML file. Every mistake is a UsageError that names the file and the line.
class Yaml {
 public:
  // Refuses doubled keys, cyclic aliases and a `format` newer than `newest_format`, and reports all unknown
  // keys together.
  static Yaml load(const std::filesystem::path& file, const YamlKeys& keys, unsigned newest_format);

  // Of text that kaktus wrote itself. Messages call it `title`.
  static Yaml of_text(const std::string& text, const std::string& title);

  std::optional<Yaml> find(const std::string& key) const;
  Yaml at(const std::string& key) const;
  std::vector<std::pair<std::string, Yaml>> entries() const;
  std::vector<Yaml> items() const;

  bool is_null() const;
  bool is_list() const;
  bool is_mapping() const;
  bool is_quoted() const;

  std::string text() const;
  std::vector<std::string> texts() const;
  bool flag() const;
  // The value of an optional key, or nothing.
  std::string text(const std::string& key) const;
  std::vector<std::string> texts(const std::string& key) const;

  // Calls `step`, and adds this value's place to its UsageError.
  template <typename Step>
  auto here(const Step& step) const {
    try {
      return step();
    } catch (const UsageError& error) {
      fail(error.what());
    }
  }

  template <typename Parser, typename... Bounds>
  auto parse(Parser parser, const Bounds&... bounds) const {
    return here([&, value = text()] { return parser(value, bounds...); });
  }

  // One of the named choices.
  template <typename Value>
  Value choice(const std::map<std::string, Value>& choices) const {
    if (const auto found = choices.find(text()); found != choices.end()) return found->second;
    std::string names;
    for (const auto& [name, value] : choices) names += (names.empty() ? "" : ", ") + name;
    fail("\"" + text() + "\" is not one of: " + names);
  }

  // The message, after this value's file, line and key.
  std::string placed(const std::string& message) const;
  [[noreturn]] void fail(const std::string& message) const;

 private:
  Yaml(std::shared_ptr<const YamlNode> node, std::string file, std::string key);
  void collect_unknown_keys(const std::string& path, const YamlKeys& keys,
                            std::vector<std::string>& found) const;

  std::shared_ptr<const YamlNode> node_;
  std::string file_;
  std::string key_;
};

// A scalar that YAML reads back as `text`, which has no line break.
std::string yaml_quoted(std::string_view text);

}  // namespace kaktus
