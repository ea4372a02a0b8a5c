#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kaktus {

// Advice, where an output differs from the answer in a way that suggests that both are right.
std::optional<std::string> sign_of_other_answers(std::string_view answer, std::string_view output);

}  // namespace kaktus
