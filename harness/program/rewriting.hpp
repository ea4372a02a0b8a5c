#pragma once

#include <string>
#include <string_view>

namespace kaktus {

// Builds a copy of a source with some stretches replaced, in order.
class Rewriting {
 public:
  explicit Rewriting(std::string_view source) : rest_(source) {}

  void replace(const char* from, const char* to, std::string_view text) {
    if (from < rest_.data()) return;
    done_.append(rest_.data(), from).append(text);
    rest_.remove_prefix(static_cast<std::size_t>(to - rest_.data()));
  }
  void replace(std::string_view stretch, std::string_view text) {
    replace(stretch.data(), stretch.data() + stretch.size(), text);
  }
  std::string finish() { return done_.append(rest_); }

 private:
  std::string_view rest_;
  std::string done_;
};

}  // namespace kaktus
