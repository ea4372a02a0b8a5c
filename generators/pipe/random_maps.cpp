#include "generators/pipe/random_maps.hpp"

namespace kaktus::pipe_problem {

Maps tiny(Random& random, std::size_t index) {
  const Size size = grid::random_size(random, min_side, random.pick(std::array{5, 5, 6, 7}));
  const int hours = random.between(1, random.pick(std::array{4, 8, 8, max_hours}));
  const int density = random.between(0, 60);
  return {starting_anywhere(
      index % 2 == 0 ? scattered_pipes(random, size, density) : network(random, size, density / 2), hours,
      random)};
}

Maps uniform(Random& random, std::size_t /*index*/) {
  Maps maps(1 + random.below(10));
  for (Map& map : maps) {
    const Size size = grid::random_size(random, min_side, max_side);
    const int hours = random.between(1, max_hours);
    map = starting_anywhere(scattered_pipes(random, size, 0), hours, random);
  }
  return maps;
}

Maps largest(Random& random, std::size_t /*index*/) {
  Maps maps(max_maps);
  for (Map& map : maps) {
    const int hours = random.between(max_hours - 5, max_hours);
    map = starting_anywhere(scattered_pipes(random, largest_size, random.between(30, 80)), hours, random);
  }
  return maps;
}

Maps connected(Random& random, std::size_t /*index*/) {
  Maps maps(10);
  for (Map& map : maps) {
    const Size size = grid::random_size(random, min_side, max_side);
    const int hours = random.between(5, max_hours);
    map = starting_anywhere(network(random, size, random.between(0, 20)), hours, random);
  }
  return maps;
}

}  // namespace kaktus::pipe_problem
