#pragma once

// What the page knows of one student's work on one problem. Only for this folder, since it brings in the JSON
// library.

#include <map>

#include <nlohmann/json.hpp>

#include "harness/results/results.hpp"

namespace kaktus {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// A problem's cases, with all that the students who fail one share.
class CaseTable {
 public:
  std::size_t index_of(const CaseResult& run);
  std::size_t index_of(const WholeCase& whole);
  const Json& json() const { return json_; }

 private:
  std::map<std::string, std::size_t> indices_;
  Json json_ = Json::array();
};

struct ProblemTable {
  std::vector<std::string> groups;
  CaseTable cases;
};

// Only a text that is too large for any screen is cut.
std::string drawn_whole(const std::string& text);

// What a row and a part both have.
Json standing_of(const SubmissionResult& submission);

// `budget_bytes` is for what the program printed on failing cases.
Json part_of(const SubmissionResult& part, ProblemTable& problem, std::size_t budget_bytes);

}  // namespace kaktus
