#include "harness/grade/site_names.hpp"

#include <algorithm>
#include <vector>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using Parts = std::vector<std::string>;

Parts parts_of(const std::string& name) {
  Parts parts(1);
  for (const char letter : name) {
    if (letter == '_') {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::string joined(const Parts& parts, std::size_t from, std::size_t to) {
  return join({parts.begin() + static_cast<long>(from), parts.begin() + static_cast<long>(to)}, "_");
}

}  // namespace

std::optional<SiteName> canvas_name(const std::string& name) {
  const Parts parts = parts_of(name);
  for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
    const bool is_anonymous = parts[at - 1] == "anon" && (at == 1 || (at == 2 && parts[0] == "LATE"));
    const bool is_upload = is_digits(parts[at + 1]) && at + 2 < parts.size();
    const bool is_entry =
        at + 2 == parts.size() && (parts.back() == "text.html" || parts.back() == "link.html");
    if ((!is_digits(parts[at]) && !is_anonymous) || (!is_upload && !is_entry)) continue;
    const bool late = at > 1 && parts[is_anonymous ? 0 : at - 1] == "LATE";
    const std::string student = is_anonymous ? "anon_" + parts[at] : joined(parts, 0, late ? at - 1 : at);
    return SiteName{"canvas",
                    student,
                    parts[at],
                    late,
                    is_upload ? parts[at + 1] : "",
                    joined(parts, at + (is_upload ? 2 : 1), parts.size())};
  }
  return std::nullopt;
}

std::optional<SiteName> moodle_name(const std::string& name) {
  const Parts parts = parts_of(name);
  const auto at = static_cast<std::size_t>(std::ranges::find(parts, "assignsubmission") - parts.begin());
  if (at < 2 || at + 1 >= parts.size() || !is_digits(parts[at - 1])) return std::nullopt;
  return SiteName{.site = "moodle",
                  .student = joined(parts, 0, at - 1),
                  .id = parts[at - 1],
                  .file = joined(parts, at + 2, parts.size())};
}

bool is_gradescope_folder(const std::string& name) {
  const Parts parts = parts_of(name);
  return parts.size() == 2 && parts[0] == "submission" && is_digits(parts[1]);
}

std::string without_upload_number(const std::string& file) {
  const std::size_t dot = std::min(file.rfind('.'), file.size());
  const std::size_t dash = file.rfind('-', dot);
  if (dash == std::string::npos || dash == 0 || dot - dash > 3 ||
      !is_digits(file.substr(dash + 1, dot - dash - 1)))
    return file;
  return file.substr(0, dash) + file.substr(dot);
}

}  // namespace kaktus
