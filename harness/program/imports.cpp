#include "harness/program/imports.hpp"

#include <algorithm>
#include <utility>

#include "harness/base/files.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {
namespace {

// For each token, whether it stands in a list such as `import sys, lib.util as u`.
std::vector<bool> places_in_imports(const Tokens& tokens) {
  std::vector<bool> is_in(tokens.size());
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const Token before = tokens[at - 1];
    const bool goes_on = at > 1 && (before.is(",") || before.is(".") || before.is("as"));
    is_in[at] =
        goes_on ? is_in[at - (tokens[at - 2].is("from") ? 1 : 2)] : before.is("import") || before.is("from");
  }
  return is_in;
}

}  // namespace

Imports::Imports(const SourceFile& script, Syntax syntax) {
  const Tokens tokens(script.text, syntax);
  const std::vector<bool> is_in_import = places_in_imports(tokens);
  std::string package;
  bool is_in_from = false;
  bool is_in_members = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token token = tokens[at];
    if (token.kind == Token::Kind::string) {
      if (is_in_import[at] || tokens[at - 2].is("require"))
        stems_of_paths_.insert(fs::path(token.text).stem());
    } else if (token.is("from")) {
      package.clear();
      is_in_from = true;
      is_in_members = false;
      are_relative_ |= tokens[at + 1].is(".");
    } else if (token.is("import")) {
      is_in_members = std::exchange(is_in_from, false);
    } else if (is_in_import[at] && token.kind == Token::Kind::word && syntax != Syntax::javascript) {
      if (is_in_members) members_.emplace(package, token.text);
      if (!is_in_members) modules_.insert(package = token.text);
    }
  }
}

bool Imports::include(const SourceFile& module) const {
  const fs::path path = module.name;
  const std::string stem = path.stem();
  const std::string name =
      stem == "index" || stem == "__init__" ? path.parent_path().filename().string() : stem;
  const std::string package = (name == stem ? path : path.parent_path()).parent_path().filename();
  return !name.empty() &&
         (modules_.contains(name) || members_.contains({package, name}) || members_.contains({"", name}) ||
          stems_of_paths_.contains(name) || stems_of_paths_.contains(stem));
}

bool Imports::name_a_folder_of(const SourceFile& file) const {
  const fs::path folder = fs::path(file.name).parent_path();
  return std::ranges::any_of(folder, [&](const fs::path& step) { return modules_.contains(step); });
}

}  // namespace kaktus
