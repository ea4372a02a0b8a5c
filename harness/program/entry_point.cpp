#include "harness/program/entry_point.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/imports.hpp"
#include "harness/program/java_outline.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {
namespace {

using Files = std::vector<SourceFile*>;

// "./" keeps a name from reading as an option, or as a file of options.
std::string argument_for(const SourceFile& file) {
  return (file.name.starts_with('-') || file.name.starts_with('@') ? "./" : "") + file.name;
}

Files code_files(Layout& layout, const Language& language) {
  Files code;
  for (SourceFile& file : layout.files) {
    if (layout.files.size() == 1 || !has_extension(file.name, language.headers)) code.push_back(&file);
  }
  return code;
}

SourceFile* choose(const Files& programs, Layout& layout) {
  SourceFile* chosen = *std::ranges::min_element(programs, {}, [&](const SourceFile* file) {
    return file->name == layout.main_file ? -1 : rank_as_solution(file->name);
  });
  if (layout.files.size() > 1) layout.main_file = chosen->name;
  layout.programs = programs.size();
  if (programs.size() > 1) {
    layout.notes.push_back(fmt::format("holds {} programs, of which {} was judged", programs.size(),
                                       printable_line(chosen->name)));
  }
  return chosen;
}

void rename(SourceFile& file, const std::string& name, Layout& layout) {
  // A Java trace names a file without its folder.
  layout.renamed[fs::path(name).filename()] = fs::path(file.name).filename();
  file.name = name;
}

// A plain name keeps queue.py from hiding the library's queue, and gives notes.txt its right extension.
void rename_lone_file(Layout& layout, const Language& language) {
  if (layout.files.size() != 1) return;
  SourceFile& file = layout.files.front();
  const bool is_own = has_extension(file.name, language.extensions);
  rename(file, "solution" + (is_own ? extension_of(file.name) : language.extensions.front()), layout);
}

enum class MainFunction { absent, conditional, present };

MainFunction main_function_in(const SourceFile& file, Syntax syntax) {
  const Tokens tokens(file.text, syntax);
  MainFunction found = MainFunction::absent;
  int open_conditions = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is("#") && is_among(tokens[at + 1].text, "if ifdef ifndef")) ++open_conditions;
    if (tokens[at].is("#") && tokens[at + 1].is("endif")) --open_conditions;
    if (!tokens[at].is("main") || !tokens[at + 1].is("(")) continue;
    if (open_conditions <= 0) return MainFunction::present;
    found = MainFunction::conditional;
  }
  return found;
}

Files programs_among(const Files& code, Layout& layout, Syntax syntax, DoubtfulFile doubtful) {
  Files possible;
  Files certain;
  for (SourceFile* file : code) {
    const MainFunction found = main_function_in(*file, syntax);
    if (found == MainFunction::absent) continue;
    possible.push_back(file);
    if (file->name == layout.main_file || (found == MainFunction::present && !layout.has_driver))
      certain.push_back(file);
  }
  layout.has_doubtful_helper = doubtful == DoubtfulFile::helper && !certain.empty() && certain != possible;
  return layout.has_doubtful_helper ? certain : possible;
}

void find_main_function(Layout& layout, const Language& language, DoubtfulFile doubtful) {
  rename_lone_file(layout, language);
  const Files code = code_files(layout, language);
  const Files programs = programs_among(code, layout, language.syntax, doubtful);
  // Without a main, the linker has the best words.
  const SourceFile* chosen = programs.empty() ? code.front() : choose(programs, layout);
  layout.main = argument_for(*chosen);
  for (const SourceFile* file : code) {
    const bool is_included = contains(chosen->text, fs::path(file->name).filename().string() + "\"");
    if (file == chosen || (std::ranges::count(programs, file) == 0 && !is_included)) {
      layout.sources.push_back(argument_for(*file));
    }
  }
}

void find_script(Layout& layout, const Language& language) {
  rename_lone_file(layout, language);
  const Files code = code_files(layout, language);
  Files programs = code;
  std::erase_if(programs, [&](const SourceFile* file) {
    return language.syntax != Syntax::none && Tokens(file->text, language.syntax).size() == 0;
  });
  for (const SourceFile* user : code) {
    const Imports imports(*user, language.syntax);
    std::erase_if(programs, [&](const SourceFile* file) {
      return file != user && file->name != layout.main_file && imports.include(*file);
    });
  }
  layout.main = argument_for(*choose(programs.empty() ? code : programs, layout));
  for (const SourceFile* file : code) layout.sources.push_back(argument_for(*file));
}

std::string class_to_start(const JavaOutline& outline, const LanguageRules& rules) {
  for (const std::string& preferred : Words{rules.main_class, outline.public_class, "Main", "Solution"}) {
    if (std::ranges::count(outline.main_classes, preferred) > 0) return preferred;
  }
  return outline.main_classes.front();
}

// javac wants a public class in a file of its name, and finds a helper by its package's folder.
void place_java_files(Layout& layout, SourceFile* chosen, const Language& language) {
  Files order = code_files(layout, language);
  std::ranges::stable_partition(order, [&](const SourceFile* file) { return file == chosen; });
  std::vector<SourceFile> placed;
  for (SourceFile* file : order) {
    const JavaOutline outline = outline_java(file->text);
    const std::string base = outline.public_class.empty() ? decode(fs::path(file->name).stem().native()).text
                                                          : outline.public_class;
    const std::string folder = outline.package.empty() ? "" : replace_all(outline.package, ".", "/") + "/";
    const fs::path name = fs::path("./" + folder + base + language.extensions.front()).lexically_normal();
    if (base == "module-info" || std::ranges::count(placed, name.string(), &SourceFile::name) > 0) continue;
    rename(*file, name, layout);
    placed.push_back(*file);
  }
  layout.files = std::move(placed);
  for (const SourceFile* needed : needed_java_files(layout.files))
    layout.sources.push_back(argument_for(*needed));
}

void note_refusals(Layout& layout, const JavaOutline& outline, const std::string& started,
                   const std::string& wanted) {
  if (!outline.package.empty())
    layout.notes.emplace_back("has a package line, which the original judge refuses");
  if (started != wanted) {
    layout.notes.push_back(fmt::format("starts in class {}, where the original judge wants {}",
                                       printable_line(started), wanted));
  }
}

void find_main_class(Layout& layout, const Language& language, const LanguageRules& rules) {
  Files programs = code_files(layout, language);
  std::erase_if(programs,
                [](const SourceFile* file) { return outline_java(file->text).main_classes.empty(); });
  SourceFile* chosen = programs.empty() ? &layout.files.front() : choose(programs, layout);
  if (const JavaOutline outline = outline_java(chosen->text); !programs.empty()) {
    const std::string name = class_to_start(outline, rules);
    layout.main = outline.package.empty() ? name : outline.package + "." + name;
    if (!rules.main_class.empty()) note_refusals(layout, outline, name, rules.main_class);
  }
  place_java_files(layout, chosen, language);
}

// The original judge saves the text under the name that it wants, and starts that class.
void assume_main_class(Layout& layout, const Language& language, const LanguageRules& rules) {
  if (layout.files.size() == 1)
    rename(layout.files.front(), rules.main_class + language.extensions.front(), layout);
  for (const SourceFile& file : layout.files) layout.sources.push_back(argument_for(file));
  layout.main = rules.main_class;
}

}  // namespace

int rank_as_solution(const std::string& file_name) {
  std::string spaced = ascii_lower(file_name);
  std::ranges::replace_if(
      spaced, [](char byte) { return byte < 'a' || byte > 'z'; }, ' ');
  const auto side_words =
      split_words("backup bak brute checker copy gen generator old stress test tests validator");
  const auto words = split_words(spaced);
  const bool is_side_file = std::ranges::find_first_of(words, side_words) != words.end();
  const std::string stem = ascii_lower(fs::path(file_name).stem().native());
  return (is_side_file ? 2 : 0) + (stem == "main" || stem == "solution" ? 0 : 1);
}

void find_entry_point(Layout& layout, const Language& language, const LanguageRules& rules, bool strict,
                      DoubtfulFile doubtful) {
  switch (language.entry) {
    case Entry::main_function:
      return find_main_function(layout, language, doubtful);
    case Entry::script:
      return find_script(layout, language);
    case Entry::main_class:
      return strict && !rules.main_class.empty() ? assume_main_class(layout, language, rules)
                                                 : find_main_class(layout, language, rules);
  }
}

}  // namespace kaktus
