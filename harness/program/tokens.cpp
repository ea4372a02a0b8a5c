#include "harness/program/tokens.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
         byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

class Scanner {
 public:
  Scanner(std::string_view source, Syntax syntax) : rest_(source), syntax_(syntax) {}

  std::vector<Token> scan() {
    while (!rest_.empty()) {
      if (skip_comment()) continue;
      if (is_word_byte(rest_.front())) {
        scan_word();
      } else if (const std::string_view quote = opening_quote(); !quote.empty()) {
        scan_string(quote, false);
      } else if (const std::string_view symbol = take(1); !contains(whitespace, symbol)) {
        tokens_.push_back({Token::Kind::symbol, symbol});
      }
    }
    return std::move(tokens_);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip_comment() {
    const bool is_python = syntax_ == Syntax::python;
    if (rest_.starts_with(is_python ? "#" : "//")) {
      take(rest_.find_first_of("\r\n"));
      return true;
    }
    if (is_python || !rest_.starts_with("/*")) return false;
    take(rest_.find("*/", 2));
    take(2);
    return true;
  }

  std::string_view opening_quote() const {
    if (syntax_ == Syntax::python && rest_.starts_with("'''")) return "'''";
    if ((syntax_ == Syntax::python || syntax_ == Syntax::java) && rest_.starts_with(R"(""")"))
      return R"(""")";
    const bool is_quote = rest_.starts_with('"') || rest_.starts_with('\'') ||
                          (syntax_ == Syntax::javascript && rest_.starts_with('`'));
    return is_quote ? rest_.substr(0, 1) : "";
  }

  void scan_word() {
    const bool is_number = syntax_ == Syntax::c && rest_.front() >= '0' && rest_.front() <= '9';
    const auto continues = [&](char byte) { return is_word_byte(byte) || (is_number && byte == '\''); };
    const std::string_view word =
        take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, continues) - rest_.begin()));
    const std::string_view quote = opening_quote();
    if (syntax_ == Syntax::c && word == "R" && quote == "\"") return scan_delimited_string();
    const bool is_prefix =
        syntax_ == Syntax::python && word.find_first_not_of("rRbBfFuU") == std::string_view::npos;
    if (is_prefix && !quote.empty()) return scan_string(quote, contains(ascii_lower(word), "r"));
    tokens_.push_back({Token::Kind::word, word});
  }

  // A one-line string ends with its line at the latest, so a quote that we misread costs no more than that.
  void scan_string(std::string_view quote, bool raw) {
    take(quote.size());
    const bool is_one_line = quote.size() == 1 && quote != "`";
    std::size_t length = 0;
    while (length < rest_.size() && !rest_.substr(length).starts_with(quote) &&
           (!is_one_line || rest_[length] != '\n')) {
      length += rest_[length] == '\\' ? 2U : 1U;
    }
    tokens_.push_back({Token::Kind::string, take(length), raw});
    take(quote.size());
  }

  // C++'s R"delimiter(text)delimiter".
  void scan_delimited_string() {
    const std::string closing = ")" + std::string(take(rest_.find('(')).substr(1)) + "\"";
    take(1);
    tokens_.push_back({Token::Kind::string, take(rest_.find(closing)), true});
    take(closing.size());
  }

  std::string_view rest_;
  Syntax syntax_;
  std::vector<Token> tokens_;
};

}  // namespace

Tokens::Tokens(std::string_view source, Syntax syntax) {
  if (syntax != Syntax::none) tokens_ = Scanner(source, syntax).scan();
}

}  // namespace kaktus
