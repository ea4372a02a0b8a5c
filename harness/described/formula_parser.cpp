#include "harness/described/formula_parser.hpp"

#include <array>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/described/source.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_formula_bytes = 500;
constexpr std::size_t max_terms = 2000;

// A longer sign comes before those that it starts with.
constexpr std::array<std::pair<std::string_view, Op>, 10> comparison_signs{{{"<=", Op::at_most},
                                                                            {">=", Op::at_least},
                                                                            {"==", Op::equal},
                                                                            {"!=", Op::differs},
                                                                            {"<", Op::less},
                                                                            {">", Op::greater},
                                                                            {"=", Op::equal},
                                                                            {"≤", Op::at_most},
                                                                            {"≥", Op::at_least},
                                                                            {"≠", Op::differs}}};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_in_name(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

// A constant has no terms yet, so that 2^63-1 may pass 64 bits on its way.
struct Operand {
  Interval span;
  Formula terms;
  std::size_t decimals = 0;
  bool is_truth = false;
  const std::vector<std::string>* words = nullptr;  // of which it is one, by its place
};

class FormulaParser {
 public:
  FormulaParser(std::string_view text, const Names& names) : text_(trim(text)), rest_(text_), names_(names) {}

  // Without `decimals`, in whatever unit it has.
  Formula parse_value(std::optional<std::size_t> decimals) {
    const Operand whole = parse();
    if (whole.is_truth) fail("is a comparison, where a number should stand");
    if (decimals && whole.words != nullptr) fail_as_word();
    return terms_of(in_unit(whole, decimals.value_or(whole.decimals)));
  }

  Formula parse_truth() {
    const Operand whole = parse();
    require_truth(whole);
    return terms_of(whole);
  }

 private:
  Operand parse() {
    if (text_.size() > max_formula_bytes)
      fail(fmt::format("is longer than the limit of {} characters", max_formula_bytes));
    Operand whole = either();
    if (trim(rest_).empty()) return whole;
    if (is_in_name(rest_.front()) || rest_.front() == '(') fail("lacks an operator; write 2*n, not 2n");
    fail_at_rest();
  }

  [[noreturn]] void fail(const std::string& problem) const { throw UsageError(shown(text_) + " " + problem); }

  [[noreturn]] void fail_at_rest() const {
    fail(
        fmt::format("{}; write whole numbers such as 100000, 10^5 or 2e5, earlier names, + - * / % ^ ( ), "
                    "min(a, b), max(a, b), gcd(a, b) and abs(a)",
                    rest_.empty() ? "ends too early" : "cannot be read from " + shown(rest_)));
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view take_name() {
    rest_ = trim(rest_);
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, is_in_name));
    rest_.remove_prefix(name.size());
    return name;
  }

  void close_bracket() {
    if (!take(")")) fail("lacks a \")\"; inside { }, put quotes around a value that has a comma");
  }

  [[noreturn]] void fail_as_too_wide() const {
    fail("can pass the limits of 64 bits, -2^63 and 2^63-1; lower the bounds");
  }

  Formula terms_of(const Operand& part) const {
    if (!part.span.fits()) fail_as_too_wide();
    return part.terms.empty() ? constant(static_cast<Number>(part.span.low)) : part.terms;
  }

  [[noreturn]] void fail_as_word() const {
    fail(
        "takes a word or a symbol for a number; it can only be compared with its like, as in op == 'add'. A "
        "number needs a range, such as 1..3");
  }

  // One of the words that the other side may be, in quotes or bare.
  std::optional<Operand> take_one_of(const std::vector<std::string>& words) {
    rest_ = trim(rest_);
    const bool is_quoted = rest_.starts_with('\'') || rest_.starts_with('"');
    const std::size_t end = is_quoted ? rest_.find(rest_.front(), 2) : rest_.find_first_of(" )");
    const std::string word(is_quoted ? rest_.substr(1, end - 1) : rest_.substr(0, end));
    if (!is_quoted && names_.items.contains(word)) return std::nullopt;
    const auto found = std::ranges::find(words, word);
    if (found == words.end() || (is_quoted && end == std::string_view::npos))
      fail(fmt::format("compares with {}, which is none of: {}", shown(word), join(words, " ")));
    rest_.remove_prefix(is_quoted ? end + 1 : word.size());
    return Operand{.span = {found - words.begin(), found - words.begin()}, .words = &words};
  }

  void require_truth(const Operand& operand) const {
    if (!operand.is_truth) fail("needs a comparison with <, <=, >, >=, == or !=, as in s != t");
  }

  Operand reckoned(Op op, const Operand& left, const Operand& right) const {
    Operand whole{apply(op, left.span, right.span)};
    if (whole.span.high == max_wide || whole.span.low == -max_wide) fail_as_too_wide();
    if (!left.terms.empty() || !right.terms.empty())
      whole.terms = combined(op, terms_of(left), terms_of(right));
    if (whole.terms.size() > max_terms) fail("has too many steps; split it");
    return whole;
  }

  Operand in_unit(Operand operand, std::size_t decimals) const {
    for (; operand.decimals > decimals; --operand.decimals) {
      if (!operand.terms.empty() || operand.span.low % 10 != 0)
        fail(decimals == 0
                 ? "is not a whole number; for decimals, write 0.00..9.99 or {range: 0..9.99, decimals: 2}"
                 : fmt::format("has more than {} decimals", decimals));
      operand.span = {operand.span.low / 10, operand.span.low / 10};
    }
    if (operand.decimals == decimals) return operand;
    const Wide factor = apply(Op::power, 10, decimals - operand.decimals);
    Operand finer = reckoned(Op::multiply, operand, {{factor, factor}});
    finer.decimals = decimals;
    return finer;
  }

  void check_operands(Op op, Interval left, Interval right) const {
    if ((op == Op::divide || op == Op::remainder) && right.low < 1)
      fail("can divide by zero or less; use max(1, ...)");
    if (op == Op::power && (left.low < 0 || right.low < 0)) fail("can have a negative base or exponent");
    if (op == Op::gcd && (left.low < 0 || right.low < 0))
      fail("can take the gcd of a negative; use abs(...)");
  }

  Operand joined(Op op, const Operand& left, const Operand& right) const {
    const bool are_alike = left.words != nullptr && right.words != nullptr && *left.words == *right.words;
    if ((left.words != nullptr || right.words != nullptr) && !(are_alike && is_comparison(op)))
      fail_as_word();
    check_operands(op, left.span, right.span);
    const bool is_for_whole_numbers = op == Op::divide || op == Op::power || op == Op::gcd;
    const std::size_t unit = is_for_whole_numbers ? 0 : std::max(left.decimals, right.decimals);
    Operand whole = op == Op::multiply ? reckoned(op, left, right)
                                       : reckoned(op, in_unit(left, unit), in_unit(right, unit));
    whole.is_truth = is_comparison(op);
    whole.decimals = op == Op::multiply ? left.decimals + right.decimals : whole.is_truth ? 0 : unit;
    return whole;
  }

  Operand connected_by(Op op, const Operand& left, const Operand& right) const {
    require_truth(left);
    require_truth(right);
    Operand whole = reckoned(op, left, right);
    whole.is_truth = true;
    return whole;
  }

  bool take_word(std::string_view word) {
    const std::string_view before = rest_;
    if (take_name() == word) return true;
    rest_ = trim(before);
    return false;
  }

  Operand either() {
    Operand whole = both();
    while (take_word("or") || take("||")) whole = connected_by(Op::max, whole, both());
    return whole;
  }

  Operand both() {
    Operand whole = comparison();
    while (take_word("and") || take("&&")) whole = connected_by(Op::min, whole, comparison());
    return whole;
  }

  std::optional<Op> take_sign() {
    for (const auto& [sign, op] : comparison_signs) {
      if (take(sign)) return op;
    }
    return std::nullopt;
  }

  // a < b < c says that a < b and b < c.
  Operand comparison() {
    Operand left = sum();
    std::optional<Operand> chain;
    while (const std::optional<Op> op = take_sign()) {
      const std::optional<Operand> word = left.words != nullptr ? take_one_of(*left.words) : std::nullopt;
      Operand right = word ? *word : sum();
      const Operand link = joined(*op, left, right);
      chain = chain ? connected_by(Op::min, *chain, link) : link;
      left = std::move(right);
    }
    return chain.value_or(left);
  }

  Operand sum() {
    for (Operand whole = product();;) {
      const bool adds = take("+");
      if (!adds && !take("-")) return whole;
      whole = joined(adds ? Op::add : Op::subtract, whole, product());
    }
  }

  std::optional<Op> take_factor_sign() {
    if (take("*") || take("×") || take("·")) return Op::multiply;
    if (take("/")) return Op::divide;
    return take("%") ? std::optional(Op::remainder) : std::nullopt;
  }

  Operand product() {
    Operand whole = power();
    while (const std::optional<Op> op = take_factor_sign()) whole = joined(*op, whole, power());
    return whole;
  }

  Operand power() {
    if (take("-") || take("−")) return joined(Op::subtract, {}, power());
    const Operand base = atom();
    return take("^") || take("**") ? joined(Op::power, base, power()) : base;
  }

  Operand atom() {
    if (take("(")) {
      Operand inner = either();
      close_bracket();
      return inner;
    }
    if (!rest_.empty() && is_digit(rest_.front())) return literal();
    std::string name(take_name());
    if (name.empty()) fail_at_rest();
    if (name == "gcd" && take("(")) return folded(Op::gcd);
    if ((name == "min" || name == "max") && take("(")) return folded(name == "min" ? Op::min : Op::max);
    if (name == "abs" && take("(")) {
      const Operand inner = sum();
      close_bracket();
      return joined(Op::distance, inner, {});
    }
    if (name == "len" && take("(")) {
      name = fmt::format("len({})", take_name());
      close_bracket();
    }
    return named(name);
  }

  Operand folded(Op op) {
    Operand whole = sum();
    while (take(",")) whole = joined(op, whole, sum());
    close_bracket();
    return whole;
  }

  Operand named(const std::string& name) const {
    if (const auto found = names_.items.find(name); found != names_.items.end()) {
      const std::size_t item = found->second;
      return {names_.hulls[item], variable(item), names_.decimals[item], false,
              names_.words[item].empty() ? nullptr : &names_.words[item]};
    }
    std::vector<std::string> known;
    for (const auto& [other, item] : names_.items) known.push_back(other);
    fail(
        fmt::format("uses {}, which is no number that stands earlier in this block or around it ({}); to "
                    "compare with a later one, add a \"- require:\" after both",
                    name, known.empty() ? "there is none" : "those are: " + join(known, ", ")));
  }

  // Appends them to `value`, and says how many there were.
  int take_digits(Wide& value) {
    int count = 0;
    for (; !rest_.empty() && (is_digit(rest_.front()) || rest_.front() == '_'); rest_.remove_prefix(1)) {
      if (rest_.front() == '_') continue;
      value = apply(Op::add, apply(Op::multiply, value, 10), rest_.front() - '0');
      ++count;
    }
    return count;
  }

  bool take_before_digit(std::string_view marks) {
    if (rest_.size() < 2 || marks.find(rest_[0]) == std::string_view::npos || !is_digit(rest_[1]))
      return false;
    rest_.remove_prefix(1);
    return true;
  }

  Operand literal() {
    Wide value = 0;
    Wide exponent = 0;
    take_digits(value);
    const int decimals = take_before_digit(".") ? take_digits(value) : 0;
    if (take_before_digit("eE")) take_digits(exponent);
    value = apply(Op::multiply, value, apply(Op::power, 10, exponent - decimals));
    if (value == max_wide) fail_as_too_wide();
    return {{value, value}, {}, static_cast<std::size_t>(std::max<Wide>(decimals - exponent, 0))};
  }

  std::string_view text_;
  std::string_view rest_;
  const Names& names_;
};

}  // namespace

Formula parse_formula(std::string_view text, const Names& names, std::size_t decimals) {
  return FormulaParser(text, names).parse_value(decimals);
}

Formula parse_condition(std::string_view text, const Names& names) {
  return FormulaParser(text, names).parse_truth();
}

Formula parse_in_own_unit(std::string_view text, const Names& names) {
  return FormulaParser(text, names).parse_value(std::nullopt);
}

Range parse_range(std::string_view text, const Names& names, std::size_t decimals) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos || contains(text, "..."))
    throw UsageError(shown(text) + " is no range; write both ends with two dots between, as in 1..10^5");
  Range range{parse_formula(text.substr(0, dots), names, decimals),
              parse_formula(text.substr(dots + 2), names, decimals)};
  if (span_of(range.low, names.hulls).low > span_of(range.high, names.hulls).high)
    throw UsageError(shown(text) + " holds no value; the lower end comes first");
  return range;
}

bool is_name(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_in_name);
}

}  // namespace kaktus::described
