#include "harness/edits/probes.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "harness/edits/sites.hpp"

namespace kaktus {
namespace {

// A probe of C writes its code twice, so those inside others must stay few.
constexpr std::size_t max_nested_probes = 4;

class ProbeFinder {
 public:
  ProbeFinder(const Outline& outline, const Sites& sites, std::size_t file)
      : outline_(outline), sites_(sites), file_(file) {
    for (const Term& term : outline.terms) terms_[{term.first, term.end}] = &term;
  }

  void add_to(std::vector<Probe>& probes) const {
    std::vector<std::pair<std::size_t, std::size_t>> taken;
    // An outer term comes after those within it.
    for (const Term& term : std::views::reverse(outline_.terms)) {
      const auto whole = span_of(term);
      const auto is_around = [&](const auto& span) {
        return span.first <= whole.first && whole.second <= span.second;
      };
      Probe probe{file_, outline_.line_at(whole.first), spans_in(term)};
      const bool is_in_code =
          !outline_.catalogue.switch_forms || sites_.around(file_, whole.first, whole.second) != no_index;
      if (probe.spans.empty() || !is_in_code ||
          std::cmp_greater_equal(std::ranges::count_if(taken, is_around), max_nested_probes))
        continue;
      taken.insert(taken.end(), probe.spans.begin(), probe.spans.end());
      probes.push_back(std::move(probe));
    }
  }

 private:
  std::pair<std::size_t, std::size_t> span_of(const Term& term) const {
    return {outline_.pieces[term.first].offset, outline_.pieces[term.end - 1].end()};
  }

  std::vector<std::pair<std::size_t, std::size_t>> spans_in(const Term& term) const {
    const auto whole = terms_.find({term.first, term.end});
    if (whole == terms_.begin() || std::prev(whole)->first.first != term.first || term.level >= prefix_level)
      return {};
    const Term& left = *std::prev(whole)->second;
    const auto right = terms_.find({left.end + 1, term.end});
    if (right == terms_.end()) return {};
    const Piece& sign = outline_.pieces[left.end];
    // A script's probe passes on whatever it gets.
    const bool are_numbers =
        outline_.catalogue.declares_types() ? left.is_number && right->second->is_number : !left.is_test;
    if (!are_numbers) return {};
    if (sign.is_any({"<", "<=", ">", ">=", "==", "!=", "===", "!=="}))
      return {span_of(left), span_of(*right->second)};
    const bool is_inner_sum = sign.is_any({"+", "-"}) && term.is_summand && term.needs > 0;
    const bool grows = sign.is_any({"+", "-", "*", "<<"}) ||
                       (sign.is_any({"+=", "*="}) && outline_.catalogue.declares_types());
    if (grows && !is_inner_sum && !term.is_target) return {span_of(term)};
    return {};
  }

  const Outline& outline_;
  const Sites& sites_;
  std::size_t file_;
  std::map<std::pair<std::size_t, std::size_t>, const Term*> terms_;
};

}  // namespace

std::vector<Probe> probes_of(const Editable& editable) {
  std::vector<Probe> probes;
  const Sites sites(editable);
  for (std::size_t file = 0; file < editable.sources().files.size(); ++file) {
    const Outline* outline = editable.outline(file);
    if (outline != nullptr && !outline->catalogue.value_probe.empty())
      ProbeFinder(*outline, sites, file).add_to(probes);
  }
  return probes;
}

Sources with_probes(const Editable& editable, const std::vector<Probe>& probes) {
  Sources sources = editable.sources();
  std::vector<std::vector<Splice>> splices(sources.files.size());
  for (std::size_t index = 0; index < probes.size(); ++index) {
    const Probe& probe = probes[index];
    const std::string form = replace_all(editable.catalogue()->value_probe, "{probe}",
                                         std::to_string(2 * index + (probe.compares() ? 0 : 1)));
    const std::size_t code = form.find("{code}");
    for (const auto& [begin, end] : probe.spans) {
      splices[probe.file].push_back({begin, begin, " " + form.substr(0, code)});
      splices[probe.file].push_back({end, end, form.substr(code + std::string_view("{code}").size())});
    }
  }
  for (std::size_t file = 0; file < splices.size(); ++file) {
    std::string& text = sources.files[file].text;
    std::ranges::stable_sort(splices[file], {}, &Splice::begin);
    for (Splice& splice : splices[file]) {
      // A space keeps the probe apart from a word such as `return`, and would be an indent at a line's start.
      if (splice.text.starts_with(' ') &&
          (splice.begin == 0 || contains(whitespace, text.substr(splice.begin - 1, 1))))
        splice.text.erase(0, 1);
    }
    text = spliced(text, 0, text.size(), splices[file]);
  }
  return sources;
}

}  // namespace kaktus
