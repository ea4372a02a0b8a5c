#include "harness/problem/problem.hpp"

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"

namespace kaktus {

RunLimits Problem::limits_for(const Language& language) const {
  RunLimits own = limits;
  if (const auto found = allowances.find(language.name); found != allowances.end()) {
    const Allowance& more = found->second;
    own.time = std::chrono::round<Duration>(limits.time * more.time_factor) + more.extra_time;
    own.memory_bytes =
        static_cast<std::uint64_t>(static_cast<double>(limits.memory_bytes) * more.memory_factor) +
        more.extra_memory_bytes;
  }
  return own;
}

std::string Problem::settings() const {
  Fingerprint all;
  all.add(name).add(building.language).add(join(samples, "\n"));
  all.add(fmt::format("{} {} {} {} {} {}", limits.time.count(), limits.memory_bytes,
                      limits.stack_bytes.value_or(0), limits.output_bytes, building.strict,
                      building.time.count()));
  for (const auto& [language, more] : allowances) {
    all.add(fmt::format("{} {} {} {} {}", language, more.time_factor, more.extra_time.count(),
                        more.memory_factor, more.extra_memory_bytes));
  }
  for (const auto& [language, rules] : building.rules)
    all.add(language).add(join(rules.flags, "\n")).add(rules.main_class);
  return all.value();
}

std::optional<std::string> Problem::rule_broken_by(std::string_view input) const {
  try {
    if (parts.validate) parts.validate(input);
    return std::nullopt;
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

std::string Problem::exact_form(std::string_view input) const {
  if (parts.tidy) return parts.tidy(input);
  if (parts.validate) parts.validate(input);
  return std::string(input);
}

std::string Problem::generate(const Family& from, std::uint64_t case_seed, std::size_t index) const {
  Random random(case_seed);
  std::string input = from.generate(random, index);
  if (const auto rule = rule_broken_by(input)) {
    throw JudgeError(
        fmt::format("the family {} made an invalid input from seed {}: {}", from.name, case_seed, *rule));
  }
  return input;
}

std::vector<const Family*> Problem::small_families() const {
  std::vector<const Family*> small;
  for (const Family& known : parts.families) {
    if (known.small) small.push_back(&known);
  }
  return small;
}

void Problem::set_time_limit(Duration time) {
  limits.time = time;
  for (auto& [language, allowance] : allowances) {
    allowance.time_factor = 1;
    allowance.extra_time = {};
  }
}

void Problem::set_memory_limit(std::uint64_t bytes) {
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
  require(!parts.families.empty(), "generator");
  require(static_cast<bool>(parts.solve), "reference solution");
}

void Problem::require(bool has_part, const std::string& part) const {
  if (!has_part) throw UsageError(fmt::format("the problem {} has no {}, which this needs", name, part));
}

}  // namespace kaktus
