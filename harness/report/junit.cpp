#include "harness/report/junit.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/report/stress_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

// GitLab refuses a file of 30 MB, which a large class with every failure explained would pass.
constexpr std::size_t explained_failures = 5;

struct StringWriter : pugi::xml_writer {
  std::string text;
  void write(const void* data, std::size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }
};

class UniqueNames {
 public:
  std::string take(const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; !taken_.insert(name).second; ++copy) name = fmt::format("{} ({})", wanted, copy);
    return name;
  }

 private:
  std::set<std::string> taken_;
};

void set(pugi::xml_node node, const char* attribute, const std::string& value) {
  node.append_attribute(attribute) = one_line(value).c_str();
}

std::string seconds(double ms) {
  return fmt::format("{:.3f}", ms / 1000);
}

// Jenkins takes all before the last dot for a package.
std::string without_dots(std::string_view name) {
  return replace_all(one_line(name), ".", "_");
}

class Suite {
 public:
  Suite(const std::string& name, std::string classname)
      : node_(document_.append_child("testsuite")), classname_(std::move(classname)) {
    set(node_, "name", name);
  }

  void add_property(const char* name, const std::string& value) {
    if (value.empty()) return;
    pugi::xml_node list = node_.child("properties");
    const pugi::xml_node property =
        (list.empty() ? node_.append_child("properties") : list).append_child("property");
    set(property, "name", name);
    set(property, "value", value);
  }

  void add_test(const std::string& name, Verdict verdict, double ms, const std::string& details) {
    pugi::xml_node test = add_case(name, ms);
    if (verdict == Verdict::accepted) return;
    const char* kind = verdict == Verdict::judge_error ? "error" : "failure";
    ++counts_[kind];
    pugi::xml_node problem = test.append_child(kind);
    set(problem, "type", std::string(code_of(verdict)));
    const std::string message(name_of(verdict));
    set(problem, "message", message);
    // GitLab shows only the body.
    problem.text() = (details.empty() ? message : details).c_str();
  }

  void add_skipped(const std::string& name, const std::string& reason) {
    ++counts_["skipped"];
    set(add_case(name, 0).append_child("skipped"), "message", reason);
  }

  void add_output(const std::string& text) {
    if (!text.empty()) node_.append_child("system-out").text() = text.c_str();
  }

  void write(pugi::xml_writer& writer) {
    set(node_, "tests", std::to_string(counts_["test"]));
    set(node_, "failures", std::to_string(counts_["failure"]));
    set(node_, "errors", std::to_string(counts_["error"]));
    set(node_, "skipped", std::to_string(counts_["skipped"]));
    set(node_, "time", seconds(ms_));
    node_.print(writer, " ");
  }

 private:
  pugi::xml_node add_case(const std::string& name, double ms) {
    ++counts_["test"];
    ms_ += ms;
    const pugi::xml_node test = node_.append_child("testcase");
    set(test, "classname", classname_);
    set(test, "name", names_.take(one_line(name)));
    set(test, "time", seconds(ms));
    return test;
  }

  pugi::xml_document document_;
  pugi::xml_node node_;
  std::string classname_;
  UniqueNames names_;
  std::map<std::string, std::size_t> counts_;
  double ms_ = 0;
};

void add_cases(Suite& suite, const SubmissionResult& submission, bool secrets_hidden) {
  std::size_t failures = 0;
  for (const CaseResult& run : submission.cases) {
    const bool is_explained = has_failed(run) && ++failures <= explained_failures;
    suite.add_test(run.name, run.verdict, run.cpu_ms,
                   is_explained ? failure_lines(run, secrets_hidden, Style()) : "");
  }
  for (const GroupResult& group : submission.groups) {
    if (group.not_run > 0) suite.add_skipped("the rest of group " + group.name, group_progress(group));
  }
}

void fill(Suite& suite, const SubmissionResult& submission, bool secrets_hidden) {
  suite.add_property("verdict", std::string(code_of(submission.verdict)));
  suite.add_property("mark", mark_of(submission));
  suite.add_property("file", submission.file);
  suite.add_property("override", override_text(submission));
  add_cases(suite, submission, secrets_hidden);

  const std::string found =
      submission.counterexample
          ? counterexample_lines(*submission.counterexample, Style()) + places_to_look(submission)
          : "";
  // A CE, a JE or what `stress` found belongs to no case, and an empty suite would read as a success.
  const bool is_told = std::ranges::count(submission.cases, submission.verdict, &CaseResult::verdict) > 0;
  if (!is_told) {
    const char* stage = submission.verdict == Verdict::compile_error ? "build"
                        : submission.stress                          ? "search"
                                                                     : "judging";
    suite.add_test(stage, submission.verdict, 0, message_lines(submission) + found + note_lines(submission));
  } else {
    suite.add_output(note_lines(submission) +
                     (found.empty() ? "" : "A search found a counterexample:\n" + found));
  }
}

void fill_with_total(Suite& suite, const SubmissionResult& row) {
  suite.add_property("mark", mark_of(row));
  suite.add_property("lateness", lateness_text(row));
  suite.add_property("override", override_text(row));
  suite.add_test("total", lacks_mark(row) ? Verdict::judge_error : Verdict::accepted, 0, why_no_mark(row));
}

void write_suites(const SubmissionResult& row, const std::string& assignment, const std::string& student,
                  bool secrets_hidden, pugi::xml_writer& writer) {
  Suite suite(row.name, assignment + "." + student);
  if (row.parts.empty()) {
    fill(suite, row, secrets_hidden);
  } else {
    fill_with_total(suite, row);
  }
  suite.write(writer);
  for (const SubmissionResult& part : row.parts) {
    Suite own(row.name + ": " + part.name,
              fmt::format("{}.{}.{}", assignment, without_dots(part.name), student));
    fill(own, part, secrets_hidden);
    own.write(writer);
  }
}

// Student by student, so that a large class is never one tree in memory, nor held twice.
std::string junit_text(const Results& results, bool hides_secrets) {
  StringWriter writer;
  writer.text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  UniqueNames classes;
  for (SubmissionResult row : results.submissions) {
    if (hides_secrets) hide_secrets(row);
    write_suites(row, without_dots(results.problem), classes.take(without_dots(key_of(row))),
                 hides_secrets || results.secrets_hidden, writer);
  }
  return std::move(writer.text) + "</testsuites>\n";
}

}  // namespace

std::string junit_report(const Results& results) {
  return junit_text(results, false);
}

std::string junit_report_without_secrets(const Results& results) {
  return junit_text(results, true);
}

}  // namespace kaktus
