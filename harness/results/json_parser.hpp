#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace kaktus {

// Text that is not JSON, or is past the limits of docs/limits.md, is a UsageError.
nlohmann::ordered_json parse_json(std::string_view text);

}  // namespace kaktus
