#pragma once

#include <string_view>

#include "harness/described/scanner.hpp"

namespace kaktus::described {

// Goes through the items, and has each read by its kind. All of it throws BrokenRule.
class Reader {
 public:
  Reader(const Items& described, Source& from, Fields* fields)
      : items(described), source(from), kept(fields), known(items.size()), keys(items.size()) {}

  void read_block(std::size_t begin, std::size_t end);
  void read_item(std::size_t index);

  std::size_t size_of(const Item& item, const Formula& formula) const;
  // Rows and blocks that take no text are the only work that the size of the input does not bound.
  void count_if_empty(std::size_t position_before);

  const Items& items;
  Source& source;
  Fields* kept;                    // may be null
  Numbers known;                   // of a sum: its total so far
  std::vector<Numbers> keys;       // the latest cells of each item that is a key
  std::vector<std::size_t> lines;  // of the rows of the latest table or graph
  std::size_t line_before_block = 0;

 private:
  std::size_t empty_parts_ = 0;
};

Fields read_input(const Items& items, std::string_view input, Form form = Form::exact);
void check_input(const Items& items, std::string_view input);

}  // namespace kaktus::described
