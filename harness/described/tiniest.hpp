#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <queue>

#include "harness/described/model.hpp"

namespace kaktus::described {

// All valid inputs, the tiniest first: few values, and those near zero. Many threads may share it.
//
// An input is the list of choices that a reader needs, each the rank of a value among those that it allows.
class TiniestInputs {
 public:
  explicit TiniestInputs(std::shared_ptr<const Model> model) : model_(std::move(model)) { open_.push({}); }

  // Nothing once they are too many, or too hard to find.
  std::optional<std::string> at(std::size_t index);

 private:
  struct Candidate {
    double cost = 0;
    std::vector<std::uint16_t> choices;  // those after them are 0

    bool operator>(const Candidate& other) const {
      return std::tie(cost, choices) > std::tie(other.cost, other.choices);
    }
  };

  void try_next();

  std::shared_ptr<const Model> model_;
  std::mutex mutex_;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
  std::vector<std::string> found_;
  std::size_t tries_ = 0;
};

}  // namespace kaktus::described
