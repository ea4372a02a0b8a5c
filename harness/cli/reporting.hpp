#pragma once

#include "harness/cli/command.hpp"
#include "harness/results/results.hpp"

// The options that ask for reports, and the writing of those.
namespace kaktus {

struct ReportFormat {
  std::string option;
  std::string help;
  std::string file_name;  // in a class's folder; empty for a report that is only written on request
  std::string (*render)(const Results& results);
  bool is_for_students = false;  // too, so that it hides secret cases unless --reveal says all
  std::string (*render_without_secrets)(const Results& results) = nullptr;  // saves a copy of the results
};

const std::vector<ReportFormat>& report_formats();

Option json_option();
// `own`, followed by an option for each format, and --reveal.
std::vector<Option> with_report_options(std::vector<Option> own);

// Fails now, rather than after all the work, if a report's file cannot be made or would replace a source or a
// case.
void check_report_options(const Call& call);

// Under --reveal samples.
void apply_reveal(const Arguments& arguments, Results& results);
// Whether what kaktus prints may quote a secret case.
bool may_print_secrets(const Arguments& arguments);

std::string render_for_file(const Arguments& arguments, const ReportFormat& format, const Results& results);

// Writes one report if its option asks for it. True when it took standard output.
bool write_report(const Arguments& arguments, const std::string& option,
                  const std::function<std::string()>& render);

// Writes those that the options ask for, and `terminal` to standard output unless one of them goes there. In
// GitHub Actions it adds annotations and a step summary.
void write_reports(const Arguments& arguments, const Results& results,
                   const std::function<std::string(const Results&)>& terminal);

}  // namespace kaktus
