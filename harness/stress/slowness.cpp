#include "harness/stress/slowness.hpp"

#include <ranges>

#include "harness/base/unicode.hpp"
#include "harness/stress/shrink.hpp"

namespace kaktus {
namespace {

constexpr std::uint64_t top_steps = 3'000'000;
constexpr std::uint64_t top_steps_of_a_script = 100'000;
constexpr std::uint64_t least_steps_of_a_rung = 1000;
// More than reading an input takes, so that shrinking keeps what makes the work explode.
constexpr std::uint64_t steps_for_each_byte = 40;
constexpr std::uint64_t steps_for_each_byte_of_a_script = 5;
constexpr std::uint64_t room_above_the_top = 100;
constexpr std::uint64_t least_excess = 3;
constexpr std::size_t shown_rungs = 3;
constexpr std::size_t runs_for_a_rung = 3000;

struct Rung {
  std::string input;
  Profile profile;
};

Effort effort_of(std::uint64_t steps) {
  return {steps, std::chrono::seconds(1)};
}

void add_hot_line(const WatchedProgram& solution, const Profile& profile, Slowness& slowness) {
  for (const auto& [number, count] : profile.counts) {
    const Site& site = solution.sites()[number];
    if (site.form != Site::Form::statement || count <= slowness.runs) continue;
    const SuspectLine line = solution.line_of(site);
    slowness = {slowness.input, line.file, line.line, line.code, count};
  }
}

std::optional<Slowness> slowness_of(const SlownessInquiry& inquiry, const std::vector<Rung>& rungs) {
  if (rungs.size() < 2) return std::nullopt;
  const auto steps_a_byte = [](const Rung& rung) { return rung.profile.steps / (rung.input.size() + 1); };
  if (steps_a_byte(rungs.front()) < 2 * steps_a_byte(rungs.back())) return std::nullopt;
  const auto readable =
      std::ranges::find_if(rungs, [](const Rung& rung) { return rung.input.size() <= max_readable_bytes; });
  const Rung& shown = readable == rungs.end() ? rungs.back() : *readable;
  Slowness slowness{printable(shown.input)};
  add_hot_line(inquiry.solution, shown.profile, slowness);
  const WatchedProgram* reference = inquiry.reference();
  for (const Rung& rung : std::views::reverse(rungs)) {
    CountedWork& work = slowness.growth.emplace_back(CountedWork{rung.input.size(), rung.profile.steps});
    const Profile own = reference != nullptr
                            ? reference->run(rung.input, effort_of(room_above_the_top * top_steps))
                            : Profile();
    if (own.is_whole) work.reference_steps = own.steps;
  }
  const CountedWork& most = slowness.growth.back();
  // Work that the reference does too is not what is wrong.
  return most.steps >= least_excess * most.reference_steps.value_or(0) && slowness.line > 0
             ? std::optional(slowness)
             : std::nullopt;
}

}  // namespace

SlownessStudy study_slowness(const SlownessInquiry& inquiry, const std::string& input) {
  const WatchedProgram& solution = inquiry.solution;
  const std::uint64_t top = solution.is_script() ? top_steps_of_a_script : top_steps;
  std::uint64_t wanted = top;
  const auto explodes = [&](const std::string& tried) {
    const std::uint64_t steps =
        std::max(wanted, tried.size() *
                             (solution.is_script() ? steps_for_each_byte_of_a_script : steps_for_each_byte));
    return !inquiry.avoids(tried) && solution.run(tried, effort_of(steps)).steps > steps;
  };
  if (!inquiry.problem.parts.shrinker || !explodes(input)) return {};
  SlownessStudy study;
  std::vector<Rung> rungs;
  for (std::string start = input;
       wanted >= least_steps_of_a_rung && (rungs.size() < shown_rungs || start.size() > max_readable_bytes);
       wanted /= 10) {
    // The first rung is the longest way down, and each leaves time for the next.
    const auto now = std::chrono::steady_clock::now();
    Shrinking shrinking(inquiry.problem, start, explodes,
                        {runs_for_a_rung, now + (inquiry.backstop - now) / 2});
    shrinking.descend();
    if (study.trail.empty()) study.trail = shrinking.trail();
    start = shrinking.trail().back();
    Profile profile = solution.run(start, effort_of(room_above_the_top * top));
    if (profile.is_whole && (rungs.empty() || (start.size() < rungs.back().input.size() &&
                                               2 * profile.steps < rungs.back().profile.steps)))
      rungs.push_back({start, std::move(profile)});
  }
  study.slowness = slowness_of(inquiry, rungs);
  return study;
}

}  // namespace kaktus
