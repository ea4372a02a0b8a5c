#include "harness/problem/problem.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_draws_for_a_promise = 200;

}  // namespace

std::string origin_of(const Family& family, std::uint64_t case_seed) {
  return fmt::format("seed {} of the family {}",
                     family.program.empty() ? case_seed : seed_for_program(case_seed), family.name);
}

JudgeError on_input(const JudgeError& error, const std::string& origin, std::string_view input) {
  return JudgeError{fmt::format("{}\nthe input, from {}:\n{}", error.what(), origin, first_lines(input, 6))};
}

RunLimits Rules::limits_for(const Language& language) const {
  RunLimits own = limits;
  if (const Allowance* found = value_for(language, allowances)) {
    const Allowance& more = *found;
    own.time = std::chrono::round<Duration>(limits.time * more.time_factor) + more.extra_time;
    own.memory_bytes =
        static_cast<std::uint64_t>(static_cast<double>(limits.memory_bytes) * more.memory_factor) +
        more.extra_memory_bytes;
  }
  return own;
}

void Problem::add_library(const fs::path& folder) {
  rules.building.libraries.push_back(folder);
  programs.workshop->building.libraries.push_back(folder);
}

std::string Problem::settings() const {
  const auto& [limits, allowances, building] = rules;
  Fingerprint all;
  all.add(name)
      .add(building.language)
      .add(join(recipe.samples, "\n"))
      .add(checker.identity())
      .add(package.scoring_identity);
  all.add(fmt::format("{} {} {} {} {} {}", limits.time.count(), limits.memory_bytes,
                      limits.stack_bytes.value_or(0), limits.output_bytes, building.strict,
                      building.time.count()));
  all.add(join(building.allowed_languages.value_or(Words()), " "))
      .add(std::to_string(building.max_source_bytes.value_or(0)));
  for (const auto& [language, more] : allowances) {
    all.add(fmt::format("{} {} {} {} {}", language, more.time_factor, more.extra_time.count(),
                        more.memory_factor, more.extra_memory_bytes));
  }
  for (const auto& [language, own] : building.rules) {
    all.add(language).add(join(own.flags, "\n")).add(own.main_class);
    if (!own.use.empty()) all.add(own.use);
    for (const SourceFile& file : own.included) all.add(file.name).add(file.text);
  }
  for (const std::string& defined : std::span(building.defines).subspan(1)) all.add(defined);
  return all.value();
}

void Problem::validate_form(std::string_view input) const {
  if (parts.validate) parts.validate(input);
  for (const Validator& validator : programs.validators) validate_with(validator, input);
}

void Problem::validate(std::string_view input) const {
  validate_form(input);
  if (const auto broken = has_promises() ? parts.broken_promise(solve(input)) : std::nullopt)
    throw InvalidInput(*broken);
}

std::optional<std::string> Problem::rule_broken_by(std::string_view input) const {
  return objection_of([&](std::string_view text) { validate(text); }, input);
}

bool Problem::is_valid(std::string_view input) const {
  return !objection_of(parts.validate, input) &&
         std::ranges::all_of(programs.validators,
                             [&](const Validator& one) { return accepts(one, input); }) &&
         !(has_promises() && parts.broken_promise(solve(input)));
}

std::string Problem::exact_form(std::string_view input) const {
  std::string exact = parts.tidy ? parts.tidy(input) : with_plain_lines(input);
  if (!parts.tidy && exact != input && !is_valid(exact) && is_valid(input)) return std::string(input);
  if (!parts.tidy || !programs.validators.empty() || has_promises()) validate(exact);
  return exact;
}

std::string Problem::solve(std::string_view input) const {
  if (checker.interactor) return "";
  return programs.reference ? programs.reference->output_of(input, {}) : parts.solve(input);
}

CaseData Problem::answered(std::string input) const {
  if (!can_solve()) return {.input = std::move(input), .has_answer = false};
  std::string answer = guess ? guess->answer(input) : solve(input);
  return {std::move(input), std::move(answer)};
}

std::vector<Case> Problem::fixed_cases() const {
  std::vector<Case> cases;
  for (const FixedCase& fixed : recipe.fixed) {
    if (!fixed.answer && !can_solve()) continue;
    const auto make = [this, &fixed]() -> CaseData {
      const std::string input = fixed.input();
      try {
        return {input, fixed.answer ? fixed.answer() : solve(input)};
      } catch (const OwnProgramFailed& error) {
        throw on_input(error, fixed.origin, input);
      }
    };
    cases.push_back(
        {.name = fixed.name,
         .is_sample = fixed.is_sample,
         .load = [make, made = std::make_shared<OncePerKey<CaseData>>()] { return made->get("", make); }});
  }
  return cases;
}

void Problem::check_generated(const Family& from, std::uint64_t case_seed, const std::string& input) const
    try {
  const auto rule = objection_of([&](std::string_view text) { validate_form(text); }, input);
  if (!rule) return;
  const std::string maker = from.program.empty() ? "the family " + from.name : from.program;
  throw on_input(JudgeError(maker + " made an invalid input: " + *rule), origin_of(from, case_seed), input);
} catch (const OwnProgramFailed& error) {
  throw on_input(error, origin_of(from, case_seed), input);
}

std::string Problem::draw(const Family& from, std::uint64_t case_seed, std::size_t index) const {
  Random random(case_seed);
  std::string input;
  try {
    input = from.generate(random, index);
  } catch (const OwnProgramFailed& error) {
    throw JudgeError(fmt::format("{}\nthat was on {}", error.what(), origin_of(from, case_seed)));
  }
  if (!from.is_vetted || !programs.workshop->is_searching) check_generated(from, case_seed, input);
  return input;
}

CaseData Problem::draw_case(const Family& from, std::uint64_t case_seed, std::size_t index) const {
  const std::string input = draw(from, case_seed, index);
  try {
    return answered(input);
  } catch (const OwnProgramFailed& error) {
    if (from.is_vetted) check_generated(from, case_seed, input);
    const std::vector<const Family*> small = small_families();
    const std::string message = on_input(error, origin_of(from, case_seed), input).what();
    if (from.small || small.empty()) throw JudgeError(message);
    const std::string cure = "\nif it is meant for small inputs only, keep to the family " +
                             small.front()->name + ", by --family or under `groups`";
    if (error.passed_a_limit && from.program.empty()) throw TooLargeForReference(message + cure);
    throw JudgeError(message + cure);
  }
}

std::string Problem::generate(const Family& from, std::uint64_t case_seed, std::size_t index) const {
  return has_promises() ? generate_case(from, case_seed, index).input : draw(from, case_seed, index);
}

CaseData Problem::generate_case(const Family& from, std::uint64_t case_seed, std::size_t index) const {
  // Each draw costs a run of the reference, which is long for a large input.
  const std::size_t draws = max_draws_for_a_promise / (from.small ? 1 : 10);
  for (std::size_t tries = 0;; ++tries) {
    CaseData data =
        draw_case(from, tries == 0 ? case_seed : derive_seed(case_seed, "promise", tries), index + tries / 4);
    const std::optional<std::string> broken =
        has_promises() ? parts.broken_promise(data.answer) : std::nullopt;
    if (!broken) return data;
    if (!from.program.empty())
      throw on_input(JudgeError(from.program + " made an invalid input: " + *broken),
                     origin_of(from, case_seed), data.input);
    if (tries + 1 == draws) {
      throw BarrenFamily(fmt::format(
          "{} inputs of the family {} in a row were invalid: {}; describe what makes it hold, or write a "
          "generator",
          draws, from.name, *broken));
    }
  }
}

bool Problem::draws_with_programs() const {
  return programs.reference || !programs.validators.empty() ||
         std::ranges::any_of(parts.families, [](const Family& one) { return !one.program.empty(); });
}

std::vector<const Family*> Problem::small_families() const {
  std::vector<const Family*> small;
  for (const Family& known : parts.families) {
    if (known.small) small.push_back(&known);
  }
  return small;
}

void Rules::set_time_limit(Duration time) {
  limits.time = time;
  for (auto& [language, allowance] : allowances) {
    allowance.time_factor = 1;
    allowance.extra_time = {};
  }
}

void Rules::set_memory_limit(std::uint64_t bytes) {
  limits.memory_bytes = bytes;
  for (auto& [language, allowance] : allowances) {
    allowance.memory_factor = 1;
    allowance.extra_memory_bytes = 0;
  }
}

const Family& Problem::family(const std::string& family_name) const {
  require(!parts.families.empty(), "generator");
  Words names;
  for (const Family& known : parts.families) {
    if (known.name == family_name) return known;
    names.push_back(known.name);
  }
  throw UsageError(
      fmt::format("{} has no family \"{}\"; its families are: {}", name, family_name, join(names, ", ")));
}

void Problem::require_generator() const {
  require(can_generate() || !recipe.fixed.empty(), "generator");
  require(can_solve(), "reference solution");
  for (std::size_t index = 0; index < recipe.samples.size() && !programs.validators.empty(); ++index) {
    if (const auto rule = rule_broken_by(recipe.samples[index]))
      throw UsageError(fmt::format("sample {} of {} is not a valid input: {}", index + 1, name, *rule));
  }
}

void Problem::require(bool has_part, const std::string& part) const {
  if (has_part) return;
  const std::string key = part.substr(0, part.find(' '));
  const bool can_be_given = is_among(key, "generator reference validator");
  throw UsageError(fmt::format(
      "the problem {} has no {}, which this needs{}", name, part,
      can_be_given ? fmt::format("; name a program with --{0}, or under `{0}:` in a problem.yaml", key)
                   : ""));
}

}  // namespace kaktus
