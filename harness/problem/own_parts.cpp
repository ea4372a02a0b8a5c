#include "harness/problem/own_parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/problem/text_shrinker.hpp"

namespace kaktus {
namespace {

constexpr int max_redraws = 200;
constexpr std::chrono::milliseconds fault_time{500};

std::string lesson_in(const Sources& source) {
  for (std::string_view line :
       split_lines(source.files.empty() ? std::string_view() : source.files.front().text)) {
    line = trim(line);
    if (line.empty() || line.starts_with("#!") || contains(line, "coding:")) continue;
    const std::size_t words = line.find_first_not_of("/*#\" ");
    const bool is_comment = line.starts_with("//") || line.starts_with("/*") || line.starts_with("# ") ||
                            line.starts_with("\"\"\"");
    if (!is_comment || words == std::string_view::npos) break;
    return printable_line(line.substr(words, line.find_last_not_of("/*\" ") + 1 - words), 300);
  }
  return "It behaves like this known wrong solution.";
}

}  // namespace

Family family_of(const std::string& name, const SharedProgram& generator, Words arguments) {
  if (std::ranges::none_of(arguments, [](const std::string& word) { return contains(word, "{seed}"); }))
    arguments.emplace_back("{seed}");
  return {.name = name,
          .description = printable_line(own_name_of(generator->path()) + " " + join(arguments, " ")),
          .generate =
              [generator, arguments](Random& random, std::size_t /*index*/) {
                return generator->output_of(
                    "", expand(arguments, {{"seed", {std::to_string(seed_for_program(random.seed()))}}}));
              },
          .program = generator->title(),
          .build = [generator] { generator->build_ahead(); }};
}

void draw_until_valid(Family& family, const Validator& validator) {
  family.generate = [validator, name = family.name, draw = family.generate](Random& random,
                                                                            std::size_t index) {
    // Some of a family's shapes may never be valid, so later tries take others.
    for (std::size_t tries = 0; tries < max_redraws; ++tries) {
      if (std::string input = draw(random, index + tries / 4); accepts(validator, input)) return input;
    }
    throw BarrenFamily(fmt::format(
        "{} refused {} inputs of the family {} in a row; describe more of its rule, or write a generator",
        validator.program->title(), max_redraws, name));
  };
}

void add_validator(Problem& problem, const Validator& validator) {
  ProblemParts& parts = problem.parts;
  problem.programs.validators.push_back(validator);
  // A program's inputs stay as they are, since an invalid one is its mistake.
  for (Family& family : parts.families) {
    if (family.program.empty()) draw_until_valid(family, validator);
  }
  if (!parts.shrinker) parts.shrinker = text_shrinker();
}

KnownFault fault_of(const SharedProgram& wrong_solution) {
  const auto model = [wrong_solution](std::string_view input, std::size_t /*variant*/) -> Behaviour {
    try {
      Outcome outcome = wrong_solution->run(input, {}, fault_time);
      if (outcome.failure) return {.failure = outcome.failure->verdict};
      return {.output = std::move(outcome.output)};
    } catch (const JudgeError&) {
      // One that does not build here names no cause, and `audit` tells of it.
      return {.failure = Verdict::compile_error};
    }
  };
  return {.name = printable_line(fs::path(own_name_of(wrong_solution->path())).stem().native()),
          .lesson = lesson_in(wrong_solution->source()),
          .model = model,
          .is_program = true};
}

}  // namespace kaktus
