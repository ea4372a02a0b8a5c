#include "harness/described/scanner.hpp"

#include <charconv>

namespace kaktus::described {

void reject(std::size_t line, const std::string& rule) {
  throw BrokenRule("line " + std::to_string(line) + ": " + rule);
}

std::string shown(std::string_view text) {
  constexpr std::size_t max_bytes = 40;
  constexpr std::string_view digits = "0123456789abcdef";
  std::string result = "\"";
  for (const char letter : text.substr(0, max_bytes)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~')
      result += letter;
    else
      result += {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
  }
  return result + (text.size() > max_bytes ? "...\"" : "\"");
}

void Scanner::take_line() {
  ++line_number_;
  const std::size_t end = rest_.find('\n');
  line_ = rest_.substr(0, end);
  at_ = 0;
  if (line_number_ == 1 && line_.substr(0, 3) == "\xef\xbb\xbf") fail("a byte-order mark is not allowed");
  if (line_.find('\0') != std::string_view::npos)
    fail("a zero byte: the file is UTF-16 or not text; save it as UTF-8");
  if (line_.find('\r') != std::string_view::npos)
    fail("a line must end with \\n alone, not with a carriage return");
  if (end == std::string_view::npos) fail("the last line must end with a newline");
  if (!line_.empty() && (line_.front() == ' ' || line_.back() == ' '))
    fail("a line must not start or end with a space");
  rest_.remove_prefix(end + 1);
}

void Scanner::start_line(const std::string& name, bool is_empty) {
  if (form_ == Form::loose && is_empty && rest_.substr(0, 1) != "\n") return;
  do {
    if (rest_.empty()) reject(line_number_ + 1, "expected " + name + ", but the input ends");
    take_line();
  } while (form_ == Form::loose && line_.empty() && !is_empty);
  if (line_.empty() && !is_empty) fail("expected " + name + ", found a blank line");
}

std::size_t Scanner::measure_line(const std::string& name, bool in_words, bool may_be_empty) const {
  if (may_be_empty && (rest_.empty() || rest_.front() == '\n')) return 0;
  Scanner ahead = *this;
  ahead.start_line(name);
  const auto spaces = static_cast<std::size_t>(std::count(ahead.line_.begin(), ahead.line_.end(), ' '));
  return in_words ? spaces + 1 : ahead.line_.size() - spaces;
}

void Scanner::take_space(const std::string& name) {
  if (is_line_over()) fail("expected " + name + ", but the line ends");
  if (at_ == 0) return;
  // No line ends with a space, so something follows this one.
  if (line_[at_] != ' ' || line_[++at_] == ' ') fail("single spaces must separate the values");
}

Number Scanner::number(const std::string& name, Bounds bounds) {
  take_space(name);
  const std::string_view word = line_.substr(at_, line_.find(' ', at_) - at_);
  at_ += word.size();
  Number value = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || stop != word.data() + word.size() || !bounds.holds(value)) {
    fail(name + " must be a whole number from " + std::to_string(bounds.low) + " to " +
         std::to_string(bounds.high) + ", not " + shown(word));
  }
  if (form_ == Form::exact && word.size() > 1 && word[word.front() == '-' ? 1 : 0] == '0')
    fail(name + " must be written as " + std::to_string(value) + ", not " + shown(word));
  return value;
}

Number Scanner::symbol(const std::string& name, const std::string& symbols, bool is_spaced) {
  if (form_ == Form::loose ? line_[at_] == ' ' : is_spaced) take_space(name);
  const auto found = std::find(symbols.begin(), symbols.end(), line_[at_]);
  if (found == symbols.end())
    fail(name + " may hold only the symbols \"" + symbols + "\", not " + shown(line_.substr(at_, 1)));
  ++at_;
  return found - symbols.begin();
}

void Scanner::end_line(const std::string& name) const {
  if (!is_line_over())
    fail("expected the end of the line after " + name + ", found " + shown(line_.substr(at_)));
}

void Scanner::end_input() {
  while (!rest_.empty()) {
    take_line();
    if (form_ == Form::exact || !line_.empty())
      fail("expected the end of the input, found " + (line_.empty() ? "a blank line" : shown(line_)));
  }
}

}  // namespace kaktus::described
