#include "harness/stress/suspect_lines.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_suspect_lines = 3;
constexpr std::size_t max_shown_code_bytes = 200;
constexpr std::size_t least_passing_inputs = 4;
constexpr std::size_t max_trials_for_order = 24;
constexpr double max_share_of_passing = 0.2;
constexpr double least_share_mended = 0.15;
constexpr double least_share_if_breaking = 0.5;
constexpr double weight_of_a_warning = 0.55;

}  // namespace

bool Whereabouts::has_crashed_at(std::size_t file, std::size_t line) const {
  return task_.crash && task_.crash->line == line &&
         task_.crash->file == printable_line(editable_.sources().files[file].name);
}

// In units of an edit's cost.
void Whereabouts::sort(std::vector<Edit>& edits) const {
  std::vector<std::size_t> passing = trials_.passing();
  passing.resize(std::min(passing.size(), max_trials_for_order));
  std::map<std::pair<std::size_t, std::size_t>, double> by_place;
  std::vector<std::pair<double, std::size_t>> ranks;
  for (const Edit& edit : edits) {
    const Splice& splice = edit.splices.front();
    const auto [known, is_new] = by_place.try_emplace({edit.file, splice.begin});
    if (is_new) {
      const std::size_t line = editable_.outline(edit.file)->line_at(splice.begin);
      const auto is_there = [&](const Remark& one) { return one.file == edit.file && one.line == line; };
      known->second = 1.5 * trials_.share_reaching(passing, edit.file, splice.begin, splice.end) -
                      (has_crashed_at(edit.file, line) ? 2 : 0) -
                      (std::ranges::any_of(builder_.warnings(), is_there) ? 1 : 0);
    }
    ranks.emplace_back(edit.cost + known->second, ranks.size());
  }
  std::ranges::sort(ranks);
  std::vector<Edit> sorted;
  for (const auto& [rank, index] : ranks) sorted.push_back(std::move(edits[index]));
  edits = std::move(sorted);
}

void Whereabouts::add_leads_of_runs(std::size_t file, std::vector<Lead>& leads) const {
  const Outline* outline = editable_.outline(file);
  const std::size_t passing = trials_.passing().size();
  if (outline == nullptr || passing < least_passing_inputs) return;
  std::set<std::size_t> guards;
  for (const Statement& statement : outline->statements) {
    if (statement.kind != Statement::Kind::simple && statement.kind != Statement::Kind::jump) continue;
    const std::size_t begin = outline->pieces[statement.first].offset;
    const std::size_t end = outline->pieces[statement.end - 1].end();
    const double share = trials_.share_reaching(trials_.passing(), file, begin, end);
    if (share > max_share_of_passing || trials_.share_reaching(trials_.failing(), file, begin, end) < 1)
      continue;
    const std::string others =
        fmt::format("{:.0f} of the {} that pass", share * static_cast<double>(passing), passing);
    // The test that leads there is wrong more often than the statement is.
    std::size_t guard = statement.parent;
    while (guard != no_index && outline->statements[guard].kind != Statement::Kind::branch)
      guard = outline->statements[guard].parent;
    const std::size_t line = outline->line_at(begin);
    if (guard == no_index) continue;
    const std::size_t guard_line = outline->line_at(outline->pieces[outline->statements[guard].first].offset);
    if (guard_line != line)
      leads.push_back({0.7 - share, file, guard_line,
                       fmt::format("it sends every failing input to line {}, and {}", line, others)});
    if (guards.insert(guard).second)
      leads.push_back({0.5 - share, file, line, "every failing input runs it, and " + others});
  }
}

void Whereabouts::add_lead_of(const PartialEdit& partial, std::vector<Lead>& leads) const {
  const std::size_t passing = trials_.passing().size();
  const double share = static_cast<double>(partial.mended.size()) / static_cast<double>(partial.failing);
  const std::vector<std::size_t> lines = editable_.lines_of(partial.edit);
  if (lines.size() > 1 || share < (partial.broken > 0 ? least_share_if_breaking : least_share_mended) ||
      (passing == 0 && partial.mended.size() < 2) || partial.broken * passes_for_each_broken > passing)
    return;
  const double weight =
      partial.broken == 0 ? 0.5 + 1.5 * share
                          : 0.9 * share - static_cast<double>(partial.broken) / static_cast<double>(passing);
  const std::string harm = passing == 0          ? ""
                           : partial.broken == 0 ? ", and breaks none that passed"
                                                 : fmt::format(", though it breaks {} of the {} that passed",
                                                               partial.broken, passing);
  leads.push_back({weight - partial.edit.cost / 20.0, partial.edit.file, lines.front(),
                   fmt::format("a change there mends {} of {}{}", partial.mended.size(),
                               counted(partial.failing, "failing input"), harm)});
}

std::vector<SuspectLine> Whereabouts::suspect_lines(const std::vector<PartialEdit>& partial_edits) const {
  const std::vector<SourceFile>& files = editable_.sources().files;
  std::vector<Lead> leads;
  for (std::size_t file = 0; file < files.size(); ++file) {
    if (task_.crash && has_crashed_at(file, task_.crash->line))
      leads.push_back({2, file, task_.crash->line, "it goes wrong there"});
    add_leads_of_runs(file, leads);
  }
  for (const PartialEdit& partial : partial_edits) add_lead_of(partial, leads);
  for (const Remark& warning : builder_.warnings()) {
    if (warning.line > 0 && warning.line <= split_lines(files[warning.file].text).size())
      leads.push_back({weight_of_a_warning, warning.file, warning.line, ""});
  }
  return best_of(std::move(leads));
}

std::vector<SuspectLine> Whereabouts::lines_of_rivals(const std::vector<Edit>& rivals) const {
  std::vector<Lead> leads;
  for (const Edit& rival : rivals) {
    leads.push_back({1, rival.file, editable_.lines_of(rival).front(),
                     "a change there also passes the " +
                         counted(trials_.failing().size() + trials_.passing().size(), "input") +
                         " that it was tried on"});
  }
  return best_of(std::move(leads));
}

std::vector<SuspectLine> Whereabouts::best_of(std::vector<Lead> leads) const {
  const std::vector<SourceFile>& files = editable_.sources().files;
  std::ranges::stable_sort(leads, std::greater(), &Lead::weight);
  std::vector<SuspectLine> suspects;
  std::set<std::pair<std::size_t, std::size_t>> named;
  for (const Lead& lead : leads) {
    if (suspects.size() == max_suspect_lines || !named.emplace(lead.file, lead.line).second) continue;
    std::string evidence = lead.evidence;
    const auto warning = std::ranges::find_if(builder_.warnings(), [&](const Remark& one) {
      return one.file == lead.file && one.line == lead.line;
    });
    if (warning != builder_.warnings().end())
      evidence += (evidence.empty() ? "the compiler warns: " : "; the compiler warns: ") +
                  printable_line(warning->words, max_shown_code_bytes);
    suspects.push_back(
        {printable_line(files[lead.file].name), lead.line,
         printable_line(trim(split_lines(files[lead.file].text).at(lead.line - 1)), max_shown_code_bytes),
         std::move(evidence)});
  }
  return suspects;
}

}  // namespace kaktus
