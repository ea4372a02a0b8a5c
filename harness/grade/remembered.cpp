#include "harness/grade/remembered.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::string_view program_options = "checker interactor";
constexpr std::string_view path_options = "cases more-cases overrides roster checker interactor include";
constexpr std::string_view of_the_roster = "roster roster-column roster-encoding";
constexpr std::string_view of_the_marks =
    "file time-limit memory-limit compare tolerance convention language encoding strict plain-names "
    "zip-encoding";

// A program's path may have arguments after it, and spaces in it.
std::string path_in(const std::string& option, const std::string& value) {
  std::error_code absent;
  for (std::size_t end = value.size();
       end != std::string::npos && end > 0 && is_among(option, program_options);
       end = value.rfind(' ', end - 1)) {
    if (fs::exists(value.substr(0, end), absent)) return value.substr(0, end);
  }
  return value;
}

// A link keeps its own name, since the user may point it elsewhere.
fs::path absolute_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path);
  return fs::is_symlink(whole) ? fs::weakly_canonical(whole.parent_path()) / whole.filename()
                               : fs::weakly_canonical(whole);
}

// A folder of marks may have moved alone, or with the files around it.
std::string as_typed_now(const RememberedOption& option, const fs::path& old_folder, const fs::path& folder) {
  if (!is_among(option.name, path_options)) return option.value;
  const std::string moved =
      (fs::canonical(folder) / fs::path(option.value).lexically_relative(old_folder)).lexically_normal();
  std::error_code absent;
  const bool moved_along =
      is_within(option.value, old_folder) || !fs::exists(path_in(option.name, option.value), absent);
  const std::string value =
      moved_along && fs::exists(path_in(option.name, moved), absent) ? moved : option.value;
  const std::string path = path_in(option.name, value);
  const std::string near = fs::path(path).lexically_proximate(fs::current_path());
  return (near.starts_with("../../") ? path : near) + value.substr(path.size());
}

void drop_replaced_ways_of_comparing(const OptionValues& given, OptionValues& recalled) {
  const auto gives = [&](std::string_view options) {
    return std::ranges::any_of(
        given, [&](const auto& one) { return is_among(one.first, options) && one.second != "none"; });
  };
  const auto drop = [&](std::string_view options) {
    std::erase_if(recalled, [&](const auto& one) { return is_among(one.first, options); });
  };
  if (gives("compare tolerance checker interactor")) drop("compare tolerance");
  if (gives("compare tolerance")) drop(program_options);
}

}  // namespace

bool is_remembered(const std::string& option, Remembering which) {
  return is_among(option, of_the_roster) ||
         (which == Remembering::all && (is_among(option, path_options) || is_among(option, of_the_marks)));
}

OptionValues recalled_options(const Grading& earlier, const fs::path& folder, Remembering which) {
  OptionValues recalled;
  for (const RememberedOption& option : earlier.options.value_or(std::vector<RememberedOption>())) {
    if (is_remembered(option.name, which))
      recalled[option.name] = as_typed_now(option, earlier.folder, folder);
  }
  return recalled;
}

OptionValues options_in_force(const OptionValues& given, OptionValues recalled, const std::string& folder) {
  drop_replaced_ways_of_comparing(given, recalled);
  OptionValues options;
  for (const auto& [name, value] : given) {
    recalled.erase(name.starts_with("no-") ? name.substr(3) : name);
    if (is_remembered(name) && value != "none") options[name] = value;
  }
  for (const auto& [name, value] : recalled) {
    std::error_code absent;
    if (is_among(name, path_options) && !fs::exists(path_in(name, value), absent)) {
      throw UsageError(
          fmt::format("{0} was graded with --{1} {2}, which is gone; name it with --{1}, or pass --{1} none",
                      folder, name, shell_quoted(value)));
    }
    options.emplace(name, value);
  }
  if (!options.contains("checker") && !options.contains("interactor") && recalled.contains("convention"))
    options.erase("convention");
  return options;
}

void remember(const OptionValues& options, const fs::path& folder, Remembering which, Grading& grading) {
  // Where the others are unknown, they must not seem to be none.
  if (which == Remembering::only_the_roster && !grading.options) return;
  std::vector<RememberedOption> kept = grading.options.value_or(std::vector<RememberedOption>());
  std::erase_if(kept, [&](const RememberedOption& option) { return is_remembered(option.name, which); });
  for (const auto& [name, value] : options) {
    const std::string path = path_in(name, value);
    kept.push_back({name, printable(is_among(name, path_options)
                                        ? absolute_path(path).native() + value.substr(path.size())
                                        : value)});
  }
  std::ranges::sort(kept, {}, &RememberedOption::name);
  grading.options = std::move(kept);
  grading.folder = printable(fs::weakly_canonical(fs::absolute(folder)).native());
}

}  // namespace kaktus
