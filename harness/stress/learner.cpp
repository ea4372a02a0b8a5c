#include "harness/stress/learner.hpp"

#include "harness/judge/workers.hpp"
#include "harness/problem/text_variation.hpp"

namespace kaktus {
namespace {

constexpr int rivals_for_a_parent = 3;

std::string changed_input(const Problem& problem, const std::string& input, Random& random) {
  const ProblemParts& parts = problem.parts;
  return parts.vary     ? parts.vary(input, random)
         : parts.mutate ? parts.mutate(input, random)
                        : varied_text(input, random);
}

}  // namespace

Learner::Learner(const Problem& problem, Watchers& watchers, LearningOptions options)
    : problem_(problem), watchers_(watchers), options_(std::move(options)) {}

// A record that has just fallen is likely to fall again.
SharedAttainment Learner::choose_parent(Random& random) {
  const std::vector<Record*>& among =
      !open_comparisons_.empty() && random.percent(60) ? open_comparisons_ : all_records_;
  if (among.empty()) return nullptr;
  Record* chosen = random.pick(among);
  for (int rival = 1; rival < rivals_for_a_parent; ++rival) {
    if (Record* other = random.pick(among); other->tries < chosen->tries) chosen = other;
  }
  ++chosen->tries;
  return chosen->holder;
}

std::optional<Attainment> Learner::make(Plan& plan) const try {
  auto& [number, random, parent] = plan;
  if (parent) {
    std::string input = changed_input(problem_, parent->input, random);
    // Some steps only help together.
    while (problem_.parts.mutate && random.percent(25)) input = changed_input(problem_, input, random);
    if (input == parent->input || input.size() > options_.max_bytes || !problem_.is_valid(input))
      return std::nullopt;
    return Attainment{std::move(input)};
  }
  if (options_.families.empty()) return std::nullopt;
  const Family* family = options_.families[number % options_.families.size()];
  Attainment made{.family = family,
                  .seed = derive_seed(options_.seed, family->name, number),
                  .index = number + family->usual_count};
  made.input = problem_.generate(*family, made.seed, made.index);
  return made.input.size() <= options_.max_bytes ? std::optional(std::move(made)) : std::nullopt;
} catch (const JudgeError&) {
  // The blind search meets a generator's fault too, and nobody vouched for a changed input.
  return std::nullopt;
}

Learner::Plan Learner::plan() {
  const std::lock_guard lock(mutex_);
  Plan next{number_, Random(derive_seed(options_.seed, "learning", number_))};
  const bool draws = number_++ < options_.opening_draws || !problem_.can_validate() ||
                     next.random.percent(options_.percent_drawn);
  if (!draws) next.parent = choose_parent(next.random);
  return next;
}

SharedAttainment Learner::watch(std::optional<Attainment> made) const {
  if (!made) return nullptr;
  made->watched = watchers_.watch(made->input, options_.effort);
  return std::make_shared<const Attainment>(std::move(*made));
}

SharedAttainment Learner::next() {
  Plan planned = plan();
  return record(watch(make(planned)));
}

std::vector<SharedAttainment> Learner::next_batch(std::size_t count, std::size_t jobs) {
  std::vector<Plan> plans;
  while (plans.size() < count) plans.push_back(plan());
  std::vector<SharedAttainment> batch(count);
  for_each_in_parallel(count, jobs, [&](std::size_t index) { batch[index] = watch(make(plans[index])); });
  std::erase(batch, nullptr);
  for (const SharedAttainment& one : batch) record(one);
  return batch;
}

SharedAttainment Learner::learn(Attainment made) {
  return record(watch(std::move(made)));
}

SharedAttainment Learner::record(SharedAttainment shared) {
  if (!shared) return nullptr;
  const std::lock_guard lock(mutex_);
  for (const Feat& feat : shared->watched.feats) {
    const auto [place, is_new] = records_.try_emplace(feat.key);
    Record& best = place->second;
    if (is_new) all_records_.push_back(&best);
    if (is_new && feat.key.kind == Feat::Kind::closeness) open_comparisons_.push_back(&best);
    if (is_new || feat.score > best.score) best = {feat.score, shared};
    // A small input is quicker to run, and a change is likelier to hit what matters in it.
    if (feat.score == best.score && shared->input.size() < best.holder->input.size()) best.holder = shared;
  }
  std::erase_if(open_comparisons_, [](const Record* one) { return one->score == 0; });
  return shared;
}

std::vector<SharedAttainment> Learner::record_holders() const {
  const std::lock_guard lock(mutex_);
  std::vector<SharedAttainment> holders;
  for (const Record* one : all_records_) {
    if (std::ranges::count(holders, one->holder) == 0) holders.push_back(one->holder);
  }
  return holders;
}

}  // namespace kaktus
