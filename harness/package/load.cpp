#include "harness/package/load.hpp"

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/problem_file.hpp"

namespace kaktus {

Problem load_problem(const std::string& argument, const std::vector<BuiltIn>& built_ins,
                     const std::vector<Language>& languages) {
  Words names;
  for (const BuiltIn& built_in : built_ins) {
    if (built_in.name == argument) {
      return load_problem_file(shipped_folder() / "configs/problems" / (argument + ".yaml"), built_ins,
                               languages);
    }
    names.push_back(built_in.name);
  }
  const fs::path path(argument);
  if (fs::is_regular_file(path) && has_extension(argument, {".yaml", ".yml"}))
    return load_problem_file(path, built_ins, languages);
  if (!fs::is_directory(path)) {
    throw UsageError(fmt::format(
        "unknown problem \"{}\"; name a built-in one ({}), a problem's YAML file or a folder of cases",
        argument, join(names, ", ")));
  }
  // Its own rules of comparison and scoring would be ignored, and its solutions misjudged.
  if (fs::is_directory(path / "data/secret")) {
    throw UsageError(argument +
                     " is a Kattis package, which this kaktus cannot read; name its data/ folder to judge on "
                     "the cases alone");
  }
  if (fs::exists(path / "problem.yaml"))
    return load_problem_file(path / "problem.yaml", built_ins, languages);
  return {.name = printable_line(own_name_of(path)), .cases_folder = path};
}

}  // namespace kaktus
