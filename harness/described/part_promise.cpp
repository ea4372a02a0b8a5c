// `promise`: what every answer keeps to. It is no item, since only the reference can tell.

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/source.hpp"
#include "harness/described/spelling.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

void parse_promise(Notation& notation, const Yaml& part) {
  Promise promise{.sentence = read_literal(part.at("promise"))};
  for (const Yaml& words : one_or_many(part.find("never"))) {
    promise.never.push_back(read_literal(words));
    if (promise.never.back().empty()) words.fail("name what no answer says, such as -1 or IMPOSSIBLE");
  }
  if (const std::optional<Yaml> values = part.find("values"))
    promise.values = evaluate(Notation().range(*values), {});
  if (promise.never.empty() && !promise.values)
    part.fail(
        R"(a promise needs "never", with what no answer says, or "values", with the range of its numbers)");
  notation.description.promises.push_back(std::move(promise));
}

// What the line says against the promise, or nothing.
std::string_view breach_in(const Promise& promise, std::string_view line) {
  const std::string plain = " " + join(words_of(line), " ") + " ";
  for (const std::string& words : promise.never) {
    if (contains(plain, " " + words + " ")) return words;
  }
  for (const std::string_view word : split_words(line)) {
    if (!promise.values || !is_digits(word.substr(word.starts_with('-') ? 1 : 0))) continue;
    const std::optional<Number> value = value_of({}, word);
    if (!value || !promise.values->holds(*value)) return word;
  }
  return "";
}

std::string awk_text(std::string_view text) {
  return "\"" + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + "\"";
}

// awk's own numbers have only 53 bits.
constexpr std::string_view awk_opening = R"(function below(a, b) {
  if ((a ~ /^-/) != (b ~ /^-/)) return a ~ /^-/
  if (a ~ /^-/) return below(substr(b, 2), substr(a, 2))
  return length(a) != length(b) ? length(a) < length(b) : a "" < b ""
}
function refuse(sentence) { print "it breaks the promise that " sentence > "/dev/stderr"; broken = 1 }
END { exit broken ? 43 : 42 }
{ sub(/\r$/, ""); $1 = $1 }
)";

}  // namespace

std::optional<std::string> promise_broken_by(const std::vector<Promise>& promises, std::string_view answer) {
  for (const std::string_view line : split_lines(answer)) {
    for (const Promise& promise : promises) {
      if (const std::string_view breach = breach_in(promise, line); !breach.empty())
        return fmt::format("its answer holds {}, against the promise {}", shown(breach),
                           shown(promise.sentence));
    }
  }
  return std::nullopt;
}

std::string promises_in_awk(const std::vector<Promise>& promises) {
  std::string program(awk_opening);
  for (const Promise& promise : promises) {
    const std::string refusal = "refuse(" + awk_text(promise.sentence) + ")";
    for (const std::string& words : promise.never)
      program += fmt::format("index(\" \" $0 \" \", {}) {{ {} }}\n", awk_text(" " + words + " "), refusal);
    if (!promise.values) continue;
    program += fmt::format(
        "{{ for (i = 1; i <= NF; ++i) if ($i ~ /^-?[0-9]+$/ && (below($i, \"{}\") || below(\"{}\", $i))) {} "
        "}}\n",
        promise.values->low, promise.values->high, refusal);
  }
  return program;
}

std::vector<Part> promise_parts() {
  return {{"promise", {"never", "values"}, parse_promise}};
}

}  // namespace kaktus::described
