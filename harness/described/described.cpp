#include "harness/described/described.hpp"

#include "harness/base/text.hpp"
#include "harness/described/bounds.hpp"
#include "harness/described/families.hpp"
#include "harness/described/generator.hpp"
#include "harness/described/mutate.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/search_families.hpp"
#include "harness/described/shrinker.hpp"
#include "harness/described/validator_source.hpp"
#include "harness/described/variation.hpp"

namespace kaktus {
namespace {

using namespace described;

void validate(const Items& items, std::string_view input) {
  if (const std::optional<std::string> fault = fault_of_input(items, input)) throw InvalidInput(*fault);
}

// Blank lines stay, so that messages number the lines as the user sees them.
std::string with_plain_spacing(std::string_view input) {
  const std::string text = replace_all(replace_all(without_byte_order_mark(input), "\r\n", "\n"), "\r", "\n");
  std::string plain;
  for (std::string_view line : split_lines(text)) {
    plain += take_word(line);
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line))
      (plain += ' ') += word;
    plain += '\n';
  }
  return plain;
}

std::string tidy(const Items& items, std::string_view input) try {
  if (!fault_of_input(items, input)) return std::string(input);
  std::string plain = with_plain_spacing(input);
  const std::optional<std::string> fault = fault_of_input(items, plain);
  if (!fault) return plain;
  std::optional<std::string> exact = refit(items, read_input(items, plain, Form::loose));
  if (!exact) throw InvalidInput(*fault);
  return std::move(*exact);
} catch (const BrokenRule& rule) {
  throw InvalidInput(rule.what());
}

void require_some_input(const Model& model, const Yaml& input) try {
  Random random(0);
  if (model.description.needs_checking) generate(model, {.sizes = Sizes::tiny}, random);
} catch (const BarrenFamily& error) {
  const auto takes_the_rest = [](const Item& item) {
    return item.has(has_blocks) && item.has(is_unstated) && !item.has(has_text);
  };
  input.fail(error.what() +
             std::string(std::ranges::any_of(model.items(), takes_the_rest)
                             ? "; a repeat with a range and no \"until\" takes all that follows it"
                             : ""));
}

}  // namespace

ProblemParts described_parts(const Yaml& input, const std::optional<Yaml>& narrowing) {
  const auto model = std::make_shared<const Model>(input, narrowing);
  require_some_input(*model, narrowing.value_or(input));
  ProblemParts parts{
      .validate = [model](std::string_view text) { validate(model->items(), text); },
      .tidy = [model](std::string_view text) { return tidy(model->items(), text); },
      .mutate = [model](std::string_view text, Random& random) { return mutated(*model, text, random); },
      .vary = [model](std::string_view text, Random& random) { return varied(*model, text, random); },
      .bounds = [model] { return bounds_of(model); },
      .families = families_of(model),
      .search_families = [model](const Numbers& constants) { return search_families_of(model, constants); },
      .shrinker = shrinker_of(model),
  };
  if (!model->description.promises.empty()) {
    parts.broken_promise = [model](std::string_view answer) {
      return promise_broken_by(model->description.promises, answer);
    };
  }
  return parts;
}

std::string described_promises_in_awk(const Yaml& input) {
  return promises_in_awk(read_description(input).promises);
}

std::string described_validator_source(const Yaml& input, const std::optional<Yaml>& narrowing,
                                       const std::string& flag) {
  return validator_source(Model(input, narrowing).items(), flag);
}

}  // namespace kaktus
