#include "harness/edits/watched.hpp"

#include <charconv>

#include "harness/base/unicode.hpp"
#include "harness/edits/remarks.hpp"
#include "harness/edits/switched_text.hpp"

namespace kaktus {
namespace {

constexpr int builds_to_watch = 5;
constexpr std::size_t max_watched_line_bytes = 200;

Profile profile_in(std::string_view errors, std::size_t sites, std::size_t probes) {
  Profile profile;
  for (std::string_view line : split_lines(errors)) {
    if (line.size() < 3 || line.front() != '@') continue;
    const char letter = line[1];
    line.remove_prefix(2);
    std::array<std::uint64_t, 4> numbers{};
    for (std::uint64_t& number : numbers) {
      const std::string_view word = take_word(line);
      std::from_chars(word.begin(), word.end(), number);
    }
    if (letter == 'w' && numbers[0] < sites) profile.counts[numbers[0]] = numbers[1];
    if (letter == 'v' && numbers[0] / 2 < probes)
      profile.values[numbers[0] / 2] = {numbers[1], static_cast<unsigned>(numbers[2] % 8), numbers[3]};
    if (letter == 't') profile.steps = numbers[0];
    profile.has_told |= letter == 't';
  }
  return profile;
}

}  // namespace

std::unique_ptr<WatchedProgram> WatchedProgram::of(Builder& builder, BuildOptions options,
                                                   const Program& original, const Sources& sources,
                                                   const RunLimits& limits) {
  const Editable editable(sources, *original.language);
  if (!editable.has_an_outline() || original.language->warm_run.empty()) return nullptr;
  options.purpose = Purpose::warm;
  options.max_source_bytes.reset();
  auto watched = std::make_unique<WatchedProgram>();
  watched->sources_ = sources;
  watched->limits_ = limits;
  watched->probes_ = probes_of(editable);
  watched->held_.tells = Telling::profile;
  watched->place_probes(*original.language);
  const bool is_ready = editable.catalogue()->switch_forms ? watched->build(builder, options, original)
                                                           : watched->send(builder, options, original);
  return is_ready ? std::move(watched) : nullptr;
}

void WatchedProgram::place_probes(const Language& language) {
  sites_.reset();
  sites_.emplace(probed_.emplace(with_probes(Editable(sources_, language), probes_), language));
}

// A probe or a site in code that was misread shows as an error on its line.
bool WatchedProgram::build(Builder& builder, const BuildOptions& options, const Program& original) {
  const Catalogue& catalogue = *probed_->catalogue();
  Draft draft{.flags_for_messages = catalogue.watching_flags};
  for (const Words* flags : {&catalogue.switch_forms->all_errors, &catalogue.switch_forms->no_warnings})
    draft.flags_for_messages.insert(draft.flags_for_messages.end(), flags->begin(), flags->end());
  std::vector<Remark> without_sites;
  for (int builds = 1; builds <= builds_to_watch; ++builds) {
    Build made = builder.build_like(original, switched_text(*probed_, *sites_, {}).sources, options, draft);
    if (made.program) {
      held_.server = std::make_shared<EditServer>(builder.host().sandbox, std::move(*made.program), limits_);
      return true;
    }
    const std::vector<Remark> errors = remarks_in(sources_, made.message, {": error: "});
    const auto is_blamed = [&](const Probe& probe) {
      return std::ranges::any_of(
          errors, [&](const Remark& error) { return error.file == probe.file && error.line == probe.line; });
    };
    bool has_dropped = std::erase_if(probes_, is_blamed) > 0;
    if (!has_dropped) without_sites.insert(without_sites.end(), errors.begin(), errors.end());
    // An error may also name another line than that of its cause.
    if (builds == builds_to_watch - 2 || errors.empty()) {
      has_dropped |= !probes_.empty();
      probes_.clear();
    }
    place_probes(*original.language);
    for (const Remark& error : without_sites) sites_->drop_at(error.file, error.line);
    if (made.hit_limit || (!has_dropped && errors.empty())) break;
  }
  return false;
}

bool WatchedProgram::send(Builder& builder, const BuildOptions& options, const Program& original) {
  const std::size_t script = probed_->script_of(original);
  std::optional<Program> program =
      script == no_index ? std::nullopt : builder.build_like(original, sources_, options, {}).program;
  if (!program) return false;
  held_.server = std::make_shared<EditServer>(builder.host().sandbox, std::move(*program), limits_);
  while (true) {
    held_.text = sites_->probed({script, 0, probed_->sources().files[script].text.size()}, {},
                                probed_->catalogue()->probe);
    // A text that does not compile tells nothing.
    if (probes_.empty() || run("", {1, limits_.time}).has_told) return true;
    probes_.clear();
    place_probes(*original.language);
  }
}

Profile WatchedProgram::run(std::string_view input, Effort effort) const {
  Outcome outcome = HeldRunner(held_, effort).run(input, limits_);
  Profile profile = profile_in(outcome.errors, sites().size(), probes_.size());
  profile.is_whole = !outcome.failure && profile.has_told && !contains(outcome.errors, "\n…\n");
  profile.output = std::move(outcome.output);
  return profile;
}

SuspectLine WatchedProgram::line_of(const Site& site) const {
  return line_at(site.file, probed_->outline(site.file)->line_at(site.begin));
}

SuspectLine WatchedProgram::line_at(std::size_t file, std::size_t line) const {
  const std::vector<std::string_view> lines = split_lines(sources_.files[file].text);
  return {printable_line(sources_.files[file].name), line,
          line <= lines.size() ? printable_line(trim(lines[line - 1]), max_watched_line_bytes) : ""};
}

}  // namespace kaktus
