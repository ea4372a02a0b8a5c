#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Times and spans of time, as people, spreadsheets and course sites write them.
namespace kaktus {

using Seconds = std::chrono::seconds;
// What the deadline's clock shows.
using Moment = std::chrono::local_seconds;
// Its distance from UTC, where it is known.
using Zone = std::optional<Seconds>;

struct WrittenTime {
  Moment time;
  Zone zone;
};

// Anything but a date with a time of day is a UsageError, and so is 3/1/2026, which has two readings.
WrittenTime parse_written_time(std::string_view text);
// As a clock in the deadline's `zone` shows it.
Moment parse_moment(std::string_view text, Zone zone);

// "15m", "2 days" or "+1d 12h"; nothing for anything else.
std::optional<Seconds> span_in(std::string_view text);

std::string format_moment(Moment time, Zone zone = {});
std::string format_span(Seconds span);

}  // namespace kaktus
