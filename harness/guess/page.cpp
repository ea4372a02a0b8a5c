#include "harness/guess/page.hpp"

#include <utility>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/yaml.hpp"

namespace kaktus::guess {

Number Known::in(const Row& row) const {
  return is_length ? std::ssize(row.words[slot]) : row.number(slot).value_or(0);
}

std::string Page::new_name(std::string_view letters) {
  for (int round = 1;; ++round) {
    for (const char letter : letters) {
      std::string name = letter + (round == 1 ? "" : std::to_string(round));
      if (taken_.insert(name).second) return name;
    }
  }
}

std::string Page::text_of(const Size& size) {
  const auto name_of = [&](Slot slot) {
    const auto found =
        std::ranges::find_if(known, [&](const Known& one) { return one.slot == slot && !one.is_length; });
    sizes.insert(slot);
    // A draft with this in it does not load, and is dropped.
    if (found == known.end()) return std::string("?");
    return *used_.insert(found->name).first;
  };
  if (size.by == Size::By::number) return std::to_string(size.offset);
  if (size.by == Size::By::counter) return counter;
  if (size.by == Size::By::product) return name_of(size.slot) + "*" + name_of(size.other);
  if (size.by == Size::By::power) return "2^" + name_of(size.slot);
  return (size.factor == 1 ? "" : fmt::format("{}*", size.factor)) + name_of(size.slot) +
         (size.offset == 0 ? "" : fmt::format("{:+}", size.offset));
}

const Known* Page::size_equal_to(const std::vector<Seen>& seen,
                                 const std::function<Number(const Seen&)>& amount) {
  const Known* best = nullptr;
  for (const Known& one : known) {
    const bool is_equal =
        std::ranges::all_of(seen, [&](const Seen& at) { return one.in(*at.row) == amount(at); });
    if (is_equal && (best == nullptr || (used_.contains(best->name) && !used_.contains(one.name))))
      best = &one;
  }
  if (best != nullptr) sizes.insert(best->slot);
  return best;
}

void Page::remark(const std::string& name, const std::string& what_the_samples_have) {
  remarks_.push_back(name + " " + what_the_samples_have);
}

void Page::write(const std::string& line) {
  text += std::string(margin_, ' ') + line;
  if (!remarks_.empty()) text += "  # guessed from " + join(std::exchange(remarks_, {}), ", ");
  text += '\n';
}

void Page::indent(std::size_t by, const std::function<void()>& write_inside) {
  const std::size_t outer = known.size();
  margin_ += by;
  write_inside();
  margin_ -= by;
  known.resize(outer);
}

std::string in_flow(const std::string& text) {
  return contains(text, ",") ? yaml_quoted(text) : text;
}

std::string listed_under(const std::string& key, const std::vector<std::string>& values) {
  if (values.empty()) return "";
  return ", " + key + ": " + (values.size() == 1 ? values.front() : "[" + join(values, ", ") + "]");
}

}  // namespace kaktus::guess
