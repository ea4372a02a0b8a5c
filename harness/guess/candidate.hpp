#pragma once

#include "harness/guess/page.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::guess {

// A description, and what kaktus makes of it.
struct Drafted {
  std::string text;
  ProblemParts parts;
};

// One structure of the samples, described with more or less care.
struct Candidate {
  Structure structure;
  Drafted wide;    // as the user sees it
  Drafted close;   // a part of that, which keeps to all that the samples have in common
  Drafted higher;  // the same, with greater sizes and values
};

// The texts, and their lines as the structures read them.
struct Samples {
  std::vector<std::string> texts;
  std::vector<Lines> lines;
  std::vector<std::size_t> answer_lines;
};

// Nothing where the notation cannot say it, so that a sample would be invalid.
std::optional<Candidate> candidate_of(const Structure& structure, const Samples& samples, Evidence evidence);

// The slots that count blocks which each have one line of the answer.
std::set<Slot> counts_of_cases(const Structure& structure, const Samples& samples);

// Takes those of the families in turn that a guess draws from.
std::string draw(const Drafted& drafted, Random& random, std::size_t index);

}  // namespace kaktus::guess
