// A source file in each language, with its edits and their switch.

#include "harness/base/unicode.hpp"
#include "harness/edits/patch.hpp"
#include "harness/edits/switched_text.hpp"
#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const std::string text = decode(bytes).text;
  for (const Language& language : languages()) {
    const Editable editable({.files = {{"a" + language.extensions.front(), text}}}, language);
    const Sites sites(editable);
    const bool has_switch = editable.catalogue() != nullptr && editable.catalogue()->switch_forms;
    const std::vector<Edit> edits = editable.edits(4);
    std::set<Variant> variants;
    for (const Edit& edit : edits) {
      expect(editable.lines_of(edit).back() <= split_lines(text).size(), "an edit names a line of the file");
      if (!has_switch || !sites.can_switch(edit)) continue;
      for (Variant& variant : sites.variants_of(edit)) variants.insert(std::move(variant));
    }
    if (has_switch) switched_text(editable, sites, variants);
    if (!edits.empty()) unified_diff("a", bytes, in_saved_bytes(bytes, text, edited(text, edits.back())));
  }
}

}  // namespace kaktus::fuzzing
