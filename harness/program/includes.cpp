#include "harness/program/includes.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/ranking.hpp"
#include "harness/program/rewriting.hpp"
#include "harness/program/tokens.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_include_bytes = 256;
// Later ones are left to the compiler.
constexpr std::size_t max_includes = 20'000;

// The name with its quotes or angle brackets, where an #include starts at this token.
std::optional<std::string_view> include_at(const Tokens& tokens, std::size_t at, std::string_view text) {
  if (!tokens[at].is("#") || !tokens[at + 1].is("include")) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(tokens[at + 1].text.end() - text.begin()));
  text = text.substr(0, max_include_bytes);
  const std::string_view line = trim(take_line(text));
  if (!line.starts_with('"') && !line.starts_with('<')) return std::nullopt;
  const std::size_t closing = line.find(line.starts_with('<') ? '>' : '"', 1);
  return closing == std::string_view::npos ? std::nullopt : std::optional(line.substr(0, closing + 1));
}

// A student's String.h is not what "string.h" means.
bool is_the_librarys(std::string_view name) {
  return is_among(name,
                  "assert.h complex.h ctype.h errno.h float.h limits.h locale.h math.h memory.h signal.h "
                  "stdio.h stdlib.h string.h strings.h time.h");
}

struct Resolved {
  const SourceFile* file = nullptr;
  std::string new_path;  // empty where the compiler finds the file by itself
};

class Finder {
 public:
  Finder(Layout& layout, bool strict) : layout_(layout), strict_(strict) {
    for (const SourceFile& file : layout.files) {
      by_path_[file.name] = &file;
      namesakes_[folded(fs::path(file.name).filename())].push_back(
          {&file, "/" + folded(file.name), is_side_file(file.name)});
    }
  }

  Resolved resolve(const SourceFile& user, std::string_view written) {
    const bool is_quoted = written.starts_with('"');
    const std::string name(written.substr(1, written.size() - 2));
    const std::string folder = folder_of(user.name);
    for (const std::string& path : {is_quoted ? folder + name : "", "include/" + name}) {
      if (const auto found = by_path_.find(fs::path(path).lexically_normal()); found != by_path_.end())
        return {found->second};
    }
    const std::string wanted = fs::path(folded(name)).lexically_normal();
    // Elsewhere, a name in angle brackets is the library's.
    const std::string ending = (is_quoted ? "/" : "/include/") + replace_all(wanted, "../", "");
    const SourceFile* file = nearest(user, ending);
    if (file == nullptr) return {};
    const std::string path = fs::path(file->name).lexically_relative(fs::path(user.name).parent_path());
    if (path.find_first_of("\"\r\n") != std::string::npos) return {};
    if (!file->name.ends_with(fs::path(name).filename().native())) {
      if (!is_quoted || is_the_librarys(name)) return {};
      if (!std::exchange(has_noted_, true))
        layout_.notes.push_back("includes " + printable_line(file->name) + " as " + printable_line(name) +
                                ", which Linux would not find");
    }
    return {file, path};
  }

 private:
  struct Namesake {
    const SourceFile* file;
    std::string path;
    bool is_side;
  };

  std::string folded(const std::string& path) const {
    return strict_ ? path : ascii_lower(replace_all(path, "\\", "/"));
  }

  const SourceFile* nearest(const SourceFile& user, const std::string& ending) const {
    const auto found = namesakes_.find(fs::path(ending).filename());
    if (found == namesakes_.end()) return nullptr;
    const Namesake& best = *std::ranges::min_element(found->second, {}, [&](const Namesake& one) {
      return std::tuple(!one.path.ends_with(ending),
                        user.name.size() - shared_folders(user.name, one.file->name), one.is_side,
                        one.path.size());
    });
    return best.path.ends_with(ending) ? best.file : nullptr;
  }

  Layout& layout_;
  bool strict_;
  bool has_noted_ = false;
  std::map<std::string, const SourceFile*> by_path_;
  std::map<std::string, std::vector<Namesake>> namesakes_;
};

}  // namespace

std::map<const SourceFile*, FileSet> resolve_includes(Layout& layout, bool strict) {
  Finder finder(layout, strict);
  std::map<const SourceFile*, FileSet> includes;
  std::size_t count = 0;
  for (SourceFile& user : layout.files) {
    FileSet& included = includes[&user];
    const Tokens tokens(user.text, Syntax::c);
    Rewriting rewriting(user.text);
    for (std::size_t at = 0; at < tokens.size() && count < max_includes; ++at) {
      const auto written = include_at(tokens, at, user.text);
      if (!written) continue;
      ++count;
      const Resolved resolved = finder.resolve(user, *written);
      if (resolved.file == nullptr || resolved.file == &user) continue;
      included.insert(resolved.file);
      if (!resolved.new_path.empty()) rewriting.replace(*written, '"' + resolved.new_path + '"');
    }
    user.text = rewriting.finish();
  }
  return includes;
}

}  // namespace kaktus
