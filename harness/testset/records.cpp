#include "harness/testset/records.hpp"

#include <array>

#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_small_breakers = 8;
constexpr std::size_t max_large_breakers = 8;
constexpr double least_gain_in_work = 1.2;
constexpr double least_telling_work = 1000;
constexpr std::array limits_of_types{0x1p15, 0x1p31, 0x1p32, 0x1p53, 0x1p62};
constexpr Effort effort_for_a_record{2'000'000'000, std::chrono::seconds(3)};

using Bests = std::map<Feat::Key, double>;

// How much an input with this feat would add to a set that has `bests`.
double worth_of(const Feat& feat, const Bests& bests) {
  using enum Feat::Kind;
  const auto known = bests.find(feat.key);
  const double best = known == bests.end() ? 0 : known->second;
  if (feat.key.kind == reach || feat.key.kind == outcome) return known == bests.end() ? 2 : 0;
  if (feat.key.kind == work)
    return feat.score >= least_telling_work && feat.score >= least_gain_in_work * best
               ? std::min(feat.score / (best + 1), 3.0)
               : 0;
  if (feat.key.kind == closeness) return 0;
  if (std::ranges::any_of(limits_of_types, [&](double limit) { return best < limit && limit <= feat.score; }))
    return 3;
  return feat.key.place == no_index && feat.score >= least_gain_in_work * best + 1 ? 1 : 0;
}

void raise_bests(const Feats& feats, Bests& bests) {
  for (const Feat& feat : feats) {
    double& best = bests.try_emplace(feat.key, feat.score).first->second;
    best = std::max(best, feat.score);
  }
}

// A family of which a set takes many has many shapes, and so gets many turns.
std::vector<const Family*> families_for_records(const Problem& problem) {
  std::vector<const Family*> families;
  for (const Family& family : problem.parts.families) {
    if (!family.small)
      families.insert(families.end(), 1 + family.usual_count * family.usual_count / 5, &family);
  }
  Random(0).shuffle(families);
  return families.empty() ? problem.small_families() : families;
}

}  // namespace

std::vector<std::pair<SharedAttainment, std::string>> record_breakers(const RecordSearch& search) {
  if (!search.watchers.can_watch(search.jobs)) return {};
  const auto is_late = [&] { return std::chrono::steady_clock::now() >= search.deadline; };
  Learner learner(search.problem, search.watchers,
                  {.seed = search.seed,
                   .families = families_for_records(search.problem),
                   .opening_draws = 40,
                   .percent_drawn = 60,
                   .max_bytes = max_case_bytes,
                   .effort = effort_for_a_record});
  std::mutex mutex;
  Bests bests;
  // Without all the known inputs, nothing can be called new.
  for_each_in_parallel(search.known.size(), search.jobs, [&](std::size_t index) {
    const SharedAttainment known = is_late() ? nullptr : learner.learn({std::string(search.known[index])});
    const std::lock_guard lock(mutex);
    if (known) raise_bests(known->watched.feats, bests);
  });
  if (is_late()) return {};
  for_each_in_parallel(search.challenges.size(), search.jobs,
                       [&](std::size_t index) { learner.learn({search.challenges[index].input}); });
  run_workers(search.jobs, [&] {
    while (!is_late()) learner.next();
  });

  std::vector<SharedAttainment> holders = learner.record_holders();
  std::vector<std::pair<SharedAttainment, std::string>> breakers;
  std::array<std::size_t, 2> room{max_small_breakers, max_large_breakers};
  const auto room_for = [&](const SharedAttainment& one) -> std::size_t& {
    return room.at(one->input.size() > max_challenge_bytes ? 1 : 0);
  };
  const auto worth = [&](const SharedAttainment& one) {
    double sum = 0;
    for (const Feat& feat : one->watched.feats) sum += worth_of(feat, bests);
    return room_for(one) > 0 ? sum : 0;
  };
  while (!holders.empty()) {
    const SharedAttainment best = std::ranges::max(holders, {}, worth);
    if (worth(best) == 0) break;
    breakers.emplace_back(
        best, search.watchers.words_for(std::ranges::max(
                  best->watched.feats, {}, [&](const Feat& feat) { return worth_of(feat, bests); })));
    --room_for(best);
    raise_bests(best->watched.feats, bests);
  }
  return breakers;
}

}  // namespace kaktus
