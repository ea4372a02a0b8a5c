#include "harness/described/reader.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_empty_parts = 1'000'000;

void read_whole(const Items& items, std::string_view input, Form form, Fields* kept) {
  Scanner scanner(input, form);
  Reader(items, scanner, kept).read_block(0, items.size());
  scanner.end_input();
}

}  // namespace

void Reader::read_block(std::size_t begin, std::size_t end) {
  const std::size_t line_before = source.line_number();
  for (std::size_t index = begin; index < end; index = items[index].end) {
    line_before_block = line_before;
    if (!items[index].has(is_form)) read_item(index);
  }
}

void Reader::read_item(std::size_t index) {
  const Item& item = items[index];
  // Its field stands before those of the items inside it.
  const std::size_t place = kept != nullptr ? kept->size() : 0;
  if (kept != nullptr) kept->emplace_back();
  Field field;
  field.item = index;
  item.read(*this, field);
  if (item.has(is_planned)) known[index] = field.number;
  if (item.has(is_key)) keys[index] = field.cells;
  if (kept == nullptr) return;
  if (item.has(is_unstated)) (*kept)[place - 1].number = known[index - 1];
  (*kept)[place] = std::move(field);
}

std::size_t Reader::size_of(const Item& item, const Formula& formula) const {
  const Number size = evaluate(formula, known);
  if (size < 0) source.fail(item.name + " cannot have a size of " + std::to_string(size));
  return static_cast<std::size_t>(size);
}

void Reader::count_if_empty(std::size_t position_before) {
  if (source.position() == position_before && ++empty_parts_ > max_empty_parts)
    source.fail("more than the limit of " + std::to_string(max_empty_parts) + " blocks are empty");
}

Fields read_input(const Items& items, std::string_view input, Form form) {
  Fields fields;
  fields.reserve(items.size());
  read_whole(items, input, form, &fields);
  return fields;
}

void check_input(const Items& items, std::string_view input) {
  read_whole(items, input, Form::exact, nullptr);
}

}  // namespace kaktus::described
