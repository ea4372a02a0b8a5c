#include "harness/base/yaml.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"
#include "harness/base/yaml_tree.hpp"

namespace kaktus {

using Kind = YamlNode::Kind;

Yaml::Yaml(std::shared_ptr<const YamlNode> node, std::string file, std::string key)
    : node_(std::move(node)), file_(std::move(file)), key_(std::move(key)) {}

Yaml Yaml::load(const std::filesystem::path& file, const YamlKeys& keys, unsigned newest_format) {
  // YAML counts a lone CR as a line end, and yaml-cpp does not.
  const std::string text =
      replace_all(replace_all(decode(read_file(file, 1 * mib)).text, "\r\n", "\n"), "\r", "\n");
  if (text.find('\0') != std::string::npos)
    throw UsageError(file.string() + " is not UTF-8 text; save it as UTF-8");
  Yaml top(parse_yaml_tree(text, file), file, "");

  const std::optional<Yaml> format = top.find("format");
  if (format && format->parse(parse_integer, 1U, 1'000'000U) > newest_format) {
    format->fail(fmt::format("this kaktus reads formats up to {}; install a newer one", newest_format));
  }
  std::vector<std::string> unknown;
  top.collect_unknown_keys("", keys, unknown);
  if (!unknown.empty()) throw UsageError(join(unknown, "\n"));
  return top;
}

Yaml Yaml::of_text(const std::string& text, const std::string& title) {
  return {parse_yaml_tree(text, title), title, ""};
}

std::string yaml_quoted(std::string_view text) {
  return "'" + replace_all(text, "'", "''") + "'";
}

void Yaml::collect_unknown_keys(const std::string& path, const YamlKeys& keys,
                                std::vector<std::string>& found) const {
  const auto below = [&](const std::string& step) { return path.empty() ? step : path + "." + step; };
  if (node_->kind == Kind::list) {
    for (const Yaml& item : items()) item.collect_unknown_keys(below("*"), keys, found);
  }
  if (node_->kind != Kind::mapping) return;
  const auto known = keys.find(path);
  for (std::size_t at = 0; at < node_->children.size(); at += 2) {
    const YamlNode& key = *node_->children[at];
    if (known != keys.end() && std::ranges::count(known->second, key.scalar) == 0) {
      found.push_back(fmt::format("{}:{}: unknown key \"{}\"; the keys here are: {}", file_, key.line,
                                  key.scalar, join(known->second, ", ")));
    } else {
      Yaml(node_->children[at + 1], file_, key.scalar)
          .collect_unknown_keys(below(known == keys.end() ? "*" : key.scalar), keys, found);
    }
  }
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
  if (node_->kind != Kind::mapping && node_->kind != Kind::null)
    fail("expected lines of the form \"key: value\"");
  std::vector<std::pair<std::string, Yaml>> entries;
  for (std::size_t at = 0; at < node_->children.size(); at += 2) {
    const YamlNode& key = *node_->children[at];
    auto value = node_->children[at + 1];
    // yaml-cpp places a missing value on the line after its key.
    if (value->kind == Kind::null) value = std::make_shared<const YamlNode>(YamlNode{.line = key.line});
    entries.emplace_back(key.scalar, Yaml(value, file_, key.scalar));
  }
  return entries;
}

std::optional<Yaml> Yaml::find(const std::string& key) const {
  for (const auto& [name, value] : entries()) {
    if (name == key) return value;
  }
  return std::nullopt;
}

Yaml Yaml::at(const std::string& key) const {
  if (const std::optional<Yaml> value = find(key)) return *value;
  fail(fmt::format("the key \"{}\" is missing; add it", key));
}

std::vector<Yaml> Yaml::items() const {
  if (node_->kind != Kind::list && node_->kind != Kind::null) fail("expected a list, such as [a, b]");
  std::vector<Yaml> items;
  items.reserve(node_->children.size());
  for (const auto& child : node_->children) items.push_back(Yaml(child, file_, key_));
  return items;
}

bool Yaml::is_null() const {
  return node_->kind == Kind::null;
}

bool Yaml::is_list() const {
  return node_->kind == Kind::list;
}

bool Yaml::is_mapping() const {
  return node_->kind == Kind::mapping;
}

bool Yaml::is_quoted() const {
  return node_->is_quoted;
}

std::string Yaml::text() const {
  if (node_->kind == Kind::null) fail("the value is missing");
  if (node_->kind != Kind::scalar)
    fail("expected one value; put quotes around text that has {, [ or a colon");
  return node_->scalar;
}

std::vector<std::string> Yaml::texts() const {
  std::vector<std::string> texts;
  for (const Yaml& item : items()) texts.push_back(item.text());
  return texts;
}

bool Yaml::flag() const {
  const std::string value = ascii_lower(text());
  if (value == "true" || value == "yes") return true;
  if (value == "false" || value == "no") return false;
  fail("expected true or false");
}

std::string Yaml::text(const std::string& key) const {
  const std::optional<Yaml> value = find(key);
  return value ? value->text() : "";
}

std::vector<std::string> Yaml::texts(const std::string& key) const {
  const std::optional<Yaml> value = find(key);
  return value ? value->texts() : std::vector<std::string>();
}

std::string Yaml::placed(const std::string& message) const {
  return fmt::format("{}:{}: {}{}", file_, node_->line, key_.empty() ? "" : key_ + ": ", message);
}

void Yaml::fail(const std::string& message) const {
  throw UsageError(placed(message));
}

}  // namespace kaktus
