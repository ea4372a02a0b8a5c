#include "harness/edits/drafts.hpp"

#include <algorithm>
#include <array>

namespace kaktus {
namespace {

constexpr std::size_t max_drafts = 60'000;
constexpr std::size_t max_names = 12;
constexpr std::size_t max_second_names = 6;
constexpr std::size_t max_distance = 2000;

struct Hole {
  std::string_view name;
  bool (*fits)(const Variable&);
};

const std::array<Hole, 5> variable_holes{{
    {"$array", [](const Variable& one) { return one.sort.empty() && one.depth > 0 && !one.is_parameter; }},
    {"$object", [](const Variable& one) { return !one.sort.empty() && one.depth == 0; }},
    {"$any", [](const Variable& one) { return !one.initial.empty() && !one.is_constant && one.depth == 0; }},
    {"$w", [](const Variable& one) { return one.is_number(); }},
    {"$o", [](const Variable& one) { return one.is_number(); }},
}};

}  // namespace

bool Drafts::wants(int cost) const {
  return cost <= max_cost_ && edits_.size() < max_drafts;
}

Splice Drafts::splice(Range range, std::string text) const {
  return {pieces[range.first].offset, pieces[range.end - 1].end(), std::move(text)};
}

void Drafts::add(Edit edit) {
  if (!wants(edit.cost)) return;
  std::ranges::sort(edit.splices);
  std::string key;
  std::size_t last_end = 0;
  for (const Splice& splice : edit.splices) {
    if (splice.begin < std::exchange(last_end, splice.end)) return;
    const Splice change = narrowed(splice, outline.source);
    if (change.begin < change.end || !change.text.empty())
      key += std::to_string(change.begin) + " " + std::to_string(change.end) + " " + change.text + '\0';
  }
  if (key.empty()) return;
  const auto [place, is_new] = seen_.try_emplace(std::move(key), edits_.size());
  if (is_new) {
    edits_.push_back(std::move(edit));
  } else {
    Edit& known = edits_[place->second];
    known.cost = std::min(known.cost, edit.cost);
    known.is_sweeping |= edit.is_sweeping;
  }
}

std::vector<const Variable*> Drafts::variables_near(std::size_t piece,
                                                    const std::function<bool(const Variable&)>& fits) const {
  const auto [place, is_new] = in_scope_.try_emplace(piece);
  std::vector<const Variable*>& all = place->second;
  const auto consider = [&](std::size_t at) {
    const Variable* variable =
        pieces[at].is_name() ? outline.variable_named(pieces[at].text, piece) : nullptr;
    if (variable != nullptr && std::ranges::count(all, variable) == 0) all.push_back(variable);
  };
  for (std::size_t distance = 0; is_new && distance < std::min(pieces.size(), max_distance); ++distance) {
    consider(piece - distance);
    consider(piece + distance);
  }
  std::vector<const Variable*> near;
  for (const Variable* variable : all) {
    if (near.size() < max_names && fits(*variable)) near.push_back(variable);
  }
  return near;
}

Words Drafts::filled(const std::string& form, std::size_t piece) const {
  Words texts;
  if (contains(form, "$answer")) {
    for (const std::string& answer : answers) texts.push_back(replace_all(form, "$answer", answer));
    return texts;
  }
  const auto* const hole =
      std::ranges::find_if(variable_holes, [&](const Hole& one) { return contains(form, one.name); });
  if (hole == variable_holes.end()) return {form};
  std::vector<const Variable*> variables = variables_near(piece, hole->fits);
  if (contains(form, "$w") && contains(form, "$o")) {
    variables.resize(std::min(variables.size(), max_second_names));
    for (const Variable* one : variables) {
      const std::string half = replace_all(form, "$w", pieces[one->piece].text);
      for (const Variable* other : variables) {
        if (one != other) texts.push_back(replace_all(half, "$o", pieces[other->piece].text));
      }
    }
    return texts;
  }
  for (const Variable* variable : variables) {
    if (variable->is_constant && form.starts_with(hole->name) && form.size() > hole->name.size()) continue;
    const std::string text = replace_all(form, hole->name, pieces[variable->piece].text);
    texts.push_back(replace_all(text, "$initial", pieces.text(variable->initial)));
  }
  return texts;
}

}  // namespace kaktus
