#include "harness/program/entry_script.hpp"

#include <algorithm>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/program/entry_point.hpp"
#include "harness/program/imports.hpp"
#include "harness/program/ranking.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {
namespace {

Files scripts_among(const Files& code, const Layout& layout, const Language& language) {
  Files scripts = code;
  std::erase_if(scripts, [&](const SourceFile* file) {
    if (file->name == layout.main_file) return false;
    return layout.supplied.contains(file->name) || fs::path(file->name).stem() == "__init__" ||
           (language.syntax != Syntax::none && Tokens(file->text, language.syntax).size() == 0);
  });
  std::set<const SourceFile*> side_files;
  std::set<const SourceFile*> readers;
  for (const SourceFile* file : code) {
    if (is_side_file(file->name)) side_files.insert(file);
    if (reads_input(*file, language)) readers.insert(file);
  }
  for (const SourceFile* user : code) {
    const Imports imports(*user, language.syntax);
    std::erase_if(scripts, [&](const SourceFile* file) {
      // A unit test imports the program, whereas a test.py that alone reads input is the program.
      const bool is_tested = side_files.contains(user) && !side_files.contains(file) &&
                             (readers.contains(file) || !readers.contains(user));
      return file != user && file->name != layout.main_file && !is_tested && imports.include(*file);
    });
  }
  return scripts;
}

// Whether its imports start at a folder above its own, or are relative.
bool needs_its_project(const SourceFile& main, const Files& code, Syntax syntax) {
  const std::string folder = folder_of(main.name);
  if (folder.empty()) return false;
  const Imports imports(main, syntax);
  std::set<fs::path> inside;
  std::set<fs::path> outside;
  for (const SourceFile* file : code) {
    const bool is_inside = file->name.starts_with(folder);
    if (imports.include(*file)) (is_inside ? inside : outside).insert(fs::path(file->name).filename());
    if (is_inside && Imports(*file, syntax).name_a_folder_of(main)) return true;
  }
  return imports.are_relative() || !std::ranges::includes(inside, outside);
}

}  // namespace

void find_script(Layout& layout, const Language& language, bool strict) {
  rename_lone_file(layout, language);
  const Files code = code_files(layout, language);
  const Files scripts = scripts_among(code, layout, language);
  const SourceFile& main = *choose_program(scripts.empty() ? code : scripts, layout, language);
  layout.main = argument_for(main);
  for (const SourceFile* file : code) layout.sources.push_back(argument_for(*file));

  // A script may look for input.txt beside itself.
  const std::string folder = folder_of(main.name);
  for (LocalFile beside : folder.empty() ? std::vector<LocalFile>() : layout.local_files) {
    beside.link.insert(0, folder);
    layout.local_files.push_back(std::move(beside));
  }
  if (strict || language.project_starter.empty() || !needs_its_project(main, code, language.syntax)) return;
  layout.notes.emplace_back("imports from the folders above its own, and was started as an IDE would");
  layout.main += ".start";
  layout.files.push_back({main.name + ".start", read_file(language.project_starter, mib)});
}

}  // namespace kaktus
