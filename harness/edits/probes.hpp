#pragma once

#include "harness/edits/editable.hpp"

namespace kaktus {

// Stands around both sides of a comparison, or around a sum or a product.
struct Probe {
  std::size_t file = 0;
  std::size_t line = 0;
  std::vector<std::pair<std::size_t, std::size_t>> spans;  // of bytes

  bool compares() const { return spans.size() == 2; }
};

std::vector<Probe> probes_of(const Editable& editable);
// The lines keep their numbers. A probe's number is twice its place in the list, and one more unless it
// compares.
Sources with_probes(const Editable& editable, const std::vector<Probe>& probes);

}  // namespace kaktus
