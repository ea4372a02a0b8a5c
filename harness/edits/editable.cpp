#include "harness/edits/editable.hpp"

#include <algorithm>

#include "harness/edits/drafts.hpp"

namespace kaktus {
namespace {

// The far-fetched edits of a long file are more than any search has time for.
int affordable_cost(const Outline& outline) {
  const std::size_t pieces = outline.pieces.size();
  return pieces > 6000 ? 3 : pieces > 3000 ? 4 : pieces > 1200 ? 6 : max_edit_cost;
}

}  // namespace

Editable::Editable(Sources sources, const Language& language)
    : sources_(std::move(sources)), language_(language), catalogue_(catalogue_of(language)) {
  const bool is_misnamed = !has_file(sources_, language.extensions);
  std::size_t bytes = 0;
  for (const SourceFile& file : sources_.files) {
    const bool is_its_code = is_misnamed || has_extension(file.name, language.extensions) ||
                             has_extension(file.name, language.headers);
    const bool can_edit = catalogue_ != nullptr && is_its_code &&
                          bytes + file.text.size() <= max_editable_bytes &&
                          split_lines(file.text).size() <= max_editable_lines;
    bytes += can_edit ? file.text.size() : 0;
    outlines_.push_back(can_edit ? std::make_unique<Outline>(file.text, language.syntax, *catalogue_)
                                 : nullptr);
  }
}

bool Editable::has_an_outline() const {
  return std::ranges::any_of(outlines_, [](const auto& outline) { return outline != nullptr; });
}

std::vector<Edit> Editable::edits(int max_cost, const Words& answers) const {
  std::vector<Edit> all;
  for (std::size_t file = 0; file < outlines_.size(); ++file) {
    if (!outlines_[file]) continue;
    Drafts drafts(*outlines_[file], answers, std::min(max_cost, affordable_cost(*outlines_[file])));
    draft_declaration_edits(drafts);
    draft_literal_edits(drafts);
    draft_statement_edits(drafts);
    draft_term_edits(drafts);
    draft_repeated_edits(drafts);
    for (Edit& edit : drafts.edits()) all.emplace_back(std::move(edit)).file = file;
  }
  std::ranges::stable_sort(all, {}, &Edit::cost);
  return all;
}

std::vector<std::size_t> Editable::lines_of(const Edit& edit) const {
  std::vector<std::size_t> lines;
  for (const std::size_t place : places_of(edit, text_of(edit))) {
    const std::size_t line = outlines_[edit.file]->line_at(std::min(place, text_of(edit).size() - 1));
    if (lines.empty() || lines.back() != line) lines.push_back(line);
  }
  return lines;
}

std::size_t Editable::script_of(const Program& program) const {
  const auto renamed = program.renamed.find(program.main);
  const std::string& main = renamed == program.renamed.end() ? program.main : renamed->second;
  for (std::size_t file = 0; file < outlines_.size(); ++file) {
    const std::string& name = sources_.files[file].name;
    if ((name == main || "./" + name == main) && outlines_[file] && !catalogue_->probe.empty()) return file;
  }
  return no_index;
}

}  // namespace kaktus
