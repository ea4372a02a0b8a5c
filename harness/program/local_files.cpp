#include "harness/program/local_files.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/mention.hpp"
#include "harness/program/rewriting.hpp"
#include "harness/sandbox/workspace.hpp"

namespace kaktus {
namespace {

using Use = LocalFile::Use;

constexpr std::size_t max_local_files = 32;

bool stays_in_folder(const std::string& name) {
  return !leads_out(name) && fs::path(name).has_filename() && !name.starts_with('\\');
}

// As in `BASE + "input.txt"`, where we cannot know the folder. In C++ the sum's type needs the variable.
bool follows_variable(const Tokens& tokens, std::size_t first, Syntax syntax) {
  return syntax != Syntax::c && tokens[first - 1].is("+") && tokens[first - 2].kind == Token::Kind::word &&
         !tokens[first - 3].is(".");
}

void rename_to(const std::string& link, const Tokens& tokens, std::size_t first, std::size_t last,
               Syntax syntax, Rewriting& source) {
  const bool drops_variable = follows_variable(tokens, first, syntax);
  if (drops_variable) source.replace(tokens[first - 2].text, "\"\"");
  // Anything else that it is appended to should be the program's folder, as user.dir is.
  std::string lead = tokens[first - 1].is("+") && !drops_variable ? "/" : "";
  for (std::size_t piece = first; piece < last; piece += 2) {
    source.replace(tokens[piece].text, std::exchange(lead, "") + (tokens[piece + 1].is("+") ? "./" : "."));
  }
  source.replace(tokens[last].text, lead + link);
}

}  // namespace

std::vector<LocalFile> find_local_files(std::string& source, Syntax syntax) {
  const Tokens tokens(source, syntax);
  const Macros macros = macros_in(tokens);
  std::vector<LocalFile> files;
  std::optional<std::size_t> may_be_output;
  Rewriting rewriting(source);
  for (std::size_t at = 0; at < tokens.size() && files.size() < max_local_files; ++at) {
    if (tokens[at].kind != Token::Kind::string) continue;
    const Mention mention(tokens, macros, at);
    const std::optional<Use> use = mention.use();
    if (!use) continue;

    const std::optional<std::string> name = mention.name();
    LocalFile file{name.value_or(std::string(tokens[at].text)), name.value_or(""), *use};
    if (!stays_in_folder(file.link) || follows_variable(tokens, mention.first_piece(), syntax)) {
      if (!mention.looks_like_data() && !contains(fs::path(file.written).filename().native(), "input"))
        continue;
      file.link = fmt::format("local-file-{}", static_cast<int>(*use));
      rename_to(file.link, tokens, mention.first_piece(), at, syntax, rewriting);
    }
    if (use == Use::log && !mention.goes_to_standard_error() && !may_be_output) may_be_output = files.size();
    files.push_back(std::move(file));
  }
  // With no better candidate, the first file that it writes may hold its answer.
  if (may_be_output && std::ranges::count(files, Use::output, &LocalFile::use) == 0)
    files[*may_be_output].use = Use::output;
  source = rewriting.finish();
  return files;
}

void unlink_local_files(const fs::path& folder, const std::vector<LocalFile>& files) {
  for (const LocalFile& file : files) {
    std::error_code absent;
    if (fs::is_symlink(folder / file.link, absent)) fs::remove(folder / file.link);
  }
}

void link_local_files(const fs::path& folder, const std::vector<LocalFile>& files) {
  // All folders come first, so that none is made through a link. A name that is taken or too long is left
  // out.
  std::error_code left_out;
  for (const LocalFile& file : files) fs::create_directories((folder / file.link).parent_path(), left_out);
  Workspace::open_for_reading(folder);
  for (const LocalFile& file : files) {
    const char* target = file.use == Use::input    ? "/dev/stdin"
                         : file.use == Use::output ? "/dev/stdout"
                                                   : "/dev/null";
    const fs::path link = folder / file.link;
    if (fs::is_directory(link.parent_path(), left_out)) fs::create_symlink(target, link, left_out);
  }
}

std::string note_on(const LocalFile& file) {
  const std::string name = printable_line(file.written, 120);
  if (file.use == Use::input) return "reads " + name + ", which the original judge does not provide";
  if (file.use == Use::output)
    return "writes " + name + ", which is taken as its output; the original judge would not";
  return "writes " + name + ", which is thrown away";
}

}  // namespace kaktus
