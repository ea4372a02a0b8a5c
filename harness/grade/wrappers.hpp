#pragma once

#include "harness/grade/download.hpp"

namespace kaktus {

// The level of a download at which each file or folder is one student's.
struct ClassLevel {
  std::string name;  // of the folder or zip that holds it
  Members members;
  Members papers;  // the course's own files, such as a README
};

// Goes down through any folder or zip that holds the whole class and nothing else.
ClassLevel unwrap(Download& download, const fs::path& path);

// By a site's names, or by repositories, at any depth.
bool holds_several_students(const Members& files);

}  // namespace kaktus
