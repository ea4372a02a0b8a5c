#include "harness/judge/schedule.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>

#include "harness/base/interrupt.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

class Schedule {
 public:
  using MakeJob = std::function<std::unique_ptr<Job>(std::size_t)>;

  Schedule(std::size_t count, std::size_t workers, const MakeJob& make_job)
      : count_(count), is_single_(workers == 1), make_job_(make_job) {}

  void work() {
    std::unique_lock lock(mutex_);
    while (!abandoned_) {
      if (do_one_task(lock)) {
        changed_.notify_all();
      } else if (busy_ == 0) {
        return;
      } else {
        changed_.wait(lock);
      }
    }
  }

 private:
  struct Open {
    std::unique_ptr<Job> job;
    std::size_t end = 0;
    std::size_t next = 0;
    std::size_t unsettled = 0;
  };
  using Place = std::list<Open>::iterator;
  using Lock = std::unique_lock<std::mutex>;

  bool do_one_task(Lock& lock) {
    if (!lone_runs_.empty()) {
      if (busy_ > 0) return false;
      const auto [place, index] = lone_runs_.front();
      run_case(lock, place, index, true);
      lone_runs_.pop_front();
      return true;
    }
    for (auto place = open_.begin(); place != open_.end(); ++place) {
      if (place->next < place->end) {
        ++place->unsettled;
        run_case(lock, place, place->next++, is_single_);
        return true;
      }
      if (place->unsettled == 0) {
        std::unique_ptr<Job> job = std::move(place->job);
        open_.erase(place);
        unlocked(lock, [&] { std::unique_ptr(std::move(job))->finish(); });
        return true;
      }
    }
    return open_next_job(lock);
  }

  bool open_next_job(Lock& lock) {
    if (opened_ == count_) return false;
    const std::size_t number = opened_++;
    Open open;
    unlocked(lock, [&] {
      open.job = make_job_(number);
      open.end = open.job->prepare();
    });
    open_.push_back(std::move(open));
    return true;
  }

  void run_case(Lock& lock, Place place, std::size_t index, bool alone) {
    Job::Then then = Job::Then::go_on;
    if (index < place->end) unlocked(lock, [&] { then = place->job->run_case(index, alone); });
    if (then == Job::Then::again_alone) return lone_runs_.push_back({place, index});
    if (then == Job::Then::skip_later_cases) place->end = std::min(place->end, index + 1);
    --place->unsettled;
  }

  template <typename Task>
  void unlocked(Lock& lock, Task task) {
    ++busy_;
    lock.unlock();
    try {
      throw_if_interrupted();
      task();
    } catch (...) {
      lock.lock();
      abandoned_ = true;
      changed_.notify_all();
      throw;
    }
    lock.lock();
    --busy_;
  }

  std::size_t count_;
  bool is_single_;
  const MakeJob& make_job_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Open> open_;
  std::deque<std::pair<Place, std::size_t>> lone_runs_;
  std::size_t opened_ = 0;
  std::size_t busy_ = 0;
  bool abandoned_ = false;
};

}  // namespace

void run_jobs(std::size_t count, std::size_t workers,
              const std::function<std::unique_ptr<Job>(std::size_t)>& make_job) {
  Schedule schedule(count, workers, make_job);
  run_workers(workers, [&] { schedule.work(); });
}

}  // namespace kaktus
