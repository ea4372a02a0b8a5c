#pragma once

#include "harness/problem/problem.hpp"

// Makes a setter's programs the parts of a problem.
namespace kaktus {

// "{seed}" among `arguments` stands for the seed, which otherwise comes last.
Family family_of(const std::string& name, const SharedProgram& generator, Words arguments);

// On top of a validator that the problem has: its families then draw until this one agrees too. A problem
// without a shrinker gets that for any text.
void add_validator(Problem& problem, const Validator& validator);

// Its name is that of its file, and its lesson the comment at its top.
KnownFault fault_of(const SharedProgram& wrong_solution);

// Makes the family pass over inputs that the validator refuses.
void draw_until_valid(Family& family, const Validator& validator);

}  // namespace kaktus
