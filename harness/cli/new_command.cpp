#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/command.hpp"
#include "harness/package/problem_file.hpp"

namespace kaktus {
namespace {

constexpr const char* example_name = "max-subarray";

Exit run_new(const Call& call) {
  const fs::path folder = call.arguments.operands().front();
  const std::string name = own_name_of(folder);
  check_plain_name(name);
  if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder)))
    throw UsageError(folder.string() + " exists already; choose another name");
  const fs::path example = shipped_folder() / "configs/examples" / example_name;
  for (const std::string& file : list_files(example, Links::follow, 100)) {
    write_file(folder / file,
               replace_all(read_file(example / file, mib), fmt::format("name: {}", example_name),
                           "name: '" + replace_all(name, "'", "''") + "'"));
  }
  // A built-in name wins over a folder.
  const bool is_hidden = std::ranges::count(call.built_ins, folder.native(), &BuiltIn::name) > 0;
  print(printable(fmt::format(R"(wrote a small working problem to {0}. Try it:
  kaktus stress {0} {0}/submissions/wrong_answer/empty_run.py
  kaktus audit {0}
To make it yours, describe the input in problem.yaml, write reference.py, and replace or remove
submissions/ and statement.md.
)",
                              shell_quoted((is_hidden ? "./" : "") + folder.string()))));
  return Exit::success;
}

}  // namespace

Subcommand new_command() {
  return {.name = "new",
          .operands = "NAME",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "Start a problem of your own, from a small one that works",
          .example = "kaktus new knapsack",
          .run = run_new};
}

}  // namespace kaktus
