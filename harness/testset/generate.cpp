#include "harness/testset/generate.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/workers.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

constexpr std::size_t batch_size = 64;
constexpr std::size_t ungrouped_cases = 20;
constexpr int max_redraws = 20;

GeneratedCase planned(const std::string& folder, const std::string& family, std::size_t index,
                      std::uint64_t seed) {
  return {.name = fmt::format("{}{}-{}", folder, family, index + 1),
          .origin = {.family = family, .index = index, .seed = derive_seed(seed, family, index)}};
}

void make_in_order(const Problem& problem, std::size_t count, std::size_t jobs,
                   const std::function<bool(const GeneratedCase&)>& may_skip,
                   const std::function<GeneratedCase(std::size_t)>& plan,
                   const std::function<void(GeneratedCase&)>& take) {
  for (std::size_t start = 0; start < count; start += batch_size) {
    std::vector<GeneratedCase> batch(std::min(batch_size, count - start));
    for_each_in_parallel(batch.size(), jobs, [&](std::size_t index) {
      batch[index] = plan(start + index);
      try {
        batch[index].data = remake(problem, batch[index].origin);
      } catch (const BarrenFamily&) {
        // A further validator may rule a whole shape out, which matters only where someone asked for it.
        if (!may_skip(batch[index]) || batch[index].origin.family == problem.parts.families.front().name)
          throw;
        batch[index].name.clear();
      }
    });
    for (GeneratedCase& made : batch) {
      if (!made.name.empty()) take(made);
    }
  }
}

CaseData run_command(const Problem& problem, const std::string& text) {
  const auto command = std::ranges::find(problem.recipe.commands, text, &ExactCommand::text);
  if (command == problem.recipe.commands.end())
    throw UsageError("the set was made with the command \"" + printable_line(text) +
                     "\", which the problem no longer has");
  const std::string origin = "the command " + printable_line(text);
  const std::string input = command->input();
  if (const auto rule = problem.rule_broken_by(input))
    throw on_input(JudgeError("a generator made an invalid input: " + *rule), origin, input);
  try {
    return problem.answered(input);
  } catch (const OwnProgramFailed& error) {
    throw on_input(error, origin, input);
  }
}

void plan_drawn_cases(const Problem& problem, std::uint64_t seed, std::vector<GeneratedCase>& plan) {
  std::map<std::string, std::size_t> drawn;
  for (const Group& group : problem.recipe.groups) {
    const bool is_narrowed = problem.recipe.subtasks.contains(group.name);
    // A subtask goes through a family's shapes from the first, since its inputs are its own anyway.
    std::map<std::string, std::size_t> own;
    for (const auto& [family, count] : group.families) {
      for (std::size_t step = 0; step < count; ++step) {
        plan.push_back(planned("secret/" + group.name + "/", family, (is_narrowed ? own : drawn)[family]++,
                               is_narrowed ? derive_seed(seed, group.name, 0) : seed));
        if (is_narrowed) plan.back().origin.within = group.name;
      }
    }
  }
  if (!problem.recipe.groups.empty()) return;
  const auto counts = usual_counts(problem);
  for (std::size_t index = 0;
       std::ranges::any_of(counts, [&](const auto& one) { return index < one.second; }); ++index) {
    for (const auto& [family, count] : counts) {
      if (index < count) plan.push_back(planned("secret/", family, index, seed));
    }
  }
}

}  // namespace

std::vector<std::pair<std::string, std::size_t>> usual_counts(const Problem& problem) {
  const std::vector<Family>& families = problem.parts.families;
  const auto plain = static_cast<std::size_t>(std::ranges::count(families, 0U, &Family::usual_count));
  std::vector<std::pair<std::string, std::size_t>> counts;
  for (const Family& family : families)
    counts.emplace_back(family.name, family.usual_count > 0
                                         ? family.usual_count
                                         : std::max<std::size_t>(3, (ungrouped_cases + plain - 1) / plain));
  return counts;
}

CaseData remake(const Problem& problem, const Origin& origin) {
  if (!origin.command.empty()) return run_command(problem, origin.command);
  if (!origin.within.empty()) {
    const Problem narrowed = problem.within(origin.within);
    return narrowed.generate_case(narrowed.family(origin.family), origin.seed, origin.index);
  }
  if (origin.family.empty()) return problem.answered(origin.input);
  return problem.generate_case(problem.family(origin.family), origin.seed, origin.index);
}

void generate_recipe(const Problem& problem, std::uint64_t seed, std::size_t jobs, const CaseSink& sink) {
  std::vector<GeneratedCase> plan;
  for (const std::string& sample : problem.recipe.samples) {
    plan.push_back({.name = fmt::format("sample/{}", plan.size() + 1), .origin = {.input = sample}});
  }
  for (const FixedCase& fixed : problem.recipe.fixed) {
    plan.push_back(
        {.name = (fixed.is_sample ? "sample/" : "secret/") + fixed.name, .origin = {.input = fixed.input()}});
  }
  std::size_t commands = 0;
  for (const ExactCommand& command : problem.recipe.commands) {
    plan.push_back({.name = fmt::format("secret/{}command-{}",
                                        command.group.empty() ? "" : command.group + "/", ++commands),
                    .origin = {.command = command.text}});
  }
  plan_drawn_cases(problem, seed, plan);

  const std::vector<Group>& groups = problem.recipe.groups;
  const auto may_skip = [&](const GeneratedCase& made) {
    const auto group = std::ranges::find(groups, group_of(made.name, groups), &Group::name);
    return group == groups.end() || group->takes_any_family;
  };
  std::multimap<std::string, std::string> seen;  // the groups of each input
  const auto is_repeat = [&](const GeneratedCase& made) {
    const std::string group = group_of(made.name, groups);
    const std::string hash = sha256(made.data.input);
    for (auto [other, end] = seen.equal_range(hash); other != end; ++other) {
      if (repeats_a_case(problem, group, other->second)) return true;
    }
    seen.emplace(hash, group);
    return false;
  };
  const auto take_unless_repeated = [&](GeneratedCase& made) {
    for (int redraws = 0; is_repeat(made); ++redraws) {
      if (redraws == max_redraws || made.origin.family.empty()) return;
      made.origin.seed = derive_seed(made.origin.seed, "again", 0);
      made.data = remake(problem, made.origin);
    }
    if (const auto rule = problem.rule_of_group_broken_by(group_of(made.name, groups), made.data.input))
      throw UsageError(fmt::format("the case {} is not valid: {}", made.name, *rule));
    sink(made);
  };
  make_in_order(
      problem, plan.size(), jobs, may_skip, [&](std::size_t index) { return plan[index]; },
      take_unless_repeated);
}

std::uint64_t seed_for_set_in(const fs::path& folder, const Problem& problem) {
  if (is_half_replaced(folder)) {
    const Descriptor lock = lock_folder(folder);
    finish_replacing(folder);
  }
  if (const auto old = read_manifest(folder); old && old->problem == problem.name) return old->seed;
  return problem.recipe.has_public_seed ? fresh_seed() : problem.recipe.seed;
}

CaseSet set_from_recipe(const Problem& problem, std::size_t jobs) {
  CaseSet set{.groups = problem.recipe.groups};
  generate_recipe(problem, problem.recipe.seed, jobs, [&](const GeneratedCase& made) {
    set.cases.push_back({made.name, group_of(made.name, set.groups), made.name.starts_with("sample/"),
                         [data = made.data] { return data; }});
  });
  std::ranges::sort(set.cases, natural_less, &Case::name);
  return set;
}

bool repeats_a_case(const Problem& problem, const std::string& group, const std::string& earlier_group) {
  const auto found = std::ranges::find(problem.recipe.groups, group, &Group::name);
  return problem.recipe.subtasks.empty() || found == problem.recipe.groups.end() ||
         found->counts_cases_of(earlier_group);
}

std::string group_of(const std::string& case_name, const std::vector<Group>& groups) {
  for (const Group& group : groups) {
    if (case_name.starts_with("secret/" + group.name + "/")) return group.name;
  }
  return "";
}

void generate_from(const Problem& problem, const std::vector<const Family*>& families, std::size_t count,
                   std::uint64_t seed, std::size_t jobs, const CaseSink& sink) {
  problem.require(!families.empty(), "generator");
  const auto plan = [&](std::size_t number) {
    return planned("", families[number % families.size()]->name, number / families.size(), seed);
  };
  const auto may_skip = [&](const GeneratedCase& /*made*/) {
    return families.size() == problem.parts.families.size();
  };
  make_in_order(problem, count, jobs, may_skip, plan, sink);
}

}  // namespace kaktus
