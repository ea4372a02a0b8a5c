#pragma once

// Arrays, matrices and grids, with what all their samples keep.

#include "harness/guess/values.hpp"

namespace kaktus::guess {

// The values of one array in each of its samples, or the rows of a table.
using Instances = std::vector<Lines>;

struct TableSizes {
  std::string rows;  // empty for an array
  std::string columns;
};

// Its keys, after its name. `length` is as the description writes it.
std::string keys_of_array(Page& page, const Column& column, const Instances& instances,
                          const std::string& length, const std::string& name);

// The part for an array that is the parent of each vertex of a tree, if it is one.
std::optional<std::string> parents_part(Page& page, const Instances& instances, const Size& length);

// Whether each row of a table keeps something of its own, as an order.
bool are_arrays(const Column& cells, const Instances& instances);

// The part for rows of numbers or symbols. Each row of a grid is one word, or else has a word for each cell.
std::string table_part(Page& page, const Column& cells, const Instances& instances, const TableSizes& sizes,
                       bool is_spaced);

}  // namespace kaktus::guess
