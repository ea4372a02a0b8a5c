#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace kaktus {

using Duration = std::chrono::microseconds;

inline constexpr std::uint64_t kib = 1024;
inline constexpr std::uint64_t mib = 1024 * kib;
inline constexpr std::uint64_t gib = 1024 * mib;

// These throw a UsageError that says what is expected; the caller adds the place.
Duration parse_duration(std::string_view text);   // "2s", "1.5 s", "500ms", "2m"; a bare number is seconds
std::uint64_t parse_size(std::string_view text);  // "256MiB", "1 GB"; MB means MiB, as on the judges
std::uint64_t parse_integer(std::string_view text, std::uint64_t low, std::uint64_t high);
double parse_number(std::string_view text, double low, double high);

std::string format_duration(Duration duration);
std::string format_milliseconds(double ms);
std::string format_size(std::uint64_t bytes);

inline double milliseconds(Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

}  // namespace kaktus
