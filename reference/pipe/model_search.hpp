#pragma once

#include "reference/pipe/mistake.hpp"

namespace kaktus::pipe_problem {

// Searches the maps of one input in turn as a solution with a mistake does, with whatever it fails to reset.
class ModelSearch {
 public:
  explicit ModelSearch(const Mistake& mistake) : mistake_(mistake) {}

  grid::Spread search(const Map& given);

 private:
  bool is(Slip slip) const { return mistake_.slip == slip; }
  Map as_understood(Map map);
  bool joined(const Map& map, const grid::Move& move) const;
  void add_leftovers(grid::Spread& found, const Map& map) const;
  void remember(const grid::Spread& found, int hours);

  const Mistake& mistake_;
  grid::Board old_pipes_{largest_size, no_pipe};
  grid::Grid<char> old_marks_{largest_size, 0};
  std::vector<Cell> old_queue_;
};

}  // namespace kaktus::pipe_problem
