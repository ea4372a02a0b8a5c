#include "generators/pipe/networks.hpp"

namespace kaktus::pipe_problem {

void connect(Plan& plan, Cell from, Direction direction) {
  plan[from] |= towards(direction);
  if (const Cell to = neighbour(from, direction); plan.contains(to)) plan[to] |= towards(opposite(direction));
}

char type_with(Openings wanted, Random& random) {
  std::string fitting;
  for (const char type : pipe_types)
    if (type != cross && (openings_by_type[type_number(type)] & wanted) == wanted) fitting += type;
  return fitting.empty() ? cross : random.pick(fitting);
}

grid::Board build(const Plan& plan, Random& random) {
  grid::Board pipes(plan.size(), no_pipe);
  for (const Cell cell : plan.size())
    if (plan[cell] != 0) pipes[cell] = type_with(plan[cell], random);
  return pipes;
}

grid::Board scattered_pipes(Random& random, Size size, int cross_percent) {
  grid::Board pipes(size, cross);
  for (const Cell cell : size)
    if (!random.percent(cross_percent)) pipes[cell] = static_cast<char>(no_pipe + random.between(0, 7));
  return pipes;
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

Map starting_at(grid::Board pipes, Cell start, int hours, Random& random) {
  if (pipes[start] == no_pipe) pipes[start] = random.pick(pipe_types);
  return {std::move(pipes), start, hours};
}

Map starting_anywhere(grid::Board pipes, int hours, Random& random) {
  const Cell start = random_cell(random, pipes.size());
  return starting_at(std::move(pipes), start, hours, random);
}

}  // namespace kaktus::pipe_problem
