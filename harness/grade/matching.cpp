#include "harness/grade/matching.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <set>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

using Indices = std::set<std::size_t>;

class PairFinder {
 public:
  PairFinder(const std::vector<Contender>& contenders, const std::vector<Vacancy>& vacancies)
      : contenders_(contenders), vacancies_(vacancies), pairings_(vacancies.size()) {
    Indices filled;
    for (std::size_t problem = 0; problem < vacancies.size(); ++problem)
      (vacancies[problem].is_filled ? filled : open_).insert(problem);
    // One that does best on a filled problem is a draft for that.
    for (std::size_t one = 0; one < contenders.size(); ++one) {
      if (best_share(one, filled) <= best_share(one, open_)) free_.insert(one);
    }
  }

  std::vector<Pairing> run() && {
    while (pair_the_best()) {
    }
    const bool has_left_over = !open_.empty();
    pair_the_left_over();
    for (std::size_t problem = 0; problem < pairings_.size(); ++problem) {
      if (vacancies_[problem].is_filled) continue;
      prefer_later_uploads(pairings_[problem].contenders, has_left_over);
      add_the_untried(problem);
    }
    return std::move(pairings_);
  }

 private:
  double share(std::size_t one, std::size_t problem) const {
    const Contender& contender = contenders_[one];
    const SampleFit& fit = contender.fits[problem];
    // Some samples of another problem than its name says are luck.
    if (fit.passed == 0 || (fit.passed < fit.cases && contender.named_for.value_or(problem) != problem))
      return 0;
    return static_cast<double>(fit.passed) / static_cast<double>(fit.cases);
  }

  double best_share(std::size_t one, const Indices& problems) const {
    double best = 0;
    for (const std::size_t problem : problems) best = std::max(best, share(one, problem));
    return best;
  }

  void give(std::size_t one, std::size_t problem) {
    pairings_[problem].contenders.push_back(one);
    free_.erase(one);
  }

  // The open problems on which each free program reaches the highest share of all.
  std::map<std::size_t, Indices> best_choices() const {
    double level = 0;
    for (const std::size_t one : free_) level = std::max(level, best_share(one, open_));
    std::map<std::size_t, Indices> choices;
    for (const std::size_t one : free_) {
      for (const std::size_t problem : open_) {
        if (level > 0 && share(one, problem) == level) choices[one].insert(problem);
      }
    }
    return choices;
  }

  // Problems that a program fits alone go first, which may leave one choice to a program that fits several.
  bool pair_the_best() {
    const std::map<std::size_t, Indices> choices = best_choices();
    Indices sure;
    Indices all;
    for (const auto& [one, problems] : choices) {
      all.insert(problems.begin(), problems.end());
      if (problems.size() == 1) sure.insert(*problems.begin());
    }
    const Indices& settled = sure.empty() ? all : sure;
    for (const auto& [one, problems] : choices) {
      for (const std::size_t problem : std::ranges::includes(settled, problems) ? problems : Indices())
        give(one, problem);
    }
    for (const std::size_t problem : settled) {
      Pairing& pairing = pairings_[problem];
      Indices rivals;
      for (const std::size_t one : pairing.contenders) rivals.merge(Indices(choices.at(one)));
      pairing.may_be_absent = pairing.contenders.size() < rivals.size();
      if (!vacancies_[problem].has_samples) add_lesser_programs(problem);
    }
    for (const std::size_t problem : settled) open_.erase(problem);
    return !choices.empty();
  }

  void add_lesser_programs(std::size_t problem) {
    Indices others = open_;
    others.erase(problem);
    for (const std::size_t one : Indices(free_)) {
      if (share(one, problem) > best_share(one, others)) give(one, problem);
    }
  }

  void drop_helpers() {
    const auto is_silent = [&](std::size_t one) {
      const std::vector<SampleFit>& fits = contenders_[one].fits;
      return std::ranges::all_of(fits, [](const SampleFit& fit) { return fit.is_silent || !fit.is_allowed; });
    };
    std::erase_if(free_, [&](std::size_t one) { return contenders_[one].may_be_helper && is_silent(one); });
    if (free_.size() > open_.size() && !std::ranges::all_of(free_, is_silent))
      std::erase_if(free_, is_silent);
  }

  void pair_the_left_over() {
    drop_helpers();
    for (const std::size_t problem : Indices(open_)) {
      for (const std::size_t one : Indices(free_)) {
        if (contenders_[one].named_for == problem && contenders_[one].fits[problem].is_allowed)
          give(one, problem);
      }
      if (!pairings_[problem].contenders.empty()) open_.erase(problem);
    }
    for (const std::size_t problem : open_) {
      Pairing& pairing = pairings_[problem];
      std::ranges::copy_if(free_, std::back_inserter(pairing.contenders),
                           [&](std::size_t one) { return contenders_[one].fits[problem].is_allowed; });
      pairing.may_be_absent = !pairing.contenders.empty() && free_.size() < open_.size();
    }
  }

  // The site's record counts for more than the samples, once no other problem can be the later file's.
  void prefer_later_uploads(std::vector<std::size_t>& chosen, bool has_left_over) const {
    Indices kept;
    for (const std::size_t one : chosen) {
      const std::optional<std::size_t> later = contenders_[one].later_upload;
      const bool is_replaced =
          later && (free_.contains(*later) ? !has_left_over : std::ranges::count(chosen, *later) > 0);
      kept.insert(is_replaced ? *later : one);
    }
    chosen.assign(kept.begin(), kept.end());
  }

  // What kaktus could not try may be the solution, unless another passes every sample.
  void add_the_untried(std::size_t problem) {
    std::vector<std::size_t>& chosen = pairings_[problem].contenders;
    if (std::ranges::any_of(chosen, [&](std::size_t one) { return share(one, problem) == 1; })) return;
    for (std::size_t one = 0; one < contenders_.size(); ++one) {
      if (contenders_[one].fits[problem].has_failed && std::ranges::count(chosen, one) == 0)
        chosen.push_back(one);
    }
  }

  const std::vector<Contender>& contenders_;
  const std::vector<Vacancy>& vacancies_;
  std::vector<Pairing> pairings_;
  Indices free_;
  Indices open_;
};

// Every run of whole words in it, as `folded` gives them.
std::set<std::string> word_runs_of(std::string path) {
  std::ranges::replace_if(
      path,
      [](char byte) {
        return contains("-_./()", {&byte, 1});
      },
      ' ');
  const std::vector<std::string_view> words = split_words(path);
  std::set<std::string> runs;
  for (auto start = words.begin(); start != words.end(); ++start) {
    std::string run;
    for (auto word = start; word != words.end() && word < start + 8; ++word)
      runs.insert(run += folded(*word));
  }
  return runs;
}

}  // namespace

std::vector<Pairing> pair_up(const std::vector<Contender>& contenders,
                             const std::vector<Vacancy>& vacancies) {
  return PairFinder(contenders, vacancies).run();
}

std::optional<std::size_t> problem_named_by(const std::string& path,
                                            const std::vector<std::string>& problems) {
  const std::set<std::string> runs = word_runs_of(std::filesystem::path(path).replace_extension());
  std::vector<std::size_t> named(problems.size());
  std::iota(named.begin(), named.end(), 0);
  const auto name_of = [&](std::size_t problem) { return folded(problems[problem]); };
  std::erase_if(named, [&](std::size_t problem) { return !runs.contains(name_of(problem)); });
  if (named.empty()) return std::nullopt;
  // sum_2.py names sum2 rather than sum.
  const std::size_t longest =
      std::ranges::max(named, {}, [&](std::size_t one) { return name_of(one).size(); });
  const auto is_part = [&](std::size_t one) { return contains(name_of(longest), name_of(one)); };
  return std::ranges::all_of(named, is_part) ? std::optional(longest) : std::nullopt;
}

}  // namespace kaktus
