#include "harness/program/mention.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/program/submission.hpp"

namespace kaktus {
namespace {

using Use = LocalFile::Use;

constexpr std::size_t max_statement_tokens = 64;
constexpr std::size_t max_path_bytes = 1024;

constexpr std::string_view readers =
    "ifstream FileInputStream FileReader readFileSync readFile createReadStream";
constexpr std::string_view writers =
    "ofstream FileOutputStream FileWriter PrintWriter PrintStream newBufferedWriter writeFileSync "
    "appendFileSync createWriteStream";
constexpr std::string_view openers = "open fopen freopen fstream File RandomAccessFile openSync Path";
constexpr std::string_view joiners = "join resolve get of File Path";
constexpr std::string_view output_words = "out output fout ofs outfile ans answer result results 출력";

// By whole words, so that route.txt and transport.txt are no outputs.
bool has_output_word(std::string_view text) {
  std::string spaced = ascii_lower(text);
  std::ranges::replace_if(
      spaced, [](char byte) { return byte < 'a' && static_cast<unsigned char>(byte) < 0x80; }, ' ');
  return contains(spaced, "output") || std::ranges::any_of(split_words(spaced), [](std::string_view word) {
           return is_among(word, output_words);
         });
}

std::string last_step(std::string_view path) {
  return ascii_lower(path.substr(path.find_last_of("/\\") + 1));
}

std::optional<std::string> value_of(const Token& literal) {
  if (contains(literal.text, "{")) return std::nullopt;
  if (literal.raw) return std::string(literal.text);
  if (contains(replace_all(literal.text, "\\\\", ""), "\\")) return std::nullopt;
  return replace_all(literal.text, "\\\\", "\\");
}

}  // namespace

Macros macros_in(const Tokens& tokens) {
  Macros macros;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is("define") && tokens[at + 2].text.size() <= max_path_bytes)
      macros.emplace(tokens[at + 1].text, value_of(tokens[at + 2]).value_or(""));
  }
  return macros;
}

Mention::Mention(const Tokens& tokens, const Macros& macros, std::size_t at)
    : tokens_(tokens), macros_(macros), at_(at) {
  int depth = 0;
  for (std::size_t back = 1; back <= std::min(at, max_statement_tokens) && !tokens[at - back].is(";");
       ++back) {
    depth += static_cast<int>(tokens[at - back].is(")")) - static_cast<int>(tokens[at - back].is("("));
    if (depth < 0) calls_.push_back(at - back);
    depth = std::max(depth, 0);
  }
}

bool Mention::is_inside(std::string_view calls) const {
  return std::ranges::any_of(calls_, [&](std::size_t bracket) {
    // In `ifstream in("x")` the type says more than the variable.
    return is_among(tokens_[bracket - (tokens_[bracket - 2].text.ends_with("fstream") ? 2 : 1)].text, calls);
  });
}

// As in `sys.stdout = open(`.
bool Mention::is_assigned_to(std::string_view word) const {
  return std::ranges::any_of(calls_, [&](std::size_t bracket) {
    return tokens_[bracket - 2].is("=") && tokens_[bracket - 3].is(word);
  });
}

std::string_view Mention::mode() const {
  const std::size_t next = tokens_[at_ + 2].is("mode") ? at_ + 4 : at_ + 2;
  return tokens_[at_ + 1].is(",") && tokens_[next].kind == Token::Kind::string ? tokens_[next].text : "";
}

bool Mention::looks_like_data() const {
  const std::string name = last_step(tokens_[at_].text);
  return has_extension(macro_before() + name, {".txt", ".in", ".inp", ".dat", ".out"});
}

bool Mention::names_a_file() const {
  const std::string_view text = tokens_[at_].text;
  if (text.empty() || text.size() > max_path_bytes || contains(text, "\n") || contains(text, "%"))
    return false;
  for (const std::string_view system : {"/dev/", "/proc/", "/sys/", "/etc/", "/usr/"}) {
    if (text.starts_with(system)) return false;
  }
  const bool is_opened =
      tokens_[at_ - 1].is("(") &&
      (is_among(tokens_[at_ - 2].text, openers) || is_among(tokens_[at_ - 2].text, readers) ||
       is_among(tokens_[at_ - 2].text, writers) || tokens_[at_ - 3].text.ends_with("fstream"));
  // Baekjoon runs programs in /, where ./dev/stdin works.
  return !tokens_[at_ - 1].is("include") && (looks_like_data() || is_opened || text.ends_with("dev/stdin"));
}

// By its own name, or by that of its macro, its variable or the stream that opens it.
bool Mention::sounds_like_output() const {
  const std::string name = last_step(tokens_[at_].text);
  if (contains(name, "input") || name.starts_with("in.") || name.ends_with(".in")) return false;
  const Token holder = tokens_[at_ - (tokens_[at_ - 1].is("=") ? 2 : tokens_[at_ - 3].is(".") ? 4 : 1)];
  return has_output_word(name) || (holder.kind == Token::Kind::word && has_output_word(holder.text));
}

bool Mention::goes_to_standard_error() const {
  return tokens_[at_ + 4].is("stderr") || is_inside("setErr") || is_assigned_to("stderr");
}

std::optional<Use> Mention::use() const {
  if (!names_a_file()) return std::nullopt;
  if (tokens_[at_ + 4].is("stdin") || is_inside("setIn") || is_assigned_to("stdin")) return Use::input;
  if (tokens_[at_ + 4].is("stdout") || is_inside("setOut") || is_assigned_to("stdout")) return Use::output;
  if (goes_to_standard_error()) return Use::log;
  if (is_inside(writers) || mode().starts_with('w') || mode().starts_with('a'))
    return sounds_like_output() ? Use::output : Use::log;
  if (!sounds_like_output()) return Use::input;
  // Reading the expected output, to check itself against it, is not reading the input.
  if (is_inside(readers) || mode().starts_with('r')) return std::nullopt;
  return Use::output;
}

std::size_t Mention::first_piece() const {
  const bool is_joined = !calls_.empty() && is_among(tokens_[calls_.front() - 1].text, joiners);
  std::size_t first = at_;
  while (at_ - first < max_statement_tokens && tokens_[first - 2].kind == Token::Kind::string &&
         (tokens_[first - 1].is("+") || tokens_[first - 1].is("/") ||
          (is_joined && tokens_[first - 1].is(",")))) {
    first -= 2;
  }
  return first;
}

// The value of TASK in `TASK ".in"`.
std::string Mention::macro_before() const {
  const Token macro = tokens_[at_ - 1];
  if (macro.kind != Token::Kind::word || !tokens_[at_].text.starts_with('.')) return "";
  const auto found = macros_.find(macro.text);
  return found == macros_.end() ? "" : found->second;
}

std::optional<std::string> Mention::name() const {
  std::string whole = macro_before();
  for (std::size_t piece = first_piece(); piece <= at_; piece += 2) {
    const std::optional<std::string> value = value_of(tokens_[piece]);
    if (!value) return std::nullopt;
    whole += *value + (piece < at_ && !tokens_[piece + 1].is("+") ? "/" : "");
  }
  return whole;
}

}  // namespace kaktus
