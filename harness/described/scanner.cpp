#include "harness/described/scanner.hpp"

#include <utility>

#include "harness/described/spelling.hpp"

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

void Scanner::start_part(const std::string& name, bool is_empty) {
  is_at_joined_part_ = joinings_ > 0;
  if (joinings_ == 0) start_line(name, is_empty);
}

void Scanner::end_part(const std::string& name) {
  if (joinings_ == 0 && !is_line_over())
    fail("expected the end of the line after " + name + ", found " + shown(line_.substr(at_)));
}

void Scanner::join_parts(const std::string& name, bool are_glued) {
  start_part(name, form_ == Form::exact);
  ++joinings_;
  is_gluing_ = are_glued;
  has_glued_a_part_ = false;
}

void Scanner::end_joining(const std::string& name) {
  --joinings_;
  is_gluing_ = false;
  end_part(name);
  end_word(name);
}

void Scanner::end_word(const std::string& name) const {
  if (!is_gluing_ && !is_line_over() && line_[at_] != ' ')
    fail("expected a space after " + name + ", found " + shown(line_.substr(at_)));
}

std::string_view Scanner::next_joined() const {
  const bool follows_at_once = at_ == 0 || is_line_over() || (is_gluing_ && has_glued_a_part_);
  return line_.substr(follows_at_once ? at_ : at_ + 1);
}

void Scanner::take_space(const std::string& name) {
  if (is_line_over()) fail("expected " + name + ", but the line ends");
  const bool follows_at_once = std::exchange(is_at_joined_part_, false) && is_gluing_ && has_glued_a_part_;
  has_glued_a_part_ = true;
  if (at_ == 0 || follows_at_once) return;
  // No line ends with a space, so something follows this one.
  if (line_[at_] != ' ') fail("expected a space before " + name + ", found " + shown(line_.substr(at_)));
  if (line_[++at_] == ' ') fail("single spaces must separate the values");
}

Number Scanner::value(const std::string& name, const Spelling& spelling, Bounds bounds) {
  take_space(name);
  const std::string_view rest = line_.substr(at_);
  const std::string_view word = rest.substr(0, is_gluing_ ? length_of_value(spelling, rest) : rest.find(' '));
  at_ += word.size();
  const std::optional<Number> found = value_of(spelling, word);
  if (!found || !bounds.holds(*found))
    fail(name + " must be " + values_in_words(spelling, bounds) + ", not " + shown(word));
  if (form_ == Form::exact && !is_spelt_exactly(spelling, *found, word))
    fail(name + " must be written as " + spelt(spelling, *found) + ", not " + shown(word));
  return *found;
}

Number Scanner::symbol(const Item& table) {
  const bool is_free = form_ == Form::loose && joinings_ == 0;
  if (is_at_joined_part_ || (is_free ? line_[at_] == ' ' : table.has(spaced))) take_space(table.name);
  const std::string& symbols = table.symbols;
  const auto found = std::find(symbols.begin(), symbols.end(), line_[at_]);
  if (found == symbols.end())
    fail(table.name + " may hold only the symbols \"" + symbols + "\", not " + shown(line_.substr(at_, 1)));
  ++at_;
  return found - symbols.begin();
}

void Scanner::text(const std::string& literal) {
  if (literal.empty()) return;
  const std::string name = shown(literal);
  take_space(name);
  if (line_.substr(at_, literal.size()) != literal)
    fail("expected " + name + ", found " + shown(line_.substr(at_)));
  at_ += literal.size();
  end_word(name);
}

Number Scanner::measure(const Item& table, Bounds bounds) {
  Scanner ahead = *this;
  if (joinings_ == 0) {
    if (bounds.low <= 0 && (rest_.empty() || rest_.front() == '\n')) return 0;
    ahead.start_line(table.name, false);
  }
  std::string_view row = joinings_ == 0 ? ahead.line_ : next_joined();
  if (joinings_ > 0 && !table.has(spaced))
    row = row.substr(0, is_gluing_ ? row.find_first_not_of(table.symbols) : row.find(' '));
  if (row.empty()) return 0;
  const Number spaces = std::count(row.begin(), row.end(), ' ');
  return table.has(spaced) ? spaces + 1 : static_cast<Number>(row.size()) - spaces;
}

bool Scanner::has_block(const Item& repeat, Number /*blocks*/, Bounds /*bounds*/) {
  const std::string& sentinel = repeat.text;
  if (joinings_ > 0) {
    const std::string_view next = next_joined();
    const bool is_at_sentinel =
        repeat.has(has_text) && next.substr(0, next.find(' ', sentinel.size())) == sentinel;
    return !next.empty() && !is_at_sentinel;
  }
  const bool skips_blanks = form_ == Form::loose && !(repeat.has(has_text) && sentinel.empty());
  const std::string_view next =
      rest_.substr(skips_blanks ? std::min(rest_.find_first_not_of('\n'), rest_.size()) : 0);
  return !next.empty() && !(repeat.has(has_text) && next.substr(0, next.find('\n')) == sentinel);
}

// The form that gets farthest is most likely the one that was meant.
void Scanner::choose_form(const Item& choice, Number forms,
                          const std::function<std::string_view(Number)>& opening_of,
                          const std::function<void(Number)>& read) {
  const Scanner start = *this;
  // An exception costs as much as reading many lines, so forms that start otherwise are passed over at first.
  const std::string_view next = joinings_ > 0 ? next_joined() : rest_;
  for (Number form = 1; form <= forms && form_ == Form::exact; ++form) {
    try {
      if (const std::string_view opening = opening_of(form); next.substr(0, opening.size()) == opening)
        return read(form);
    } catch (const BrokenRule&) {
      *this = start;
    }
  }
  std::size_t farthest = 0;
  std::string objection;
  for (Number form = 1; form <= forms; ++form) {
    try {
      return read(form);
    } catch (const BrokenRule& rule) {
      if (objection.empty() || position() > farthest) objection = rule.what();
      farthest = std::max(farthest, position());
      *this = start;
    }
  }
  throw BrokenRule(objection + "; no other form of " + choice.name + " fits either");
}

void Scanner::end_input() {
  while (!rest_.empty()) {
    take_line();
    if (form_ == Form::exact || !line_.empty())
      fail("expected the end of the input, found " + (line_.empty() ? "a blank line" : shown(line_)));
  }
}

}  // namespace kaktus::described
