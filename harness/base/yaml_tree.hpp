#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace YAML {
struct Mark;
}

namespace kaktus {

// A parsed YAML value, free of yaml-cpp's headers. Read it through Yaml.
struct YamlNode {
  enum class Kind { null, scalar, list, mapping };

  Kind kind = Kind::null;
  int line = 1;
  std::string scalar;
  bool is_quoted = false;
  std::vector<std::shared_ptr<const YamlNode>> children;  // of a mapping: key, value, key, value
  // With aliases written out.
  std::size_t expanded_values = 1;
  std::size_t expanded_bytes = 0;
};

// For a reader of yaml-cpp's events. Past the limit it throws as the parser does.
void check_yaml_depth(std::size_t depth, const YAML::Mark& mark);

// Throws a UsageError that names `file` and the line.
std::shared_ptr<const YamlNode> parse_yaml_tree(const std::string& text, const std::string& file);

}  // namespace kaktus
