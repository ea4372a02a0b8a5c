#include "generators/flood/families.hpp"

#include "generators/flood/random_maps.hpp"

namespace kaktus::flood_problem {
namespace {

constexpr bool small = true;

Family family(const char* name, const char* description, Map (*make)(Random&, std::size_t),
              bool is_small = false) {
  return {name, description, [make](Random& random, std::size_t index) { return write(make(random, index)); },
          is_small};
}

}  // namespace

std::vector<Family> families() {
  return {
      family("tiny", "random maps up to 8×8", tiny, small),
      family("uniform", "any size, with everything placed at random", uniform),
      family("connected", "scattered rocks and water, with a way to a distant den", connected),
      family("largest", "the same on 50×50", largest),
  };
}

}  // namespace kaktus::flood_problem
