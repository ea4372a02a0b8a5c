#include <algorithm>

#include "harness/edits/drafts.hpp"

namespace kaktus {
namespace {

constexpr int max_cost_of_a_slip = 3;
constexpr std::size_t max_pairs_from_one = 4;
constexpr std::size_t max_slips_in_a_line = 24;

using Slips = std::vector<Edit>;

void add_together(Drafts& drafts, const Slips& slips, int cost) {
  Edit all{.cost = cost};
  for (const Edit& slip : slips) all.splices.push_back(slip.splices.front());
  if (slips.size() > 1) drafts.add(std::move(all));
}

std::map<std::size_t, Slips> by_line(const Drafts& drafts, const Slips& slips) {
  std::map<std::size_t, Slips> lines;
  for (const Edit& slip : slips) lines[drafts.outline.line_at(slip.splices.front().begin)].push_back(slip);
  return lines;
}

void draft_twice(Drafts& drafts, const Slips& same) {
  const int cost = same.front().cost;
  add_together(drafts, same, cost + 3);
  for (const auto& [line, slips] : by_line(drafts, same)) add_together(drafts, slips, cost + 2);
  for (std::size_t one = 0; one < same.size() && cost < max_cost_of_a_slip; ++one) {
    for (std::size_t other = one + 1; other < std::min(same.size(), one + max_pairs_from_one); ++other)
      add_together(drafts, {same[one], same[other]}, cost + 4);
  }
}

void draft_pairs_in_a_line(Drafts& drafts, const Slips& likeliest) {
  for (auto& [line, slips] : by_line(drafts, likeliest)) {
    std::ranges::stable_sort(slips, {}, &Edit::cost);
    slips.resize(std::min(slips.size(), max_slips_in_a_line));
    for (std::size_t one = 0; one < slips.size(); ++one) {
      for (std::size_t other = one + 1; other < slips.size(); ++other) {
        if (std::optional<Edit> pair = both(slips[one], slips[other]))
          drafts.add(pair->cost + 3, std::move(pair->splices));
      }
    }
  }
}

}  // namespace

void draft_repeated_edits(Drafts& drafts) {
  std::map<std::pair<std::string_view, std::string>, Slips> alike;
  std::map<std::string, Slips> additions;
  Slips likeliest;
  for (const Edit& edit : drafts.edits()) {
    if (edit.cost > max_cost_of_a_slip || edit.splices.size() > 1 || edit.kind != Edit::Kind::logic) continue;
    const Splice& splice = edit.splices.front();
    const std::string_view was = drafts.outline.source.substr(splice.begin, splice.end - splice.begin);
    if (was.empty()) continue;
    alike[{was, splice.text}].push_back(edit);
    if (const Splice change = narrowed(splice, drafts.outline.source); change.begin == change.end)
      additions[change.text].push_back(edit);
    const bool is_renaming = std::isalpha(static_cast<unsigned char>(was.front())) != 0 &&
                             was.find_first_of("+-") == std::string_view::npos && !contains(splice.text, " ");
    if (edit.cost < max_cost_of_a_slip && !is_renaming && !splice.text.empty()) likeliest.push_back(edit);
  }
  for (auto& [change, slips] : alike) {
    std::ranges::sort(slips, {}, &Edit::splices);
    draft_twice(drafts, slips);
  }
  // Such as the & before each argument.
  for (const auto& [text, all] : additions) {
    for (const auto& [line, slips] : by_line(drafts, all))
      add_together(drafts, slips, slips.front().cost + 2);
  }
  draft_pairs_in_a_line(drafts, likeliest);
}

}  // namespace kaktus
