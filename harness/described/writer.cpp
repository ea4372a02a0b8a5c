#include "harness/described/writer.hpp"

#include <array>
#include <charconv>

#include "harness/described/spelling.hpp"

namespace kaktus::described {

void Writer::start_part() {
  is_space_due_ = is_joining() && !text.empty() && text.back() != '\n' && !(is_gluing_ && has_glued_a_part_);
}

void Writer::end_part() {
  if (!is_joining()) text += '\n';
}

void Writer::join_parts(bool are_glued) {
  ++joinings_;
  is_gluing_ = are_glued;
  has_glued_a_part_ = false;
}

void Writer::end_joining() {
  --joinings_;
  is_gluing_ = false;
  end_part();
}

void Writer::put(std::string_view word) {
  if (!word.empty()) opened() += word;
}

void Writer::put(const Spelling& spelling, Number value) {
  if (!spelling.is_plain()) return put(spelt(spelling, value));
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  put({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void Writer::put_literal(std::string_view literal) {
  start_part();
  put(literal);
  end_part();
}

Writer Writer::for_block() const {
  Writer block;
  block.joinings_ = joinings_;
  return block;
}

void Writer::put_block(std::string_view block) {
  start_part();
  put(block);
}

}  // namespace kaktus::described
