#pragma once

#include <memory>
#include <utility>

#include "harness/problem/parts.hpp"

namespace kaktus::common {

// One after the other.
Steps chained(std::vector<Steps> parts);

// Collects the steps from one input of a problem's own type. A change edits a copy, and returns whether it
// applies. Nothing is copied or written until a step is asked for.
template <typename Input>
class StepList {
 public:
  using Writer = std::function<std::string(const Input&)>;

  StepList(Input input, Writer write)
      : input_(std::make_shared<const Input>(std::move(input))), write_(std::move(write)) {}

  // A step for each item.
  template <typename Item, typename Change>
  void add(std::vector<Item> items, Change change) {
    const std::size_t count = items.size();
    add_numbered(count, [items = std::move(items), change](Input& input, std::size_t index) {
      return change(input, items[index]);
    });
  }

  // A step for each pair. The first changes fastest, so a long second list does not starve it.
  template <typename First, typename Second, typename Change>
  void add(std::vector<First> firsts, std::vector<Second> seconds, Change change) {
    const std::size_t count = firsts.size() * seconds.size();
    add_numbered(count, [firsts = std::move(firsts), seconds = std::move(seconds), change](
                            Input& input, std::size_t index) {
      return change(input, firsts[index % firsts.size()], seconds[index / firsts.size()]);
    });
  }

  Steps steps() const { return chained(parts_); }

 private:
  void add_numbered(std::size_t count, std::function<bool(Input&, std::size_t)> change) {
    parts_.push_back({count,
                      [input = input_, write = write_,
                       change = std::move(change)](std::size_t index) -> std::optional<std::string> {
                        Input changed = *input;
                        if (!change(changed, index) || changed == *input) return std::nullopt;
                        return write(changed);
                      }});
  }

  std::shared_ptr<const Input> input_;
  Writer write_;
  std::vector<Steps> parts_;
};

}  // namespace kaktus::common
