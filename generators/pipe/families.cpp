#include "generators/pipe/families.hpp"

#include "generators/common/family.hpp"
#include "generators/pipe/crowded_maps.hpp"
#include "generators/pipe/random_maps.hpp"
#include "generators/pipe/route_maps.hpp"
#include "generators/pipe/rule_maps.hpp"
#include "generators/pipe/sequences.hpp"
#include "generators/pipe/shaped_maps.hpp"
#include "generators/pipe/trimming.hpp"

namespace kaktus::pipe_problem {

std::vector<Family> families() {
  using common::small;
  const common::FamilyMaker<Maps> family{write};
  return {
      family("tiny", "one random map of 5×5 to 7×7", tiny, small),
      family("two_maps", "two little maps, for what survives from one to the next", two_maps, small),
      family("hour_limits", "a long snake with L = 1, 2, 19 and 20", hour_limits, small),
      family("strips", "a narrow band of crosses, with many walks and few shortest paths", strips, small),
      family("pipe_pairs", "every ordered pair of types in every direction, at the start or a move later",
             pipe_pairs),
      family("start_types", "every type under the start, among crosses or alone", start_types),
      family("edge_starts", "starts in every corner and on every edge", edge_starts),
      family("open_edges", "pipes that open onto the edges", open_edges),
      family("loops", "rings with a short and a long way round, and dead ends", loops),
      family("snakes", "one long winding pipe", snakes),
      family("dense_snakes", "one pipe that fills most of the smallest maps, with a high L", dense_snakes),
      family("repeated_turns", "lines, stairs and zigzags in every direction", repeated_turns),
      family("path_counts",
             "chains of meshes, whose numbers of shortest paths are powers of two and other products",
             path_counts),
      family("closed_neighbours", "a snake among pipes that touch it and mostly do not join it",
             closed_neighbours),
      family("unequal_sides", "long thin maps, with the start near one end", unequal_sides),
      family("large_then_small", "ever smaller maps, each starting at the edge of the last one's remains",
             large_then_small),
      family("near_twins", "a map, its twin with another shape, start, L or pipes, and the first again",
             near_twins),
      family("every_ending", "little networks whose search ends at once, just short, just in time or early",
             every_ending),
      family("uniform", "any size, with every type equally likely", uniform),
      family("connected", "networks in which every cell is joined to every other", connected),
      family("largest", "50 maps of 50×50, rich in crosses", largest),
      family("largest_edges", "routes along each edge of a 50×50 map", largest_edges),
      family("every_count", "each answer from 1 to 761 in turn, 50 to an input", every_count),
      family("greatest_answer", "climbs to the most cells, with few paths to them", greatest_answer),
      family("branching", "trees whose frontier is wider than that of an open map", branching),
      family("widest_frontier", "climbs to the most cells reached in one hour", widest_frontier),
      family("most_paths", "climbs to the most shortest paths", most_paths),
      family("full_crosses", "nothing but crosses: the heaviest input allowed, and smaller ones",
             full_crosses),
      family("path_counts_trimmed", "path_counts, with few shortest paths even beyond L",
             trimmed_family<path_counts>),
      family("unequal_sides_trimmed", "unequal_sides, with few shortest paths even beyond L",
             trimmed_family<unequal_sides>),
      family("large_then_small_trimmed", "large_then_small, with few shortest paths even beyond L",
             trimmed_family<large_then_small>),
      family("connected_trimmed", "connected, with few shortest paths even beyond L",
             trimmed_family<connected>),
      family("largest_trimmed", "largest, with few shortest paths even beyond L", trimmed_family<largest>),
      family("largest_edges_trimmed", "largest_edges, with few shortest paths even beyond L",
             trimmed_family<largest_edges>),
      family("fifty_combs", "50 maps that each have nearly the greatest answer, with few paths", fifty_combs),
  };
}

}  // namespace kaktus::pipe_problem
