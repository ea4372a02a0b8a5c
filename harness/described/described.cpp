#include "harness/described/described.hpp"

#include "harness/base/text.hpp"
#include "harness/described/families.hpp"
#include "harness/described/mutate.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/shrinker.hpp"
#include "harness/described/validator_source.hpp"
#include "harness/described/writer.hpp"

namespace kaktus {
namespace {

using namespace described;

void validate(const Items& items, std::string_view input) try {
  check_input(items, input);
} catch (const BrokenRule& rule) {
  throw InvalidInput(rule.what());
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
  std::string text;
  for (const Field& field : read_input(items, with_plain_spacing(input), Form::loose))
    write_field(items[field.item], field, text);
  return text;
} catch (const BrokenRule& rule) {
  throw InvalidInput(rule.what());
}

}  // namespace

ProblemParts described_parts(const Yaml& input) {
  const auto model = std::make_shared<const Model>(input);
  return {
      .validate = [model](std::string_view text) { validate(model->items(), text); },
      .tidy = [model](std::string_view text) { return tidy(model->items(), text); },
      .mutate = [model](std::string_view text, Random& random) { return mutated(*model, text, random); },
      .families = families_of(model),
      .shrinker = shrinker_of(model),
  };
}

std::string described_validator_source(const Yaml& input) {
  return validator_source(Model(input).items());
}

}  // namespace kaktus
