#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kaktus::common {

enum class Form {
  exact,     // single spaces, "\n" after every line, and nothing else
  as_typed,  // any line ends, spacing and blank lines, and a byte-order mark
};

// Reads an input line by line. Every mistake is an InvalidInput that names the line and the rule. It keeps
// no more than it is asked for, so junk of any size costs no memory.
class Reader {
 public:
  Reader(std::string_view text, Form form);

  // Without white space at its ends. A complaint reads "expected <expected>, ...".
  std::string_view next_line(std::string_view expected);
  // The next line, which must have `count` words.
  std::vector<std::string_view> words(std::size_t count, std::string_view expected);
  // A word for each of `names`, such as "R C".
  std::vector<std::string_view> fields(std::string_view names);
  int number(std::string_view word, std::string_view name, int low, int high) const;
  void expect_end();

  // Of the line that was read last.
  std::size_t line_number() const { return line_number_; }
  Form form() const { return form_; }

 private:
  std::string_view take_any_line();
  void check_spacing(std::string_view line) const;

  std::string_view rest_;
  Form form_;
  std::size_t line_number_ = 0;
};

[[noreturn]] void reject(std::size_t line, std::string_view rule);
// The start of a piece of input, fit for a complaint.
std::string excerpt(std::string_view text);

}  // namespace kaktus::common
