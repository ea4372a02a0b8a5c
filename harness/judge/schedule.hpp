#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace kaktus {

// The work on one submission: a start, cases in any order and on any thread, and an end.
class Job {
 public:
  enum class Then { go_on, skip_later_cases, again_alone };

  virtual ~Job() = default;
  // Returns the number of cases to run.
  virtual std::size_t prepare() = 0;
  // `alone` says that nothing else runs meanwhile.
  virtual Then run_case(std::size_t index, bool alone) = 0;
  virtual void finish() = 0;
};

// Runs `count` jobs on `workers` threads. A job is made only when a worker has nothing else to do, so few
// exist at once however many there are.
void run_jobs(std::size_t count, std::size_t workers,
              const std::function<std::unique_ptr<Job>(std::size_t)>& make_job);

}  // namespace kaktus
