#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// The message reads "line 3: <the rule>".
struct BrokenRule : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void reject(std::size_t line, const std::string& rule);

// Short, and in printable ASCII.
std::string shown(std::string_view text);

enum class Form {
  exact,
  loose,  // also takes blank lines, leading zeros, and spaces between symbols
};

// Takes an input apart into lines and words.
class Scanner {
 public:
  Scanner(std::string_view text, Form form) : rest_(text), form_(form) {}

  void start_line(const std::string& name, bool is_empty = false);
  // The number of words or symbols on the next line.
  std::size_t measure_line(const std::string& name, bool in_words, bool may_be_empty) const;
  Number number(const std::string& name, Bounds bounds);
  // Its place in `symbols`.
  Number symbol(const std::string& name, const std::string& symbols, bool is_spaced);
  bool is_line_over() const { return at_ == line_.size(); }
  void end_line(const std::string& name) const;
  void end_input();

  std::size_t line_number() const { return line_number_; }
  [[noreturn]] void fail(const std::string& rule) const { reject(line_number_, rule); }

 private:
  void take_line();
  void take_space(const std::string& name);

  std::string_view rest_;
  Form form_;
  std::string_view line_;
  std::size_t at_ = 0;
  std::size_t line_number_ = 0;
};

}  // namespace kaktus::described
