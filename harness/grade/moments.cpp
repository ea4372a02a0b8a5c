#include "harness/grade/moments.hpp"

#include <charconv>
#include <cmath>
#include <ctime>
#include <map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

// Takes what fits one of strptime's formats off the start of `text`.
bool take_formatted(std::string& text, const char* format, std::tm& fields) {
  const char* end = ::strptime(text.c_str(), format, &fields);
  if (end != nullptr) text.erase(0, static_cast<std::size_t>(end - text.c_str()));
  return end != nullptr;
}

// Z, UTC, +09:00, +0900, -5 or UTC+9.
Zone zone_in(std::string text) {
  if (text.starts_with("utc") || text.starts_with("gmt")) text = trim(text.substr(3));
  if (text.empty() || text == "z") return 0s;
  const std::string digits = replace_all(text.substr(1), ":", "");
  if ((text[0] != '+' && text[0] != '-') || !is_digits(digits) || digits.size() > 4) return std::nullopt;
  const int number = std::stoi(digits) * (digits.size() > 2 ? 1 : 100);
  if (number > 1400 || number % 100 >= 60) return std::nullopt;
  return (text[0] == '-' ? -1 : 1) * (number / 100 * 1h + number % 100 * 1min);
}

std::optional<WrittenTime> reading_of(std::string text, const char* date_format) {
  std::tm date{};
  take_formatted(text, "%A", date);
  if (!take_formatted(text, date_format, date) || date.tm_year < 70) return std::nullopt;
  const auto day = std::chrono::year(date.tm_year + 1900) / (date.tm_mon + 1) / date.tm_mday;
  for (const char* joint : {"t", " at", "-"}) take_formatted(text, joint, date);
  for (const char* format : {"%I:%M:%S %p", "%I:%M %p", "%I %p", "%H:%M:%S", "%H:%M", "%H-%M-%S"}) {
    std::tm clock{};
    if (!day.ok() || !take_formatted(text, format, clock)) continue;
    if (text.starts_with('.') && format == std::string_view("%H:%M:%S"))
      text.erase(0, text.find_first_not_of(".0123456789"));
    const Zone zone = trim(text).empty() ? Zone() : zone_in(std::string(trim(text)));
    if (!zone && !trim(text).empty()) break;
    return WrittenTime{
        std::chrono::local_days(day) + clock.tm_hour * 1h + clock.tm_min * 1min + clock.tm_sec * 1s, zone};
  }
  return std::nullopt;
}

// With the spaces and dashes of word processors, and without a spreadsheet's mark for text.
std::string plainly_typed(std::string_view text) {
  std::string plain = ascii_lower(text.substr(text.starts_with('\'') ? 1 : 0));
  for (const char* space : {"\u00a0", "\u202f"}) plain = replace_all(plain, space, " ");
  for (const char* dash : {"−", "–"}) plain = replace_all(plain, dash, "-");
  return std::string(trim(plain));
}

}  // namespace

WrittenTime parse_written_time(std::string_view text) {
  const std::string plain = replace_all(plainly_typed(text), ",", " ");
  std::optional<WrittenTime> found;
  for (const char* format : {"%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y",
                             " %d %B %Y", " %B %d %Y", "%d-%B-%Y"}) {
    const auto reading = contains(plain, {"\0", 1}) ? std::nullopt : reading_of(plain, format);
    if (found && reading && found->time != reading->time) {
      throw UsageError(fmt::format("\"{}\" may be {} or {}; write it in that form", text,
                                   format_moment(found->time), format_moment(reading->time)));
    }
    if (reading) found = reading;
  }
  if (found) return *found;
  throw UsageError(fmt::format(
      "\"{}\" is not a date with a time of day; write it like 2026-03-01 23:59, or 2026-03-01 23:59 +09:00",
      text));
}

Moment parse_moment(std::string_view text, Zone zone) {
  const WrittenTime written = parse_written_time(text);
  if (!written.zone) return written.time;
  if (!zone)
    throw UsageError(
        fmt::format("\"{}\" has a zone, and the deadline has none; give it one, such as +09:00", text));
  return written.time - *written.zone + *zone;
}

std::optional<Seconds> span_in(std::string_view text) {
  static const std::map<std::string_view, double> units{{"s sec secs second seconds", 1},
                                                        {"m min mins minute minutes", 60},
                                                        {"h hr hrs hour hours", 3600},
                                                        {"d day days", 86400},
                                                        {"w week weeks", 7 * 86400}};
  const std::string plain = plainly_typed(text);
  std::string_view rest = std::string_view(plain).substr(plain.starts_with('+') ? 1 : 0);
  double seconds = 0;
  do {
    double number = 0;
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number, std::chars_format::fixed);
    rest = trim({end, rest.end()});
    const std::string_view word = rest.substr(0, rest.find_first_of(" 0123456789"));
    const auto unit = std::ranges::find_if(units, [&](const auto& one) { return is_among(word, one.first); });
    if (error != std::errc() || word.empty() || unit == units.end() || number < 0) return std::nullopt;
    seconds += number * unit->second;
    rest = trim(rest.substr(word.size()));
  } while (!rest.empty());
  return seconds <= 1000 * 86400 ? std::optional(Seconds(std::llround(seconds))) : std::nullopt;
}

std::string format_moment(Moment time, Zone zone) {
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss clock(time - midnight);
  std::string text = fmt::format("{}-{:02}-{:02} {:02}:{:02}", static_cast<int>(day.year()),
                                 static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
                                 clock.hours().count(), clock.minutes().count());
  if (clock.seconds() > 0s) text += fmt::format(":{:02}", clock.seconds().count());
  if (!zone) return text;
  const Seconds distance = std::chrono::abs(*zone);
  return text + fmt::format(" {}{:02}:{:02}", *zone < 0s ? '-' : '+', distance / 1h, distance % 1h / 1min);
}

std::string format_span(Seconds span) {
  std::vector<std::string> words;
  for (const auto& [unit, name] :
       {std::pair<Seconds, const char*>{24h, "d"}, {1h, "h"}, {1min, "min"}, {1s, "s"}}) {
    if (span >= unit) words.push_back(fmt::format("{} {}", span / unit, name));
    span %= unit;
  }
  return words.empty() ? "0 s" : join(words, " ");
}

}  // namespace kaktus
