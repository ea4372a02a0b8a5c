#include "harness/problem/checker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/problem/checker_call.hpp"
#include "harness/problem/warm_checker.hpp"
#include "harness/program/scripted.hpp"

namespace kaktus {
namespace {

constexpr std::size_t many_exchanges = 1000;

// The wall limit must not be spent on waiting for the interactor. In a long exchange only its work counts, or
// else a solution that asks without end would be given all the time there is.
Duration time_owed_for_waiting(const Conversation& talk, Duration most) {
  const Facts& own = talk.solution.facts;
  if (own.stop != Stop::wall || talk.partner.facts.stop != Stop::none || 10 * talk.partner_time <= own.wall)
    return {};
  const double busy = std::min(0.99, std::chrono::duration<double>(talk.partner.facts.cpu) / own.wall);
  const auto for_its_work = std::chrono::round<Duration>(2 * own.wall * busy / (1 - busy));
  return talk.replies < many_exchanges ? most : std::min(most, for_its_work);
}

bool has_passed_a_limit(const Outcome& outcome) {
  return outcome.failure && outcome.failure->verdict != Verdict::runtime_error;
}

// An output with part of the points is not accepted, and its score is its share of the case.
Ruling with_share(Ruling ruling, const PointScale& scale, const CaseData& data, const OwnProgram& program) {
  if (!ruling.points) return ruling;
  const auto [points, usual] = *ruling.points;
  const double full = usual == 1 && data.full_points       ? *data.full_points
                      : usual == 1 || !scale.may_be_passed ? scale.full.value_or(usual)
                                                           : usual;
  if (!scale.is_known)
    throw OwnProgramFailed(program.title() + " gives points, and the package has none", false);
  if (points < 0 || (points > full && !scale.may_be_passed)) {
    throw OwnProgramFailed(fmt::format("{} gave {} points, out of {}; in a problem.yaml, `full_points` "
                                       "beside its `run` says what a whole case gets",
                                       program.title(), points, full),
                           false);
  }
  ruling.accepted = points >= full;
  if (ruling.accepted) return ruling;
  if (points > 0) ruling.score = points / full;
  ruling.message = fmt::format("{} of {} points{}{}", points, full, ruling.message.empty() ? "" : ": ",
                               trim(ruling.message));
  return ruling;
}

}  // namespace

Convention convention_of(const OwnProgram& program) {
  if (has_scripts(program.path())) return Convention::kattis;
  const auto includes_testlib = [](const SourceFile& file) {
    return contains(file.text, "testlib.h\"") || contains(file.text, "testlib.h>");
  };
  return std::ranges::any_of(program.source().files, includes_testlib) ? Convention::testlib
                                                                       : Convention::kattis;
}

std::shared_ptr<WarmChecker> make_warm_checker() {
  return std::make_shared<WarmChecker>();
}

Ruling Checker::check(const CaseData& data, std::string_view output, bool guides) const {
  if (!data.has_answer) return {.accepted = true};
  if (!why_absent.empty()) throw UsageError(why_absent);
  const Words& given = data.arguments ? *data.arguments : arguments;
  if (programs.empty())
    return compare(data.arguments && comparison.is_kattis ? kattis_comparison(given) : comparison,
                   data.answer, output);
  Ruling ruling;
  for (const CheckerProgram& one : programs) {
    std::optional<Ruling> warm = one.warm->check(one, *this, data, output);
    if (warm) warm = with_share(*warm, scale, data, *one.program);
    if (warm && (warm->accepted || guides) && !one.warm->is_due_for_a_fresh_run()) {
      ruling = *warm;
    } else {
      CheckerCall call(one, given, gives_scores);
      call.set_case(data);
      ruling = with_share(call.check(output), scale, data, *one.program);
      if (warm && warm->accepted != ruling.accepted) one.program->warmth().note_difference();
    }
    if (!ruling.accepted) break;
  }
  return ruling;
}

std::pair<Outcome, Ruling> Checker::interact(Runner& solution, const CaseData& data,
                                             const RunLimits& limits) const {
  std::optional<CheckerCall> checker_call;
  const auto converse_with = [&](Duration extra_wall) {
    checker_call.emplace(*interactor, data.arguments.value_or(arguments), gives_scores).set_case(data);
    Partner partner = checker_call->as_partner();
    // It outlasts the solution, so that a deadlock ends the solution first.
    partner.command.limits.wall += 3 * limits.time + extra_wall;
    return solution.talk(partner, limits, extra_wall);
  };
  Talk talk = converse_with({});
  const Duration owed =
      time_owed_for_waiting(talk.conversation, 2 * interactor->program->workshop().limits.time);
  if (owed > Duration()) talk = converse_with(owed);
  Conversation& both = talk.conversation;
  Outcome& outcome = talk.outcome;
  outcome.transcript = std::move(both.transcript);

  const Stop stop = both.solution.facts.stop;
  const bool is_flood = outcome.failure && outcome.failure->verdict == Verdict::output_limit;
  if (is_flood && std::cmp_greater(std::ranges::count(outcome.output, '\n'), many_exchanges))
    outcome.failure = {Verdict::time_limit, "asked without end"};
  const bool was_only_stopped = stop == Stop::asked && !has_passed_a_limit(outcome);

  // An interactor may well trip over the silence of a solution that has crashed, but it may not hang.
  const bool failed_first = outcome.failure && !both.partner_gave_up_first && !was_only_stopped;
  const bool was_cut_off = both.partner.facts.stop == Stop::asked && !both.partner.output_overflowed;
  if (outcome.failure && (was_cut_off || (failed_first && both.partner.facts.stop == Stop::none))) {
    if (stop == Stop::wall && both.replies < many_exchanges)
      outcome.failure->reason += "; flush the output after each line";
    return {std::move(outcome), Ruling()};
  }
  Ruling ruling =
      with_share(checker_call->ruling_on(std::move(both.partner)), scale, data, *interactor->program);
  if (!has_passed_a_limit(outcome)) outcome.failure.reset();
  if (ruling.accepted && !programs.empty()) ruling = check(data, checker_call->written_output());
  ruling.shows = Ruling::Shows::nothing;
  return {std::move(outcome), std::move(ruling)};
}

std::string Checker::identity() const {
  Fingerprint all;
  all.add(join(kattis_flags(comparison), " ")).add(join(arguments, "\n"));
  all.add(fmt::format("{} {} {}", static_cast<int>(comparison.by), gives_scores, interactor.has_value()));
  if (scale.full && !scale.may_be_passed) all.add(fmt::format("{}", *scale.full));
  std::vector<CheckerProgram> every = programs;
  if (interactor) every.push_back(*interactor);
  for (const CheckerProgram& one : every) {
    const RunLimits& limits = one.program->workshop().limits;
    all.add(one.program->source().sha256)
        .add(fmt::format("{} {} {}", static_cast<int>(one.convention), limits.time.count(),
                         limits.memory_bytes));
  }
  return all.value();
}

}  // namespace kaktus
