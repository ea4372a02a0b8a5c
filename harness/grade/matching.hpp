#pragma once

#include <optional>
#include <string>
#include <vector>

// Which of a student's programs solves which problem, from how each does on the samples of each.
namespace kaktus {

struct SampleFit {
  bool is_allowed = false;  // by the problem's languages and its pattern
  bool has_failed = false;  // it was kaktus that did
  std::size_t passed = 0;
  std::size_t cases = 0;  // 0 where it was not tried
  bool is_silent = false;
};

struct Contender {
  std::vector<SampleFit> fits;  // by problem
  std::optional<std::size_t> named_for;
  bool may_be_helper = false;
  std::optional<std::size_t> later_upload;  // the contender of the same name
};

struct Vacancy {
  bool is_filled = false;   // by an override or a pattern
  bool has_samples = true;  // else secret cases stand in, which must not choose among its own programs
};

struct Pairing {
  std::vector<std::size_t> contenders;  // several where the samples leave it open
  bool may_be_absent = false;           // there are too few for all the problems that they may solve
};

// One for each vacancy; empty for those that are filled.
std::vector<Pairing> pair_up(const std::vector<Contender>& contenders, const std::vector<Vacancy>& vacancies);

// The one of `problems` that a path names by whole words, such as 1 for "src/my_sum.py" and {"max", "sum"}.
std::optional<std::size_t> problem_named_by(const std::string& path,
                                            const std::vector<std::string>& problems);

}  // namespace kaktus
