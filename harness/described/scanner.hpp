#pragma once

#include "harness/described/source.hpp"

namespace kaktus::described {

enum class Form {
  exact,
  loose,  // also takes blank lines, leading zeros, and spaces between symbols
};

// Takes an input apart into lines and words.
class Scanner final : public Source {
 public:
  Scanner(std::string_view text, Form form) : size_(text.size()), rest_(text), form_(form) {}

  Number value(const std::string& name, const Spelling& spelling, Bounds bounds) override;
  Number symbol(const Item& table) override;
  Number measure(const Item& table, Bounds bounds) override;
  bool has_block(const Item& repeat, Number blocks, Bounds bounds) override;
  void choose_form(const Item& choice, Number forms,
                   const std::function<std::string_view(Number)>& opening_of,
                   const std::function<void(Number)>& read) override;

  void start_part(const std::string& name, bool is_empty) override;
  void end_part(const std::string& name) override;
  void join_parts(const std::string& name, bool are_glued) override;
  void end_joining(const std::string& name) override;
  void text(const std::string& literal) override;
  bool is_line_over() const override { return at_ == line_.size(); }
  std::size_t line_number() const override { return line_number_; }
  std::size_t position() const override { return size_ - rest_.size() - (line_.size() - at_); }

  void end_input();

 private:
  void take_line();
  void start_line(const std::string& name, bool is_empty);
  void take_space(const std::string& name);
  void end_word(const std::string& name) const;
  // Of the line, from where the next of the joined parts would start.
  std::string_view next_joined() const;

  std::size_t size_;
  std::string_view rest_;
  Form form_;
  std::string_view line_;
  std::size_t at_ = 0;
  std::size_t line_number_ = 0;
  int joinings_ = 0;
  bool is_gluing_ = false;
  bool has_glued_a_part_ = false;
  bool is_at_joined_part_ = false;
};

}  // namespace kaktus::described
