#include <algorithm>

#include "harness/edits/drafts.hpp"

namespace kaktus {
namespace {

constexpr int cost_of_another_member = 3;
constexpr int cost_of_exchanging_names = 4;
constexpr std::size_t max_members = 8;

// A term of the source, by the letter of its hole in a rule.
using Bindings = std::vector<std::pair<char, const Term*>>;

bool is_hole(std::string_view word) {
  return word.size() == 2 && word.front() == '$';
}

class Rewriting {
 public:
  explicit Rewriting(Drafts& drafts)
      : drafts_(drafts), pieces_(drafts.pieces), starting_at_(pieces_.size() + 1) {
    for (const Term& term : drafts.outline.terms) starting_at_[term.first].push_back(&term);
  }

  void apply(const Rewrite& rule) {
    for (std::size_t first = 0; first < pieces_.size() && drafts_.wants(rule.cost); ++first) {
      Bindings bindings;
      match(rule, {first, first}, 0, bindings);
    }
  }

 private:
  bool fits(char hole, const Term& term) const {
    const bool is_single = term.end == term.first + 1;
    switch (hole) {
      case 'v':
        return is_single && drafts_.outline.variable_at(term.first) != nullptr;
      case 'n':
        return is_single && pieces_[term.first].kind == Piece::Kind::number;
      case 'x':
      case 'y':
      case 'z':
        return term.is_number && !term.is_target;
      case 't':
      case 'u':
        return term.is_test;
      case 'p':
      case 'q':
        return term.is_whole;
      case 'r':
        return term.is_whole && term.is_number;
      default:
        return true;
    }
  }

  // `range` is what the first `done` words of the rule have matched.
  void match(const Rewrite& rule, Range range, std::size_t done, Bindings& bindings) {
    if (done == rule.from.size()) return rewrite(rule, range, bindings);
    const std::string& word = rule.from[done];
    if (!is_hole(word)) {
      if (pieces_[range.end].is(word)) match(rule, {range.first, range.end + 1}, done + 1, bindings);
      return;
    }
    for (const Term* term : starting_at_[range.end]) {
      if (!fits(word[1], *term)) continue;
      bindings.emplace_back(word[1], term);
      match(rule, {range.first, term->end}, done + 1, bindings);
      bindings.pop_back();
    }
  }

  void rewrite(const Rewrite& rule, Range range, const Bindings& bindings) {
    const std::vector<const Term*>& terms = starting_at_[range.first];
    const auto whole = std::ranges::find(terms, range.end, &Term::end);
    if (whole == terms.end() && !rule.is_part) return;
    if (!rule.in_calls_of.empty() && !is_among(function_around(range.first), rule.in_calls_of)) return;
    if (rule.whole_sums && (*whole)->is_summand) return;
    // A number has edits of its own.
    if (rule.from == Words{"$x"} && is_digits(pieces_.text(range))) return;
    const int needs = rule.is_part ? 0 : (*whole)->needs;
    for (const std::string& form : rule.to) {
      for (const std::string& text : choices_for(form, range)) {
        const int level = level_of(text, bindings);
        const std::string code = with_terms(text, level, bindings);
        drafts_.replace(rule.cost, range, level < needs ? "(" + code + ")" : code);
      }
    }
  }

  std::string_view function_around(std::size_t piece) const {
    while (piece > 0 && !pieces_.opens(piece) && !pieces_[piece].is(";"))
      piece = pieces_[piece].partner - (pieces_[piece].partner > 0 ? 1 : 0);
    return pieces_[piece - 1].text;
  }

  Words choices_for(const std::string& form, Range range) const {
    Words texts;
    if (form == "$same") {
      const Variable& was = *drafts_.outline.variable_at(range.first);
      const auto is_alike = [&](const Variable& one) {
        return one.sort == was.sort && one.depth == was.depth;
      };
      for (const Variable* other : drafts_.variables_near(range.first, is_alike))
        texts.emplace_back(pieces_[other->piece].text);
    } else if (contains(form, "$e")) {
      // The elements and the differences that the test itself names.
      for (std::size_t first = range.first; first < range.end; ++first) {
        for (const Term* term : starting_at_[first]) {
          if (term->is_number && !term->is_target && term->end > first + 1 && term->end <= range.end)
            texts.push_back(replace_all(form, "$e", pieces_.text(*term)));
        }
      }
    } else {
      texts = drafts_.filled(form, range.first);
    }
    return texts;
  }

  // That of its loosest operator outside brackets. In a form, spaces stand around the binary ones.
  int level_of(std::string_view form, const Bindings& bindings) const {
    if (is_hole(form) && form != "$p") {
      const auto bound = std::ranges::find(bindings, form[1], &Bindings::value_type::first);
      if (bound != bindings.end()) return bound->second->level;
    }
    const Catalogue& catalogue = drafts_.outline.catalogue;
    const bool has_prefix = form.starts_with('-') || form.starts_with('!') || form.starts_with('(');
    int level = form.starts_with("not ") ? catalogue.level_of("==") - 1
                : has_prefix             ? prefix_level
                                         : tightest_level;
    long depth = 0;
    for (const std::string_view word : split_words(form)) {
      const int own = is_among(word, {"=", "+="}) ? assignment_level : catalogue.level_of(word);
      if (depth == 0 && own > 0) level = std::min(level, own);
      depth += std::ranges::count(word, '(') - std::ranges::count(word, ')');
    }
    return level;
  }

  std::string with_terms(std::string_view form, int level, const Bindings& bindings) const {
    std::string code;
    int depth = 0;
    for (std::size_t at = 0; at < form.size(); ++at) {
      depth += static_cast<int>(form[at] == '(') - static_cast<int>(form[at] == ')');
      const auto bound = form[at] == '$' && at + 1 < form.size()
                             ? std::ranges::find(bindings, form[at + 1], &Bindings::value_type::first)
                             : bindings.end();
      if (bound == bindings.end()) {
        code += form[at];
        continue;
      }
      const Term& term = *bound->second;
      const bool is_argument = bound->first == 'p' || bound->first == 'q';
      const bool ends_form = at > 0 && at + 2 == form.size() && form[at - 1] == ' ';
      const bool binds_less = term.level < level || (term.level == level && ends_form);
      const std::string text(pieces_.text(term));
      code += depth == 0 && !is_argument && binds_less ? "(" + text + ")" : text;
      ++at;
    }
    return code;
  }

  Drafts& drafts_;
  const Pieces& pieces_;
  std::vector<std::vector<const Term*>> starting_at_;
};

bool is_field(const Pieces& pieces, std::size_t at) {
  return pieces[at].is_name() && pieces[at - 1].is_any({".", "->"}) && !pieces[at + 1].is_any({"(", "."});
}

void draft_swaps(Drafts& drafts) {
  const Pieces& pieces = drafts.pieces;
  WordSet fields;
  for (const std::size_t at : drafts.outline.swappable) {
    if (is_field(pieces, at) && fields.size() < max_members) fields.emplace(pieces[at].text);
  }
  WordSet own_functions;
  for (const Function& function : drafts.outline.functions)
    own_functions.emplace(pieces[function.piece].text);
  for (const Range macro : pieces.macros()) own_functions.emplace(pieces[macro.first].text);
  for (const std::size_t at : drafts.outline.swappable) {
    for (auto [swap, end] = drafts.outline.catalogue.swaps.equal_range(pieces[at].text); swap != end;
         ++swap) {
      const auto& [other, cost] = swap->second;
      // Whoever wrote their own min has no max unless they wrote that too.
      if (!own_functions.contains(pieces[at].text) || own_functions.contains(other))
        drafts.replace(cost, {at, at + 1}, other);
    }
    if (!is_field(pieces, at)) continue;
    for (const std::string& field : fields) drafts.replace(cost_of_another_member, {at, at + 1}, field);
  }
}

// Two names of one line, each where the other should be.
void draft_exchanges(Drafts& drafts) {
  const Pieces& pieces = drafts.pieces;
  std::vector<std::size_t> names;
  for (const Term& term : drafts.outline.terms) {
    if (term.end != term.first + 1 || drafts.outline.variable_at(term.first) == nullptr) continue;
    const std::size_t line = drafts.outline.line_at(pieces[term.first].offset);
    std::erase_if(names, [&](std::size_t at) {
      return drafts.outline.line_at(pieces[at].offset) != line || at + 20 < term.first;
    });
    const Variable& one = *drafts.outline.variable_at(term.first);
    for (const std::size_t at : names) {
      const Variable& other = *drafts.outline.variable_at(at);
      if (one.sort != other.sort || one.depth != other.depth) continue;
      drafts.add(cost_of_exchanging_names, {drafts.splice({at, at + 1}, std::string(pieces[term.first].text)),
                                            drafts.splice(term, std::string(pieces[at].text))});
    }
    names.push_back(term.first);
  }
}

}  // namespace

void draft_term_edits(Drafts& drafts) {
  draft_swaps(drafts);
  draft_exchanges(drafts);
  std::vector<Rewrite> rules = drafts.outline.catalogue.rewrites;
  std::ranges::stable_sort(rules, {}, &Rewrite::cost);
  Rewriting rewriting(drafts);
  for (const Rewrite& rule : rules) rewriting.apply(rule);
}

}  // namespace kaktus
