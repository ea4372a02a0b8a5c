#pragma once

#include "harness/grade/marking.hpp"
#include "harness/grade/work.hpp"

namespace kaktus {

// Leaves to each problem of each work only the programs that may be its solution, by trying them on the
// samples.
void share_out_programs(const Assignment& assignment, const std::vector<Work*>& works, const Marker& marker);

}  // namespace kaktus
