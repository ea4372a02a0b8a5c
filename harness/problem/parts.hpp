#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/random.hpp"
#include "harness/results/verdict.hpp"

namespace kaktus {

// An input breaks the problem's rules. The message reads "line 3: <the rule>".
struct InvalidInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws InvalidInput.
using Validate = std::function<void(std::string_view input)>;

// The message of `validate`. Nothing for a valid input, and for any input where `validate` is empty.
inline std::optional<std::string> objection_of(const Validate& validate, std::string_view input) {
  try {
    if (validate) validate(input);
    return std::nullopt;
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

// A kind of input, named for what it exercises.
struct Family {
  std::string name;
  std::string description;
  // `index` numbers the family's inputs from 0, so that it can take its shapes in turn and cover them all
  // whatever the seed.
  std::function<std::string(Random& random, std::size_t index)> generate;
  // Its inputs are cheap to make and to run, so a search starts with them and tries far more of them.
  bool small = false;
  // Names the program that makes its inputs, if one does. That gets its seeds in a row, as from a shell loop.
  std::string program;
  std::function<void()> build;  // builds that program, so that the first input need not wait
  // Its owner has validated it, so a search asks the validator only about an input that fails.
  bool is_vetted = false;
  // If set, it stays out of a search's opening, and then has one turn in so many.
  std::size_t period = 0;
  // How many a set without a recipe takes; 0 for a few.
  std::size_t usual_count = 0;
};

// A family draws nothing that meets all the rules.
struct BarrenFamily : JudgeError {
  using JudgeError::JudgeError;
};

// It fits the int of any language.
inline std::uint64_t seed_for_program(std::uint64_t seed) {
  return seed % (std::uint64_t{1} << 31U);
}

// What a modelled solution does on one input.
struct Behaviour {
  std::optional<Verdict> failure;  // TLE, MLE or RE, when it gives no answer
  std::string output;
  std::uint64_t steps = 0;              // the work done, where the fault is that there is too much
  std::optional<std::uint64_t> queued;  // the most entries that this work holds at once, if the model can say

  // The work is left out, since nobody sees it.
  bool operator==(const Behaviour& other) const { return failure == other.failure && output == other.output; }
};

// A mistake that real solutions make.
struct KnownFault {
  std::string name;
  std::string lesson;  // one sentence for the student
  // Solutions with one mistake still differ, such as in their order of directions. A set catches the fault
  // only when it catches every variant.
  std::size_t variants = 1;
  std::function<Behaviour(std::string_view input, std::size_t variant)> model;
  // Its answers are right, and it only needs too much time or memory.
  bool only_slow = false;
  bool is_program = false;  // an example solution, which an audit judges as such
};

// Valid inputs near a given one, made on demand since a large input has thousands.
struct Steps {
  std::size_t count = 0;
  std::function<std::optional<std::string>(std::size_t index)> make;  // nothing where a step does not apply
};

struct Shrinker {
  // Compared in order, the most telling measure first. The search keeps only steps that lower it.
  std::function<std::vector<std::int64_t>(std::string_view input)> size;
  // Single changes, the boldest first.
  std::function<Steps(std::string_view input)> steps;
  // Changes of two things at once, for when no single change keeps the failure.
  std::function<Steps(std::string_view input)> double_steps;
};

// The ends of the ranges in a problem's input.
struct InputBounds {
  std::vector<std::string> names;  // "n = 1000"
  std::function<std::vector<std::size_t>(std::string_view input)> touched_by;
};

// What is code in a problem, all over bytes. Any part may be missing. All may be called from many threads,
// and all but `validate` and `tidy` take only valid inputs.
struct ProblemParts {
  // Throws InvalidInput unless the input is exactly right, down to spaces.
  Validate validate;
  // The exact form of an input as people type or save it. Throws InvalidInput.
  std::function<std::string(std::string_view input)> tidy;
  std::function<std::string(std::string_view input)> solve;
  std::function<std::string(std::string_view input)> draw;
  // What a line of the answer (from 1) is about, such as "map 3, at line 14 of the input"; may be empty.
  std::function<std::string(std::string_view input, std::size_t answer_line)> locate;
  // A valid input that differs a little.
  std::function<std::string(std::string_view input, Random& random)> mutate;
  // The promise that this answer shows its input to break, if any.
  std::function<std::optional<std::string>(std::string_view answer)> broken_promise;
  // Like `mutate`, with bolder changes.
  std::function<std::string(std::string_view input, Random& random)> vary;
  std::function<InputBounds()> bounds;
  std::vector<Family> families;
  // More of them, for a search among programs in which these numbers stand.
  std::function<std::vector<Family>(const std::vector<std::int64_t>& constants)> search_families;
  std::vector<KnownFault> faults;
  std::optional<Shrinker> shrinker;
};

// A problem that is compiled into kaktus. Its limits and recipe are in configs/problems/NAME.yaml.
struct BuiltIn {
  std::string name;
  ProblemParts (*parts)();
};

}  // namespace kaktus
