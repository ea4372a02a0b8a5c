#pragma once

#include <string_view>
#include <vector>

#include "harness/program/language.hpp"

namespace kaktus {

// Just enough of a source's structure to tell code from comments and strings.
struct Token {
  enum class Kind { word, string, symbol };

  Kind kind = Kind::symbol;
  std::string_view text;  // within the source; of a string, what stands between its quotes
  bool raw = false;       // a string in which a backslash is itself

  bool is(std::string_view code) const { return kind != Kind::string && text == code; }
};

// Indexing past either end gives an empty symbol, which keeps patterns short.
class Tokens {
 public:
  Tokens(std::string_view source, Syntax syntax);

  std::size_t size() const { return tokens_.size(); }
  Token operator[](std::size_t index) const { return index < tokens_.size() ? tokens_[index] : Token{}; }

 private:
  std::vector<Token> tokens_;
};

}  // namespace kaktus
