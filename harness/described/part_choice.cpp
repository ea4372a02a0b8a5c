// `choice`: a number that says which of its `rows` forms follows. Each form is a repeat of one block or none.

#include "harness/described/reader.hpp"
#include "harness/described/spelling.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

void read_choice(Reader& reader, Field& field) {
  const Item& choice = reader.items[field.item];
  const Number forms = evaluate(choice.rows, reader.known);
  const Bounds allowed = evaluate(choice.values, reader.known);
  const std::size_t kept_before = reader.kept != nullptr ? reader.kept->size() : 0;
  const auto opening_of = [&](Number form) {
    std::size_t index = choice.end;
    while (--form > 0) index = reader.items[index].end;
    const std::size_t end = reader.items[index].end;
    while (++index < end && reader.items[index].name == "the line") continue;
    const bool is_text = index < end && !reader.items[index].has(is_planned | has_blocks | has_edges);
    return is_text ? std::string_view(reader.items[index].text) : std::string_view();
  };
  reader.source.choose_form(choice, forms, opening_of, [&](Number chosen) {
    if (reader.kept != nullptr) reader.kept->resize(kept_before);
    reader.known[field.item] = field.number = chosen;
    std::size_t index = choice.end;
    for (Number form = 1; form <= forms; ++form, index = reader.items[index].end) reader.read_item(index);
    if (!allowed.holds(chosen))
      reader.source.fail("the form of " + choice.name + " must be " + amount_in_words(allowed));
  });
}

// The validator's text ends here.

const Kind& choice_kind() {
  static const Kind kind{.read = read_choice,
                         .name_of_read = "read_choice",
                         .needs = unwritten_number_kind.needs,
                         .fit = unwritten_number_kind.fit};
  return kind;
}

void parse_choice(Notation& notation, const Yaml& part) {
  const Yaml name = part.at("choice");
  const std::vector<Yaml> forms = part.at("of").items();
  // What one form makes may be read as an earlier one.
  notation.description.needs_checking = true;
  const Formula chosen = variable(notation.add(choice_kind(),
                                               {.name = notation.new_name(name.text(), name),
                                                .traits = is_planned,
                                                .values = {constant(1), constant(std::ssize(forms))},
                                                .rows = constant(std::ssize(forms))},
                                               name));
  Number number = 0;
  for (const Yaml& form : forms) {
    const Item item{.name = "the form",
                    .traits = has_blocks | is_form,
                    .rows = combined(Op::equal, chosen, constant(++number))};
    notation.read_inside(notation.add(repeat_kind, item, form), [&] { notation.read_part(form); });
  }
}

}  // namespace

std::vector<Part> choice_parts() {
  return {{"choice", {"of"}, parse_choice, "of"}};
}

}  // namespace kaktus::described
