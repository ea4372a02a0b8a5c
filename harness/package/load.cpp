#include "harness/package/load.hpp"

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/companion.hpp"
#include "harness/package/cp_editor.hpp"
#include "harness/package/cph.hpp"
#include "harness/package/kattis.hpp"
#include "harness/package/oj_folder.hpp"
#include "harness/package/polygon.hpp"
#include "harness/package/problem_file.hpp"
#include "harness/package/testcase_ac.hpp"
#include "harness/package/unpack.hpp"

namespace kaktus {
namespace {

struct ProblemLayout {
  bool (*is_at)(const ProblemPlace& place);
  // `problem` comes as a plain folder of cases would be loaded.
  void (*load)(const ProblemPlace& place, Problem& problem);
};

bool is_file_of(const fs::path& path, const Words& extensions) {
  return fs::is_regular_file(path) && has_extension(path, extensions);
}

fs::path yaml_at(const ProblemPlace& place) {
  return fs::is_directory(place.path) ? place.path / "problem.yaml" : place.path;
}

// The first that fits counts. A folder that fits none is a folder of cases.
const std::vector<ProblemLayout> problem_layouts{
    {[](const ProblemPlace& place) { return is_kattis_package(place.path); },
     [](const ProblemPlace& place, Problem& problem) { load_kattis_package(place.path, problem); }},
    {[](const ProblemPlace& place) {
       return (fs::is_directory(place.path) ? has_problem_file(place.path) : fs::exists(place.path)) &&
              has_extension(yaml_at(place), {".yaml", ".yml"});
     },
     [](const ProblemPlace& place, Problem& problem) {
       problem = load_problem_file(yaml_at(place), place.built_ins, problem.programs.workshop->languages());
     }},
    {[](const ProblemPlace& place) { return fs::is_directory(place.path) && is_archive_problem(place.path); },
     [](const ProblemPlace& place, Problem& problem) { load_archive_problem(place.path, problem); }},
    {is_polygon_package, load_polygon_package},
    {[](const ProblemPlace& place) {
       return is_file_of(place.path, {".json", ".prob"});
     },
     [](const ProblemPlace& place, Problem& problem) { load_companion_file(place.path, problem); }},
    {is_saved_by_cph, load_from_cph},
    {is_saved_by_cp_editor, load_from_cp_editor},
    {is_oj_contest, load_from_oj_contest},
};

Problem load_place(const ProblemPlace& place, const std::string& name,
                   const std::vector<Language>& languages) {
  Problem problem{.name = printable_line(name),
                  .programs = {std::make_shared<Workshop>(languages)},
                  .files = {.cases = place.path, .examples = place.path / "submissions"}};
  for (const ProblemLayout& layout : problem_layouts) {
    if (place.path.empty() || !layout.is_at(place)) continue;
    layout.load(place, problem);
    return problem;
  }
  if (fs::is_directory(place.path)) return problem;
  Words names;
  for (const BuiltIn& built_in : place.built_ins) names.push_back(built_in.name);
  throw UsageError(fmt::format(
      "unknown problem \"{}\"; name a built-in one ({}), a problem's YAML file or folder, a Kattis "
      "or Polygon package, a folder of cases, a .prob or .json file, or a source file for which "
      "CPH or CP Editor saved cases",
      place.path.string(), join(names, ", ")));
}

Problem load_zip(const fs::path& zip, const std::vector<BuiltIn>& built_ins,
                 const std::vector<Language>& languages) {
  const auto unpacked = std::make_shared<const TemporaryFolder>(fs::temp_directory_path(), "kaktus-package-");
  // Under the zip's own name, which messages then show.
  const fs::path into = unpacked->path() / zip.filename();
  make_folders(into);
  Problem problem = load_place({unpack_problem(zip, into), {}, built_ins}, zip.stem(), languages);
  problem.files.unpacked = unpacked;
  return problem;
}

}  // namespace

Problem load_problem(const std::string& argument, const std::vector<BuiltIn>& built_ins,
                     const std::vector<Language>& languages, const std::vector<fs::path>& solutions) {
  if (std::ranges::count(built_ins, argument, &BuiltIn::name) > 0)
    return load_problem_file(shipped_folder() / "configs/problems" / (argument + ".yaml"), built_ins,
                             languages);
  fs::path path(argument);
  if (is_file_of(path, {".zip", ".kpp"})) return load_zip(path, built_ins, languages);
  if (fs::is_regular_file(path) && path.filename() == "problem.yaml")
    path = path.has_parent_path() ? path.parent_path() : ".";
  return load_place({path, solutions, built_ins},
                    fs::is_directory(path) ? own_name_of(path) : path.stem().string(), languages);
}

}  // namespace kaktus
