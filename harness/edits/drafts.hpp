#pragma once

#include <functional>
#include <unordered_map>

#include "harness/edits/edit.hpp"
#include "harness/edits/outline.hpp"

namespace kaktus {

// Collects the edits of one file, each once and at its lowest cost.
class Drafts {
 public:
  // `answers` are short lines that the program ought to print, such as NO.
  Drafts(const Outline& of, const Words& wanted_answers, int max_cost)
      : outline(of), pieces(of.pieces), answers(wanted_answers), max_cost_(max_cost) {}

  bool wants(int cost) const;
  void add(Edit edit);
  void add(int cost, std::vector<Splice> splices) { add({.splices = std::move(splices), .cost = cost}); }
  void replace(int cost, Range range, std::string text) { add(cost, {splice(range, std::move(text))}); }
  Splice splice(Range range, std::string text) const;

  // The variables in scope at `piece` that `fits` takes: at most a dozen, those used nearest to it.
  std::vector<const Variable*> variables_near(std::size_t piece,
                                              const std::function<bool(const Variable&)>& fits) const;
  // `form`, with its $w, $o, $array, $object, $any, $initial and $answer filled in every way.
  Words filled(const std::string& form, std::size_t piece) const;

  std::vector<Edit>& edits() { return edits_; }

  const Outline& outline;
  const Pieces& pieces;
  const Words& answers;

 private:
  int max_cost_;
  std::vector<Edit> edits_;
  std::unordered_map<std::string, std::size_t> seen_;
  mutable std::map<std::size_t, std::vector<const Variable*>> in_scope_;
};

// The kinds of edits, each in the file of its name.
void draft_term_edits(Drafts& drafts);
void draft_literal_edits(Drafts& drafts);
void draft_statement_edits(Drafts& drafts);
void draft_declaration_edits(Drafts& drafts);
// From those that are there already: the same slip made twice, and two slips in one line.
void draft_repeated_edits(Drafts& drafts);

}  // namespace kaktus
