// `parents`: a tree as the parent of each vertex. Its field holds edges from parent to child, as a graph's
// would, and `values` is the entry of the root, if that has one.

#include "harness/described/generator.hpp"
#include "harness/described/graphs.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

void read_parents(Reader& reader, Field& tree) {
  const Item& item = reader.items[tree.item];
  Source& source = reader.source;
  tree.number = static_cast<Number>(reader.size_of(item, item.rows) + 1);
  tree.columns = 2;
  const Number first = item.has(from_zero) ? 0 : 1;
  const Number root = item.has(has_text) ? evaluate(item.values.low, reader.known) : first;
  const Number start = item.has(has_text) ? 0 : 1;
  const std::string name = "a parent in " + item.name;
  reader.lines.clear();
  if (!item.has(in_a_column)) source.start_part(name, start == tree.number);
  for (Number child = start; child < tree.number; ++child) {
    if (item.has(in_a_column)) source.start_part(name, false);
    const Number parent = source.value(name, item.spelling, {root, tree.number - 1 + first});
    if (item.has(in_a_column)) source.end_part(name);
    if (item.has(has_text) && parent == root) continue;
    if (parent < first) source.fail(name + " must be a vertex or " + std::to_string(root));
    tree.cells.insert(tree.cells.end(), {parent - first, child});
    reader.lines.push_back(source.line_number());
  }
  if (!item.has(in_a_column)) source.end_part(name);
  tree.rows = reader.lines.size();
  if (static_cast<Number>(tree.rows) + 1 != tree.number)
    source.fail(item.name + " must have exactly one root");
  check_graph(item, tree, reader.lines, source.line_number());
}

// The validator's text ends here.

// False unless the edges are those of a tree on that many vertices.
bool write_parents(const Item& item, const std::vector<Edge>& edges, const Numbers& known, Writer& out) {
  const Number first = item.has(from_zero) ? 0 : 1;
  Numbers parents(edges.size() + 1, evaluate(item.values.low, known));
  for (const auto& [parent, child] : edges) {
    if (child >= parents.size()) return false;
    parents[child] = static_cast<Number>(parent) + first;
  }
  const std::size_t start = item.has(has_text) ? 0 : 1;
  if (!item.has(in_a_column)) out.start_part();
  for (std::size_t child = start; child < parents.size(); ++child) {
    if (item.has(in_a_column)) out.start_part();
    if (!item.has(in_a_column) && child > start) out.space();
    out.put(item.spelling, parents[child]);
    if (item.has(in_a_column)) out.end_part();
  }
  if (!item.has(in_a_column)) out.end_part();
  return true;
}

void make_root_the_first(std::vector<Edge>& edges) {
  // Every vertex but the root is a child once.
  std::size_t root = edges.size() * (edges.size() + 1) / 2;
  for (const Edge& edge : edges) root -= edge.second;
  const auto renamed = [&](std::size_t vertex) { return vertex == root ? 0 : vertex == 0 ? root : vertex; };
  for (Edge& edge : edges) edge = {renamed(edge.first), renamed(edge.second)};
}

void draw_parents(Generator& generator, std::size_t index) {
  const Item& item = generator.items[index];
  const std::size_t vertices = generator.size_of(item.columns);
  std::vector<Edge> edges =
      draw_edges(item, vertices, vertices - 1, generator.style.shape, {}, generator.random).edges;
  if (!item.has(has_text)) make_root_the_first(edges);
  write_parents(item, edges, generator.plan, generator.out);
}

bool fit_parents(Refitter& refitter, Field& tree) {
  std::vector<Edge> edges;
  for (std::size_t row = 0; row < tree.rows; ++row) edges.push_back(edge_of(tree, row));
  return write_parents(refitter.items[tree.item], edges, refitter.known, refitter.out);
}

constexpr Kind parents_kind{.read = read_parents,
                            .name_of_read = "read_parents",
                            .needs = needs_of_graph,
                            .values_in = [](const Item& item) { return item.columns; },
                            .draw = draw_parents,
                            .fit = fit_parents};

void parse_parents(Notation& notation, const Yaml& part) {
  const Yaml name = part.at("parents");
  Item item{.name = notation.new_name(name.text(), name),
            .traits = traits_of(part, {{"ordered", ordered}}) | has_edges | directed | connected | acyclic |
                      no_loops | rooted | (flag_of(part, "one_per_line") ? in_a_column : 0U),
            .columns = notation.size(part.at("vertices"))};
  item.rows = item.columns - constant(1);
  if (const std::optional<Yaml> root = part.find("root")) {
    const Formula entry = root->here([&] { return parse_formula(root->text(), {}); });
    if (evaluate(entry, {}) >= (item.has(from_zero) ? 0 : 1))
      root->fail(
          "give the entry that marks the root, such as 0 or -1; it must be less than the first vertex");
    item.values = {entry, entry};
    item.traits |= has_text;
  }
  notation.add(parents_kind, std::move(item), name);
}

}  // namespace

std::vector<Part> parents_parts() {
  return {{"parents", {"vertices", "root", "is", "first", "one_per_line"}, parse_parents}};
}

}  // namespace kaktus::described
