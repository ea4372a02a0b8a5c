#pragma once

#include <functional>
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

// What a reader asks for the values of an input. Only a source that reads text cares for lines.
class Source {
 public:
  virtual ~Source() = default;

  virtual Number value(const std::string& name, const Spelling& spelling, Bounds bounds) = 0;
  // Its place among the table's symbols.
  virtual Number symbol(const Item& table) = 0;
  // The length of a table of one row, where the input does not state it.
  virtual Number measure(const Item& table, Bounds bounds) = 0;
  // Whether a repeat whose count is not stated goes on, after so many blocks.
  virtual bool has_block(const Item& repeat, Number blocks, Bounds bounds) = 0;
  // Has one of the forms read, by its number from 1. `opening_of` gives the text that a form starts with.
  virtual void choose_form(const Item& choice, Number forms,
                           const std::function<std::string_view(Number)>& opening_of,
                           const std::function<void(Number)>& read) = 0;

  // A part has a line of its own, unless parts are joined. Glued ones have not even a space between them.
  virtual void start_part(const std::string& /*name*/, bool /*is_empty*/) {}
  virtual void end_part(const std::string& /*name*/) {}
  virtual void join_parts(const std::string& /*name*/, bool /*are_glued*/) {}
  virtual void end_joining(const std::string& /*name*/) {}
  virtual void text(const std::string& /*literal*/) {}
  virtual bool is_line_over() const { return false; }
  virtual std::size_t line_number() const { return 0; }
  // It changes whenever something is read.
  virtual std::size_t position() const = 0;

  [[noreturn]] void fail(const std::string& rule) const { reject(line_number(), rule); }
};

}  // namespace kaktus::described
