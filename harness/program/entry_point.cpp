#include "harness/program/entry_point.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/ranking.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {
namespace {

// Those that neither read input nor may have another file do it, such as an IDE's "Hello, world".
std::set<const SourceFile*> deaf_among(const Files& programs, const Layout& layout,
                                       const Language& language) {
  std::set<std::string, std::less<>> names;
  for (const SourceFile& file : layout.files) {
    // C needs no file's name to call into it.
    if (language.entry == Entry::main_function && std::ranges::count(programs, &file) == 0 &&
        reads_input(file, language))
      return {};
    for (const fs::path& step : fs::path(file.name)) names.insert(step.stem());
  }
  std::set<const SourceFile*> deaf;
  for (const SourceFile* file : programs) {
    const Tokens tokens(file->text, language.syntax);
    const std::string own = fs::path(file->name).stem();
    bool hears = reads_input(*file, language);
    for (std::size_t at = 0; at < tokens.size() && !hears; ++at) {
      const std::string name = tokens[at].kind == Token::Kind::string
                                   ? fs::path(tokens[at].text).stem().string()
                                   : std::string(tokens[at].text);
      hears = name != own && name != "main" && names.contains(name);
    }
    if (!hears) deaf.insert(file);
  }
  return deaf;
}

}  // namespace

Files code_files(Layout& layout, const Language& language) {
  Files code;
  for (SourceFile& file : layout.files) {
    if (layout.files.size() == 1 || !has_extension(file.name, language.headers)) code.push_back(&file);
  }
  return code;
}

SourceFile* choose_program(const Files& programs, Layout& layout, const Language& language) {
  SourceFile* chosen = programs.front();
  if (programs.size() > 1) {
    const std::set<const SourceFile*> deaf = deaf_among(programs, layout, language);
    chosen = *std::ranges::min_element(programs, {}, [&](const SourceFile* file) {
      return std::tuple(file->name != layout.main_file, is_side_file(file->name), deaf.contains(file),
                        rank_as_solution(file->name), !reads_input(*file, language));
    });
  }
  if (layout.files.size() > 1) layout.main_file = chosen->name;
  layout.programs = layout.has_driver ? 1 : programs.size();
  if (layout.programs > 1) {
    layout.notes.push_back(fmt::format("holds {} programs, of which {} was judged", programs.size(),
                                       printable_line(chosen->name)));
  }
  return chosen;
}

// "./" keeps a name from reading as an option, or as a file of options.
std::string argument_for(const SourceFile& file) {
  return (file.name.starts_with('-') || file.name.starts_with('@') ? "./" : "") + file.name;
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

}  // namespace kaktus
