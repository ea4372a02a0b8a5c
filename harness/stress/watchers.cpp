#include "harness/stress/watchers.hpp"

#include <cmath>

#include <fmt/core.h>

#include "harness/base/unicode.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t least_large_bytes = 16 * kib;
constexpr std::size_t max_answer_words = 100'000;
enum AnswerFeat : std::size_t { greatest_answer, least_answer, longest_answer };

// Words, -1 and 0 often stand for "no answer", which is all that most random inputs have.
std::size_t kind_of_answer(std::string_view word) {
  const bool is_marker = !finite_number(word) || is_among(word, {"-1", "0"});
  return is_marker && word.size() <= 12 && (word.size() < 3 || !is_digits(word))
             ? 1 + derive_seed(0, word, 0) % 8
             : 0;
}

void add_feats_of_answer(std::string_view output, bool is_large, Feats& feats) {
  const auto add = [&](Feat::Kind kind, std::size_t detail, double score) {
    feats.push_back({{kind, 0, no_index, detail, is_large && kind == Feat::Kind::reach}, score});
  };
  add(Feat::Kind::magnitude, longest_answer, static_cast<double>(output.size()));
  std::set<std::size_t> kinds;
  double least = 0;
  double greatest = 0;
  for (std::size_t count = 0; count < max_answer_words; ++count) {
    const std::string_view word = take_word(output);
    if (word.empty()) break;
    kinds.insert(kind_of_answer(word));
    const double number = finite_number(word).value_or(0);
    least = std::min(least, number);
    greatest = std::max(greatest, number);
  }
  for (const std::size_t kind : kinds) add(Feat::Kind::reach, kind, 1);
  add(Feat::Kind::magnitude, greatest_answer, greatest);
  add(Feat::Kind::magnitude, least_answer, -least);
}

void add_feats(const WatchedProgram& watched, const Profile& profile, std::size_t program, bool is_large,
               Feats& feats) {
  using enum Feat::Kind;
  for (const auto& [site, count] : profile.counts) {
    if (!watched.sites()[site].is_body) continue;
    feats.push_back({{reach, program, site, 0, is_large}, 1});
    feats.push_back({{work, program, site}, static_cast<double>(count)});
  }
  for (const auto& [probe, seen] : profile.values) {
    if (!watched.probes()[probe].compares()) {
      feats.push_back({{magnitude, program, probe}, static_cast<double>(seen.greatest)});
    } else if (seen.signs != 0) {
      feats.push_back({{closeness, program, probe}, -static_cast<double>(seen.nearest)});
      for (const unsigned sign : {1U, 2U, 4U}) {
        if ((seen.signs & sign) != 0) feats.push_back({{outcome, program, probe, sign}, 1});
      }
    }
  }
}

}  // namespace

std::optional<Specimen> reference_as_specimen(const Problem& problem) {
  const SharedProgram& reference = problem.programs.reference;
  if (!reference) return std::nullopt;
  Workshop& workshop = reference->workshop();
  Specimen specimen{printable_line(own_name_of(reference->path())),
                    &workshop.builder(),
                    workshop.building,
                    {.sources = reference->source(), .limits = workshop.limits}};
  specimen.options.purpose = Purpose::warm;
  specimen.built.program = workshop.builder().build(specimen.built.sources, specimen.options).program;
  return specimen.built.program ? std::optional(std::move(specimen)) : std::nullopt;
}

std::optional<Specimen> example_as_specimen(const Problem& problem, Builder& builder,
                                            const Solution& solution, std::string name) try {
  SubmissionResult unused;
  Specimen specimen{std::move(name), &builder, problem.rules.building,
                    build_solution(problem.rules, builder, solution, unused, Purpose::warm)};
  return specimen.built.program ? std::optional(std::move(specimen)) : std::nullopt;
} catch (const NotInstalled&) {
  return std::nullopt;
}

const WatchedProgram* Watchers::program(std::size_t index) {
  const auto build = [&]() -> std::shared_ptr<WatchedProgram> {
    const std::optional<Specimen> one = finders_[index]();
    return one ? WatchedProgram::of(*one->builder, one->options, *one->built.program, one->built.sources,
                                    one->built.limits)
               : nullptr;
  };
  return programs_.get(std::to_string(index), build).get();
}

bool Watchers::can_watch(std::size_t jobs) {
  std::atomic<bool> can = false;
  for_each_in_parallel(size(), jobs, [&](std::size_t index) {
    if (program(index) != nullptr) can = true;
  });
  return can;
}

Watched Watchers::watch(std::string_view input, Effort effort) {
  Watched seen{.outputs = decltype(Watched::outputs)(size())};
  const bool is_large = input.size() >= least_large_bytes;
  for (std::size_t index = 0; index < size(); ++index) {
    const WatchedProgram* watched = program(index);
    if (watched == nullptr) continue;
    Profile profile = watched->run(input, effort);
    if (seen.feats.empty() && profile.is_whole) add_feats_of_answer(profile.output, is_large, seen.feats);
    add_feats(*watched, profile, index, is_large, seen.feats);
    if (profile.is_whole) seen.outputs[index] = std::move(profile.output);
  }
  return seen;
}

std::string Watchers::words_for(const Feat& feat) {
  using enum Feat::Kind;
  const auto [kind, index, place, detail, is_large] = feat.key;
  const char* size = is_large ? ", which no large case did" : ", which no small case did";
  if (place == no_index && kind == reach)
    return fmt::format("has a kind of answer that no {} case had", is_large ? "large" : "small");
  if (place == no_index)
    return fmt::format("has the {} answer", detail == greatest_answer ? "greatest"
                                            : detail == least_answer  ? "least"
                                                                      : "longest");
  const WatchedProgram& watched = *program(index);
  const SuspectLine line = kind == reach || kind == work ? watched.line_of(watched.sites()[place])
                                                         : watched.line_of(watched.probes()[place]);
  const std::string where = fmt::format("{}:{}", line.file, line.line);
  if (kind == reach) return "runs code at " + where + size;
  if (kind == work) return fmt::format("runs code at {} most often: {:.0f} times", where, feat.score);
  if (kind == magnitude) return fmt::format("takes a value at {} to {:.3g}", where, feat.score);
  return fmt::format("makes a comparison at {} {}", where, detail == 2 ? "tie" : "go a new way");
}

}  // namespace kaktus
