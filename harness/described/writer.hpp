#pragma once

#include <string>
#include <string_view>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// Writes an input in its exact form. It lays parts out as a Source expects them.
class Writer {
 public:
  void start_part();
  void end_part();
  void join_parts(bool are_glued);
  void end_joining();

  void space() { is_space_due_ = true; }
  void put(std::string_view word);
  void put(const Spelling& spelling, Number value);
  void put_symbol(char symbol) { opened() += symbol; }
  // A part of its own.
  void put_literal(std::string_view literal);

  // An empty one for a block that may yet be moved or thrown away.
  Writer for_block() const;
  void put_block(std::string_view block);
  bool is_joining() const { return joinings_ > 0; }

  std::string text;

 private:
  std::string& opened() {
    if (is_space_due_) text += ' ';
    is_space_due_ = false;
    has_glued_a_part_ = true;
    return text;
  }

  int joinings_ = 0;
  bool is_gluing_ = false;
  bool has_glued_a_part_ = false;
  bool is_space_due_ = false;
};

}  // namespace kaktus::described
