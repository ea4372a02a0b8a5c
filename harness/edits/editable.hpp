#pragma once

#include <memory>

#include "harness/edits/edit.hpp"
#include "harness/edits/outline.hpp"
#include "harness/program/program.hpp"

namespace kaktus {

inline constexpr std::size_t max_editable_lines = 2000;
inline constexpr std::size_t max_editable_bytes = 100 * 1024;
inline constexpr int max_edit_cost = 9;

// A solution's files, read for editing.
class Editable {
 public:
  Editable(Sources sources, const Language& language);
  Editable(const Editable&) = delete;
  Editable& operator=(const Editable&) = delete;

  const Sources& sources() const { return sources_; }
  const Language& language() const { return language_; }
  // Null where the language has no edits.
  const Catalogue* catalogue() const { return catalogue_; }
  // Null for a file that is too large, or in another language.
  const Outline* outline(std::size_t file) const { return outlines_[file].get(); }
  bool has_an_outline() const;
  // The file that a warm server is sent in place of its own, or no_index.
  std::size_t script_of(const Program& program) const;

  // Cheapest first. `answers` are short lines that the program ought to print, such as NO.
  std::vector<Edit> edits(int max_cost = max_edit_cost, const Words& answers = {}) const;

  std::string_view text_of(const Edit& edit) const { return sources_.files[edit.file].text; }
  // Those that it changes, from 1 and in order.
  std::vector<std::size_t> lines_of(const Edit& edit) const;

 private:
  Sources sources_;
  const Language& language_;
  const Catalogue* catalogue_;
  std::vector<std::unique_ptr<Outline>> outlines_;
};

}  // namespace kaktus
