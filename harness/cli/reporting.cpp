#include "harness/cli/reporting.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/installation.hpp"
#include "harness/report/github.hpp"
#include "harness/report/grades_csv.hpp"
#include "harness/report/gradescope.hpp"
#include "harness/report/html.hpp"
#include "harness/report/junit.hpp"
#include "harness/results/json.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

// `--json *.py` is easily typed.
bool is_work_of_user(const fs::path& file, const Call& call) {
  Words named = call.arguments.operands();
  for (const auto& [option, path] : call.arguments.paths()) {
    if (std::ranges::count(report_formats(), option, &ReportFormat::option) == 0) named.push_back(path);
  }
  const auto is_source = [&](const Language& language) {
    return has_extension(file, language.extensions) || has_extension(file, language.headers);
  };
  return std::ranges::any_of(named, [&](const std::string& other) { return is_same_file(file, other); }) ||
         std::ranges::any_of(call.languages, is_source) ||
         has_extension(file, {".in", ".ans", ".yaml", ".yml", ".zip"});
}

void check_report_file(const std::string& option, const fs::path& file, const Call& call) {
  if (fs::is_directory(file))
    throw UsageError(fmt::format("--{}: {} is a folder; name a file", option, file.string()));
  if (!fs::exists(file)) return make_output_folder(fs::absolute(file).parent_path());
  if (fs::is_regular_file(file) && is_work_of_user(file, call)) {
    throw UsageError(
        fmt::format("--{} would overwrite {}; give it a file of its own, or - for standard output", option,
                    file.string()));
  }
  if (::access(file.c_str(), W_OK) != 0) throw_path_errno("write " + file.string());
}

bool reveals(const Arguments& arguments, bool by_default) {
  const std::optional<std::string> value = arguments.text("reveal");
  if (value && value != "all" && value != "samples")
    throw UsageError("--reveal: \"" + *value + "\" is neither all nor samples");
  return value ? value == "all" : by_default;
}

std::string rendered(const std::function<std::string(const Results&)>& render, const Results& results,
                     bool with_secrets) {
  if (with_secrets || results.secrets_hidden) return render(results);
  return render(without_secrets(results));
}

void add_step_summary(const Results& results) {
  const std::string path = environment_variable("GITHUB_STEP_SUMMARY");
  if (path.empty()) return;
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file) throw_path_errno("write the step summary " + path);
  write_all(file.get(), github_summary(results), path);
}

// No student can know it, and so none can end the fence that it opens.
std::string fresh_token() {
  std::random_device device;
  Fingerprint token;
  for (int word = 0; word < 4; ++word) token.add(std::to_string(device()));
  return token.value().substr(0, 32);
}

}  // namespace

const std::vector<ReportFormat>& report_formats() {
  static const std::vector<ReportFormat> formats{
      {"json", "write the results as JSON; - puts a report on standard output in place of the usual one",
       "results.json", to_json},
      {"csv", "write a sheet of marks", "grades.csv", grades_csv},
      {"junit", "write JUnit XML, for Jenkins and GitLab", "junit.xml", junit_report, true,
       junit_report_without_secrets},
      {"html", "write a page that works offline", "report.html", html_report},
      {"gradescope", "write the results.json of a Gradescope autograder", "", gradescope_report, true}};
  return formats;
}

Option json_option() {
  return {"json", "FILE", report_formats().front().help};
}

std::vector<Option> with_report_options(std::vector<Option> own) {
  for (const ReportFormat& format : report_formats()) own.push_back({format.option, "FILE", format.help});
  own.push_back({"reveal", "WHAT",
                 "all, or samples: which cases the reports show (default: all to the staff, and samples in "
                 "JUnit, Gradescope and a CI log)"});
  return own;
}

void check_report_options(const Call& call) {
  reveals(call.arguments, true);
  std::map<fs::path, std::string> option_by_file;
  for (const ReportFormat& format : report_formats()) {
    const std::optional<std::string> file = call.arguments.text(format.option);
    if (!file) continue;
    const auto [other, is_new] =
        option_by_file.emplace(fs::absolute(*file).lexically_normal(), format.option);
    if (!is_new && file != "/dev/null")
      throw UsageError(
          fmt::format("--{} and --{} both name {}; give each its own", other->second, format.option, *file));
    if (file != "-") check_report_file(format.option, *file, call);
  }
}

void apply_reveal(const Arguments& arguments, Results& results) {
  if (!reveals(arguments, true)) hide_secrets(results);
}

bool may_print_secrets(const Arguments& arguments) {
  return reveals(arguments, !prints_to_a_log());
}

std::string render_for_file(const Arguments& arguments, const ReportFormat& format, const Results& results) {
  const bool with_secrets = reveals(arguments, !format.is_for_students);
  if (!with_secrets && format.render_without_secrets != nullptr)
    return format.render_without_secrets(results);
  return rendered(format.render, results, with_secrets);
}

bool write_report(const Arguments& arguments, const std::string& option,
                  const std::function<std::string()>& render) {
  const std::optional<std::string> file = arguments.text(option);
  if (file == "-") {
    print(render());
  } else if (file) {
    write_file_atomically(*file, render());
  }
  return file == "-";
}

void write_reports(const Arguments& arguments, const Results& results,
                   const std::function<std::string(const Results&)>& terminal) {
  bool took_output = false;
  for (const ReportFormat& format : report_formats()) {
    const std::string file = arguments.text(format.option).value_or("");
    const bool is_hidden = (file == "-" || file.starts_with("/dev/")) && !may_print_secrets(arguments);
    took_output |= write_report(arguments, format.option, [&] {
      return is_hidden ? rendered(format.render, results, false)
                       : render_for_file(arguments, format, results);
    });
  }
  const auto log = [&](const Results& shown) {
    if (is_in_github_actions()) add_step_summary(shown);
    if (took_output) return std::string();
    return is_in_github_actions() ? github_log(shown, terminal(shown), fresh_token()) : terminal(shown);
  };
  print(rendered(log, results, may_print_secrets(arguments)));
}

}  // namespace kaktus
