#include "harness/grade/marking.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include "harness/base/hash.hpp"
#include "harness/base/installation.hpp"
#include "harness/judge/workers.hpp"
#include "harness/stress/stress.hpp"

namespace kaktus {
namespace {

constexpr std::size_t explained_failures = 8;

// Empty where it cannot be told, and then judging names the cause.
std::string key_of(const Problem& problem, Builder& builder, const Solution& solution,
                   const std::string& settings) {
  try {
    const std::string build = builder.identity_of(read_solution(solution, builder), problem.building);
    return Fingerprint().add(settings).add(kaktus_identity()).add(build).value();
  } catch (const std::exception&) {
    return "";
  }
}

// Every failure's input and trace would make a large class's results too heavy to open.
void keep_first_explanations(SubmissionResult& result) {
  std::size_t failures = 0;
  std::set<std::pair<std::string, Verdict>> explained;
  for (CaseResult& run : result.cases) {
    if (run.verdict == Verdict::accepted) continue;
    const bool is_first_of_its_kind = explained.emplace(run.group, run.verdict).second;
    if (++failures <= explained_failures || is_first_of_its_kind || run.sample) continue;
    std::string().swap(run.input);
    std::string().swap(run.errors);
    std::string().swap(run.transcript);
  }
}

class Marking {
 public:
  Marking(const Problem& problem, const CaseSet& set, Builder& builder,
          const std::vector<Solution>& solutions, const ResultMemory& memory, const MarkingOptions& options)
      : problem_(problem),
        set_(set),
        builder_(builder),
        solutions_(solutions),
        memory_(memory),
        options_(options),
        keys_(solutions.size()) {}

  Marks run(const std::string& settings) {
    marks_.results.resize(solutions_.size());
    for_each_in_parallel(solutions_.size(), options_.jobs, [&](std::size_t index) {
      keys_[index] = key_of(problem_, builder_, solutions_[index], settings);
      if (options_.again) memory_.forget(keys_[index]);
      if (auto known = memory_.recall(keys_[index])) marks_.results[index] = std::move(*known);
    });
    judge_the_unknown();
    if (options_.stress) search_all();
    return std::move(marks_);
  }

 private:
  void judge_the_unknown() {
    std::vector<std::size_t> places;
    std::vector<Solution> unknown;
    for (std::size_t index = 0; index < solutions_.size(); ++index) {
      if (marks_.results[index].verdict != Verdict::judge_error) continue;
      places.push_back(index);
      unknown.push_back(solutions_[index]);
    }
    marks_.recalled = solutions_.size() - unknown.size();
    std::atomic<std::size_t> done = 0;
    const auto on_result = [&](std::size_t number, SubmissionResult& result) {
      keep_first_explanations(result);
      memory_.keep(keys_[places[number]], result);
      options_.on_progress("judged", ++done, unknown.size());
    };
    std::vector<SubmissionResult> judged =
        judge(problem_, set_, builder_, unknown,
              {.jobs = options_.jobs, .leaves_lost_groups = true, .on_result = on_result});
    for (std::size_t number = 0; number < places.size(); ++number)
      marks_.results[places[number]] = std::move(judged[number]);
  }

  // After all the judging, so that no search's load is beside a run that gives a mark.
  void search_all() {
    std::set<std::string> secret_inputs;
    for (const Case& known : set_.cases) {
      if (!known.is_sample) secret_inputs.insert(sha256(known.load().input));
    }
    std::mutex mutex;
    std::atomic<std::size_t> done = 0;
    for_each_in_parallel(solutions_.size(), options_.jobs, [&](std::size_t index) {
      SubmissionResult& result = marks_.results[index];
      if (!result.cases.empty() && result.verdict != Verdict::judge_error) {
        const SubmissionResult searched = search(index, secret_inputs);
        add_findings(searched, result);
        const std::lock_guard lock(mutex);
        if (searched.verdict == Verdict::judge_error) marks_.failed_searches.emplace(index, searched.message);
      }
      options_.on_progress("searched", ++done, solutions_.size());
    });
  }

  SubmissionResult search(std::size_t index, const std::set<std::string>& secret_inputs) const {
    const std::string key =
        keys_[index].empty()
            ? ""
            : Fingerprint().add(keys_[index]).add(std::to_string(options_.stress->count())).value();
    if (options_.again) memory_.forget(key);
    if (auto known = memory_.recall(key)) return std::move(*known);
    const auto is_secret = [&](std::string_view input) { return secret_inputs.contains(sha256(input)); };
    // Not a seed that anyone gives to gen, which would draw the secret cases themselves.
    const SearchOptions search{
        .seed = derive_seed(0, "feedback", 0), .time = options_.stress, .avoids = is_secret};
    // Feedback could not show a secret case, so shrinking goes round them.
    Problem problem = problem_;
    problem.parts.is_valid = [&](std::string_view input) {
      return !is_secret(input) && problem_.is_valid(input);
    };
    Stressed stressed = stress(problem, builder_, solutions_[index],
                               {.search = search, .settles_when_interrupted = false, .stored = set_.cases});
    if (stressed.counterexample)
      stressed.result.counterexample->secret = is_secret(stressed.counterexample->input);
    memory_.keep(key, stressed.result);
    return std::move(stressed.result);
  }

  static void add_findings(const SubmissionResult& searched, SubmissionResult& result) {
    result.stress = searched.stress;
    result.counterexample = searched.counterexample;
    for (const std::string& note : searched.notes) {
      if (searched.counterexample && std::ranges::count(result.notes, note) == 0)
        result.notes.push_back(note);
    }
  }

  const Problem& problem_;
  const CaseSet& set_;
  Builder& builder_;
  const std::vector<Solution>& solutions_;
  const ResultMemory& memory_;
  const MarkingOptions& options_;
  std::vector<std::string> keys_;
  Marks marks_;
};

}  // namespace

Marks mark(const Problem& problem, const CaseSet& set, Builder& builder,
           const std::vector<Solution>& solutions, const ResultMemory& memory, const std::string& settings,
           const MarkingOptions& options) {
  return Marking(problem, set, builder, solutions, memory, options).run(settings);
}

}  // namespace kaktus
