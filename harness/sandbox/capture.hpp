#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "harness/sandbox/sandbox.hpp"

namespace kaktus {

// Collects what arrives on a pipe, in bounded memory.
class Collector {
 public:
  // Keeps the first `head_bytes` and the last `tail_bytes`.
  Collector(std::size_t head_bytes, std::size_t tail_bytes)
      : head_bytes_(head_bytes), tail_bytes_(tail_bytes) {}

  // Reads once; false when nothing came.
  bool read_from(int descriptor);
  bool overflowed() const { return !tail_.empty(); }
  std::size_t bytes_read() const { return bytes_read_; }
  std::string take();

 private:
  std::size_t head_bytes_;
  std::size_t tail_bytes_;
  std::string head_;
  std::string tail_;
  std::size_t bytes_read_ = 0;
  bool has_gap_ = false;
};

// Keeps both ends of standard error: a compiler's or Java's first words matter, and Python's last.
Collector errors_collector();

struct Capture {
  Facts facts;
  std::string output;
  bool output_overflowed = false;  // the program was stopped for it, and `output` is the start
  std::string errors;
  bool printed_to_the_end = false;  // output came in the last quarter of the run
  std::size_t error_bytes = 0;      // of which `errors` may be only the ends
};

// Runs a program to its end on `input`.
Capture run_and_capture(Sandbox& sandbox, const Command& command, std::string_view input,
                        std::size_t max_output_bytes, Collector errors = errors_collector());

}  // namespace kaktus
