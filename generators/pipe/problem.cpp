#include "generators/pipe/problem.hpp"

#include "generators/pipe/families.hpp"
#include "generators/pipe/mutate.hpp"
#include "generators/pipe/shrinker.hpp"
#include "reference/pipe/faults.hpp"
#include "reference/pipe/picture.hpp"
#include "reference/pipe/solver.hpp"

namespace kaktus::pipe_problem {

ProblemParts parts() {
  return {
      .validate = [](std::string_view input) { parse(input); },
      .tidy = [](std::string_view input) { return write(parse(input, common::Form::as_typed)); },
      .solve = [](std::string_view input) { return solve(parse(input)); },
      .draw = [](std::string_view input) { return draw(parse(input)); },
      .locate = [](std::string_view input, std::size_t line) { return locate(parse(input), line); },
      .mutate = [](std::string_view input, Random& random) { return write(mutated(parse(input), random)); },
      .families = families(),
      .faults = known_faults(),
      .shrinker = shrinker(),
  };
}

}  // namespace kaktus::pipe_problem
