#include "harness/program/local_files.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/program/submission.hpp"
#include "harness/program/tokens.hpp"
#include "harness/sandbox/workspace.hpp"

namespace kaktus {
namespace {

using Use = LocalFile::Use;

constexpr std::size_t max_local_files = 32;
constexpr std::size_t max_statement_tokens = 64;

constexpr std::string_view readers =
    "ifstream FileInputStream FileReader readFileSync readFile createReadStream";
constexpr std::string_view writers =
    "ofstream FileOutputStream FileWriter PrintWriter PrintStream newBufferedWriter writeFileSync "
    "appendFileSync "
    "createWriteStream";
constexpr std::string_view openers = "open fopen freopen fstream File RandomAccessFile openSync Path";
constexpr std::string_view joiners = "join resolve get of File Path";

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

// A string, with the calls around it.
struct Mention {
  const Tokens& tokens;
  std::size_t at;
  Words callees = enclosing_callees();  // the innermost first

  Words enclosing_callees() const {
    Words names;
    int depth = 0;
    for (std::size_t back = 1; back <= std::min(at, max_statement_tokens) && !tokens[at - back].is(";");
         ++back) {
      const std::size_t index = at - back;
      depth += static_cast<int>(tokens[index].is(")")) - static_cast<int>(tokens[index].is("("));
      if (depth >= 0) continue;
      depth = 0;
      // In `ifstream in("x")` the type says more than the variable.
      names.emplace_back(tokens[index - (tokens[index - 2].text.ends_with("fstream") ? 2 : 1)].text);
    }
    return names;
  }

  bool is_inside(std::string_view calls) const {
    return std::ranges::any_of(callees, [&](const std::string& callee) { return is_among(callee, calls); });
  }

  bool is_opened() const {
    return tokens[at - 1].is("(") &&
           (is_among(callees.front(), readers) || is_among(callees.front(), writers) ||
            is_among(callees.front(), openers));
  }

  std::string_view mode() const {
    return tokens[at + 1].is(",") && tokens[at + 2].kind == Token::Kind::string ? tokens[at + 2].text : "";
  }
};

// Nothing when the literal has an escape or a placeholder whose meaning depends on the language.
std::optional<std::string> value_of(const Token& literal) {
  if (contains(literal.text, "${")) return std::nullopt;
  if (literal.raw) return std::string(literal.text);
  if (contains(replace_all(literal.text, "\\\\", ""), "\\")) return std::nullopt;
  return replace_all(literal.text, "\\\\", "\\");
}

std::string last_step(std::string_view path) {
  return ascii_lower(path.substr(path.find_last_of("/\\") + 1));
}

bool looks_like_data(std::string_view name) {
  return has_extension(last_step(name), {".txt", ".in", ".inp", ".dat", ".out"});
}

bool names_a_file(const Mention& mention) {
  const std::string_view text = mention.tokens[mention.at].text;
  if (text.empty() || text.size() > 1024 || contains(text, "\n") || contains(text, "%")) return false;
  for (const std::string_view system : {"/dev/", "/proc/", "/sys/", "/etc/", "/usr/"}) {
    if (text.starts_with(system)) return false;
  }
  return !mention.tokens[mention.at - 1].is("include") && (looks_like_data(text) || mention.is_opened());
}

std::optional<Use> use_of(const Mention& mention) {
  const std::string name = last_step(mention.tokens[mention.at].text);
  const bool sounds_like_input = contains(name, "input") || name.starts_with("in.") || name.ends_with(".in");
  const bool sounds_like_output =
      !sounds_like_input && (contains(name, "out") || contains(name, "ans") || contains(name, "result"));
  const bool writes =
      mention.is_inside(writers) || mention.mode().starts_with('w') || mention.mode().starts_with('a');
  const bool reads = mention.is_inside(readers) || mention.mode().starts_with('r');
  if (!writes && !sounds_like_output) return Use::input;
  // Reading the expected output, to check itself against it, is not reading the input.
  if (!writes && reads) return std::nullopt;
  const Token stream = mention.tokens[mention.at + 4];
  if (stream.is("stderr") || mention.is_inside("setErr")) return Use::log;
  return sounds_like_output || stream.is("stdout") || mention.is_inside("setOut") ? Use::output : Use::log;
}

// The name together with the literals before it, as in join("res", "input.txt") or "res/" + "input.txt".
std::optional<std::string> whole_name(const Mention& mention) {
  const Tokens& tokens = mention.tokens;
  const bool is_joined = !mention.callees.empty() && is_among(mention.callees.front(), joiners);
  std::optional<std::string> name = value_of(tokens[mention.at]);
  for (std::size_t at = mention.at; name && tokens[at - 2].kind == Token::Kind::string; at -= 2) {
    const std::optional<std::string> before = value_of(tokens[at - 2]);
    if (!before || !(tokens[at - 1].is("+") || (is_joined && tokens[at - 1].is(",")))) break;
    name = *before + (tokens[at - 1].is(",") ? "/" : "") + *name;
  }
  return name;
}

bool stays_in_folder(const std::string& name) {
  const fs::path path(name);
  return path.is_relative() && path.has_filename() && std::ranges::count(path, fs::path("..")) == 0 &&
         !name.starts_with('\\');
}

}  // namespace

std::vector<LocalFile> find_local_files(std::string& source, Syntax syntax) {
  const Tokens tokens(source, syntax);
  std::vector<LocalFile> files;
  std::string rewritten;
  const char* copied_to = source.data();
  for (std::size_t at = 0; at < tokens.size() && files.size() < max_local_files; ++at) {
    if (tokens[at].kind != Token::Kind::string) continue;
    const Mention mention{tokens, at};
    const std::optional<Use> use = names_a_file(mention) ? use_of(mention) : std::nullopt;
    if (!use) continue;

    const std::string_view literal = tokens[at].text;
    const std::optional<std::string> name = whole_name(mention);
    const std::string written = name.value_or(std::string(literal));
    if (name && stays_in_folder(*name)) {
      files.push_back({written, *name, *use});
    } else if (looks_like_data(literal) || contains(last_step(literal), "input")) {
      const std::string link = fmt::format("local-file-{}", static_cast<int>(*use));
      // What it is appended to is the program's folder, as __dirname or user.dir is.
      rewritten.append(copied_to, literal.data()).append(tokens[at - 1].is("+") ? "/" : "").append(link);
      copied_to = literal.data() + literal.size();
      files.push_back({written, link, *use});
    }
  }
  source = rewritten.append(copied_to, std::as_const(source).data() + source.size());
  return files;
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
