#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/cases.hpp"

namespace kaktus::guess {

// What the reference does with an input. Many threads may call these.
struct Reference {
  // Nothing where it crashes or hangs.
  std::function<std::optional<std::string>(std::string_view input)> run;
  // Whether its sanitizers object, or it hangs under them. It is false where it has none.
  std::function<bool(std::string_view input)> trips;
  std::string source;
};

// Asks the reference whether an input is legal. Each sign counts only if no sample shows it.
class Witness {
 public:
  Witness(Reference reference, const std::vector<CaseData>& samples);

  // Nothing where the reference fails, or answers in another form than for the samples.
  std::optional<std::string> answer(std::string_view input) const;
  // Whether it would have read on, had there been more.
  bool wants_more(const CaseData& data) const;
  // Whether it does the same without its last values, and with wild ones. That is no proof, since a line may
  // not matter.
  bool may_leave_some(const CaseData& data) const;
  bool trips(std::string_view input) const;
  bool reads_to_the_end() const { return reads_to_the_end_; }

 private:
  bool is_infinity(std::string_view word) const;
  bool has_usual_form(std::string_view answer) const;
  bool changes_with_more(const CaseData& data) const;
  bool stays_with_less(const CaseData& data) const;

  Reference reference_;
  std::vector<CaseData> samples_;
  bool reads_to_the_end_ = false;
  bool needs_last_lines_ = true;
  bool may_be_silent_ = false;
  bool may_be_negative_ = false;
  bool may_be_no_number_ = false;
  double greatest_number_ = 0;  // in the answers
  double greatest_given_ = 0;
  mutable std::once_flag checked_samples_;
  mutable bool samples_trip_ = false;
};

}  // namespace kaktus::guess
