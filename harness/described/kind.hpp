#pragma once

// Each part_*.cpp holds all that kaktus knows of one kind of part: how the description writes it, what it
// asks of the numbers before it, and how it is read, made and fitted to a change. notation.cpp lists them.
//
// An exported validator takes from each of those files the text between its two marks.

#include <functional>
#include <string>
#include <vector>

#include "harness/base/yaml.hpp"
#include "harness/described/formula.hpp"

namespace kaktus::described {

class Generator;
class Notation;
class Refitter;

// Each is a formula that must not be negative, with what it stands for.
using Needs = std::vector<std::pair<Formula, std::string>>;

// The slack of a need that lapses when `count` is 0.
inline Formula unless_none(const Formula& count, const Formula& slack) {
  return larger(constant(0) - count, slack);
}

// What one sort of item does. Any of these may be missing, where there is nothing to do.
struct Kind {
  Read read = nullptr;
  const char* name_of_read = "nullptr";  // in an exported validator
  Needs (*needs)(const Items& items, std::size_t index) = nullptr;
  // How much of the room in a generated input it takes.
  Formula (*values_in)(const Item& item) = nullptr;
  // Writes a new one.
  void (*draw)(Generator& generator, std::size_t index) = nullptr;
  // Writes the field, made to follow the numbers before it. False if it cannot.
  bool (*fit)(Refitter& refitter, Field& field) = nullptr;
};

// A word that starts a part in a description.
struct Part {
  std::string word;
  std::vector<std::string> keys;
  void (*parse)(Notation& notation, const Yaml& part) = nullptr;
  std::string key_of_inner_parts;
};

std::vector<Part> line_parts();
std::vector<Part> table_parts();
std::vector<Part> graph_parts();
std::vector<Part> parents_parts();
std::vector<Part> repeat_parts();
std::vector<Part> choice_parts();
std::vector<Part> one_line_parts();
std::vector<Part> require_parts();
std::vector<Part> promise_parts();

// What the kinds borrow from each other.
extern const Kind unwritten_number_kind;
extern const Kind repeat_kind;
void parse_table_in_line(Notation& notation, const std::string& name, const Yaml& settings);
void add_joined(Notation& notation, const Yaml& place, unsigned traits,
                const std::function<void()>& add_parts);
Needs needs_of_graph(const Items& items, std::size_t index);

}  // namespace kaktus::described
