#pragma once

#include <string>
#include <string_view>

namespace kaktus {

// A unified diff from `before` to `after`, with `name` in both headers.
std::string unified_diff(const std::string& name, std::string_view before, std::string_view after);

// `after` is a change of `before`, which is the file `saved` decoded. This gives that change in the file's
// own bytes: its byte-order mark, and its comments in another encoding, stay as they are.
std::string in_saved_bytes(std::string_view saved, std::string_view before, std::string_view after);

}  // namespace kaktus
