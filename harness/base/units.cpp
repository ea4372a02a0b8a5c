#include "harness/base/units.hpp"

#include <charconv>
#include <cmath>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

// A number and one of `units`, as a count of the smallest unit.
std::optional<double> parse_quantity(std::string_view text, const std::map<std::string, double>& units) {
  text = trim(text);
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const auto unit = units.find(ascii_lower(trim({end, text.end()})));
  if (error != std::errc() || unit == units.end() || !std::isfinite(number)) return std::nullopt;
  return number * unit->second;
}

}  // namespace

Duration parse_duration(std::string_view text) {
  const auto micros = parse_quantity(
      text, {{"", 1e6}, {"ms", 1e3}, {"s", 1e6}, {"sec", 1e6}, {"m", 60e6}, {"min", 60e6}, {"h", 3600e6}});
  if (!micros || *micros < 1e3 || *micros > 24 * 3600e6) {
    throw UsageError(
        fmt::format("\"{}\" is not a time from 1ms to 24h; write it like 2s, 1.5s or 500ms", text));
  }
  return Duration(std::llround(*micros));
}

std::uint64_t parse_size(std::string_view text) {
  const auto bytes = parse_quantity(text, {{"b", 1},
                                           {"k", kib},
                                           {"kb", kib},
                                           {"kib", kib},
                                           {"m", mib},
                                           {"mb", mib},
                                           {"mib", mib},
                                           {"g", gib},
                                           {"gb", gib},
                                           {"gib", gib}});
  if (!bytes || *bytes < 1 || *bytes > 1024.0 * gib) {
    throw UsageError(
        fmt::format("\"{}\" is not a size from 1B to 1024GiB; write it with a unit, like 256MiB", text));
  }
  return static_cast<std::uint64_t>(std::llround(*bytes));
}

std::uint64_t parse_integer(std::string_view text, std::uint64_t low, std::uint64_t high) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || number < low || number > high) {
    throw UsageError(fmt::format("\"{}\" is not a whole number from {} to {}", text, low, high));
  }
  return number;
}

double parse_number(std::string_view text, double low, double high) {
  const auto number = parse_quantity(text, {{"", 1}});
  if (!number || *number < low || *number > high) {
    throw UsageError(fmt::format("\"{}\" is not a number from {:g} to {:g}", text, low, high));
  }
  return *number;
}

std::string format_duration(Duration duration) {
  return format_milliseconds(milliseconds(duration));
}

std::string format_milliseconds(double ms) {
  if (ms >= 1000) return fmt::format("{:g} s", std::round(ms / 10) / 100);
  return fmt::format("{:g} ms", ms < 10 ? std::round(ms * 10) / 10 : std::round(ms));
}

std::string format_size(std::uint64_t bytes) {
  const auto in = [&](std::uint64_t unit) {
    return std::round(static_cast<double>(bytes) * 10 / static_cast<double>(unit)) / 10;
  };
  if (bytes >= gib) return fmt::format("{:g} GiB", in(gib));
  if (bytes >= mib) return fmt::format("{:g} MiB", in(mib));
  return bytes >= kib ? fmt::format("{:g} KiB", in(kib)) : fmt::format("{} B", bytes);
}

}  // namespace kaktus
