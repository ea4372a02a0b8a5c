#include "harness/edits/catalogue.hpp"

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/base/yaml.hpp"

namespace kaktus {
namespace {

constexpr int first_binary_level = 3;  // above an assignment and a ?:

const YamlKeys catalogue_keys{
    {"", {"format", "syntaxes"}},
    {"syntaxes.*",
     {"extends", "blocks", "has_directives", "checks_flow", "keywords", "types", "numbers", "constants",
      "printers", "operators", "swaps", "rewrites", "strings", "statements", "wider", "first_values",
      "switch", "sent", "watch"}},
    {"syntaxes.*.swaps.*", {"cost", "among"}},
    {"syntaxes.*.rewrites.*", {"cost", "from", "to", "part", "whole_sums", "in_calls_of"}},
    {"syntaxes.*.strings.*", {"cost", "from", "to"}},
    {"syntaxes.*.statements.*", {"cost", "at", "add"}},
    {"syntaxes.*.wider.*", {"from", "to", "formats", "names"}},
    {"syntaxes.*.switch",
     {"prelude", "at", "choice", "test", "value", "effect", "flags", "all_errors", "warnings", "no_warnings",
      "most_edits"}},
    {"syntaxes.*.sent", {"probe"}},
    {"syntaxes.*.watch", {"probe", "flags"}},
};

std::vector<Yaml> items_at(const Yaml& row, const std::string& key) {
  return row.find(key) ? row.at(key).items() : std::vector<Yaml>();
}

bool flag_at(const Yaml& row, const std::string& key) {
  return row.find(key) && row.at(key).flag();
}

int cost_in(const Yaml& rule) {
  return static_cast<int>(rule.at("cost").parse(parse_integer, 1U, 9U));
}

Renaming renaming_at(const Yaml& row, const std::string& key) {
  Renaming renaming;
  if (!row.find(key)) return renaming;
  for (const auto& [from, to] : row.at(key).entries()) renaming[from] = to.text();
  return renaming;
}

void read_grammar(const Yaml& row, Catalogue& catalogue) {
  using enum Catalogue::Blocks;
  if (const auto blocks = row.find("blocks")) {
    catalogue.blocks = blocks->choice<Catalogue::Blocks>(
        {{"braces", braces}, {"braces-and-lines", braces_and_lines}, {"indents", indents}});
  }
  catalogue.has_directives |= flag_at(row, "has_directives");
  catalogue.checks_flow |= flag_at(row, "checks_flow");
  const auto add = [&](const char* key, WordSet& words) {
    for (std::string& word : words_of(row.text(key))) words.insert(std::move(word));
  };
  add("keywords", catalogue.keywords);
  add("types", catalogue.types);
  add("numbers", catalogue.types);
  add("numbers", catalogue.numbers);
  add("constants", catalogue.constants);
  add("printers", catalogue.printers);
  if (row.find("operators")) catalogue.levels.clear();
  int level = first_binary_level;
  for (const std::string& signs : row.texts("operators")) {
    for (const std::string& sign : words_of(signs)) catalogue.levels[sign] = level;
    ++level;
  }
}

void add_swaps(const Words& among, int cost, Catalogue& catalogue) {
  for (const std::string& from : among) {
    for (const std::string& to : among) {
      if (from != to) catalogue.swaps.emplace(from, std::pair(to, cost));
    }
  }
}

void read_changes(const Yaml& row, Catalogue& catalogue) {
  for (const Yaml& rule : items_at(row, "swaps")) {
    for (const std::string& among : rule.texts("among")) add_swaps(words_of(among), cost_in(rule), catalogue);
  }
  for (const Yaml& rule : items_at(row, "rewrites")) {
    catalogue.rewrites.push_back({cost_in(rule), words_of(rule.at("from").text()), rule.texts("to"),
                                  flag_at(rule, "part"), flag_at(rule, "whole_sums"),
                                  rule.text("in_calls_of")});
  }
  for (const Yaml& rule : items_at(row, "strings"))
    catalogue.strings.push_back({cost_in(rule), {rule.at("from").text()}, rule.texts("to")});
  for (const Yaml& rule : items_at(row, "statements")) {
    using enum Addition::At;
    const auto at = rule.at("at").choice<Addition::At>({{"anywhere", anywhere},
                                                        {"loop-start", loop_start},
                                                        {"block-end", block_end},
                                                        {"function-end", function_end},
                                                        {"after-change", after_change},
                                                        {"before", before},
                                                        {"else", otherwise}});
    catalogue.additions.push_back({cost_in(rule), at, rule.texts("add")});
  }
  for (const Yaml& rule : items_at(row, "wider")) {
    catalogue.widenings.push_back({rule.at("from").text(), rule.at("to").text(), renaming_at(rule, "formats"),
                                   renaming_at(rule, "names")});
  }
  catalogue.first_values.merge(renaming_at(row, "first_values"));
}

SwitchForms read_switch(const Yaml& row) {
  SwitchForms forms{.prelude = row.text("prelude"),
                    .at = row.at("at").text(),
                    .choice = row.at("choice").text(),
                    .test = row.text("test"),
                    .value = row.text("value"),
                    .effect = row.text("effect"),
                    .all_errors = row.texts("all_errors"),
                    .warnings = row.texts("warnings"),
                    .no_warnings = row.texts("no_warnings")};
  for (const Yaml& flags : row.at("flags").items()) forms.flags.push_back(flags.texts());
  if (const auto most = row.find("most_edits")) forms.most_edits = most->parse(parse_integer, 1U, 100'000U);
  return forms;
}

std::map<std::string, Catalogue> load_catalogues() {
  std::map<std::string, Catalogue> all;
  const Yaml file = Yaml::load(shipped_folder() / "configs/edits.yaml", catalogue_keys, 1);
  for (const auto& [name, row] : file.at("syntaxes").entries()) {
    Catalogue catalogue = row.find("extends") ? row.at("extends").choice(all) : Catalogue();
    read_grammar(row, catalogue);
    read_changes(row, catalogue);
    if (const auto forms = row.find("switch")) catalogue.switch_forms = read_switch(*forms);
    if (const auto sent = row.find("sent")) catalogue.probe = sent->at("probe").text();
    if (const auto watch = row.find("watch")) {
      catalogue.value_probe = watch->at("probe").text();
      catalogue.watching_flags = watch->texts("flags");
    }
    all[name] = std::move(catalogue);
  }
  return all;
}

}  // namespace

int Catalogue::level_of(std::string_view sign) const {
  const auto found = levels.find(sign);
  return found == levels.end() ? 0 : found->second;
}

const Catalogue* catalogue_of(const Language& language) {
  static const std::map<std::string, Catalogue> all = load_catalogues();
  if (language.edits.empty()) return nullptr;
  const auto found = all.find(language.edits);
  if (found == all.end())
    throw UsageError("the language " + language.name + " names the edits \"" + language.edits +
                     "\", which edits.yaml does not have");
  return &found->second;
}

}  // namespace kaktus
