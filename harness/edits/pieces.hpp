#pragma once

#include <string_view>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/edits/catalogue.hpp"

namespace kaktus {

// One or more of the lexer's tokens that belong together, such as `<=` or `1.5e-9`.
struct Piece {
  enum class Kind { end, name, keyword, type, number, string, symbol };

  Kind kind = Kind::end;
  std::string_view text;
  std::size_t offset = 0;
  bool starts_line = false;
  std::size_t partner = 0;  // the other bracket, or else the piece itself

  bool is(std::string_view code) const { return text == code; }
  bool is_any(std::initializer_list<std::string_view> codes) const { return is_among(text, codes); }
  bool is_name() const { return kind == Kind::name; }
  bool is_word() const { return kind == Kind::name || kind == Kind::keyword || kind == Kind::type; }
  std::size_t end() const { return offset + text.size(); }
};

// From the piece `first` up to the piece `end`.
struct Range {
  std::size_t first = 0;
  std::size_t end = 0;

  bool empty() const { return first >= end; }
  bool holds(std::size_t index) const { return first <= index && index < end; }
  bool operator==(const Range&) const = default;
};

// The code comes first, without its directives. After it stands each #define, from its name on.
class Pieces {
 public:
  Pieces(std::string_view source, const Syntax& syntax, const Catalogue& catalogue);

  // Past either end it gives an empty piece.
  const Piece& operator[](std::size_t index) const { return index < all_.size() ? all_[index] : nothing_; }
  std::size_t size() const { return all_.size(); }
  Range code() const { return code_; }
  const std::vector<Range>& macros() const { return macros_; }
  // Where a declaration may stand: after the first directives, and outside any #if.
  std::size_t start_of_code() const { return start_of_code_; }

  bool opens(std::size_t index) const { return (*this)[index].partner > index; }
  // The next piece, or the one after the bracket that this one opens.
  std::size_t after(std::size_t index) const { return opens(index) ? all_[index].partner + 1 : index + 1; }
  Range inside(std::size_t index) const { return {index + 1, (*this)[index].partner}; }
  // The first of `codes` outside brackets, or the end of the range.
  std::size_t find(Range range, std::initializer_list<std::string_view> codes) const;
  // The parts between the `separator`s outside brackets.
  std::vector<Range> split(Range range, std::string_view separator) const;
  // With the spaces and comments between them.
  std::string_view text(Range range) const;

 private:
  void take_directives_out(const std::vector<Piece>& pieces);
  void pair_brackets();

  std::string_view source_;
  std::vector<Piece> all_;
  Range code_;
  std::vector<Range> macros_;
  std::size_t start_of_code_ = 0;
  Piece nothing_;
};

}  // namespace kaktus
