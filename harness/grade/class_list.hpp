#pragma once

#include "harness/grade/download.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// One student, with all that they handed in. Only `name` and `student` are printable.
struct Entrant {
  std::string name;
  Student student;
  Members files;  // from Canvas, in the order of their upload
  std::vector<std::string> notes;
};

struct ClassList {
  std::vector<Entrant> entrants;  // in an order that only their names decide
  std::vector<std::string> warnings;
};

enum class Naming { by_site, plain };

// Finds the students in a folder or zip. docs/teaching-assistants.md gives the rules. None is a UsageError.
ClassList list_class(Download& download, const fs::path& path, Naming naming);

}  // namespace kaktus
