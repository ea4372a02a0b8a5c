#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

namespace kaktus {

// What is going on, on standard error: one line that is redrawn on a terminal, and a plain line every few
// seconds in a pipe. Any thread may update it.
class Progress {
 public:
  explicit Progress(const std::string& first_status);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // `status` is called only when its line is due.
  void update(const std::function<std::string()>& status);

 private:
  void show(const std::string& status);

  bool is_terminal_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace kaktus
