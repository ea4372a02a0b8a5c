#include "harness/described/moves.hpp"

#include <bit>
#include <utility>

namespace kaktus::described {
namespace {

// At most so many pieces of one size or one item are tried, and so many of the fields of a repeated size.
constexpr std::size_t max_pieces = 128;
constexpr std::size_t max_fields_of_a_size = 16;
// Up to so many values of an item are each searched for the least that will do.
constexpr std::size_t max_values_searched = 16;

using Rounds = std::vector<std::vector<Move>>;

// Round 0 has the whole, round 1 the halves, and so on.
void add_pieces(Rounds& rounds, Move move, std::size_t total, std::size_t most) {
  for (std::size_t round = 0, length = total; length > 0;
       ++round, length = length == 1 ? 0 : (length + 1) / 2) {
    if (length > most) continue;
    rounds.resize(std::max(rounds.size(), round + 1));
    // Of pieces too many to try, the first and the last still find the exact size.
    const std::size_t stride = total / length > max_pieces ? total - length : length;
    for (std::size_t at = 0; at < total; at += stride) {
      move.piece = {std::min(at, total - length), length};
      rounds[round].push_back(move);
    }
  }
}

void add_cuts(Rounds& rounds, const Model& model, const Fields& fields) {
  std::vector<std::size_t> seen(model.items().size());
  for (std::size_t field = 0; field < fields.size(); ++field) {
    const std::size_t item = fields[field].item;
    const Wide spare = fields[field].number - model.description.hulls[item].low;
    if (!is_size(model.roles[item]) || model.items()[item].has(is_counter) || spare <= 0 ||
        ++seen[item] > max_fields_of_a_size)
      continue;
    const auto total = static_cast<std::size_t>(std::max<Number>(fields[field].number, 1));
    const auto most = static_cast<std::size_t>(spare);
    add_pieces(rounds, {Move::Kind::drop, field}, total, most);
    if (model.roles[item] == Role::vertices) add_pieces(rounds, {Move::Kind::contract, field}, total, most);
  }
}

std::uint64_t magnitude(Number value) {
  return static_cast<std::uint64_t>(value < 0 ? -Wide{value} : value);
}

// Ever shorter moves, which find the least values that will do as a binary search would.
void add_search(std::vector<Move>& moves, std::size_t item, const std::vector<Number*>& values, Cut piece) {
  std::uint64_t bits = 0;
  for (std::size_t at = piece.at; at < piece.at + piece.count; ++at) bits |= magnitude(*values[at]);
  for (unsigned halvings = 1; std::cmp_less(halvings, std::bit_width(bits)); ++halvings)
    moves.push_back({Move::Kind::lower, item, piece, halvings});
}

void lower(const std::vector<Number*>& values, const Move& move, Number goal) {
  for (std::size_t at = move.piece.at; at < move.piece.at + move.piece.count; ++at) {
    const Wide way = Wide{*values[at]} - goal;
    const Wide step = way / (Wide{1} << move.halvings);
    // A value next to the goal stays when many are halved, so that signs stay.
    const bool creeps = step == 0 && move.piece.count == 1;
    *values[at] = static_cast<Number>(*values[at] - (creeps ? std::clamp<Wide>(way, -1, 1) : step));
  }
}

void rank(const std::vector<Number*>& values, Number goal) {
  Numbers levels{goal};
  for (const Number* value : values) levels.push_back(*value);
  std::sort(levels.begin(), levels.end());
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  const auto level_of = [&](Number value) { return std::ranges::lower_bound(levels, value); };
  for (Number* value : values) *value = goal + (level_of(*value) - level_of(goal));
}

}  // namespace

std::vector<Number*> values_of(const Items& items, std::size_t item, Fields& fields) {
  std::vector<Number*> values;
  for (Field& field : fields) {
    if (field.item != item) continue;
    if (items[item].has(is_planned) && !items[item].has(is_counter | is_echo))
      values.push_back(&field.number);
    for (std::size_t at = 0; at < field.cells.size(); ++at) {
      if (items[item].has(has_cells) || at % field.columns >= 2) values.push_back(&field.cells[at]);
    }
  }
  return values;
}

std::vector<Move> moves_for(const Model& model, const Fields& fields) {
  Rounds cuts;
  add_cuts(cuts, model, fields);
  Rounds lowerings(1);
  std::vector<Move> searches;
  Fields copy = fields;
  for (std::size_t item = 0; item < model.items().size(); ++item) {
    const std::vector<Number*> values = values_of(model.items(), item, copy);
    if (is_size(model.roles[item]) || values.empty()) continue;
    add_pieces(lowerings, {Move::Kind::lower, item}, values.size(), values.size());
    if (values.size() > 1) {
      lowerings[0].push_back({Move::Kind::rank, item});
      add_search(searches, item, values, {0, values.size()});
    }
    for (std::size_t at = 0; values.size() <= max_values_searched && at < values.size(); ++at)
      add_search(searches, item, values, {at, 1});
  }
  std::vector<Move> moves;
  for (const Rounds& rounds : {cuts, lowerings, Rounds{searches}}) {
    for (const std::vector<Move>& round : rounds) moves.insert(moves.end(), round.begin(), round.end());
  }
  return moves;
}

std::optional<std::string> after(const Model& model, Fields fields, const Move& move) {
  if (move.kind == Move::Kind::drop || move.kind == Move::Kind::contract) {
    return with_cut(model, std::move(fields), move.place, move.piece,
                    move.kind == Move::Kind::drop ? Removal::drop : Removal::contract);
  }
  const std::vector<Number*> values = values_of(model.items(), move.place, fields);
  const Number goal = model.description.hulls[move.place].bounds().nearest(0);
  if (move.kind == Move::Kind::rank)
    rank(values, goal);
  else
    lower(values, move, goal);
  return refit(model.items(), fields);
}

}  // namespace kaktus::described
