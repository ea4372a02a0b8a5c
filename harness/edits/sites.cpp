#include "harness/edits/sites.hpp"

#include <algorithm>

#include "harness/edits/gaps.hpp"

namespace kaktus {
namespace {

bool lies_within(const Site& inner, const Site& outer) {
  return inner.file == outer.file && outer.begin <= inner.begin && inner.end <= outer.end &&
         (inner.form != Site::Form::gap || (outer.begin < inner.begin && inner.end < outer.end));
}

}  // namespace

Sites::Sites(const Editable& editable) : editable_(editable) {
  for (std::size_t file = 0; file < editable.sources().files.size(); ++file) {
    if (const Outline* outline = editable.outline(file)) add_sites_of(*outline, file);
  }
  std::ranges::sort(sites_, {}, [](const Site& site) {
    return std::tuple(site.file, site.begin, site.form != Site::Form::gap, SIZE_MAX - site.end);
  });
}

void Sites::add_sites_of(const Outline& outline, std::size_t file) {
  const Pieces& pieces = outline.pieces;
  const auto add = [&](Range range, Site::Form form, bool is_body) {
    sites_.push_back({file, pieces[range.first].offset, pieces[range.end - 1].end(), form, is_body});
  };
  const std::optional<SwitchForms>& forms = outline.catalogue.switch_forms;
  const bool has_indents = outline.catalogue.blocks == Catalogue::Blocks::indents;
  for (const Statement& statement : outline.statements) {
    using enum Statement::Kind;
    const bool has_parent = statement.parent != no_index;
    const bool holds_cases = has_parent && pieces[outline.statements[statement.parent].first].is("switch") &&
                             !outline.is_in_block(statement);
    if (statement.kind == declaration || statement.kind == label || holds_cases) continue;
    const bool is_body = statement.is_function_body || (has_parent && !outline.is_in_block(statement));
    const bool is_plain = statement.kind == simple || statement.kind == jump;
    if (has_indents ? is_plain : is_body || forms)
      add(statement, Site::Form::statement, is_body || has_indents);
  }
  if (!forms) return;
  for (const StatementGap& gap : statement_gaps(outline))
    sites_.push_back({file, gap.offset, gap.offset, Site::Form::gap});
  for (const Slot& slot : outline.slots) {
    if (slot.use == Slot::Use::test) add(slot, Site::Form::test, false);
    if (slot.use == Slot::Use::value) {
      add(slot, Site::Form::value, false);
      sites_.back().number_type = slot.number_type;
    }
    if (slot.use == Slot::Use::effect && !forms->effect.empty()) add(slot, Site::Form::effect, false);
  }
}

std::size_t Sites::around(std::size_t file, std::size_t begin, std::size_t end) const {
  const auto after = std::ranges::upper_bound(
      sites_, std::pair(file, begin), {}, [](const Site& site) { return std::pair(site.file, site.begin); });
  for (auto site = std::make_reverse_iterator(after); site != sites_.rend() && site->file == file; ++site) {
    // What is added before a statement is no part of it.
    const bool only_touches =
        begin == end && site->form != Site::Form::gap && (begin == site->begin || end == site->end);
    if (end <= site->end && !only_touches) return static_cast<std::size_t>(sites_.rend() - site - 1);
  }
  return no_index;
}

bool Sites::drop_at(std::size_t file, std::size_t line) {
  const Outline* outline = editable_.outline(file);
  return std::erase_if(sites_, [&](const Site& site) {
           return site.file == file && outline->line_at(site.begin) <= line &&
                  line <= outline->line_at(site.end);
         }) > 0;
}

bool Sites::can_switch(const Edit& edit) const {
  return edit.kind < Edit::Kind::first_value && std::ranges::all_of(edit.splices, [&](const Splice& splice) {
           return around(edit.file, splice.begin, splice.end) != no_index;
         });
}

std::vector<Variant> Sites::variants_of(const Edit& edit) const {
  std::vector<std::size_t> owners;
  for (const Splice& splice : edit.splices) owners.push_back(around(edit.file, splice.begin, splice.end));
  std::map<std::size_t, std::vector<Splice>> by_site;
  for (std::size_t index = 0; index < owners.size(); ++index) {
    // A variant holds no sites, so the outermost must make all the changes within it.
    std::size_t outermost = owners[index];
    for (const std::size_t other : owners) {
      if (lies_within(sites_[outermost], sites_[other])) outermost = other;
    }
    by_site[outermost].push_back(edit.splices[index]);
  }
  const std::string step = "{" + editable_.catalogue()->switch_forms->at + "; {code}}";
  std::vector<Variant> variants;
  for (auto& [site, splices] : by_site)
    variants.push_back({site, probed(sites_[site], std::move(splices), step)});
  return variants;
}

std::string Sites::probed(const Site& within, std::vector<Splice> splices, const std::string& probe) const {
  const std::size_t code = probe.find("{code}");
  const std::size_t own = splices.size();
  const auto is_changed = [&](std::size_t offset) {
    return std::any_of(splices.begin(), splices.begin() + static_cast<long>(own),
                       [&](const Splice& splice) { return splice.begin < offset && offset < splice.end; });
  };
  const auto first =
      std::ranges::lower_bound(sites_, std::pair(within.file, within.begin), {},
                               [](const Site& site) { return std::pair(site.file, site.begin); });
  for (auto site = first; code != std::string::npos && site != sites_.end() && site->begin < within.end;
       ++site) {
    if (!site->is_body || &*site == &within || !lies_within(*site, within) || is_changed(site->begin) ||
        is_changed(site->end))
      continue;
    const std::string number = std::to_string(site - sites_.begin());
    splices.push_back({site->begin, site->begin, replace_all(probe.substr(0, code), "{site}", number)});
    splices.push_back({site->end, site->end, probe.substr(code + std::string_view("{code}").size())});
  }
  // At one offset, the probes come before the edit's own text.
  std::rotate(splices.begin(), splices.begin() + static_cast<long>(own), splices.end());
  std::ranges::stable_sort(splices, {}, &Splice::begin);
  return spliced(editable_.sources().files[within.file].text, within.begin, within.end, splices);
}

}  // namespace kaktus
