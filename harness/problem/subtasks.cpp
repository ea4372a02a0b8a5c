#include <fmt/core.h>

#include "harness/problem/own_parts.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_draws_for_a_group = 200;

// A generator knows nothing of groups.
Family kept_to(Family family, const Validate& validate, const std::string& group) {
  family.generate = [=, draw = family.generate](Random& random, std::size_t index) {
    std::optional<std::string> rule;
    for (std::size_t tries = 0; tries < max_draws_for_a_group / (family.small ? 1 : 10); ++tries) {
      Random again(derive_seed(random.seed(), "group", tries));
      std::string input = draw(tries == 0 ? random : again, index);
      rule = objection_of(validate, input);
      if (!rule) return input;
    }
    throw BarrenFamily(fmt::format("the family {} makes no input for the group {}: {}", family.name, group,
                                   rule.value_or("")));
  };
  return family;
}

}  // namespace

std::optional<std::string> Problem::rule_of_group_broken_by(const std::string& group,
                                                            std::string_view input) const {
  for (const Group& one : recipe.groups) {
    const auto subtask = recipe.subtasks.find(one.name);
    if (subtask == recipe.subtasks.end() || !one.counts_cases_of(group)) continue;
    if (const auto rule = objection_of(subtask->second.parts.validate, input))
      return fmt::format("{}, in the group {}{}", *rule, one.name,
                         one.name == group ? "" : ", which includes " + group);
  }
  return std::nullopt;
}

Problem Problem::within(const std::string& group) const {
  Problem narrowed = *this;
  const auto subtask = recipe.subtasks.find(group);
  if (subtask == recipe.subtasks.end()) return narrowed;
  ProblemParts& own = narrowed.parts = subtask->second.parts;
  own.faults = parts.faults;
  for (Family& family : own.families) {
    for (const Validator& validator : programs.validators) draw_until_valid(family, validator);
  }
  for (const Family& family : parts.families) {
    if (!family.program.empty()) own.families.push_back(kept_to(family, own.validate, group));
  }
  return narrowed;
}

}  // namespace kaktus
