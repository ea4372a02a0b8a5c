#include "harness/package/polygon_xml.hpp"

#include <cmath>
#include <pugixml.hpp>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

using XmlNode = pugi::xml_node;

constexpr std::size_t max_xml_bytes = 16 * mib;
constexpr std::size_t max_polygon_tests = 10'000;

[[noreturn]] void refuse_in_polygon(const std::string& feature) {
  throw UsageError("kaktus does not support " + feature + ", and would misjudge this package");
}

std::string attribute_of(XmlNode node, const char* name) {
  return node.attribute(name).value();
}

std::string path_inside(const std::string& path) {
  if (path.empty() || leads_out(path))
    throw UsageError("the path \"" + path + "\" is not inside the package");
  return path;
}

std::uint64_t integer_in(XmlNode testset, const char* name, std::uint64_t most) try {
  return parse_integer(trim(testset.child_value(name)), 1, most);
} catch (const UsageError& error) {
  throw UsageError(fmt::format("<{}>: {}", name, error.what()));
}

double points_of(XmlNode node) {
  return parse_number(node.attribute("points").as_string("0"), 0, max_group_points);
}

// "tests/%02d.a"
std::string path_of_test(const std::string& pattern, std::size_t number) {
  const std::size_t start = pattern.find('%');
  const std::size_t end = pattern.find('d', start);
  const std::string width = end == std::string::npos ? "?" : pattern.substr(start + 1, end - start - 1);
  if (pattern.size() > max_file_name_bytes || (!width.empty() && (width.size() != 2 || width[0] != '0')))
    throw UsageError("\"" + pattern + "\" is not a pattern like tests/%02d");
  return path_inside(fmt::format("{}{:0{}}{}", pattern.substr(0, start), number,
                                 width.empty() ? 1 : parse_integer(width, 1, 9), pattern.substr(end + 1)));
}

PolygonSource source_in(XmlNode program) {
  const XmlNode source = program.child("source");
  if (!source) throw UsageError(fmt::format("<{}> names no source", program.name()));
  return {path_inside(attribute_of(source, "path")), attribute_of(source, "type"),
          attribute_of(program, "tag")};
}

std::vector<PolygonSource> sources_in(XmlNode list, const char* name) {
  std::vector<PolygonSource> sources;
  for (const XmlNode program : list.children(name)) sources.push_back(source_in(program));
  return sources;
}

void refuse_other_kinds(XmlNode root) {
  const XmlNode judging = root.child("judging");
  const XmlNode assets = root.child("assets");
  if (judging.attribute("run-count").as_int(1) != 1 || !assets.child("interactor").child("runs").empty() ||
      !root.child("tags").find_child_by_attribute("value", "run-twice").empty())
    refuse_in_polygon("problems that run a solution twice");
  for (const XmlNode testset : judging.children("testset")) {
    const std::string name = attribute_of(testset, "name");
    if (!is_among(name, "tests pretests") && !testset.child("tests").child("test").empty())
      refuse_in_polygon("a further set of tests, such as \"" + name + "\"");
  }
  for (const XmlNode asset : assets.children()) {
    const std::string name = asset.name();
    if (!is_among(name, "checker interactor validator validators solutions") && !asset.first_child().empty())
      refuse_in_polygon("a package's <" + name + ">");
  }
  if (const std::string type = assets.child("checker").attribute("type").as_string("testlib");
      type != "testlib")
    refuse_in_polygon("checkers of the type \"" + type + "\"");
  for (const XmlNode file : root.first_element_by_path("files/resources").children("file")) {
    if (!file.child("assets").find_child_by_attribute("name", "solution").empty())
      refuse_in_polygon("graders that are built into a solution, such as " + attribute_of(file, "path"));
  }
}

void read_tests(XmlNode testset, PolygonXml& xml) {
  const std::size_t count = integer_in(testset, "test-count", max_polygon_tests);
  const auto tests = testset.child("tests").children("test");
  if (std::cmp_not_equal(std::distance(tests.begin(), tests.end()), count))
    throw UsageError("<test-count> is not the number of tests");
  for (const XmlNode test : tests) {
    const std::size_t number = xml.tests.size() + 1;
    const auto path_by = [&](const char* pattern) {
      return path_of_test(std::string(trim(testset.child_value(pattern))), number);
    };
    xml.tests.push_back({std::to_string(number), attribute_of(test, "group"),
                         test.attribute("sample").as_bool(), path_by("input-path-pattern"),
                         path_by("answer-path-pattern"), attribute_of(test, "cmd"),
                         !test.attribute("from-file").empty()});
    xml.scoring.test_points[xml.tests.back().name] = points_of(test);
  }
}

void read_groups_of_tests(XmlNode list, PolygonXml& xml) {
  std::map<std::string, PolygonGroup>& groups = xml.scoring.groups;
  std::map<std::string, double> sums;
  for (const PolygonTest& test : xml.tests) {
    groups.try_emplace(test.group);
    sums[test.group] += xml.scoring.test_points.at(test.name);
  }
  for (const XmlNode group : list.children("group")) groups.try_emplace(attribute_of(group, "name"));
  for (const XmlNode group : list.children("group")) {
    const std::string name = attribute_of(group, "name");
    const std::string policy = group.attribute("points-policy").as_string("each-test");
    if (!is_among(policy, "complete-group each-test"))
      refuse_in_polygon("the points policy \"" + policy + "\"");
    const bool is_complete = policy == "complete-group";
    const double stated = points_of(group);
    const bool stands_alone = is_complete && sums.contains(name) && sums.at(name) == 0;
    const double sum = sums.contains(name) ? sums.at(name) : 0;
    if (stated > 0 && !stands_alone && std::abs(stated - sum) > 1e-6 * stated)
      throw UsageError(fmt::format("the group {} has {} points, but its tests have {}", name, stated, sum));
    if (is_complete) groups.at(name).whole_points = stated > 0 ? stated : sum;
    for (const XmlNode dependency : group.child("dependencies").children("dependency")) {
      const auto needed = groups.find(attribute_of(dependency, "group"));
      if (needed == groups.end())
        throw UsageError("the group " + name + " depends on one that does not exist");
      needed->second.needed_by.push_back(name);
    }
  }
}

PolygonXml read_package(XmlNode root) {
  const XmlNode judging = root.child("judging");
  const XmlNode testset = judging.find_child_by_attribute("testset", "name", "tests");
  if (!testset)
    throw UsageError("this is not Polygon's, which has a <testset name=\"tests\"> under <judging>");
  refuse_other_kinds(root);
  const XmlNode assets = root.child("assets");
  if (!assets.child("checker")) throw UsageError("it names no <checker>");
  const XmlNode english = root.child("names").find_child_by_attribute("language", "english");
  PolygonXml xml{
      .short_name = attribute_of(root, "short-name"),
      .title = attribute_of(english.empty() ? root.child("names").child("name") : english, "value"),
      .time = std::chrono::milliseconds(integer_in(testset, "time-limit", 3'600'000)),
      .memory_bytes = integer_in(testset, "memory-limit", 1024 * gib),
      .input_file = attribute_of(judging, "input-file"),
      .output_file = attribute_of(judging, "output-file"),
      .checker = source_in(assets.child("checker")),
      .validators =
          sources_in(assets.child("validators").empty() ? assets : assets.child("validators"), "validator"),
      .executables = sources_in(root.first_element_by_path("files/executables"), "executable"),
      .solutions = sources_in(assets.child("solutions"), "solution")};
  if (!assets.child("interactor").empty()) xml.interactor = source_in(assets.child("interactor"));
  for (const XmlNode file : root.first_element_by_path("files/resources").children("file"))
    xml.resources.push_back(attribute_of(file, "path"));
  xml.checker_gives_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool();
  read_tests(testset, xml);
  read_groups_of_tests(testset.child("groups"), xml);
  return xml;
}

}  // namespace

PolygonXml read_polygon_xml(const fs::path& file) {
  const std::string text = read_file(file, max_xml_bytes);
  try {
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed)
      throw UsageError(fmt::format("this is not XML at byte {}: {}", parsed.offset, parsed.description()));
    return read_package(document.child("problem"));
  } catch (const UsageError& error) {
    throw UsageError(printable_line(file.string() + ": " + error.what()));
  }
}

}  // namespace kaktus
