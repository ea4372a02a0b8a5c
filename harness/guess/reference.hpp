#pragma once

#include "harness/guess/witness.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

// Says how the reference fails on one of the samples, if it does.
std::optional<std::string> fault_on_samples(const Problem& problem, const std::vector<CaseData>& samples);

// The problem's reference as a witness. From now on it gets little more time than the samples take, since an
// illegal input may make it hang.
guess::Reference as_witness(const Problem& problem, const std::vector<CaseData>& samples);

}  // namespace kaktus
