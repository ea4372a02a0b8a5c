#include "harness/cli/repairing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/options.hpp"
#include "harness/cli/reporting.hpp"

namespace kaktus {

Option repair_time_option() {
  return {"repair-time", "TIME",
          "look this long for a small change that mends it; 0 for not at all (default: 30s)"};
}

Duration repair_time_of(const Arguments& arguments) {
  if (const std::optional<Duration> given = arguments.parse("repair-time", time_or_none)) return *given;
  const std::string usual = environment_variable("KAKTUS_REPAIR_TIME");
  try {
    return usual.empty() ? default_repair_time : time_or_none(usual);
  } catch (const UsageError& error) {
    throw UsageError(std::string("KAKTUS_REPAIR_TIME: ") + error.what());
  }
}

std::string repair_status(std::size_t edits_tried, Duration time) {
  return fmt::format("tried {} to mend it; Ctrl-C or {} ends this", counted(edits_tried, "change"),
                     format_duration(time));
}

bool can_report_early(const Arguments& arguments) {
  const auto may_take_output = [&](const ReportFormat& format) {
    const std::string file = arguments.text(format.option).value_or("");
    return file == "-" || file.starts_with("/dev/");
  };
  return !prints_to_a_log() && std::ranges::none_of(report_formats(), may_take_output);
}

}  // namespace kaktus
