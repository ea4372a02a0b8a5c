#pragma once

#include <string>
#include <vector>

namespace kaktus {

// Starts one of kaktus's own executables with an empty environment, `input` as its standard input and no
// output. Returns its process id, for the caller to reap.
int start_process(const std::string& executable, const std::vector<std::string>& arguments, int input);

}  // namespace kaktus
