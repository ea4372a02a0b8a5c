#include "harness/package/export_program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/program/scripted.hpp"

namespace kaktus {
namespace {

// The judge may give the files' names relative to its own folder.
constexpr const char* take_file_names =
    R"(input=$(readlink -f "$1") answer=$(readlink -f "$2") feedback=$(readlink -f "$3")
shift 3
)";
constexpr const char* enter_own_folder = "cd \"$(dirname \"$0\")\" || exit 1\n";

// Part of the points is a wrong answer, unless the case has points to give a share of.
constexpr const char* testlib_call = R"({start}points=
for word; do
  shift
  case $word in {flag}*) points=${{word#{flag}}} ;; *) set -- "$@" "$word" ;; esac
done
{command} "$input" {output} "$answer" "$@" 2>"$feedback/judgemessage.txt"
awk -v code=$? -v points="$points" -v file="$feedback/score.txt" '
  NR == 1 && /^partially correct \(/ {{ share = substr($3, 2) / {percent}; has_share = 1 }}
  NR == 1 && code == 7 && !has_share {{ share = ($1 == "points" ? $2 : $1) / {full}; has_share = 1 }}
  END {{
    if (!has_share && code !~ /^[01248]$/) exit 1
    if (!has_share) share = code == 0
    if (share <= 0 || (share < 1 && points == "")) exit 43
    if (points != "") printf "%.12g\n", (share < 1 ? share : 1) * points > file
    exit 42
  }}' "$feedback/judgemessage.txt"
)";

std::string shell_line(const Words& words) {
  Words quoted;
  std::ranges::transform(words, std::back_inserter(quoted),
                         [](const std::string& word) { return shell_quoted(word); });
  return join(quoted, " ");
}

void write_script(const fs::path& file, const std::string& text) {
  write_file(file, "#!/bin/sh\n" + text);
  fs::permissions(file, fs::perms(0755));
}

void write_files(const std::vector<SourceFile>& files, const fs::path& place) {
  for (const SourceFile& file : files) {
    write_file(place / file.name, file.text);
    if (is_among(file.name, "build run")) fs::permissions(place / file.name, fs::perms(0755));
  }
}

const Language& language_of(const Sources& source, const std::vector<Language>& languages,
                            const std::string& title) {
  const std::vector<const Language*> candidates = candidate_languages(source, languages, false);
  if (candidates.empty()) throw UsageError(title + " is in no language that kaktus knows");
  return *candidates.front();
}

// Writes the sources and the `build` script, and returns the line that starts the program.
std::string write_buildable(const OwnProgram& program, const fs::path& place) {
  if (has_scripts(program.path()))
    throw UsageError(program.title() +
                     " has scripts of its own, so it must follow the Kattis convention to be exported");
  const Language& language = language_of(program.source(), program.workshop().languages(), program.title());
  const Layout layout = lay_out(program.source(), language, {}, false);
  write_files(layout.files, place);
  std::map<std::string, Words> values{{"flags", {}},
                                      {"prebuilt", {}},
                                      {"sources", layout.sources},
                                      {"main", {layout.main}},
                                      {"memory_kib", {"1048576"}},
                                      {"memory_mib", {"1024"}},
                                      {"stack_kib", {"7000"}}};
  write_script(place / "build", enter_own_folder + shell_line(expand(language.build, values)) + "\n");
  values["main"] = {layout.started()};
  return shell_line(expand(language.run, values));
}

// One file, or a folder that a package held already.
bool builds_as_it_is(const OwnProgram& program) {
  return fs::is_directory(program.path()) ||
         (program.source().files.size() == 1 && extension_of(program.path()) != ".java");
}

}  // namespace

void export_validator(const Validator& validator, const fs::path& place) {
  const OwnProgram& program = *validator.program;
  if (validator.is_kattis && validator.arguments.empty() && builds_as_it_is(program))
    return write_files(program.source().files, place);
  write_script(place / "run",
               fmt::format("{}{} {}\ncase $? in\n  {}) exit 42 ;;\n  *) exit 43 ;;\nesac\n", enter_own_folder,
                           write_buildable(program, place), shell_line(validator.arguments),
                           validator.is_kattis ? "42" : "0 | 42"));
}

void export_promises(const OwnProgram& reference, const std::string& awk_program, const fs::path& place) {
  write_file(place / "promises.awk", awk_program);
  write_script(place / "run",
               fmt::format("{}answer=$({}) || exit 43\nprintf '%s\\n' \"$answer\" | awk -f promises.awk\n",
                           enter_own_folder, write_buildable(reference, place)));
}

void export_checker(const CheckerProgram& checker, bool is_interactive, const PointScale& scale,
                    const fs::path& place) {
  const OwnProgram& program = *checker.program;
  if (checker.convention == Convention::kattis && builds_as_it_is(program))
    return write_files(program.source().files, place);
  const std::string start = fmt::format("{}{}", take_file_names, enter_own_folder);
  const std::string command = write_buildable(program, place);
  if (checker.convention == Convention::kattis)
    return write_script(place / "run",
                        start + "exec " + command + " \"$input\" \"$answer\" \"$feedback/\" \"$@\"\n");
  write_script(place / "run", fmt::format(testlib_call, fmt::arg("start", start),
                                          fmt::arg("flag", flag_of_points), fmt::arg("command", command),
                                          fmt::arg("output", is_interactive ? "/dev/null" : "/dev/stdin"),
                                          fmt::arg("full", scale.full.value_or(1)),
                                          fmt::arg("percent", scale.full.value_or(100))));
}

void export_solution(const Sources& source, const std::string& name, const std::vector<Language>& languages,
                     const fs::path& folder) {
  const Language& language = language_of(source, languages, name);
  const fs::path place = folder / package_name_for(name);
  if (source.files.size() == 1 && language.entry != Entry::main_class)
    return write_file(fs::path(place).replace_extension(has_extension(name, language.extensions)
                                                            ? extension_of(name)
                                                            : language.extensions.front()),
                      source.files.front().text);
  // A Kattis judge starts the class that the file is named for, and has no include path of ours.
  Layout layout = lay_out(source, language, {}, false);
  for (SourceFile& file : layout.files) {
    if (file.name.starts_with("include/") && !source.main.empty()) file.name.erase(0, 8);
    if (layout.files.size() == 1 && !contains(layout.main, "."))
      file.name = layout.main + language.extensions.front();
  }
  write_files(layout.files, fs::path(place).replace_extension());
}

std::string package_name_for(std::string name) {
  std::ranges::replace_if(
      name,
      [](char byte) {
        return (static_cast<unsigned char>(byte) >= 0x80 || std::isalnum(byte) == 0) &&
               !contains("_.-", {&byte, 1});
      },
      '_');
  return (name.starts_with('.') || name.starts_with('-') ? "_" : "") + name.substr(0, 200);
}

}  // namespace kaktus
