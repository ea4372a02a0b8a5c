#include "harness/edits/edit_builder.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "harness/base/interrupt.hpp"
#include "harness/edits/switched_text.hpp"

namespace kaktus {
namespace {

constexpr int max_builds_of_the_sites = 4;
constexpr int max_builds_of_a_batch = 10;

// Java blames another line for a change in how control flows, or in which variable is set first.
bool may_change_flow(const Variant& variant, std::string_view was) {
  const auto first_word = [](std::string_view text) { return text.substr(0, text.find_first_of(" =[.(+-")); };
  const auto differs_in = [&](std::string_view word) {
    return contains(variant.text, word) != contains(was, word);
  };
  return differs_in("return") || differs_in("break") || differs_in("continue") || differs_in("else") ||
         (was.ends_with(';') && first_word(variant.text) != first_word(was)) || was.ends_with('}') ||
         was.empty();
}

std::set<Variant> blamed_by(const std::vector<Remark>& errors, const SwitchedText& switched,
                            const std::set<Variant>& variants) {
  std::set<Variant> broken;
  for (const Remark& error : errors) {
    const auto& owners = switched.owners[error.file].variants;
    if (const auto owner = owners.find(error.line); owner != owners.end()) broken.insert(*owner->second);
  }
  if (!broken.empty()) return broken;
  for (const Remark& error : errors) {
    for (auto [term, end] = switched.owners[error.file].terms.equal_range(error.line); term != end; ++term)
      broken.insert(variants.lower_bound({term->second}), variants.lower_bound({term->second + 1}));
  }
  return broken;
}

// C takes a call of any name on trust, and the linker gives no line.
std::set<Variant> blamed_by_linker(std::string_view message, const std::set<Variant>& variants) {
  constexpr std::string_view sign = "undefined reference to `";
  std::set<std::string> calls;
  for (std::string_view line : split_lines(message)) {
    if (!contains(line, sign)) continue;
    line.remove_prefix(line.find(sign) + sign.size());
    calls.emplace(line.substr(0, line.find_first_of("'(")));
  }
  std::set<Variant> broken;
  for (const Variant& variant : variants) {
    if (std::ranges::any_of(calls, [&](const std::string& name) { return contains(variant.text, name); }))
      broken.insert(variant);
  }
  return broken;
}

}  // namespace

EditBuilder::EditBuilder(Builder& builder, BuildOptions options, const Program& original,
                         const Editable& editable, const RunLimits& limits)
    : builder_(builder),
      options_(std::move(options)),
      original_(original),
      editable_(editable),
      limits_(limits),
      sites_(editable),
      script_(editable.script_of(original)) {}

Build EditBuilder::build(const Sources& sources, Purpose purpose, const Draft& draft) const {
  throw_if_interrupted();
  BuildOptions options = options_;
  options.purpose = purpose;
  options.max_source_bytes.reset();
  if (deadline_) {
    options.time = std::min(
        options.time, std::chrono::duration_cast<Duration>(*deadline_ - std::chrono::steady_clock::now()));
    if (options.time <= Duration()) return {.hit_limit = true};
  }
  return builder_.build_like(original_, sources, options, draft);
}

Build EditBuilder::build_switched(const Sources& sources, const Words& warning_flags) const {
  const SwitchForms& forms = *editable_.catalogue()->switch_forms;
  Draft draft{forms.flags[ways_tried_ - 1], forms.all_errors};
  draft.flags_for_messages.insert(draft.flags_for_messages.end(), warning_flags.begin(), warning_flags.end());
  return build(sources, Purpose::warm, draft);
}

std::optional<Program> EditBuilder::build_alone(const Edit& edit, Purpose purpose) const {
  return build(edited(editable_.sources(), edit), purpose, {}).program;
}

std::optional<HeldEdit> EditBuilder::next_way() {
  is_started_ = false;
  const Catalogue* catalogue = editable_.catalogue();
  if (catalogue == nullptr || original_.language->warm_run.empty()) return std::nullopt;
  ++ways_tried_;
  if (catalogue->switch_forms)
    return ways_tried_ <= catalogue->switch_forms->flags.size() ? start_switched() : std::nullopt;
  if (script_ == no_index || ways_tried_ > 1) return std::nullopt;
  std::optional<Program> program = build(editable_.sources(), Purpose::warm, {}).program;
  if (!program) return std::nullopt;
  script_server_ = std::make_shared<EditServer>(builder_.host().sandbox, std::move(*program), limits_);
  is_started_ = true;
  return HeldEdit{script_server_, "", script_with({}, true), Telling::trace};
}

// A site that was misread, or that must be constant, shows as an error on its line.
std::optional<HeldEdit> EditBuilder::start_switched() {
  for (int builds = 0; builds < max_builds_of_the_sites; ++builds) {
    Build made = build_switched(switched_text(editable_, sites_, {}).sources,
                                editable_.catalogue()->switch_forms->warnings);
    if (made.program) {
      warnings_ = remarks_in(editable_.sources(), made.message, {": warning: "});
      is_started_ = true;
      return HeldEdit{
          std::make_shared<EditServer>(builder_.host().sandbox, std::move(*made.program), limits_), "", "",
          Telling::trace};
    }
    bool has_dropped = false;
    for (const Remark& error : remarks_in(editable_.sources(), made.message, {": error: "}))
      has_dropped |= sites_.drop_at(error.file, error.line);
    if (!has_dropped) break;
  }
  return std::nullopt;
}

bool EditBuilder::may_reach(const Trace& trace, std::size_t file, std::size_t begin, std::size_t end) const {
  const std::size_t site = sites_.around(file, begin, end);
  return !trace.is_whole || site == no_index || trace.sites.contains(site) ||
         (script_ != no_index && file != script_);
}

bool EditBuilder::can_hold(const Edit& edit) const {
  return is_started_ && (script_server_ ? edit.file == script_ : sites_.can_switch(edit));
}

std::size_t EditBuilder::most_to_hold() const {
  const Catalogue* catalogue = editable_.catalogue();
  return catalogue != nullptr && catalogue->switch_forms ? catalogue->switch_forms->most_edits
                                                         : SwitchForms().most_edits;
}

std::string EditBuilder::script_with(const std::vector<Splice>& splices, bool has_probes) const {
  const Site whole{script_, 0, editable_.sources().files[script_].text.size()};
  return sites_.probed(whole, splices, has_probes ? editable_.catalogue()->probe : "");
}

std::vector<std::optional<HeldEdit>> EditBuilder::hold(std::span<const Edit> edits) {
  std::vector<std::optional<HeldEdit>> held(edits.size());
  std::vector<Wanted> wanted;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    if (script_server_) {
      // Where lines are the statements, a probe would stand in an edit's way, and a timer stops the run.
      const bool has_probes = editable_.catalogue()->blocks != Catalogue::Blocks::indents;
      held[index] = {script_server_, "", script_with(edits[index].splices, has_probes)};
    } else {
      wanted.push_back({sites_.variants_of(edits[index]), &held[index]});
    }
  }
  int builds_left = max_builds_of_a_batch;
  hold_switched(std::move(wanted), builds_left);
  return held;
}

void EditBuilder::hold_switched(std::vector<Wanted> wanted, int& builds_left) {
  while (!wanted.empty() && builds_left-- > 0) {
    std::set<Variant> variants;
    for (const Wanted& one : wanted) variants.insert(one.variants.begin(), one.variants.end());
    const SwitchedText switched = switched_text(editable_, sites_, variants);
    Build made = build_switched(switched.sources, editable_.catalogue()->switch_forms->no_warnings);
    if (made.program) {
      const auto server =
          std::make_shared<EditServer>(builder_.host().sandbox, std::move(*made.program), limits_);
      std::map<const Variant*, std::size_t> numbers;
      std::map<std::size_t, std::size_t> counts;
      for (const Variant& variant : variants) numbers[&variant] = ++counts[variant.site];
      for (const Wanted& one : wanted) {
        HeldEdit& held = one.held->emplace(HeldEdit{server});
        for (const Variant& variant : one.variants)
          held.choices += fmt::format(" {} {}", variant.site, numbers[&*variants.find(variant)]);
      }
      return;
    }
    if (made.hit_limit) return;
    std::set<Variant> broken =
        blamed_by(remarks_in(editable_.sources(), made.message, {": error: ", "required from here"}),
                  switched, variants);
    if (broken.empty()) broken = blamed_by_linker(made.message, variants);
    if (broken.empty()) return hold_in_parts(std::move(wanted), builds_left);
    std::erase_if(wanted, [&](const Wanted& one) {
      return std::ranges::any_of(one.variants,
                                 [&](const Variant& variant) { return broken.contains(variant); });
    });
  }
}

// For an error that names no variant's line.
void EditBuilder::hold_in_parts(std::vector<Wanted> wanted, int& builds_left) {
  if (wanted.size() < 2) return;
  const auto is_safe = [&](const Wanted& one) {
    return std::ranges::none_of(one.variants, [&](const Variant& variant) {
      const Site& site = sites_.all()[variant.site];
      const std::string_view text = editable_.sources().files[site.file].text;
      return may_change_flow(variant, text.substr(site.begin, site.end - site.begin));
    });
  };
  auto middle = std::ranges::stable_partition(wanted, is_safe).begin();
  if (middle == wanted.begin() || middle == wanted.end()) middle = wanted.begin() + std::ssize(wanted) / 2;
  hold_switched({wanted.begin(), middle}, builds_left);
  hold_switched({middle, wanted.end()}, builds_left);
}

}  // namespace kaktus
