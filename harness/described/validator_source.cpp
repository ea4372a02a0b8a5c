#include "harness/described/validator_source.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus::described {
namespace {

constexpr std::string_view heading =
    R"(// An input validator, written by kaktus from the problem's description. It reads standard input, and exits
// with 42 if that is valid, or with 43 and the broken rule on standard error.

)";

constexpr std::string_view reader_text =
#include <validator_text.inc>

#include "harness/described/kind.hpp"
    ;

constexpr std::string_view main_text = R"(
int main(int count, char** arguments) {
  // A group's validator speaks only of that group's cases.
  if (!flag.empty() && std::find(arguments + 1, arguments + count, flag) == arguments + count) return 42;
  std::string input;
  std::vector<char> buffer(65536);
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stdin))
    input.append(buffer.data(), count);
  try {
    check_input(items, input);
  } catch (const BrokenRule& rule) {
    std::fprintf(stderr, "%s\n", rule.what());
    return 43;
  }
  return 42;
}
)";

// Whatever could end the literal or start a trigraph is written in octal.
std::string literal(std::string_view text) {
  std::string source = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\' && letter != '?';
    source += is_plain ? std::string(1, letter) : fmt::format("\\{:03o}", byte);
  }
  return source + "\"";
}

std::string source_of(const Formula& formula) {
  std::vector<std::string> terms;
  for (const auto [op, value] : formula) {
    terms.push_back(fmt::format("{{Op({}), {}}}", static_cast<int>(op),
                                value == INT64_MIN ? "INT64_MIN" : std::to_string(value)));
  }
  return "Formula{" + join(terms, ", ") + "}";
}

std::string source_of(const Range& range) {
  return "{" + source_of(range.low) + ", " + source_of(range.high) + "}";
}

template <typename Value, typename Write>
std::string list_of(const std::vector<Value>& values, Write write) {
  std::vector<std::string> texts;
  std::ranges::transform(values, std::back_inserter(texts), write);
  return "{" + join(texts, ", ") + "}";
}

std::string source_of(const Spelling& spelling) {
  const auto word = [](const std::string& text) { return "std::string(" + literal(text) + ")"; };
  return fmt::format("{{{}, {}, {}, {}}}", list_of(spelling.words, word), spelling.least_decimals,
                     spelling.decimals, spelling.digits);
}

std::string source_of_clause(const Clause& clause) {
  return fmt::format("Clause{{Clause::Sort({}), {}, {}, {}, {}}}", static_cast<int>(clause.sort),
                     literal(clause.text), source_of(clause.formula), source_of(clause.values),
                     list_of(clause.members, [](Number member) { return std::to_string(member); }));
}

std::string source_of(const Item& item) {
  return fmt::format("    {{{}, {}, {}, {},\n     {}, {}, {}, {}, {}, {}, {}, nullptr, Figure({})}},\n",
                     item.kind->name_of_read, literal(item.name), item.traits, source_of(item.values),
                     source_of(item.rows), source_of(item.columns), literal(item.symbols), literal(item.text),
                     source_of(item.spelling), list_of(item.clauses, source_of_clause), item.end,
                     static_cast<int>(item.figure));
}

}  // namespace

std::string validator_source(const Items& items, const std::string& flag) {
  std::string rows;
  for (const Item& item : items) rows += source_of(item);
  return fmt::format(
      "{}{}#include <cstdio>\n\nusing namespace kaktus::described;\n\nconst Items items{{\n{}}};\nconst "
      "std::string flag = {};\n{}",
      heading, reader_text, rows, literal(flag), main_text);
}

}  // namespace kaktus::described
