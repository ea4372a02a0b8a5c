#include "harness/source/language.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/base/yaml.hpp"

namespace kaktus {
namespace {

const YamlKeys keys{
    {"", {"format", "languages"}},
    {"languages.*",
     {"title",
      "also_called",
      "prebuild",
      "package",
      "extensions",
      "headers",
      "also_saved_as",
      "telltales",
      "syntax",
      "edits",
      "entry",
      "ide_headers",
      "version",
      "build",
      "retry_flags",
      "precompile",
      "run",
      "warm",
      "sanitize",
      "trace",
      "environment",
      "readable",
      "depends_on",
      "probes_network",
      "out_of_memory",
      "stack_overflow",
      "example",
      "reads_input",
      "project_starter",
      "define",
      "warning",
      "extends",
      "flags",
      "tools",
      "homes",
      "run_environment",
      "build_time_factor",
      "reads_own_maps",
      "optional",
      "adds_byte_order_mark",
      "sanitize_run"}},
    {"languages.*.syntax",
     {"comments", "strings", "digit_separator", "encoding_comment", "includes", "imports_of_modules",
      "imports_of_paths", "main", "tuple_maker"}},
    {"languages.*.syntax.comments.*", {"opens", "closes", "spans_lines", "escapes", "tag_ends"}},
    {"languages.*.syntax.strings.*", {"opens", "closes", "spans_lines", "escapes", "tag_ends"}},
    {"languages.*.warning", {"sign", "prove_with"}},
    {"languages.*.precompile", {"header", "build", "library_header", "flags_with_it"}},
    {"languages.*.prebuild", {"file", "steps"}},
    {"languages.*.warm", {"file", "run"}},
};

Words read_command(const Yaml& value) {
  Words command = value.texts();
  if (command.empty() || command.front().empty())
    value.fail("the command is empty; write it like [python3, \"{main}\"]");
  return command;
}

// Relative to the shipped file also in a user's row, which may be a copy of a shipped one.
std::filesystem::path read_path(const Yaml& value) {
  return shipped_folder() / "configs" / value.text();
}

Words read_extensions(const Yaml& value) {
  Words extensions = value.texts();
  for (std::string& extension : extensions)
    extension = (extension.starts_with('.') ? "" : ".") + ascii_lower(extension);
  return extensions;
}

std::vector<Quoting> read_quotings(const std::optional<Yaml>& forms) {
  std::vector<Quoting> all;
  for (const Yaml& form : forms ? forms->items() : std::vector<Yaml>()) {
    const auto is_set = [&](const char* key) { return form.find(key) && form.at(key).flag(); };
    const Yaml opens = form.at("opens");
    for (const std::string& opening : opens.is_list() ? opens.texts() : Words{opens.text()}) {
      if (opening.empty()) opens.fail("this must not be empty");
      all.push_back(
          {opening, form.text("closes"), is_set("spans_lines"), is_set("escapes"), form.text("tag_ends")});
    }
  }
  return all;
}

// Its own, or that of the row which it names. The two ways of finding a `main` have a usual one.
Syntax read_syntax(const Yaml& row, Entry entry, const std::vector<Language>& earlier) {
  const std::optional<Yaml> value = row.find("syntax");
  if (!value) {
    const auto usual = std::ranges::find(earlier, entry, &Language::entry);
    return entry == Entry::script || usual == earlier.end() ? Syntax() : usual->syntax;
  }
  if (!value->is_mapping()) return value->here([&] { return language_named(earlier, value->text()).syntax; });
  return {read_quotings(value->find("comments")),
          read_quotings(value->find("strings")),
          value->text("digit_separator"),
          value->text("encoding_comment"),
          value->texts("includes"),
          value->texts("imports_of_modules"),
          value->texts("imports_of_paths"),
          value->text("tuple_maker"),
          value->find("main") ? value->text("main") : Syntax().main};
}

void read_strategies(const Yaml& row, Language& language) {
  if (const auto entry = row.find("entry")) {
    language.entry = entry->choice<Entry>({{"main-function", Entry::main_function},
                                           {"main-class", Entry::main_class},
                                           {"script", Entry::script}});
  }
  if (const auto trace = row.find("trace")) {
    language.trace_ends_innermost =
        trace->choice<bool>({{"innermost-first", false}, {"innermost-last", true}});
  }
  if (const auto probes = row.find("probes_network")) language.probes_network = probes->flag();
  if (const auto reads = row.find("reads_own_maps")) language.reads_own_maps = reads->flag();
  if (const auto adds = row.find("adds_byte_order_mark")) language.adds_byte_order_mark = adds->flag();
  if (const auto optional = row.find("optional")) language.is_optional = optional->flag();
}

void read_commands(const Yaml& row, Language& language) {
  if (language.run.empty() || row.find("run")) language.run = read_command(row.at("run"));
  if (const auto build = row.find("build")) language.build = read_command(*build);
  if (const auto version = row.find("version")) language.version = read_command(*version);
  if (const auto sanitize = row.find("sanitize")) language.sanitize = read_command(*sanitize);
  if (const auto run = row.find("sanitize_run")) language.sanitize_run = read_command(*run);
  if (const auto warning = row.find("warning")) {
    language.telling_warning = warning->at("sign").text();
    language.flags_to_prove_it = warning->texts("prove_with");
  }
  if (const auto starter = row.find("project_starter")) language.project_starter = read_path(*starter);
  if (const auto warm = row.find("warm")) {
    language.warm_file = warm->find("file") ? read_path(warm->at("file")) : "";
    language.warm_run = read_command(warm->at("run"));
  }
  if (const auto prebuild = row.find("prebuild")) {
    language.prebuild_file = read_path(prebuild->at("file"));
    language.prebuild.clear();
    for (const Yaml& step : prebuild->at("steps").items()) language.prebuild.push_back(read_command(step));
  }
  if (const auto precompile = row.find("precompile")) {
    language.precompiled_header = precompile->at("header").text();
    language.precompile = read_command(precompile->at("build"));
    language.precompiled_library = precompile->text("library_header");
    language.flags_with_library = precompile->texts("flags_with_it");
  }
}

// One try's flags, or a list of tries.
std::vector<Words> read_retries(const Yaml& value) {
  const std::vector<Yaml> items = value.items();
  if (!items.empty() && !items.front().is_list()) return {value.texts()};
  std::vector<Words> tries;
  std::ranges::transform(items, std::back_inserter(tries), [](const Yaml& item) { return item.texts(); });
  return tries;
}

void read_plain_keys(const Yaml& row, Language& language) {
  using Row = Language;
  const std::map<std::string, std::string Row::*> texts{{"title", &Row::title},
                                                        {"package", &Row::package},
                                                        {"define", &Row::define},
                                                        {"edits", &Row::edits},
                                                        {"example", &Row::example}};
  const std::map<std::string, Words Row::*> lists{
      {"also_called", &Row::also_called},     {"telltales", &Row::telltales},
      {"ide_headers", &Row::ide_headers},     {"flags", &Row::flags},
      {"environment", &Row::environment},     {"run_environment", &Row::run_environment},
      {"readable", &Row::readable},           {"depends_on", &Row::depends_on},
      {"out_of_memory", &Row::out_of_memory}, {"stack_overflow", &Row::stack_overflow}};
  const std::map<std::string, Words Row::*> endings{
      {"extensions", &Row::extensions}, {"headers", &Row::headers}, {"also_saved_as", &Row::also_saved_as}};
  for (const auto& [key, value] : row.entries()) {
    if (texts.contains(key)) language.*texts.at(key) = value.text();
    if (lists.contains(key)) language.*lists.at(key) = value.texts();
    if (endings.contains(key)) language.*endings.at(key) = read_extensions(value);
    if (key == "retry_flags") language.retry_flags = read_retries(value);
    if (key == "build_time_factor") language.build_time_factor = value.parse(parse_number, 0.01, 100);
    if (key != "tools" && key != "homes") continue;
    for (const auto& [name, text] : value.entries())
      (key == "tools" ? language.tools : language.homes)[name] = text.text();
  }
}

// Under a new name, it must not take the other row's files or names.
Language extension_of_row(const std::string& name, const Yaml& row, const std::vector<Language>& earlier) {
  const Yaml base = row.at("extends");
  Language language = base.here([&] { return language_named(earlier, base.text()); });
  if (row.find("tools")) language.package.clear();
  if (language.name == name) return language;
  if (language.extends.empty()) language.extends = language.name;
  language.name = language.title = name;
  language.also_called.clear();
  language.claims_extensions = false;
  return language;
}

Language read_row(const std::string& name, const Yaml& row, const std::vector<Language>& earlier) {
  const bool extends = row.find("extends").has_value();
  Language language = extends ? extension_of_row(name, row, earlier) : Language{.name = name, .title = name};
  read_plain_keys(row, language);
  language.claims_extensions |= row.find("extensions").has_value();
  if (language.extensions.empty()) row.fail("name at least one file extension, as in \"extensions: [.py]\"");
  read_strategies(row, language);
  if (!extends || row.find("syntax")) language.syntax = read_syntax(row, language.entry, earlier);
  read_commands(row, language);
  return language;
}

}  // namespace

std::vector<Language> load_languages(const std::vector<std::filesystem::path>& files) {
  std::vector<Language> languages;
  for (const std::filesystem::path& file : files) {
    for (const auto& [name, row] : Yaml::load(file, keys, 1).at("languages").entries()) {
      Language language = read_row(name, row, languages);
      auto place = std::ranges::find(languages, name, &Language::name);
      if (place == languages.end()) place = languages.emplace(place);
      *place = std::move(language);
    }
  }
  return languages;
}

std::vector<Language> load_languages() {
  std::vector<std::filesystem::path> files{shipped_folder() / "configs/languages.yaml"};
  const std::filesystem::path own = user_config_folder() / "languages.yaml";
  std::error_code unreachable;
  if (own.is_absolute() && std::filesystem::exists(own, unreachable)) files.push_back(own);
  return load_languages(files);
}

bool is_called(const Language& language, const std::string& name) {
  return language.name == name || ascii_lower(language.title) == ascii_lower(name) ||
         std::ranges::count(language.also_called, ascii_lower(name)) > 0;
}

const Language& language_named(const std::vector<Language>& languages, const std::string& name) {
  Words names;
  for (const Language& language : languages) {
    if (is_called(language, name)) return language;
    names.push_back(language.name);
  }
  throw UsageError(fmt::format("unknown language \"{}\"; the languages are: {}", name, join(names, ", ")));
}

Words expand(const Words& command, const std::map<std::string, Words>& values) {
  Words words;
  for (const std::string& word : command) {
    // One pass over the row's own text, so that braces in a student's file name stay as they are.
    const auto used = std::ranges::find_if(
        values, [&](const auto& value) { return contains(word, "{" + value.first + "}"); });
    if (used == values.end()) {
      words.push_back(word);
      continue;
    }
    for (const std::string& value : used->second)
      words.push_back(replace_all(word, "{" + used->first + "}", value));
  }
  return words;
}

}  // namespace kaktus
