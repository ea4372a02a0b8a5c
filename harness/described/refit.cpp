#include "harness/described/refit.hpp"

#include "harness/described/kind.hpp"
#include "harness/described/reader.hpp"

namespace kaktus::described {

// A length of 2*n loses two places for each one that n loses.
Axis::Axis(std::size_t old_size, std::size_t new_size, Cut cut)
    : old_size_(old_size),
      new_size_(new_size),
      lost_(old_size - std::min(old_size, new_size)),
      start_(std::min(std::min(cut.at, new_size) * std::max<std::size_t>(lost_ / cut.count, 1), new_size)) {}

bool Refitter::write_block(std::size_t begin, std::size_t end) {
  for (std::size_t index = begin; index < end; index = items[index].end) {
    Field field = fields[next++];
    if (const auto fit = items[index].kind->fit; fit != nullptr && !fit(*this, field)) return false;
  }
  return true;
}

std::optional<Axis> Refitter::axis(const Formula& size, std::size_t old_size) const {
  const Number wanted = evaluate(size, known);
  if (wanted < 0 || static_cast<std::size_t>(wanted) > old_size + max_growth) return std::nullopt;
  return Axis(old_size, static_cast<std::size_t>(wanted), cut_);
}

std::optional<std::string> fault_of_input(const Items& items, std::string_view input) try {
  check_input(items, input);
  return std::nullopt;
} catch (const BrokenRule& rule) {
  return rule.what();
}

std::optional<std::string> refit(const Items& items, const Fields& fields, Cut cut) {
  Refitter refitter(items, fields, cut);
  if (!refitter.write_block(0, items.size()) || fault_of_input(items, refitter.out.text)) return std::nullopt;
  return std::move(refitter.out.text);
}

}  // namespace kaktus::described
