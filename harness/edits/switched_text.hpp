#pragma once

#include "harness/edits/sites.hpp"

namespace kaktus {

// Whom to blame for an error, by its line.
struct LineOwners {
  std::map<std::size_t, const Variant*> variants;
  std::multimap<std::size_t, std::size_t> terms;  // the sites among whose variants a ?: chooses there
};

// A solution that holds variants behind a switch. A site's variants are numbered from 1, in their order.
struct SwitchedText {
  Sources sources;
  std::vector<LineOwners> owners;  // for each file
};

// Without variants, every site reports that it was reached, and the lines keep their numbers.
SwitchedText switched_text(const Editable& editable, const Sites& sites, const std::set<Variant>& variants);

}  // namespace kaktus
