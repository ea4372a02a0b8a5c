#include "harness/package/polygon.hpp"

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/named_files.hpp"
#include "harness/package/polygon_tests.hpp"
#include "harness/problem/own_parts.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {
namespace {

const std::map<std::string, std::string> verdict_folders_by_tag{
    {"main", "accepted"},
    {"accepted", "accepted"},
    {"wrong-answer", "wrong_answer"},
    {"presentation-error", "wrong_answer"},
    {"time-limit-exceeded", "time_limit_exceeded"},
    {"memory-limit-exceeded", "memory_limit_exceeded"},
    {"time-limit-exceeded-or-memory-limit-exceeded", "rejected"},
    {"rejected", "rejected"},
    {"failed", "rejected"}};

class PolygonLoader {
 public:
  PolygonLoader(const fs::path& folder, Problem& problem)
      : folder_(folder), xml_(read_polygon_xml(folder / "problem.xml")), problem_(problem) {}

  void load() {
    if (!xml_.short_name.empty()) problem_.name = printable_line(replace_all(xml_.short_name, "/", "-"));
    problem_.title = printable_line(xml_.title);
    problem_.files = {.folder = folder_, .cases = folder_};
    set_limits();
    problem_.checker.programs = {{required("checker", xml_.checker), Convention::testlib}};
    if (xml_.interactor)
      problem_.checker.interactor = {required("interactor", *xml_.interactor), Convention::testlib};
    makers_.interactor = problem_.checker.interactor;
    problem_.checker.scale = point_scale();
    add_validators();
    add_solutions();
    add_generators();
    problem_.parts.families = polygon_families(xml_.tests, makers_);

    CaseSet set{.folder = folder_, .scoring = xml_.scoring};
    use_named_files(xml_.input_file, xml_.output_file, problem_, set.warnings);
    problem_.package.scoring_identity = xml_.scoring.identity();
    problem_.package.load_cases = [set, tests = xml_.tests, makers = makers_,
                                   points = xml_.checker_gives_percent ? std::map<std::string, double>()
                                                                       : xml_.scoring.test_points] {
      CaseSet whole = set;
      whole.cases = polygon_cases(set.folder, tests, makers);
      for (Case& one : whole.cases) {
        if (!points.contains(one.name) || points.at(one.name) == 0) continue;
        one.load = [load = one.load, full = points.at(one.name)] {
          CaseData data = load();
          data.full_points = full;
          return data;
        };
      }
      return whole;
    };
  }

 private:
  // An input without points of its own is held to the least of any test, so that no right output fails on it.
  PointScale point_scale() const {
    if (xml_.checker_gives_percent) return {.full = 100};
    PointScale scale{.may_be_passed = true};
    for (const auto& [name, points] : xml_.scoring.test_points) {
      if (points > 0) scale.full = std::min(scale.full.value_or(points), points);
    }
    scale.is_known = scale.full.has_value();
    return scale;
  }

  void set_limits() {
    using namespace std::chrono_literals;
    Workshop& workshop = *problem_.programs.workshop;
    problem_.rules.limits = {.time = xml_.time, .memory_bytes = xml_.memory_bytes, .output_bytes = 64 * mib};
    problem_.rules.building.time = 60s;
    for (const Language& language : workshop.languages())
      problem_.rules.building.rules[language.name].main_class.clear();
    workshop.limits.time = std::max<Duration>(60s, 2 * xml_.time);
    workshop.limits.memory_bytes = std::max(2 * gib, 2 * xml_.memory_bytes);
  }

  // Empty for a program that kaktus can build.
  std::string why_unbuilt(const PolygonSource& source) const {
    std::error_code absent;
    if (!fs::is_regular_file(folder_ / source.path, absent)) return "its file is missing";
    if (is_among(source.type, "python.2 python.pypy2")) return "it is Python 2";
    return why_unknown(folder_ / source.path, problem_.programs.workshop->languages());
  }

  // Polygon puts the resources beside a program as it runs. Only headers and modules come along here.
  std::string resource_named_in(std::string_view text) const {
    for (const std::string& resource : xml_.resources) {
      const std::string name(last_part_of(resource));
      if (!name.empty() && !has_extension(name, {".h", ".hpp", ".cpp", ".py"}) && contains(text, name))
        return name;
    }
    return "";
  }

  PolygonProgram program(const std::string& role, const PolygonSource& source,
                         const std::string& commands = "") const {
    std::string why = why_unbuilt(source);
    const std::string resource =
        why.empty() ? resource_named_in(read_file(folder_ / source.path, 8 * mib) + commands) : "";
    if (!resource.empty()) why = "it reads the resource " + resource;
    if (!why.empty()) return {.why_not = "the " + role + " " + source.path + " cannot be run, as " + why};
    return {std::make_shared<OwnProgram>(problem_.programs.workshop, role, folder_ / source.path)};
  }

  SharedProgram required(const std::string& role, const PolygonSource& source) const {
    const PolygonProgram found = program(role, source);
    if (!found.program) throw UsageError(printable_line(folder_.string() + ": " + found.why_not));
    return found.program;
  }

  void add_validators() {
    for (const PolygonSource& source : xml_.validators) {
      if (const SharedProgram validator = program("validator", source).program) {
        add_validator(problem_,
                      makers_.validators.emplace_back(Validator{validator, {"--testset", "tests"}}));
      } else {
        problem_.package.unused_validators.push_back(printable_line(source.path));
      }
    }
  }

  void add_solutions() {
    for (const PolygonSource& source : xml_.solutions) {
      if (source.tag == "main") makers_.main = program("reference", source);
      const auto folder = verdict_folders_by_tag.find(source.tag);
      const bool promises = folder != verdict_folders_by_tag.end();
      problem_.files.listed_examples.push_back(
          {folder_ / source.path, promises ? folder->second : "",
           promises ? why_unbuilt(source)
                    : printable_line("its tag " + source.tag + " promises no verdict")});
    }
    if (!xml_.interactor) problem_.programs.reference = makers_.main.program;
  }

  void add_generators() {
    std::map<std::string, std::string> commands_by_name;
    for (const PolygonTest& test : xml_.tests) {
      std::string_view arguments = test.command;
      const std::string name(take_word(arguments));
      commands_by_name[name] += arguments;
    }
    for (const PolygonSource& source : xml_.executables) {
      for (const std::string& name : Words{fs::path(source.path).stem(), fs::path(source.path).filename()}) {
        if (commands_by_name.contains(name) && !makers_.generators.contains(name))
          makers_.generators[name] = program("generator", source, commands_by_name[name]);
      }
    }
  }

  fs::path folder_;
  PolygonXml xml_;
  Problem& problem_;
  PolygonMakers makers_;
};

}  // namespace

bool is_polygon_package(const ProblemPlace& place) {
  if (fs::is_regular_file(place.path)) return place.path.filename() == "problem.xml";
  if (!fs::is_regular_file(place.path / "problem.xml")) return false;
  std::vector<fs::path> left_out = place.solutions;
  for (const char* name : {"files", "materials", "solutions", "statements", "statement-sections"})
    left_out.push_back(place.path / name);
  return whole_cases_in(place.path, left_out).empty();
}

void load_polygon_package(const ProblemPlace& place, Problem& problem) {
  const fs::path above = place.path.has_parent_path() ? place.path.parent_path() : ".";
  PolygonLoader(fs::is_directory(place.path) ? place.path : above, problem).load();
}

}  // namespace kaktus
