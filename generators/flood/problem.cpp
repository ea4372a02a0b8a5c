#include "generators/flood/problem.hpp"

#include "generators/flood/families.hpp"
#include "generators/flood/mutate.hpp"
#include "generators/flood/shrinker.hpp"
#include "reference/flood/faults.hpp"
#include "reference/flood/picture.hpp"
#include "reference/flood/solver.hpp"

namespace kaktus::flood_problem {

ProblemParts parts() {
  return {
      .validate = [](std::string_view input) { parse(input); },
      .tidy = [](std::string_view input) { return write(parse(input, common::Form::as_typed)); },
      .solve = [](std::string_view input) { return write_answer(solve_with_one_queue(parse(input))); },
      .draw = [](std::string_view input) { return draw(parse(input)); },
      .mutate = [](std::string_view input, Random& random) { return write(mutated(parse(input), random)); },
      .families = families(),
      .faults = known_faults(),
      .shrinker = shrinker(),
  };
}

}  // namespace kaktus::flood_problem
