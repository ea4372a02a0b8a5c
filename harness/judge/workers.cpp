#include "harness/judge/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "harness/base/interrupt.hpp"
#include "harness/sandbox/cores.hpp"

namespace kaktus {

void run_workers(std::size_t count, const std::function<void()>& work) {
  // Starting from where the scheduler put us keeps several kaktus processes off one core.
  const int first_core = ::sched_getcpu();
  std::mutex mutex;
  std::exception_ptr first_error;
  const auto worker = [&](std::size_t number) {
    try {
      const CorePin pin(first_core, number);
      work();
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!first_error) first_error = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t number = 1; number < count; ++number) threads.emplace_back(worker, number);
    worker(0);
  }
  if (first_error) std::rethrow_exception(first_error);
}

void for_each_in_parallel(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  run_workers(std::min(count, jobs), [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        throw_if_interrupted();
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace kaktus
