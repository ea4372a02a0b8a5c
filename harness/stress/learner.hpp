#pragma once

#include <mutex>

#include "harness/stress/watchers.hpp"

namespace kaktus {

// An input that was watched.
struct Attainment {
  std::string input;
  const Family* family = nullptr;  // none where another input was changed
  std::uint64_t seed = 0;
  std::size_t index = 0;
  Watched watched;
};
using SharedAttainment = std::shared_ptr<const Attainment>;

struct LearningOptions {
  std::uint64_t seed = 0;
  std::vector<const Family*> families;  // that it starts from
  std::size_t opening_draws = 60;
  int percent_drawn = 10;  // afterwards
  std::size_t max_bytes = 2 * kib;
  Effort effort{2'000'000, std::chrono::seconds(1)};
};

// Keeps the input that is best at each feat, and changes those to do better. Many threads may share it; with
// one, only the seed decides its inputs.
class Learner {
 public:
  Learner(const Problem& problem, Watchers& watchers, LearningOptions options);

  // Makes a valid input, and learns from it. Null where this try gave none.
  SharedAttainment next();
  // As so many calls of next, but side by side, and the same for any number of jobs. None is null.
  std::vector<SharedAttainment> next_batch(std::size_t count, std::size_t jobs);
  // Sets records that new inputs must beat.
  SharedAttainment learn(Attainment made);
  // Each once.
  std::vector<SharedAttainment> record_holders() const;

 private:
  struct Record {
    double score = 0;
    SharedAttainment holder;
    std::size_t tries = 0;  // since it was set
  };

  struct Plan {
    std::size_t number;
    Random random;
    SharedAttainment parent;  // none for a draw
  };

  Plan plan();
  std::optional<Attainment> make(Plan& plan) const;
  SharedAttainment watch(std::optional<Attainment> made) const;
  SharedAttainment record(SharedAttainment shared);
  SharedAttainment choose_parent(Random& random);

  const Problem& problem_;
  Watchers& watchers_;
  LearningOptions options_;
  mutable std::mutex mutex_;
  std::map<Feat::Key, Record> records_;
  std::vector<Record*> all_records_;
  std::vector<Record*> open_comparisons_;  // whose sides have never been equal
  std::size_t number_ = 0;
};

}  // namespace kaktus
