// `line` and `text`: single values and literal text.

#include "harness/base/text.hpp"
#include "harness/described/generator.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

void read_number(Reader& reader, Field& field) {
  const Item& item = reader.items[field.item];
  if (item.has(starts_line)) reader.source.start_part(item.name, false);
  field.number = reader.source.value(item.name, item.spelling, evaluate(item.values, reader.known));
  if (item.has(ends_line)) reader.source.end_part(item.name);
}

// The item that it serves finds its value.
void read_unwritten_number(Reader& reader, Field& field) {
  field.number = reader.known[field.item];
}

void read_text(Reader& reader, Field& field) {
  const Item& item = reader.items[field.item];
  reader.source.start_part(item.name, item.text.empty());
  reader.source.text(item.text);
  reader.source.end_part(item.name);
}

// The validator's text ends here.

Needs needs_of_number(const Items& items, std::size_t index) {
  const Range& values = items[index].values;
  return {{variable(index) - values.low, "a value in its range"},
          {values.high - variable(index), "a value in its range"}};
}

void write_number(const Item& item, Number value, Writer& out) {
  if (item.has(starts_line))
    out.start_part();
  else
    out.space();
  out.put(item.spelling, value);
  if (item.has(ends_line)) out.end_part();
}

bool move_into_range(Refitter& refitter, Field& field) {
  const Item& item = refitter.items[field.item];
  const Bounds bounds = evaluate(item.values, refitter.known);
  if (!item.has(is_counter)) refitter.known[field.item] = bounds.nearest(field.number);
  return bounds.low <= bounds.high;
}

bool fit_number(Refitter& refitter, Field& field) {
  if (!move_into_range(refitter, field)) return false;
  write_number(refitter.items[field.item], refitter.known[field.item], refitter.out);
  return true;
}

constexpr Kind number_kind{.read = read_number,
                           .name_of_read = "read_number",
                           .needs = needs_of_number,
                           .values_in = [](const Item& /*item*/) { return constant(1); },
                           .draw =
                               [](Generator& generator, std::size_t index) {
                                 write_number(generator.items[index], generator.plan[index], generator.out);
                               },
                           .fit = fit_number};

constexpr Kind text_kind{
    .read = read_text,
    .name_of_read = "read_text",
    .draw = [](Generator& generator,
               std::size_t index) { generator.out.put_literal(generator.items[index].text); },
    .fit =
        [](Refitter& refitter, Field& field) {
          refitter.out.put_literal(refitter.items[field.item].text);
          return true;
        }};

using Entries = std::vector<std::pair<std::string, Yaml>>;

bool is_table(const Yaml& value) {
  return value.is_mapping() && value.find("length");
}

void add_value(Notation& notation, const std::string& name, const Yaml& value, unsigned traits) {
  if (is_table(value)) return parse_table_in_line(notation, name, value);
  Item item{.name = notation.new_name(name, value), .traits = is_planned | traits};
  read_values(notation, value, item);
  notation.add(number_kind, std::move(item), value);
}

void add_text(Notation& notation, const std::string& literal, const Yaml& place) {
  notation.add(text_kind, {.name = literal.empty() ? "a blank line" : shown(literal), .text = literal},
               place);
}

void add_echo(Notation& notation, const std::string& name, const Yaml& format) {
  const auto found = notation.names.items.find(name);
  if (found == notation.names.items.end())
    format.fail("{" + name + "} must be an earlier number, or the next of this line's values");
  const Formula earlier = variable(found->second);
  notation.add(number_kind,
               {.name = name,
                .traits = is_planned | is_echo | starts_line | ends_line,
                .values = {earlier, earlier},
                .spelling = notation.items()[found->second].spelling},
               format);
}

// Literal text and names take turns, starting and ending with text that may be empty.
std::vector<std::string> pieces_of(std::string_view format) {
  std::vector<std::string> pieces(1);
  while (!format.empty()) {
    const std::size_t close = format.starts_with('{') ? format.find('}') : std::string_view::npos;
    const bool is_value = close != std::string_view::npos && is_name(format.substr(1, close - 1));
    if (is_value)
      pieces.insert(pieces.end(), {std::string(format.substr(1, close - 1)), ""});
    else
      pieces.back() += format.front();
    format.remove_prefix(is_value ? close + 1 : 1);
  }
  return pieces;
}

void add_formatted(Notation& notation, const Entries& entries, const Yaml& format) {
  // Without quotes, YAML would silently take the end of `Case #1` for a comment.
  if (!format.is_quoted()) format.fail(R"(write the text in quotes, as in "Case #{i}")");
  const std::vector<std::string> pieces = pieces_of(read_literal(format));
  if (pieces.size() == 1 && entries.empty()) return add_text(notation, pieces.front(), format);
  auto next = entries.begin();
  add_joined(notation, format, glued, [&] {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      if (at % 2 == 0) {
        if (!pieces[at].empty()) add_text(notation, pieces[at], format);
      } else if (next != entries.end() && next->first == pieces[at]) {
        add_value(notation, next->first, next->second, starts_line | ends_line);
        ++next;
      } else {
        add_echo(notation, pieces[at], format);
      }
    }
  });
  if (next != entries.end())
    format.fail("this lacks {" + next->first + "}; name the line's values in their order");
}

void parse_line(Notation& notation, const Yaml& part) {
  const Yaml line = part.at("line");
  if (!line.is_mapping() || line.entries().empty())
    line.fail("expected each number with its range, as in {n: 1..100, k: 1..n}");
  const Entries entries = line.entries();
  if (const std::optional<Yaml> format = part.find("format"))
    return add_formatted(notation, entries, *format);
  if (std::ranges::any_of(entries, is_table, &Entries::value_type::second)) {
    return add_joined(notation, line, 0, [&] {
      for (const auto& [name, value] : entries) add_value(notation, name, value, starts_line | ends_line);
    });
  }
  const std::size_t first = notation.items().size();
  for (const auto& [name, value] : entries) add_value(notation, name, value, 0);
  notation.items()[first].traits |= starts_line;
  notation.items().back().traits |= ends_line;
}

}  // namespace

const Kind unwritten_number_kind{.read = read_unwritten_number,
                                 .name_of_read = "read_unwritten_number",
                                 .needs = needs_of_number,
                                 .fit = move_into_range};

std::vector<Part> line_parts() {
  return {{"line", {"format"}, parse_line}, {"text", {}, [](Notation& notation, const Yaml& part) {
                                               add_formatted(notation, {}, part.at("text"));
                                             }}};
}

}  // namespace kaktus::described
