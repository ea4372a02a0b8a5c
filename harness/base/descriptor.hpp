#pragma once

#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>

namespace kaktus {

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

// Any user who holds an end may open it again, as a program does through /dev/stdout.
Pipe make_pipe();

Descriptor memory_file();

// A file in memory that holds `bytes` for good, positioned at its start.
Descriptor sealed_memory_file(std::string_view bytes);

// `name` is for the error message.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

}  // namespace kaktus
