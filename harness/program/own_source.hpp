#pragma once

#include "harness/program/submission.hpp"

namespace kaktus {

// A folder as read_submission takes it; or a file, with the headers and modules beside it that it names, such
// as testlib.h. Unlike a student's, a setter's programs share a folder.
Submission read_with_neighbours(const std::filesystem::path& path, const std::vector<Language>& languages);

}  // namespace kaktus
