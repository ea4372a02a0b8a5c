#include <algorithm>
#include <charconv>

#include "harness/edits/drafts.hpp"

namespace kaktus {
namespace {

constexpr int cost_of_one_declaration = 3;
constexpr int cost_of_all_declarations = 4;
constexpr std::uint64_t max_elements = 30'000'000;

// Where the words of `type` are those of the rule, leaving out `static` and the like.
std::optional<Range> words_to_widen(const Outline& outline, Range type, const Widening& rule) {
  const auto is_number = [&](std::size_t at) {
    return outline.catalogue.numbers.contains(outline.pieces[at].text);
  };
  while (!type.empty() && !is_number(type.first)) ++type.first;
  Range words{type.first, type.first};
  while (words.end < type.end && is_number(words.end)) ++words.end;
  return !words.empty() && outline.pieces.text(words) == rule.from ? std::optional(words) : std::nullopt;
}

// `format` with its conversion number `index` changed as the rule says.
void widen_conversion(std::string& format, std::size_t index, const Widening& rule) {
  std::size_t at = format.find('%');
  for (; at != std::string::npos; at = format.find('%', at + 2)) {
    if (format[at + 1] != '%' && format[at + 1] != '*' && index-- == 0) break;
  }
  if (at == std::string::npos) return;
  const std::size_t letters = format.find_first_not_of("0123456789.-", at + 1);
  for (const auto& [from, to] : rule.formats) {
    if (format.compare(letters, from.size() - 1, from, 1) != 0) continue;
    format.replace(letters, from.size() - 1, to, 1);
    return;
  }
}

class WiderTypes {
 public:
  WiderTypes(Drafts& drafts, const Widening& rule) : drafts_(drafts), pieces_(drafts.pieces), rule_(rule) {
    const Outline& outline = drafts.outline;
    for (const Variable& variable : outline.variables) note(variable.type, variable.piece);
    for (const Function& function : outline.functions) note(function.type, function.piece);
  }

  void draft(bool is_likeliest) {
    const int extra = is_likeliest ? 0 : 1;
    for (const auto& [first, declaration] : declarations_)
      add(cost_of_one_declaration + extra, {&declaration});
    std::vector<const Declaration*> all;
    for (const auto& [first, declaration] : declarations_) all.push_back(&declaration);
    add(cost_of_all_declarations + extra, all);
  }

 private:
  struct Declaration {
    Range words;
    std::vector<std::size_t> names;
  };

  void note(Range type, std::size_t name) {
    const std::optional<Range> words = words_to_widen(drafts_.outline, type, rule_);
    const bool belongs_to_main = pieces_[name].is_any({"main", "argc"});
    if (!words || belongs_to_main) return;
    declarations_[words->first].words = *words;
    declarations_[words->first].names.push_back(name);
  }

  // Outside its indices.
  bool mentions(Range range, const std::set<std::size_t>& names) const {
    for (std::size_t at = range.first; at < range.end;
         at = pieces_[at].is("[") ? pieces_.after(at) : at + 1) {
      const Variable* variable = drafts_.outline.variable_at(at);
      const auto is_called = [&](std::size_t name) { return pieces_[name].is(pieces_[at].text); };
      if (variable != nullptr ? names.contains(variable->piece) : std::ranges::any_of(names, is_called))
        return true;
    }
    return false;
  }

  // What prints or reads a variable must change with its type.
  void follow_in_call(std::size_t open, const std::set<std::size_t>& names, Edit& edit) const {
    const std::vector<Range> arguments = pieces_.split(pieces_.inside(open), ",");
    const auto format = std::ranges::find_if(arguments, [&](Range one) {
      return one.end == one.first + 1 && pieces_[one.first].text.starts_with('"');
    });
    if (format == arguments.end()) return;
    std::string text(pieces_.text(*format));
    for (auto argument = format + 1; argument != arguments.end(); ++argument) {
      if (mentions(*argument, names))
        widen_conversion(text, static_cast<std::size_t>(argument - format - 1), rule_);
    }
    if (text != pieces_.text(*format)) edit.splices.push_back(drafts_.splice(*format, text));
  }

  void follow_in_value(std::size_t name, Edit& edit) const {
    const std::size_t end = pieces_.find({name, pieces_.size()}, {",", ";", ")", "{"});
    for (std::size_t at = name + 1; at < end; ++at) {
      const auto renamed = rule_.names.find(pieces_[at].text);
      if (renamed != rule_.names.end()) edit.splices.push_back(drafts_.splice({at, at + 1}, renamed->second));
      if (pieces_[at - 1].is("new") && pieces_[at].is(rule_.from))
        edit.splices.push_back(drafts_.splice({at, at + 1}, rule_.to));
    }
  }

  void add(int cost, const std::vector<const Declaration*>& chosen) {
    Edit edit{.cost = cost, .kind = Edit::Kind::type, .is_sweeping = chosen.size() == declarations_.size()};
    std::set<std::size_t> names;
    for (const Declaration* declaration : chosen) {
      edit.splices.push_back(drafts_.splice(declaration->words, rule_.to));
      names.insert(declaration->names.begin(), declaration->names.end());
    }
    for (const std::size_t name : names) follow_in_value(name, edit);
    for (std::size_t at = 1; at < pieces_.size() && !rule_.formats.empty(); ++at) {
      if (pieces_[at].is("(") && pieces_.opens(at) && pieces_[at - 1].is_name())
        follow_in_call(at, names, edit);
    }
    drafts_.add(std::move(edit));
  }

  Drafts& drafts_;
  const Pieces& pieces_;
  const Widening& rule_;
  std::map<std::size_t, Declaration> declarations_;
};

// The literal that gives a size, also through a constant.
std::optional<std::pair<Range, std::uint64_t>> literal_of_size(const Outline& outline, Range size) {
  const Variable* constant = outline.variable_at(size.first);
  const std::size_t at = constant != nullptr && constant->is_constant ? constant->initial.first : size.first;
  const std::string_view text = outline.pieces[at].text;
  std::uint64_t value = 0;
  if (!is_digits(text) || std::from_chars(text.begin(), text.end(), value).ec != std::errc() ||
      value > max_elements)
    return std::nullopt;
  return std::pair(Range{at, at + 1}, value);
}

// Each of its sizes so many times larger, as far as memory allows.
std::vector<Splice> enlarged(const Drafts& drafts, const Variable& array, std::uint64_t factor) {
  std::vector<Splice> splices;
  std::uint64_t elements = 1;
  for (const Range size : array.sizes) {
    const auto literal = literal_of_size(drafts.outline, size);
    const std::uint64_t larger = !literal ? 1 : factor == 1 ? literal->second + 5 : literal->second * factor;
    elements *= larger;
    if (elements > max_elements)
      return factor > 1 ? enlarged(drafts, array, factor / 2) : std::vector<Splice>();
    if (literal) splices.push_back(drafts.splice(literal->first, std::to_string(larger)));
    if (!literal && factor == 1)
      splices.push_back(drafts.splice(size, std::string(drafts.pieces.text(size)) + " + 5"));
  }
  const auto [repeated, end] = std::ranges::unique(splices);
  splices.erase(repeated, end);
  return splices;
}

void draft_sizes(Drafts& drafts) {
  for (const std::uint64_t factor : {1U, 10U, 1000U}) {
    const int extra = factor == 1 ? 0 : factor == 10 ? 1 : 2;
    std::map<std::size_t, Splice> all;
    for (const Variable& array : drafts.outline.variables) {
      const std::vector<Splice> splices = enlarged(drafts, array, factor);
      drafts.add({.splices = splices, .cost = 1 + extra, .kind = Edit::Kind::size});
      for (const Splice& splice : splices) all.try_emplace(splice.begin, splice);
    }
    Edit sweep{.cost = 3 + extra, .kind = Edit::Kind::size, .is_sweeping = true};
    for (const auto& [begin, splice] : all) sweep.splices.push_back(splice);
    drafts.add(std::move(sweep));
  }
}

void draft_first_values(Drafts& drafts) {
  const Renaming& values = drafts.outline.catalogue.first_values;
  Edit sweep{.cost = cost_of_all_declarations, .kind = Edit::Kind::first_value, .is_sweeping = true};
  const auto is_fixed = [&](Range size) { return literal_of_size(drafts.outline, size).has_value(); };
  for (const Variable& variable : drafts.outline.variables) {
    const auto value = values.find(variable.depth == 0 ? "number" : "array");
    const bool is_unset = variable.is_local && !variable.is_parameter && variable.initial.empty() &&
                          drafts.pieces[variable.declarator_end].is_any({",", ";"});
    if (value == values.end() || !is_unset || !variable.sort.empty() ||
        variable.sizes.size() != variable.depth || !std::ranges::all_of(variable.sizes, is_fixed))
      continue;
    const Range declarator{variable.piece, variable.declarator_end};
    sweep.splices.push_back(
        drafts.splice(declarator, std::string(drafts.pieces.text(declarator)) + " = " + value->second));
    drafts.add({.splices = {sweep.splices.back()}, .cost = 1, .kind = sweep.kind});
  }
  drafts.add(std::move(sweep));
}

}  // namespace

void draft_declaration_edits(Drafts& drafts) {
  const std::vector<Widening>& rules = drafts.outline.catalogue.widenings;
  for (const Widening& rule : rules)
    WiderTypes(drafts, rule).draft(&rule == &*std::ranges::find(rules, rule.from, &Widening::from));
  draft_sizes(drafts);
  draft_first_values(drafts);
}

}  // namespace kaktus
