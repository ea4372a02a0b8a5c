// `one_line`: parts that share a line. It is an item before them and one after.

#include "harness/described/generator.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

void read_joining(Reader& reader, Field& field) {
  reader.source.join_parts("a line", reader.items[field.item].has(glued));
}

void read_end_of_joining(Reader& reader, Field& /*field*/) {
  reader.source.end_joining("its values");
}

// The validator's text ends here.

constexpr Kind joining_kind{
    .read = read_joining,
    .name_of_read = "read_joining",
    .draw = [](Generator& generator,
               std::size_t index) { generator.out.join_parts(generator.items[index].has(glued)); },
    .fit =
        [](Refitter& refitter, Field& field) {
          refitter.out.join_parts(refitter.items[field.item].has(glued));
          return true;
        }};

constexpr Kind end_of_joining_kind{
    .read = read_end_of_joining,
    .name_of_read = "read_end_of_joining",
    .draw = [](Generator& generator, std::size_t /*index*/) { generator.out.end_joining(); },
    .fit =
        [](Refitter& refitter, Field& /*field*/) {
          refitter.out.end_joining();
          return true;
        }};

void parse_one_line(Notation& notation, const Yaml& part) {
  const Yaml inner = part.at("one_line");
  add_joined(notation, inner, 0, [&] { notation.read_block(inner); });
}

}  // namespace

void add_joined(Notation& notation, const Yaml& place, unsigned traits,
                const std::function<void()>& add_parts) {
  // Where one part ends and the next begins may be unclear.
  notation.description.needs_checking = true;
  notation.add(joining_kind, {.name = "the line", .traits = traits}, place);
  ++notation.joinings;
  add_parts();
  --notation.joinings;
  notation.add(end_of_joining_kind, {.name = "the line"}, place);
}

std::vector<Part> one_line_parts() {
  return {{"one_line", {}, parse_one_line, "one_line"}};
}

}  // namespace kaktus::described
