#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "harness/stress/inputs.hpp"
#include "harness/stress/tested_program.hpp"

namespace kaktus {

struct SearchOptions {
  std::uint64_t seed = 0;
  std::optional<std::size_t> count;
  std::optional<Duration> time;
  std::vector<const Family*> families;  // empty for all
  std::vector<Case> first;              // run before the clock and the count start
  std::size_t jobs = 1;
  std::function<bool(std::string_view input)> avoids;
  std::function<void()> before_drawing;  // outside the clock
  Teachers teachers;
  std::function<void(std::size_t cases_run)> on_progress;
};

// An input on which the solution failed.
struct Finding {
  CaseData data;
  Evaluation evaluation;
  // By a fresh process under the real limits. Waiting out a limit is put off until the input is small.
  bool confirmed = false;
  std::string family;
  std::size_t number = 0;  // from 1 among the drawn inputs; 0 for a stored case
  std::uint64_t seed = 0;  // from which the family made it
  std::string stored_name;
};

// Runs numbered inputs on many threads. The failure with the lowest number comes first, so the number of
// threads changes nothing.
class Search {
 public:
  Search(TestedProgram& program, SearchOptions options);

  // Goes on from where it was; nothing once the budget is spent.
  std::optional<Finding> next_failure();

  std::size_t cases_run() const { return finished_; }
  std::size_t stored_run() const { return stored_started_; }
  // Those of cases_run() that the reference doubted.
  std::size_t cases_doubted() const { return doubted_; }
  // The smallest guessed input beyond the samples on which it was slow. That is no failure, since the bounds
  // are not known.
  const std::string& slow_guess() const { return slow_guess_; }
  Duration time_spent() const { return spent_; }
  bool has_left_out_large_inputs() const { return left_out_large_; }
  const InputStream& inputs() const { return inputs_; }

 private:
  using Clock = std::chrono::steady_clock;

  void run_on_all_threads(const std::function<void()>& task);
  void work_on_stored();
  void work(Clock::time_point started);
  bool is_out_of_time(Clock::time_point started);
  std::optional<Finding> try_planned(std::size_t number, const std::function<DrawnInput()>& draw);
  std::optional<Finding> try_drawn(std::size_t number, const DrawnInput& drawn);
  void note_slow_guess(const std::string& input);
  std::optional<Finding> try_input(std::size_t number, const DrawnInput& drawn);
  Evaluation after_warm_failure(const CaseData& data, const Evaluation& warm);

  TestedProgram& program_;
  SearchOptions options_;
  InputStream inputs_;
  std::mutex mutex_;
  std::map<std::size_t, Finding> failures_;
  std::size_t stored_started_ = 0;
  std::size_t started_ = 0;
  std::size_t finished_ = 0;
  std::size_t doubted_ = 0;
  std::string slow_guess_;
  Duration spent_{};
  bool abandoned_ = false;
  bool left_out_large_ = false;
  bool may_put_off_ = true;
};

}  // namespace kaktus
