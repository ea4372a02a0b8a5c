#pragma once

#include "harness/grade/moments.hpp"

namespace kaktus {

enum class AttemptChoice { latest, latest_in_time, best };

struct LateRule {
  Moment deadline;
  Zone zone;
  double percent_per_day = 0;
  double flat_percent = 0;
  double flat_points = 0;
  Seconds grace{};
  std::optional<Seconds> cutoff_after;
  std::optional<Moment> cutoff_at;
  AttemptChoice attempt = AttemptChoice::latest;

  bool has_cutoff() const { return cutoff_after || cutoff_at; }
  bool costs_marks() const { return percent_per_day + flat_percent + flat_points > 0 || has_cutoff(); }
  // Whether another attempt than the latest may count.
  bool looks_back() const { return attempt != AttemptChoice::latest || has_cutoff(); }
};

// One attempt at one problem.
struct Timing {
  std::optional<Moment> submitted;
  std::optional<bool> late_on_site;  // Canvas says no more than this
  std::optional<Moment> own_deadline;
  bool has_no_deadline = false;
};

struct Delay {
  enum class Kind { in_time, untimed, late, past_cutoff };  // untimed work counts as in time

  Kind kind = Kind::in_time;
  bool is_open = false;  // the rule cannot say what it costs
  bool may_be_in_time = true;
  Seconds by{};
  std::size_t days = 0;
  double percent = 0;  // that it costs, besides any flat points
  std::string account;

  bool is_late() const { return kind == Kind::late || kind == Kind::past_cutoff; }
};

Delay delay_of(const LateRule& rule, const Timing& timing);

// All of the rule, as the reports give it.
std::string text_of(const LateRule& rule);

}  // namespace kaktus
