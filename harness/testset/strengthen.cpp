#include "harness/testset/strengthen.hpp"

#include <fmt/core.h>

#include "harness/base/unicode.hpp"
#include "harness/testset/additions.hpp"
#include "harness/testset/mutants.hpp"
#include "harness/testset/records.hpp"
#include "harness/testset/specimens.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_killers = 40;
constexpr std::size_t max_watched_solutions = 2;
constexpr std::size_t draws_for_a_bound = 6;

// Strengthens the cases that count for one subtask, or the whole set.
class Strengthening {
 public:
  Strengthening(const Problem& whole, const std::vector<Group>& groups, const Group* subtask,
                const StrengthenOptions& options, std::vector<GeneratedCase>& cases)
      : whole_(whole),
        problem_(whole.within(subtask != nullptr ? subtask->name : "")),
        groups_(groups),
        subtask_(subtask),
        options_(options),
        cases_(cases) {}

  void run(const std::vector<Specimen>& specimens, Duration time) {
    using Clock = std::chrono::steady_clock;
    const Deadline end = Clock::now() + time;
    touch_bounds();
    Challenges challenges(problem_, specimens.front(), options_.jobs, time / 4);
    for (const Specimen& specimen : specimens) {
      options_.on_progress("trying mutants of " + specimen.name);
      kill_mutants(specimen, challenges, time / 2 / specimens.size());
    }
    options_.on_progress("looking for inputs that take most work");
    Watchers watchers =
        watchers_of(std::span(specimens).first(std::min(specimens.size(), max_watched_solutions)));
    std::vector<std::string_view> known;
    for (const GeneratedCase* made : own_cases()) known.push_back(made->data.input);
    const RecordSearch search{problem_,
                              watchers,
                              known,
                              challenges.round(0),
                              options_.seed,
                              options_.jobs,
                              std::max(end, Clock::now() + time / 5)};
    for (const auto& [input, purpose] : record_breakers(search)) add_drawn(*input, purpose);
  }

 private:
  std::vector<const GeneratedCase*> own_cases() const {
    std::vector<const GeneratedCase*> own;
    for (const GeneratedCase& made : cases_) {
      if (!made.name.starts_with("sample/") &&
          (subtask_ == nullptr || subtask_->counts_cases_of(group_of(made.name, groups_))))
        own.push_back(&made);
    }
    return own;
  }

  // The answer comes from a fresh run, as for any other case.
  void add(const Origin& origin) {
    const bool was_warm = whole_.programs.workshop->keeps_warm.exchange(false);
    std::optional<CaseData> data;
    try {
      data = remake(whole_, origin);
    } catch (const JudgeError&) {
      // The reference cannot take it, so it is no case.
    }
    whole_.programs.workshop->keeps_warm = was_warm;
    const auto is_it = [&](const GeneratedCase* made) { return made->data.input == data->input; };
    if (!data || std::ranges::any_of(own_cases(), is_it)) return;
    const bool is_heavy = data->input.size() > max_challenge_bytes;
    for (std::string folder : subtask_ != nullptr
                                  ? Words{"secret/" + subtask_->name + "/"}
                                  : folders_for_addition(whole_, groups_, data->input, is_heavy)) {
      if (whole_.rule_of_group_broken_by(group_of(folder, groups_), data->input)) continue;
      if (folder.empty() && !cases_.empty() && cases_.back().name.starts_with("secret/")) folder = "secret/";
      cases_.push_back({name_of_addition(folder, origin, cases_), origin, *data});
    }
  }

  void add_drawn(const Attainment& made, const std::string& purpose) {
    if (made.family == nullptr) return add({.input = made.input, .purpose = purpose});
    add({.family = made.family->name,
         .index = made.index,
         .seed = made.seed,
         .purpose = purpose,
         .within = subtask_ != nullptr ? subtask_->name : ""});
  }

  // A description has a family for each end of each range, so only a recipe of the setter's own can miss one.
  void touch_bounds() {
    if (!problem_.parts.bounds) return;
    const InputBounds bounds = problem_.parts.bounds();
    std::set<std::size_t> touched;
    const auto touches_more = [&](const std::string& input) {
      Words names;
      for (const std::size_t bound : bounds.touched_by(input)) {
        if (touched.insert(bound).second) names.push_back(bounds.names[bound]);
      }
      return names;
    };
    for (const GeneratedCase* made : own_cases()) touches_more(made->data.input);
    for (std::size_t index = 0; index < draws_for_a_bound; ++index) {
      for (const Family& family : problem_.parts.families) {
        if (touched.size() == bounds.names.size()) return;
        if (index > 0 && !family.small && family.name != "extremes") continue;
        Attainment made{
            .family = &family, .seed = derive_seed(options_.seed, family.name, index), .index = index};
        try {
          const Words names = touches_more(problem_.generate(family, made.seed, index));
          if (!names.empty()) add_drawn(made, "has " + printable_line(join(names, ", ")));
        } catch (const JudgeError&) {
          // Another family may do it.
        }
      }
    }
  }

  void kill_mutants(const Specimen& specimen, Challenges& challenges, Duration time) {
    std::vector<CaseData> small;
    for (const GeneratedCase* made : own_cases()) {
      if (made->data.input.size() <= max_challenge_bytes) small.push_back(made->data);
    }
    std::ranges::stable_sort(small, {}, [](const CaseData& data) { return data.input.size(); });
    Mutants mutants(problem_, specimen, options_.jobs);
    std::map<std::size_t, std::vector<const Mutant*>> killed_by;
    const std::vector<Mutant> defeated = mutants.sift(small, challenges, time);
    // A mutant that only a late challenge defeats is a rare one, and that input often kills commoner ones
    // too.
    std::vector<const Mutant*> rarest_first;
    for (const Mutant& mutant : defeated) rarest_first.push_back(&mutant);
    std::ranges::stable_sort(rarest_first, std::greater(), &Mutant::challenge);
    for (const Mutant* mutant : rarest_first) {
      const auto chosen = std::ranges::find_if(
          killed_by, [&](const auto& entry) { return mutants.is_defeated_by(*mutant, entry.first); });
      if (chosen != killed_by.end())
        chosen->second.push_back(mutant);
      else if (killers_++ < max_killers)
        killed_by[mutant->challenge].push_back(mutant);
    }
    for (const auto& [challenge, killed] : killed_by) {
      add({.input = mutants.challenge(challenge).value().data.input,
           .purpose = fmt::format("kills {} of {} that no small case did, {} line {}",
                                  counted(killed.size(), "mutant"), specimen.name,
                                  killed.size() == 1 ? "at" : "one at",
                                  mutants.editable().lines_of(killed.front()->edit).front())});
    }
  }

  const Problem& whole_;
  Problem problem_;
  const std::vector<Group>& groups_;
  const Group* subtask_;
  const StrengthenOptions& options_;
  std::vector<GeneratedCase>& cases_;
  std::size_t killers_ = 0;
};

}  // namespace

void strengthen(const Problem& problem, Builder& builder, const std::vector<Group>& groups,
                const StrengthenOptions& options, std::vector<GeneratedCase>& cases) {
  if (problem.checker.interactor) throw UsageError("--strengthen does not support interactive problems");
  problem.require(!problem.parts.families.empty(), "generator");
  const SearchingWorkshop searching(*problem.programs.workshop);
  const std::vector<Specimen> specimens = right_solutions(problem, builder, options.jobs);
  if (specimens.empty())
    throw UsageError(
        "--strengthen needs a reference or an accepted example in C, C++, Java, Python or JavaScript");
  std::vector<const Group*> subtasks;
  for (const Group& group : groups) {
    if (problem.recipe.subtasks.contains(group.name)) subtasks.push_back(&group);
  }
  if (groups.empty() || subtasks.size() < groups.size()) subtasks.push_back(nullptr);
  for (const Group* subtask : subtasks)
    Strengthening(problem, groups, subtask, options, cases).run(specimens, options.time / subtasks.size());
}

}  // namespace kaktus
