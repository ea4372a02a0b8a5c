#pragma once

#include <set>
#include <string>

#include "harness/program/submission.hpp"

namespace kaktus {

// The modules that a script names after `import` or `from`, or in `require()`.
class Imports {
 public:
  Imports(const SourceFile& script, Syntax syntax);

  bool include(const SourceFile& module) const;

 private:
  std::set<std::string> words_;
  std::set<std::string> stems_of_paths_;
};

}  // namespace kaktus
