#include <algorithm>
#include <charconv>
#include <limits>

#include "harness/edits/drafts.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_other_literals = 10;
constexpr std::int64_t largest_int = 2'147'483'647;
constexpr std::int64_t least_bound = 50;  // from which a number is likely a limit, or stands for infinity

std::optional<std::int64_t> value_of(std::string_view text) {
  constexpr std::size_t max_digits = 17;
  if (!is_digits(text) || text.size() > max_digits || (text.size() > 1 && text.front() == '0'))
    return std::nullopt;
  std::int64_t value = 0;
  std::from_chars(text.begin(), text.end(), value);
  return value;
}

// Whether this is the 1 of `n - 1`. The catalogue takes that away whole, which reads better than `n - 0`.
bool ends_a_sum(const Drafts& drafts, const Term& number) {
  const std::vector<Term>& terms = drafts.outline.terms;
  return std::ranges::any_of(terms, [&](const Term& left) {
    if (left.end + 1 != number.first || !left.is_number || left.is_target) return false;
    return std::ranges::any_of(
        terms, [&](const Term& sum) { return sum.first == left.first && sum.end == number.end; });
  });
}

// After a sign, a number takes no second one.
std::int64_t least_in_place_of(const Drafts& drafts, const Term& number) {
  if (!drafts.pieces[number.first - 1].is_any({"-", "+"})) return std::numeric_limits<std::int64_t>::min();
  return ends_a_sum(drafts, number) ? 1 : 0;
}

void draft_number(Drafts& drafts, const Term& term, std::int64_t value) {
  const std::int64_t least = least_in_place_of(drafts, term);
  const auto to = [&](int cost, std::int64_t other) {
    if (other < least) return;
    const bool needs_suffix = other > largest_int && drafts.outline.catalogue.checks_flow;
    drafts.replace(cost, term, std::to_string(other) + (needs_suffix ? "L" : ""));
  };
  for (const std::int64_t step : {1, -1}) to(value <= 2 ? 1 : 2, value + step);
  for (const std::int64_t other : {value + 2, value - 2, std::int64_t{0}, std::int64_t{1}}) to(3, other);
  to(4, -value);
  for (const std::int64_t other : {2 * value, 10 * value, value / 10, value / 2})
    to(value < least_bound ? 4 : 3, other);
  for (std::int64_t step = 3; step <= 10 && value > 2; ++step) {
    to(5, value + step);
    to(5, value - step);
  }
  const bool is_set = drafts.pieces[term.first - 1].is("=");
  if (value >= least_bound) {
    for (const std::int64_t bound : {std::int64_t{1'000'000'007}, largest_int, 1'000'000'000'000'000'000})
      to(4, bound);
    if (value < largest_int) to(4, 100 * value);
  } else if (is_set && value <= 1) {
    for (const std::int64_t bound : {1'000'000'000, -1'000'000'000}) to(4, bound);
  }
}

void draft_formats(Drafts& drafts, const Term& term, const std::string& text) {
  for (const Rewrite& rule : drafts.outline.catalogue.strings) {
    const std::string& from = rule.from.front();
    for (const std::string& to : rule.to) {
      drafts.replace(rule.cost, term, replace_all(text, from, to));
      for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1))
        drafts.replace(rule.cost, term, std::string(text).replace(at, from.size(), to));
    }
  }
}

void draft_character(Drafts& drafts, const Term& term, const std::string& text) {
  if (text.size() != 3 || std::isalnum(static_cast<unsigned char>(text[1])) == 0) return;
  for (const int other : {text[1] + 1, text[1] - 1, text[1] ^ ('a' ^ 'A')}) {
    if (std::isalnum(other) != 0) drafts.replace(3, term, {'\'', static_cast<char>(other), '\''});
  }
}

void draft_string(Drafts& drafts, const Term& term) {
  const std::string text(drafts.pieces[term.first].text);
  if (text.size() < 2 || text.front() != text.back() || contains(text, "\n")) return;
  if (drafts.outline.catalogue.declares_types() && text.front() == '\'')
    return draft_character(drafts, term, text);
  draft_formats(drafts, term, text);
  const auto change = [&](int cost, std::size_t at, std::size_t size, std::string_view with) {
    drafts.replace(cost, term, std::string(text).replace(at, size, with));
  };
  const std::size_t last = text.size() - 1;
  const std::size_t end_of_words = text.ends_with("\\n\"") ? last - 2 : last;
  change(2, last, 0, " ");
  change(2, last, 0, "\\n");
  change(3, 1, 0, " ");
  change(3, end_of_words, last - end_of_words, "");
  if (const std::size_t format = text.find('%'); format != std::string::npos) {
    change(3, 1, format - 1, "");
    for (std::size_t at = text.find('%', format + 1); at != std::string::npos; at = text.find('%', at + 1))
      change(3, at, 0, " ");
  } else {
    for (const std::string& answer : drafts.answers) change(2, 1, end_of_words - 1, answer);
  }
  // One letter too many.
  for (std::size_t at = 1; at < end_of_words && text.size() <= 60 && text[at] != '\\'; ++at) {
    if (text[at] != '%' && text[at - 1] != '%') change(5, at, 1, "");
  }
}

// A chain such as `c == 'a' || c == 'e'` lacks a character: one that the program names elsewhere, or a
// letter.
void draft_longer_chain(Drafts& drafts, const Term& test, const WordSet& characters) {
  const Pieces& pieces = drafts.pieces;
  const std::string_view last = pieces[test.end - 1].text;
  const Piece& joint = pieces[test.first - 1];
  const bool ends_chain = joint.is_any({"&&", "||", "and", "or"}) && !pieces[test.end].is(joint.text);
  if (!ends_chain || !pieces[test.end - 2].is_any({"==", "!=", "===", "!=="}) || !characters.contains(last))
    return;
  const std::string link(pieces.text(test));
  const auto add = [&](int cost, char other) {
    const std::string more = std::string(link).replace(link.size() - 2, 1, 1, other);
    drafts.replace(cost, test, link + " " + std::string(joint.text) + " " + more);
  };
  for (const std::string& other : characters) add(3, other[1]);
  for (char letter = 'a'; letter <= 'z' && std::isalpha(static_cast<unsigned char>(last[1])) != 0; ++letter) {
    add(5, letter);
    add(5, static_cast<char>(letter - 'a' + 'A'));
  }
}

void draft_longer_chains(Drafts& drafts, const std::vector<const Term*>& literals) {
  const Pieces& pieces = drafts.pieces;
  WordSet characters;
  for (const Term* literal : literals) {
    const Piece& piece = pieces[literal->first];
    if (piece.kind == Piece::Kind::string && piece.text.size() == 3) characters.emplace(piece.text);
  }
  for (const Term& term : drafts.outline.terms) {
    if (term.is_test && term.level == drafts.outline.catalogue.level_of("=="))
      draft_longer_chain(drafts, term, characters);
  }
}

// 'a' goes with 'a', "a" with "a", and 1 with 1.
bool are_alike(const Piece& one, const Piece& other) {
  return one.kind == other.kind && !contains(one.text, "%") && !contains(other.text, "%") &&
         (one.kind == Piece::Kind::number || one.text.front() == other.text.front());
}

}  // namespace

void draft_literal_edits(Drafts& drafts) {
  const Pieces& pieces = drafts.pieces;
  std::vector<const Term*> literals;
  for (const Term& term : drafts.outline.terms) {
    const Piece::Kind kind = pieces[term.first].kind;
    if (term.end == term.first + 1 && (kind == Piece::Kind::number || kind == Piece::Kind::string))
      literals.push_back(&term);
  }
  draft_longer_chains(drafts, literals);
  for (std::size_t index = 0; index < literals.size(); ++index) {
    const Term& term = *literals[index];
    const Piece& piece = pieces[term.first];
    if (const std::optional<std::int64_t> value = value_of(piece.text)) draft_number(drafts, term, *value);
    if (piece.kind == Piece::Kind::string) draft_string(drafts, term);
    WordSet others;
    for (std::size_t step = 1; step < 200 && others.size() < max_other_literals; ++step) {
      const std::size_t near = step % 2 == 0 ? index + step / 2 : index - (step + 1) / 2;
      if (near < literals.size() && are_alike(piece, pieces[literals[near]->first]))
        others.emplace(pieces[literals[near]->first].text);
    }
    for (const std::string& other : others)
      drafts.replace(piece.kind == Piece::Kind::number ? 4 : 3, term, other);
  }
}

}  // namespace kaktus
