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

bool says_valid(const Validator& validator, const Outcome& outcome) {
  return outcome.exit_code == 42 || (outcome.exit_code == 0 && !validator.is_kattis);
}

// Nothing when only a fresh run can tell.
std::optional<bool> quick_opinion(const Validator& validator, std::string_view input) {
  OwnProgram& program = *validator.program;
  if (!program.workshop().keeps_warm) return std::nullopt;
  const Outcome outcome = program.run(input, validator.arguments, program.workshop().limits.time);
  return outcome.exit_code ? std::optional(says_valid(validator, outcome)) : std::nullopt;
}

std::optional<std::string> objection(const Validator& validator, std::string_view input) {
  const Outcome outcome = validator.program->run_afresh(input, validator.arguments);
  if (says_valid(validator, outcome)) return std::nullopt;
  const bool was_signalled =
      !outcome.exit_code && !outcome.was_stopped && outcome.failure->verdict == Verdict::runtime_error;
  if (!outcome.exit_code && !(was_signalled && validator.is_kattis))
    throw validator.program->failure(outcome, was_signalled ? "to call an input invalid, exit with 1" : "");
  const std::string words = last_lines(outcome.output + outcome.errors, 4);
  return fmt::format(
      "{} refuses it ({}){}", validator.program->title(),
      outcome.failure ? outcome.failure->reason : "ended with exit code 0, where 42 means valid",
      words.empty() ? "" : ":\n" + words);
}

bool accepts(const Validator& validator, std::string_view input) {
  const std::optional<bool> opinion = quick_opinion(validator, input);
  return opinion ? *opinion : !objection(validator, input);
}

// A program's inputs stay as they are, since an invalid one is its mistake.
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

std::string lesson_in(const Submission& source) {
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

void validate_with(const Validator& validator, std::string_view input) {
  if (quick_opinion(validator, input) == true) return;
  if (const auto words = objection(validator, input)) throw InvalidInput(*words);
}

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
          .program = generator->title()};
}

void use_reference(Problem& problem, const SharedProgram& reference) {
  problem.reference = reference;
  problem.parts.solve = [reference](std::string_view input) { return reference->output_of(input, {}); };
}

void add_validator(Problem& problem, const Validator& validator) {
  ProblemParts& parts = problem.parts;
  problem.validators.push_back(validator);
  parts.is_valid = [validator, is_valid = parts.is_valid, validate = parts.validate](std::string_view input) {
    return (is_valid ? is_valid(input) : !objection_of(validate, input)) && accepts(validator, input);
  };
  parts.validate = [validator, earlier = parts.validate](std::string_view input) {
    if (earlier) earlier(input);
    validate_with(validator, input);
  };
  if (parts.tidy) {
    parts.tidy = [validator, earlier = parts.tidy](std::string_view typed) {
      std::string input = earlier(typed);
      validate_with(validator, input);
      return input;
    };
  }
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
