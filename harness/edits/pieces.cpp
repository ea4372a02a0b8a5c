#include "harness/edits/pieces.hpp"

#include <algorithm>

#include "harness/source/lexer.hpp"

namespace kaktus {
namespace {

bool is_long_sign(std::string_view text) {
  return is_among(text, {"<=",  ">=", "==", "!=", "===", "!==", "&&",  "||",  "++", "--",  "+=",
                         "-=",  "*=", "/=", "%=", "&=",  "|=",  "^=",  "<<",  ">>", ">>>", "<<=",
                         ">>=", "->", "=>", "::", "**",  "//",  "//=", "**=", ":=", "?.",  ">>>="});
}

Piece::Kind kind_of(const Token& token, const Catalogue& catalogue) {
  if (token.kind == Token::Kind::symbol) return Piece::Kind::symbol;
  if (token.kind != Token::Kind::word) return Piece::Kind::string;
  if (is_digits(token.text.substr(0, 1))) return Piece::Kind::number;
  if (catalogue.types.contains(token.text)) return Piece::Kind::type;
  return catalogue.keywords.contains(token.text) ? Piece::Kind::keyword : Piece::Kind::name;
}

// What two pieces are when nothing stands between them; `end` where they stay two.
Piece::Kind kind_together(const Piece& left, const Piece& right, const Catalogue& catalogue) {
  using enum Piece::Kind;
  const std::string_view both(left.text.data(), left.text.size() + right.text.size());
  if (left.kind == symbol && right.kind == symbol) {
    // In C, ** is two pointers.
    const bool is_foreign = both == "**" && catalogue.declares_types();
    return is_long_sign(both) && !is_foreign ? symbol : end;
  }
  if (left.is_name() && right.kind == string && left.text.size() <= 2) return string;
  if (left.is(".") && right.kind == number) return number;
  if (left.kind != number) return end;
  const bool wants_sign = ascii_lower(left.text).ends_with('e') && !contains(ascii_lower(left.text), "x");
  return right.is(".") || right.kind == number || (wants_sign && right.is_any({"+", "-"})) ? number : end;
}

std::vector<Piece> pieces_in(std::string_view source, const Syntax& syntax, const Catalogue& catalogue) {
  const Tokens tokens(source, syntax);
  std::vector<Piece> pieces;
  std::size_t last_end = 0;
  bool is_continued = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    Piece piece{kind_of(tokens[index], catalogue), tokens[index].text, tokens.offset_of(index)};
    const std::string_view between = source.substr(last_end, piece.offset - last_end);
    piece.starts_line = pieces.empty() || (contains(between, "\n") && !is_continued);
    last_end = piece.end();
    is_continued = piece.is("\\");
    if (is_continued) continue;
    const bool touches = !pieces.empty() && pieces.back().end() == piece.offset;
    const Piece::Kind joined = touches ? kind_together(pieces.back(), piece, catalogue) : Piece::Kind::end;
    if (joined == Piece::Kind::end) {
      pieces.push_back(piece);
    } else {
      pieces.back().kind = joined;
      pieces.back().text = source.substr(pieces.back().offset, piece.end() - pieces.back().offset);
    }
  }
  return pieces;
}

}  // namespace

Pieces::Pieces(std::string_view source, const Syntax& syntax, const Catalogue& catalogue) : source_(source) {
  std::vector<Piece> pieces = pieces_in(source, syntax, catalogue);
  if (catalogue.has_directives) {
    take_directives_out(pieces);
  } else {
    all_ = std::move(pieces);
    code_ = {0, all_.size()};
  }
  pair_brackets();
}

void Pieces::take_directives_out(const std::vector<Piece>& pieces) {
  std::vector<std::vector<Piece>> defines;
  int open_ifs = 0;
  for (auto at = pieces.begin(); at != pieces.end();) {
    if (all_.empty() && open_ifs == 0) start_of_code_ = at->offset;
    if (!at->is("#") || !at->starts_line) {
      all_.push_back(*at++);
      continue;
    }
    const auto end = std::find_if(at + 1, pieces.end(), [](const Piece& piece) { return piece.starts_line; });
    const std::string_view word = end - at > 1 ? at[1].text : "";
    open_ifs += static_cast<int>(word.starts_with("if")) - static_cast<int>(word == "endif");
    if (word == "define" && end - at > 3) defines.emplace_back(at + 2, end);
    at = end;
  }
  code_ = {0, all_.size()};
  for (const std::vector<Piece>& define : defines) {
    all_.emplace_back();
    macros_.push_back({all_.size(), all_.size() + define.size()});
    all_.insert(all_.end(), define.begin(), define.end());
  }
}

// A bracket without a partner, as in a regular expression, counts as a plain symbol.
void Pieces::pair_brackets() {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < all_.size(); ++index) {
    Piece& piece = all_[index];
    piece.partner = index;
    if (piece.kind == Piece::Kind::end) open.clear();
    if (piece.is_any({"(", "[", "{"})) open.push_back(index);
    if (!piece.is_any({")", "]", "}"}) || open.empty()) continue;
    const std::string_view opener = piece.is(")") ? "(" : piece.is("]") ? "[" : "{";
    while (piece.is("}") && open.size() > 1 && !all_[open.back()].is(opener)) open.pop_back();
    if (!all_[open.back()].is(opener)) continue;
    piece.partner = open.back();
    all_[open.back()].partner = index;
    open.pop_back();
  }
}

std::size_t Pieces::find(Range range, std::initializer_list<std::string_view> codes) const {
  std::size_t at = range.first;
  while (at < range.end && !all_[at].is_any(codes)) at = after(at);
  return std::min(at, range.end);
}

std::vector<Range> Pieces::split(Range range, std::string_view separator) const {
  std::vector<Range> parts;
  for (std::size_t first = range.first; first <= range.end; first = parts.back().end + 1)
    parts.push_back({first, find({first, range.end}, {separator})});
  return parts;
}

std::string_view Pieces::text(Range range) const {
  if (range.empty()) return {};
  return source_.substr(all_[range.first].offset, all_[range.end - 1].end() - all_[range.first].offset);
}

}  // namespace kaktus
