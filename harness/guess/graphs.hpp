#pragma once

#include "harness/guess/page.hpp"

namespace kaktus::guess {

// The part for a repeated line that is an edge, if it is one. `runs` are the rows of the repeat itself.
std::optional<std::string> graph_part(Page& page, const std::vector<Column>& columns,
                                      const std::vector<Row>& runs, const Size& count);

}  // namespace kaktus::guess
