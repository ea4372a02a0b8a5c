#include "harness/program/imports.hpp"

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
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::string) {
      if (is_in_import[at]) words_.emplace(tokens[at].text);
    } else if (is_in_import[at] || tokens[at - 2].is("require")) {
      stems_of_paths_.insert(fs::path(tokens[at].text).stem());
    }
  }
}

bool Imports::include(const SourceFile& module) const {
  const fs::path path = module.name;
  const std::string stem = path.stem();
  const std::string name =
      stem == "index" || stem == "__init__" ? path.parent_path().filename().string() : stem;
  return !name.empty() &&
         (words_.contains(name) || stems_of_paths_.contains(name) || stems_of_paths_.contains(stem));
}

}  // namespace kaktus
