#pragma once

#include "harness/package/polygon_scoring.hpp"

// What a Polygon package's problem.xml says. Paths are relative to it, and stay inside its folder.
namespace kaktus {

struct PolygonSource {
  std::string path;
  std::string type;  // "cpp.g++17", "python.2"
  std::string tag;   // of a solution
};

struct PolygonTest {
  std::string name;  // its number
  std::string group;
  bool is_sample = false;
  std::string input;  // these two files may be absent
  std::string answer;
  std::string command;          // empty for a test that was typed in
  bool shares_command = false;  // which writes several tests, as files
};

struct PolygonXml {
  std::string short_name;
  std::string title;
  Duration time{};
  std::uint64_t memory_bytes = 0;
  std::string input_file;
  std::string output_file;
  std::vector<PolygonTest> tests;
  PolygonScoring scoring;
  PolygonSource checker;
  std::optional<PolygonSource> interactor;
  std::vector<PolygonSource> validators;
  std::vector<PolygonSource> executables;
  std::vector<PolygonSource> solutions;
  Words resources;
  bool checker_gives_percent = false;  // or else points out of the test's own
};

// What kaktus would misjudge is a UsageError.
PolygonXml read_polygon_xml(const fs::path& file);

}  // namespace kaktus
