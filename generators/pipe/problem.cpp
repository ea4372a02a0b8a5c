#include "generators/pipe/problem.hpp"

#include "generators/pipe/families.hpp"
#include "reference/pipe/picture.hpp"
#include "reference/pipe/solver.hpp"

namespace kaktus::pipe_problem {

ProblemParts parts() {
  return {
      .validate = [](std::string_view input) { parse(input); },
      .tidy = [](std::string_view input) { return write(parse(input, grid::Form::as_typed)); },
      .solve = [](std::string_view input) { return solve(parse(input)); },
      .draw = [](std::string_view input) { return draw(parse(input)); },
      .locate = [](std::string_view input, std::size_t line) { return locate(parse(input), line); },
      .families = families(),
  };
}

}  // namespace kaktus::pipe_problem
