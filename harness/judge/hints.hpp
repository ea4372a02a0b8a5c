#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kaktus {

// Names a mistake in how a wrong output is written rather than in what it computes. The sentence quotes
// neither the answer nor the output, so it gives no secret case away.
std::optional<std::string> output_mistake(std::string_view answer, std::string_view output);

}  // namespace kaktus
