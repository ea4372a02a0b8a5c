#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace kaktus {

// A parsed YAML value, free of yaml-cpp's headers. Read it through Yaml.
struct YamlNode {
  enum class Kind { null, scalar, list, mapping };

  Kind kind = Kind::null;
  int line = 1;
  std::string scalar;
  bool is_quoted = false;
  std::vector<std::shared_ptr<const YamlNode>> children;  // of a mapping: key, value, key, value
  std::size_t expanded_size = 1;                          // with aliases written out
};

// Throws a UsageError that names `file` and the line.
std::shared_ptr<const YamlNode> parse_yaml_tree(const std::string& text, const std::string& file);

}  // namespace kaktus
