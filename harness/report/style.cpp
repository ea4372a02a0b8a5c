#include "harness/report/style.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

std::size_t width_without_colours(std::string_view cell) {
  std::size_t width = 0;
  for (std::size_t at = cell.find('\x1b'); at != std::string_view::npos; at = cell.find('\x1b')) {
    width += display_width(cell.substr(0, at));
    cell.remove_prefix(cell.find('m', at) + 1);
  }
  return width + display_width(cell);
}

}  // namespace

bool is_live_terminal(int descriptor) {
  return ::isatty(descriptor) != 0 && environment_variable("TERM") != "dumb";
}

Style Style::for_descriptor(int descriptor) {
  return Style(is_live_terminal(descriptor) && environment_variable("NO_COLOR").empty());
}

std::string Style::verdict(Verdict verdict) const {
  const char* code = verdict == Verdict::accepted      ? "1;32"
                     : verdict == Verdict::judge_error ? "1;35"
                                                       : "1;31";
  return paint(code, code_of(verdict));
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return colours_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    lines.append(line.empty() ? trim_end(margin) : margin).append(line) += '\n';
  return lines;
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view margin) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_without_colours(row[column]));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    std::string line(margin);
    for (std::size_t column = 0; column < row.size(); ++column) {
      line.append(row[column]).append(widths[column] - width_without_colours(row[column]) + 2, ' ');
    }
    lines.append(trim_end(line)) += '\n';
  }
  return lines;
}

std::string points(double value) {
  return fmt::format("{}", std::round(value * 100) / 100);
}

std::string with_commas(std::size_t count, std::string_view noun) {
  std::string text = counted(count, noun);
  for (std::size_t at = text.find(' '); at > 3; at -= 3) text.insert(at - 3, ",");
  return text;
}

}  // namespace kaktus
