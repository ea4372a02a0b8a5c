#include "harness/grade/late_rule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

std::string cost_of(const LateRule& rule, double percent) {
  std::vector<std::string> costs;
  if (percent > 0) costs.push_back(fmt::format("{:g}%", percent));
  if (rule.flat_points > 0)
    costs.push_back(fmt::format("{:g} point{}", rule.flat_points, rule.flat_points == 1 ? "" : "s"));
  return costs.empty() ? "nothing off" : join(costs, " and ") + " off";
}

Delay delay_without_time(const LateRule& rule, const Timing& timing) {
  if (!timing.late_on_site)
    return {.kind = Delay::Kind::untimed, .account = "no time is known, so it counts as in time"};
  if (!*timing.late_on_site) return {.account = "in time, as the site has it"};
  const bool may_be_in_time = rule.grace > Seconds() || timing.own_deadline;
  const bool matters = rule.costs_marks() || rule.attempt == AttemptChoice::latest_in_time;
  const bool is_open = matters && (may_be_in_time || rule.percent_per_day > 0 || rule.has_cutoff());
  return {.kind = Delay::Kind::late,
          .is_open = is_open,
          .may_be_in_time = may_be_in_time,
          .percent = rule.flat_percent,
          .account =
              is_open ? "late, but it is not known by how much; write the time in a column \"submitted\" of "
                        "the overrides or the roster"
                      : "late, as the site has it: " + cost_of(rule, rule.flat_percent)};
}

Delay delay_by_time(const LateRule& rule, Moment submitted, Moment deadline) {
  const Seconds by = submitted - deadline;
  if (by <= Seconds()) return {.account = "in time"};
  const std::string late = format_span(by) + " late";
  if (by <= rule.grace) return {.account = late + ", within the grace"};
  const auto days = static_cast<std::size_t>(std::chrono::ceil<std::chrono::days>(by).count());
  const bool is_cut_off =
      (rule.cutoff_after && by > *rule.cutoff_after) || (rule.cutoff_at && submitted > *rule.cutoff_at);
  const double percent =
      is_cut_off ? 100
                 : std::min(100.0, rule.flat_percent + rule.percent_per_day * static_cast<double>(days));
  const std::string begun = rule.percent_per_day > 0 ? ", " + counted(days, "day") + " begun" : "";
  return {.kind = is_cut_off ? Delay::Kind::past_cutoff : Delay::Kind::late,
          .may_be_in_time = false,
          .by = by,
          .days = days,
          .percent = percent,
          .account =
              late + (is_cut_off ? ", past the cut-off: no points" : begun + ": " + cost_of(rule, percent))};
}

}  // namespace

Delay delay_of(const LateRule& rule, const Timing& timing) {
  if (timing.has_no_deadline) return {.account = "the deadline is lifted"};
  Delay delay = timing.submitted
                    ? delay_by_time(rule, *timing.submitted, timing.own_deadline.value_or(rule.deadline))
                    : delay_without_time(rule, timing);
  if (delay.is_late() && !delay.is_open && rule.attempt == AttemptChoice::latest_in_time &&
      !rule.costs_marks()) {
    delay.is_open = true;
    delay.account =
        "late, with no attempt in time, and the rule does not say what that costs; add a cutoff or a penalty";
  }
  if (timing.own_deadline)
    delay.account = "due " + format_moment(*timing.own_deadline) + ", " + delay.account;
  return delay;
}

std::string text_of(const LateRule& rule) {
  std::vector<std::string> terms{"due " + format_moment(rule.deadline, rule.zone)};
  if (rule.grace > Seconds()) terms.push_back(format_span(rule.grace) + " of grace");
  if (rule.flat_percent + rule.flat_points > 0)
    terms.push_back(cost_of(rule, rule.flat_percent) + " if late");
  if (rule.percent_per_day > 0)
    terms.push_back(fmt::format("{:g}% of the earned mark off for each day begun", rule.percent_per_day));
  if (rule.has_cutoff())
    terms.push_back("no points after " +
                    (rule.cutoff_at ? format_moment(*rule.cutoff_at) : format_span(*rule.cutoff_after)));
  terms.emplace_back(rule.attempt == AttemptChoice::best             ? "the best attempt counts"
                     : rule.attempt == AttemptChoice::latest_in_time ? "the latest attempt in time counts"
                                                                     : "the latest attempt counts");
  return join(terms, "; ");
}

}  // namespace kaktus
