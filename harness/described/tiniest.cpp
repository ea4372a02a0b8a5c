#include "harness/described/tiniest.hpp"

#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_tiniest = 5000;
constexpr std::size_t max_candidates = 40'000;
constexpr std::size_t max_open_candidates = 200'000;
constexpr std::size_t max_choices = 100;

// From the value nearest to zero outwards: 0, 1, -1, 2.
Number value_of_rank(Bounds bounds, Number rank) {
  const Number centre = bounds.nearest(0);
  const Wide above = Wide{bounds.high} - centre;
  const Wide below = Wide{centre} - bounds.low;
  const auto both = static_cast<Number>(std::min<Wide>({above, below, rank}));
  if (rank <= 2 * both) return centre + (rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2);
  return above > below ? centre + (rank - both) : centre - (rank - both);
}

class Chooser final : public Source {
 public:
  explicit Chooser(const std::vector<std::uint16_t>& choices) : choices_(choices) {}

  Number value(const std::string& /*name*/, const Spelling& /*spelling*/, Bounds bounds) override {
    return choose(bounds);
  }
  Number symbol(const Item& table) override { return choose({0, std::ssize(table.symbols) - 1}); }
  Number measure(const Item& /*table*/, Bounds bounds) override { return choose(bounds); }
  bool has_block(const Item& /*repeat*/, Number blocks, Bounds bounds) override {
    return blocks < bounds.low || (blocks < bounds.high && choose({0, 1}) == 1);
  }
  void choose_form(const Item& /*choice*/, Number forms,
                   const std::function<std::string_view(Number)>& /*opening_of*/,
                   const std::function<void(Number)>& read) override {
    read(choose({1, forms}));
  }
  // Rows that are empty count as well, or their number would have no bound.
  void start_part(const std::string& /*name*/, bool is_empty) override {
    if (is_empty) choose({0, 0});
  }
  std::size_t position() const override { return has_next_.size(); }

  // For each choice that was asked for: whether a higher rank was possible.
  const std::vector<bool>& has_next() const { return has_next_; }

 private:
  Number choose(Bounds bounds) {
    const std::size_t at = has_next_.size();
    if (at == max_choices || bounds.low > bounds.high) fail("no input starts so");
    const Number rank = at < choices_.size() ? choices_[at] : 0;
    has_next_.push_back(rank < Wide{bounds.high} - bounds.low && rank < UINT16_MAX);
    return value_of_rank(bounds, rank);
  }

  const std::vector<std::uint16_t>& choices_;
  std::vector<bool> has_next_;
};

// Each further value doubles it, as does a rank that is twice as high.
double cost_of(const std::vector<std::uint16_t>& choices, std::size_t values) {
  double cost = 1;
  for (std::size_t at = 0; at < values; ++at) cost *= 2.0 * (at < choices.size() ? choices[at] + 1 : 1);
  return cost;
}

}  // namespace

void TiniestInputs::try_next() {
  Candidate candidate = open_.top();
  open_.pop();
  ++tries_;
  Chooser chooser(candidate.choices);
  Fields fields;
  bool is_whole = true;
  try {
    Reader(model_->items(), chooser, &fields).read_block(0, model_->items().size());
  } catch (const BrokenRule&) {
    is_whole = false;
  }
  const std::vector<bool>& has_next = chooser.has_next();
  // A higher size has brought more values than was reckoned, so others come first.
  if (const double cost = cost_of(candidate.choices, has_next.size()); cost > candidate.cost)
    return open_.push({cost, std::move(candidate.choices)});
  if (std::optional<std::string> input = is_whole ? refit(model_->items(), fields) : std::nullopt)
    found_.push_back(std::move(*input));
  // Raising only the last raised choice or a later one reaches each list once.
  for (std::size_t at = std::max<std::size_t>(candidate.choices.size(), 1) - 1; at < has_next.size(); ++at) {
    if (!has_next[at] || open_.size() == max_open_candidates) continue;
    std::vector<std::uint16_t> choices = candidate.choices;
    choices.resize(at + 1);
    ++choices[at];
    open_.push({cost_of(choices, has_next.size()), std::move(choices)});
  }
}

std::optional<std::string> TiniestInputs::at(std::size_t index) {
  const std::lock_guard lock(mutex_);
  while (index >= found_.size() && index < max_tiniest && tries_ < max_candidates && !open_.empty())
    try_next();
  return index < found_.size() ? std::optional(found_[index]) : std::nullopt;
}

}  // namespace kaktus::described
