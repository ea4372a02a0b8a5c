#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "harness/problem/problem.hpp"
#include "harness/stress/learner.hpp"

namespace kaktus {

struct DrawnInput {
  CaseData data;
  const Family* family = nullptr;  // none for a stored case
  std::uint64_t seed = 0;
  bool has_passed = false;  // already, in a watched run
};

// The seed of a family's input number `index` in a search from `seed`.
std::uint64_t case_seed_of(const Family& family, std::uint64_t seed, std::size_t index);

// Stands for inputs that a search made by changing earlier ones.
const Family& learned_family();

// What a search may learn from: a solution, and then the reference.
struct Teachers {
  Watchers* watchers = nullptr;
  bool first_is_under_test = false;  // so its watched runs stand for the search's own
};

// Remembers hashes in fixed memory. When crowded, it takes some new ones for seen.
class SeenSet {
 public:
  bool add(std::string_view text, std::uint64_t salt = 0);

 private:
  std::vector<bool> bits_ = std::vector<bool>(std::size_t{1} << 22U);
};

// The inputs of a search, in an order that only the seed decides.
//
// Small families go first and keep most turns. Every other family gets its turns early, so that a slow
// solution meets them too, and keeps the turn while it brings answers that were not seen before.
class InputStream {
 public:
  // With no `families` it draws from all.
  InputStream(const Problem& problem, const std::vector<const Family*>& families, std::uint64_t seed);

  // It passes over guessed inputs that the reference doubts, unless they go on and on.
  DrawnInput next();
  // Only this needs a lock. Where programs make and answer the input, they run in the function that it
  // returns, and so no answer steers the turns.
  std::function<DrawnInput()> plan();

  void keep_to_small_families();
  // From then on, a long search has spells in which it learns from these.
  void learn_from(const Teachers& teachers, std::size_t jobs) {
    teachers_ = teachers;
    jobs_ = jobs;
  }
  // A guess may allow few inputs. Once all have come, they only repeat.
  bool is_exhausted() const { return is_exhausted_; }

  // For runs that are slow: every family gets a turn after the first few inputs.
  void hurry() { hurries_ = true; }

  std::vector<std::string> families_drawn() const { return families_with(true); }
  std::vector<std::string> families_not_drawn() const { return families_with(false); }
  bool has_seen_an_answer() const { return has_seen_an_answer_; }
  std::size_t distinct_inputs_of_programs() const { return distinct_inputs_; }
  std::size_t distinct_answers() const { return distinct_answers_; }

 private:
  struct Source {
    const Family* family;
    std::size_t drawn = 0;
  };

  std::vector<std::string> families_with(bool had_a_turn) const;
  bool is_turn_of_learning();
  std::function<DrawnInput()> plan_by_learning();
  DrawnInput answer_learned(const Attainment& made);
  Source* source_out_of_turn();
  bool is_turn_of_large() const;
  DrawnInput next_small();
  DrawnInput next_large();
  std::function<DrawnInput()> plan_for_programs();
  std::function<DrawnInput()> plan_for_guess();
  Source& next_small_source();
  DrawnInput draw(Source& source);
  void count(const DrawnInput& drawn);
  bool note_answer(const std::string& answer);

  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Source> small_;
  std::vector<Source> large_;
  std::vector<Source> periodic_;
  Teachers teachers_;
  std::size_t jobs_ = 1;
  std::deque<SharedAttainment> learned_inputs_;
  std::optional<Learner> learner_;
  std::size_t learned_ = 0;
  std::size_t number_ = 0;
  std::size_t small_turns_ = 0;
  std::size_t large_turns_ = 0;

  std::size_t streak_ = 0;
  std::size_t since_new_shape_ = 0;
  std::size_t distinct_answers_ = 0;
  std::size_t distinct_inputs_ = 0;
  bool hurries_ = false;
  bool is_exhausted_ = false;
  bool has_seen_an_answer_ = false;
  std::mutex counts_mutex_;
  SeenSet inputs_;
  SeenSet answers_;
  SeenSet answer_words_;
  SeenSet shapes_;
};

}  // namespace kaktus
