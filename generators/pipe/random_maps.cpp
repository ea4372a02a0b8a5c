#include "generators/pipe/random_maps.hpp"

namespace kaktus::pipe_problem {

Maps tiny(Random& random, std::size_t index) {
  const Size size = grid::random_size(random, min_side, random.pick(std::array{5, 5, 6, 7}));
  const int hours = random.between(1, random.pick(std::array{4, 8, 8, max_hours}));
  const int density = random.between(0, 60);
  const grid::Board pipes =
      index % 2 == 0 ? scattered_pipes(random, size, density) : network(random, size, density / 2);
  return {with_few_walks(starting_anywhere(pipes, hours, random))};
}

Maps uniform(Random& random, std::size_t /*index*/) {
  return several(1 + random.below(10), [&](std::size_t) {
    const Size size = grid::random_size(random, min_side, max_side);
    const int hours = random.between(1, max_hours);
    return starting_anywhere(scattered_pipes(random, size, 0), hours, random);
  });
}

Maps largest(Random& random, std::size_t /*index*/) {
  return several(max_maps, [&](std::size_t number) {
    grid::Board pipes = scattered_pipes(random, largest_size, random.between(30, 70));
    if (number + 1 < max_maps) return with_few_walks(starting_anywhere(pipes, max_hours, random));
    // The last answer depends on the last bytes of the input.
    paste(pipes, grid::Board({2, 2}, cross), {max_side - 2, max_side - 2});
    return with_few_walks({pipes, {max_side - 2, max_side - 2}, max_hours});
  });
}

Maps connected(Random& random, std::size_t /*index*/) {
  return several(20, [&](std::size_t) {
    const Size size = grid::random_size(random, min_side, 30);
    const int hours = random.between(5, max_hours);
    return with_few_walks(starting_anywhere(network(random, size, random.between(0, 20)), hours, random));
  });
}

}  // namespace kaktus::pipe_problem
