#include "harness/stress/constants.hpp"

#include <charconv>
#include <set>

#include "harness/base/text.hpp"
#include "harness/problem/own_parts.hpp"
#include "harness/source/lexer.hpp"

namespace kaktus {
namespace {

// Of 1000, 1'000, 1_000, 1000LL, 1e3 or 0x3e8.
std::optional<std::int64_t> value_of_literal(std::string_view word) {
  std::string digits = ascii_lower(word);
  std::erase_if(digits, [](char letter) { return letter == '_' || letter == '\''; });
  const bool is_hexadecimal = digits.starts_with("0x");
  const char* end = digits.data() + digits.size();
  std::int64_t value = 0;
  const auto [rest, error] =
      std::from_chars(digits.data() + (is_hexadecimal ? 2 : 0), end, value, is_hexadecimal ? 16 : 10);
  if (error != std::errc()) return std::nullopt;
  std::uint8_t exponent = 0;
  if (rest != end && *rest == 'e') std::from_chars(rest + 1, end, exponent);
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(value, 10, &value)) return std::nullopt;
  }
  return value;
}

void collect_constants(const Sources& sources, const Language& language, std::set<std::int64_t>& found) {
  for (const SourceFile& file : sources.files) {
    const Tokens tokens(file.text, language.syntax);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const Token token = tokens[index];
      if (token.kind != Token::Kind::word) continue;
      if (const auto value = value_of_literal(token.text)) found.insert(*value);
    }
  }
}

std::vector<std::int64_t> constants_in(const Problem& problem, const BuiltSolution& solution) {
  std::set<std::int64_t> found;
  collect_constants(solution.sources, *solution.program.value().language, found);
  if (const SharedProgram& reference = problem.programs.reference) {
    const Sources sources = reference->source();
    const auto languages = candidate_languages(sources, reference->workshop().languages(), false);
    if (!languages.empty()) collect_constants(sources, *languages.front(), found);
  }
  return {found.begin(), found.end()};
}

}  // namespace

void add_search_families(Problem& problem, const BuiltSolution& solution) {
  if (!problem.parts.search_families) return;
  for (Family& family : problem.parts.search_families(constants_in(problem, solution))) {
    for (const Validator& validator : problem.programs.validators) draw_until_valid(family, validator);
    problem.parts.families.push_back(std::move(family));
  }
}

}  // namespace kaktus
