#pragma once

#include <map>

#include "harness/grade/download.hpp"

namespace kaktus {

// One of a student's files or folders.
struct Upload {
  Member file;            // under the path that it gets for the build
  std::string name;       // as the site has it, without what the site puts before every name
  std::string entry;      // its whole path in the download
  std::string attempt;    // where the site tells them apart
  std::string submitted;  // as the site records it
  bool late = false;
};

using Uploads = std::vector<Upload>;

std::string latest_attempt(const Uploads& uploads);

// Takes Canvas's suffixes off `uploads`, which are in the order of their ids, and keeps only the latest of
// each name, or else the one whose entry is `chosen`. Returns a note on each that is left out.
// With `later_names`, such a file may solve another problem. So unless it is a helper, it stays in a folder
// of its own, and is listed there with the name of the latest.
std::vector<std::string> restore_canvas_names(Download& download, Uploads& uploads, const std::string& chosen,
                                              std::map<std::string, std::string>* later_names);

// What a zip holds, under paths that start with the zip's.
Uploads inside_of(Download& download, const Upload& zip, ZipBudget& budget);

}  // namespace kaktus
