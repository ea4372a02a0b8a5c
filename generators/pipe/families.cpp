#include "generators/pipe/families.hpp"

#include "generators/pipe/random_maps.hpp"

namespace kaktus::pipe_problem {
namespace {

constexpr bool small = true;

Family family(const char* name, const char* description, Maps (*make)(Random&, std::size_t),
              bool is_small = false) {
  return {name, description, [make](Random& random, std::size_t index) { return write(make(random, index)); },
          is_small};
}

}  // namespace

std::vector<Family> families() {
  return {
      family("tiny", "one random map of 5×5 to 7×7", tiny, small),
      family("uniform", "any size, with every type equally likely", uniform),
      family("connected", "networks in which every cell is joined to every other", connected),
      family("largest", "50 maps of 50×50, rich in crosses", largest),
  };
}

}  // namespace kaktus::pipe_problem
