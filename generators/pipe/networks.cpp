#include "generators/pipe/networks.hpp"

#include <algorithm>

#include "generators/common/search.hpp"
#include "reference/pipe/effort.hpp"

namespace kaktus::pipe_problem {
namespace {

char any_type(Random& random) {
  return static_cast<char>(no_pipe + random.between(0, 7));
}

// A cross only where no other type has them.
char type_with_openings(Openings wanted, Random& random) {
  std::string fitting;
  for (const char type : pipe_types)
    if (type != cross && (openings_by_type[type_number(type)] & wanted) == wanted) fitting += type;
  return fitting.empty() ? cross : random.pick(fitting);
}

}  // namespace

void connect(Plan& plan, Cell from, Direction direction) {
  plan[from] |= towards(direction);
  if (const Cell to = neighbour(from, direction); plan.contains(to)) plan[to] |= towards(opposite(direction));
}

grid::Board build(const Plan& plan, Random& random) {
  grid::Board pipes(plan.size(), no_pipe);
  for (const Cell cell : plan.size())
    if (plan[cell] != 0) pipes[cell] = type_with_openings(plan[cell], random);
  return pipes;
}

grid::Board scattered_pipes(Random& random, Size size, int cross_percent) {
  grid::Board pipes(size, cross);
  for (const Cell cell : size)
    if (!random.percent(cross_percent)) pipes[cell] = any_type(random);
  return pipes;
}

void add_clutter(grid::Board& pipes, Random& random) {
  for (const Cell cell : pipes.find_all(no_pipe)) pipes[cell] = any_type(random);
}

grid::Board network(Random& random, Size size, int loop_percent) {
  Plan plan(size, 0);
  const Cell root = random_cell(random, size);
  for (const auto [from, direction] : spanning_tree(random, size, root, random.between(30, 100)))
    connect(plan, from, direction);
  for (const Cell cell : size)
    if (random.percent(loop_percent)) connect(plan, cell, random.pick(grid::directions));
  return build(plan, random);
}

Map starting_at(grid::Board pipes, Cell start, int hours, Random& random, char type) {
  if (type != no_pipe) pipes[start] = type;
  if (pipes[start] == no_pipe) pipes[start] = random.pick(pipe_types);
  return {std::move(pipes), start, hours};
}

Map starting_anywhere(grid::Board pipes, int hours, Random& random) {
  const Cell start = random_cell(random, pipes.size());
  return starting_at(std::move(pipes), start, hours, random);
}

Map snake(Random& random, Size size, bool clutter) {
  // A tree that always grows from its newest cell is a path until it first gets stuck.
  const auto draw = [&] {
    std::vector<grid::Passage> path = spanning_tree(random, size, random_cell(random, size), 100);
    const auto breaks = [](grid::Passage last, grid::Passage next) {
      return neighbour(last.from, last.direction) != next.from;
    };
    path.erase(std::adjacent_find(path.begin(), path.end(), breaks), path.end());
    return path;
  };
  const auto path = common::draw_until(draw, [](const auto& drawn) { return drawn.size() > max_hours; });
  Plan plan(size, 0);
  for (const auto [from, direction] : path) connect(plan, from, direction);
  grid::Board pipes = build(plan, random);
  if (clutter) add_clutter(pipes, random);
  return {pipes, path.front().from, random.between(max_hours / 2, max_hours)};
}

void change_a_pipe(Map& map, Random& random) {
  const Cell reached = random.pick(reach(map).order);
  const Cell cell = neighbour(reached, random.pick(grid::directions));
  if (!map.pipes.contains(cell)) return;
  const char type = random.percent(40) ? cross : any_type(random);
  if (type != no_pipe || cell != map.start) map.pipes[cell] = type;
}

bool has_few_walks(const Map& map) {
  return forward_walks(map, few_walks).steps <= few_walks;
}

Map with_few_walks(Map map, std::int64_t limit) {
  if (const grid::Work work = forward_walks(map, limit); work.steps > limit) map.hours = work.moves + 1;
  return map;
}

Maps several(std::size_t count, const std::function<Map(std::size_t number)>& make) {
  Maps maps(count);
  for (std::size_t number = 0; number < count; ++number) maps[number] = make(number);
  return maps;
}

}  // namespace kaktus::pipe_problem
