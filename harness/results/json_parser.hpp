#pragma once

#include <functional>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace kaktus {

using JsonItemTaker =
    std::function<void(const nlohmann::ordered_json& top_so_far, nlohmann::ordered_json item)>;

// Text that is not JSON, or is past the limits of docs/limits.md, is a UsageError. The items of the top's
// `list` go to `take` and not into the tree, which would take many times the memory of their text.
nlohmann::ordered_json parse_json(std::string_view text, std::string_view list = "",
                                  const JsonItemTaker& take = {});

}  // namespace kaktus
