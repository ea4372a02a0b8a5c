#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// A suite for each submission and a test for each case, as Jenkins and GitLab read them.
std::string junit_report(const Results& results);
// As that of the results after hide_secrets.
std::string junit_report_without_secrets(const Results& results);

}  // namespace kaktus
