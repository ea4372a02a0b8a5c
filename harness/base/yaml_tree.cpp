#include "harness/base/yaml_tree.hpp"

#include <map>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_depth = 64;
constexpr std::size_t max_values = 100'000;
constexpr std::size_t max_expanded_bytes = 16 * mib;

// Builds the tree from events, since yaml-cpp's own nodes accept doubled keys and cyclic aliases.
class TreeBuilder final : public YAML::EventHandler {
 public:
  std::shared_ptr<const YamlNode> root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    open(YamlNode::Kind::null, mark, anchor);
    close();
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    open(YamlNode::Kind::scalar, mark, anchor);
    open_.back().node.scalar = value;
    open_.back().node.expanded_bytes = value.size();
    open_.back().node.is_quoted = tag == "!";  // a plain scalar has "?"
    close();
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchors_.contains(anchor))
      throw YAML::ParserException(mark, "an alias refers to a value that holds it");
    add(anchors_[anchor], mark);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::list, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::mapping, mark, anchor);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    YAML::Mark mark;
    YAML::anchor_t anchor;
    std::map<std::string, int> key_lines;
  };

  void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    check_yaml_depth(open_.size(), mark);
    open_.push_back({{.kind = kind, .line = mark.line + 1}, mark, anchor, {}});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    const auto node = std::make_shared<const YamlNode>(std::move(closed.node));
    if (closed.anchor != YAML::NullAnchor) anchors_[closed.anchor] = node;
    add(node, closed.mark);
  }

  void add(const std::shared_ptr<const YamlNode>& node, const YAML::Mark& mark) {
    if (open_.empty()) return set_root(node, mark);
    Open& parent = open_.back();
    if (parent.node.kind == YamlNode::Kind::mapping && parent.node.children.size() % 2 == 0) {
      if (node->kind != YamlNode::Kind::scalar) throw YAML::ParserException(mark, "a key must be plain text");
      if (const auto [first, added] = parent.key_lines.emplace(node->scalar, mark.line + 1); !added) {
        throw YAML::ParserException(mark, fmt::format("\"{}\" is already set on line {}; keep one of them",
                                                      node->scalar, first->second));
      }
    }
    parent.node.children.push_back(node);
    parent.node.expanded_values += node->expanded_values;
    parent.node.expanded_bytes += node->expanded_bytes;
    if (parent.node.expanded_bytes > max_expanded_bytes)
      throw YAML::ParserException(mark,
                                  "aliases repeat more than the limit of " + format_size(max_expanded_bytes));
    if (parent.node.expanded_values > max_values) {
      throw YAML::ParserException(mark,
                                  fmt::format("the file holds more than the limit of {} values", max_values));
    }
  }

  void set_root(const std::shared_ptr<const YamlNode>& node, const YAML::Mark& mark) {
    if (node->kind == YamlNode::Kind::null) return;
    if (root_->kind != YamlNode::Kind::null) {
      throw YAML::ParserException(mark, "a second document starts here; remove the \"---\" above");
    }
    root_ = node;
  }

  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::shared_ptr<const YamlNode>> anchors_;
  std::shared_ptr<const YamlNode> root_ = std::make_shared<const YamlNode>();
};

// yaml-cpp's own words do not name these.
const char* cure_for(const std::string& text, const std::string& message) {
  if (contains(message, "anchor is not defined") || contains(message, "alias not found") ||
      contains(message, "scanning alias"))
    return " (put quotes around text that starts with *)";
  if (contains(text, "\n\t")) return " (indent with spaces, not tabs)";
  if (contains(text, "\u00A0")) return " (the file has no-break spaces; make them plain ones)";
  if (contains(text, "```")) return " (remove the ``` lines)";
  return "";
}

}  // namespace

void check_yaml_depth(std::size_t depth, const YAML::Mark& mark) {
  if (depth > max_depth)
    throw YAML::ParserException(mark, fmt::format("values nest deeper than the limit of {}", max_depth));
}

std::shared_ptr<const YamlNode> parse_yaml_tree(const std::string& text, const std::string& file) {
  std::istringstream stream(text);
  TreeBuilder builder;
  try {
    YAML::Parser parser(stream);
    // Bounded, since yaml-cpp finds empty documents without end in some broken files, such as ",".
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents > 8) throw UsageError(file + ": this is not one YAML document; look for a stray \",\"");
    }
  } catch (const YAML::Exception& error) {
    throw UsageError(
        fmt::format("{}:{}: {}{}", file, error.mark.line + 1, error.msg, cure_for(text, error.msg)));
  }
  return builder.root();
}

}  // namespace kaktus
