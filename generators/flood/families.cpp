#include "generators/flood/families.hpp"

#include "generators/common/family.hpp"
#include "generators/flood/crowded_maps.hpp"
#include "generators/flood/false_leads.hpp"
#include "generators/flood/long_routes.hpp"
#include "generators/flood/random_maps.hpp"
#include "generators/flood/rule_maps.hpp"
#include "generators/flood/sieges.hpp"

namespace kaktus::flood_problem {

std::vector<Family> families() {
  using common::small;
  const common::FamilyMaker<Map> family{write};
  return {
      family("tiny", "random maps up to 8×8", tiny, small),
      family("corner_cases", "a few cells: the den next door, walled off, or behind water", corner_cases,
             small),
      family("races", "won by one minute, or lost in a tie", races, small),
      family("no_water", "rocks only", no_water, small),
      family("walled_water", "water that rocks keep away from the route", walled_water, small),
      family("sheltering_den", "the den keeps the water off the route", sheltering_den, small),
      family("one_row", "a single row", one_row, small),
      family("one_column", "a single column", one_column, small),
      family("detours", "the shortest route is lost in a tie, and a longer one is open", detours),
      family("rival_sources", "three sources in a line, of which only the middle one matters", rival_sources),
      family("near_misses", "won races that a diagonal move or one across an edge would change", near_misses),
      family("sieges", "races at three sides of the den, against lakes of every shape and direction", sieges),
      family("decoys", "heading for the den finds a slightly longer route first", decoys),
      family("winding_water",
             "water from two corners comes by stairs, just ahead of water that comes straight",
             winding_water),
      family("winding_route", "stairs along both diagonals are just shorter than the straight ways",
             winding_route),
      family("uniform", "any size, with everything placed at random", uniform),
      family("connected", "scattered rocks and water, with a way to a distant den", connected),
      family("largest", "scattered rocks and water on 50×50, with a way to the den", largest),
      family("mazes", "close races through corridors", mazes),
      family("edges", "the hedgehog or the water runs along all four edges of a large map", edges),
      family("longest_route", "climbs to the greatest answer, dry or with water right behind", longest_route),
      family("longest_race", "a race of over 700 minutes, lost in a tie or won by one", longest_race),
      family("exact_answer", "answers that programs use as markers, then every answer in turn", exact_answer),
      family("many_sources", "a chequerboard, lattice, sea or stripes of sources, and one that decides",
             many_sources),
      family("most_sources", "climbs to the most sources that leave the answer as it is", most_sources),
      family("branching", "a tree of corridors with a wide frontier and few paths", branching),
      family("widest_frontier", "climbs to the most cells reached in one minute", widest_frontier),
      family("open_field", "no rocks in the way of the hedgehog, or of the water", open_field),
      family("most_paths", "climbs to the most shortest paths", most_paths),
      family("covered_twice", "the hedgehog reaches nearly every cell, and the water follows it into each",
             covered_twice),
  };
}

}  // namespace kaktus::flood_problem
