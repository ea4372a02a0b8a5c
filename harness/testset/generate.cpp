#include "harness/testset/generate.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t batch_size = 64;
constexpr int max_redraws = 20;

GeneratedCase planned(const std::string& folder, const std::string& family, std::size_t index,
                      std::uint64_t seed) {
  return {.name = fmt::format("{}{}-{}", folder, family, index + 1),
          .origin = {.family = family, .index = index, .seed = derive_seed(seed, family, index)}};
}

void make_in_order(const Problem& problem, std::size_t count, std::size_t jobs,
                   const std::function<GeneratedCase(std::size_t)>& plan,
                   const std::function<void(GeneratedCase&)>& take) {
  for (std::size_t start = 0; start < count; start += batch_size) {
    std::vector<GeneratedCase> batch(std::min(batch_size, count - start));
    for_each_in_parallel(batch.size(), jobs, [&](std::size_t index) {
      batch[index] = plan(start + index);
      batch[index].data = remake(problem, batch[index].origin);
    });
    for (GeneratedCase& made : batch) take(made);
  }
}

}  // namespace

CaseData remake(const Problem& problem, const Origin& origin) {
  std::string input = origin.family.empty()
                          ? origin.input
                          : problem.generate(problem.family(origin.family), origin.seed, origin.index);
  std::string answer = problem.parts.solve(input);
  return {std::move(input), std::move(answer)};
}

void generate_recipe(const Problem& problem, std::uint64_t seed, std::size_t jobs, const CaseSink& sink) {
  std::vector<GeneratedCase> plan;
  for (const std::string& sample : problem.samples) {
    plan.push_back({.name = fmt::format("sample/{}", plan.size() + 1), .origin = {.input = sample}});
  }
  std::map<std::string, std::size_t> drawn;
  for (const Group& group : problem.groups) {
    for (const auto& [family, count] : group.families) {
      for (std::size_t step = 0; step < count; ++step) {
        plan.push_back(planned("secret/" + group.name + "/", family, drawn[family]++, seed));
      }
    }
  }
  std::set<std::string> seen;
  const auto take_unless_repeated = [&](GeneratedCase& made) {
    for (int redraws = 0; !seen.insert(sha256(made.data.input)).second; ++redraws) {
      if (redraws == max_redraws || made.origin.family.empty()) return;
      made.origin.seed = derive_seed(made.origin.seed, "again", 0);
      made.data = remake(problem, made.origin);
    }
    sink(made);
  };
  make_in_order(
      problem, plan.size(), jobs, [&](std::size_t index) { return plan[index]; }, take_unless_repeated);
}

void generate_from(const Problem& problem, const std::vector<const Family*>& families, std::size_t count,
                   std::uint64_t seed, std::size_t jobs, const CaseSink& sink) {
  const auto plan = [&](std::size_t number) {
    return planned("", families[number % families.size()]->name, number / families.size(), seed);
  };
  make_in_order(problem, count, jobs, plan, sink);
}

}  // namespace kaktus
