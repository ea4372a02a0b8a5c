#pragma once

#include <cstddef>
#include <functional>

namespace kaktus {

// Runs `work` on `count` threads, the caller's among them, each kept on a core. Waits for all, then rethrows
// the first exception.
void run_workers(std::size_t count, const std::function<void()>& work);

// Calls `work` for each index below `count`, starting them in order. An exception stops the rest.
void for_each_in_parallel(std::size_t count, std::size_t jobs,
                          const std::function<void(std::size_t index)>& work);

}  // namespace kaktus
