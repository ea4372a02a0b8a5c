#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "harness/source/syntax.hpp"

namespace kaktus {

// How the place to start is found among the files.
enum class Entry { main_function, main_class, script };

// A row of languages.yaml; docs/languages.md explains each field. Code asks a row for its strategies, never
// for its name.
struct Language {
  std::string name;
  std::string title;
  Words also_called;
  std::string package;
  bool is_optional = false;  // `doctor` does not count it as a gap that its tools are not installed
  std::string extends;       // the other row that it began as; a problem's rules for that hold for it too

  Words extensions;
  bool claims_extensions = true;  // or else it must be asked for by name
  Words headers;
  Words also_saved_as;
  Words telltales;
  Syntax syntax;
  std::string edits;  // a row of edits.yaml
  Entry entry = Entry::script;
  Words ide_headers;

  std::map<std::string, std::string> tools;  // stand in for those that its commands name
  std::map<std::string, std::string>
      homes;  // variables that name a version manager's folder, with their defaults
  Words version;
  Words build;
  double build_time_factor = 1;
  Words flags;
  std::string define;
  std::vector<Words> retry_flags;
  std::string precompiled_header;
  std::string precompiled_library;  // a header that comes with a program's files
  Words flags_with_library;
  Words precompile;
  std::filesystem::path prebuild_file;
  std::vector<Words> prebuild;
  Words run;
  std::filesystem::path project_starter;
  std::filesystem::path warm_file;
  Words warm_run;
  Words sanitize;
  Words sanitize_run;
  std::string telling_warning;
  Words flags_to_prove_it;
  bool trace_ends_innermost = false;
  Words environment;
  Words run_environment;
  Words readable;
  Words depends_on;
  bool probes_network = false;
  bool reads_own_maps = false;
  bool adds_byte_order_mark = false;

  Words out_of_memory;
  Words stack_overflow;
  std::string example;
};

// Later files add rows, or replace those of the same name.
std::vector<Language> load_languages(const std::vector<std::filesystem::path>& files);

// The shipped rows, then the user's.
std::vector<Language> load_languages();

// What `by_language` has for the row, or else for the one that it extends; null for neither.
template <typename Value>
const Value* value_for(const Language& language, const std::map<std::string, Value>& by_language) {
  auto found = by_language.find(language.name);
  if (found == by_language.end()) found = by_language.find(language.extends);
  return found == by_language.end() ? nullptr : &found->second;
}

// By its name, its title, or a name that it has elsewhere.
bool is_called(const Language& language, const std::string& name);

// An unknown name is a UsageError that lists the known ones.
const Language& language_named(const std::vector<Language>& languages, const std::string& name);

// Fills in a row's command. A word with a "{name}" in it is repeated for each of that name's values.
Words expand(const Words& command, const std::map<std::string, Words>& values);

}  // namespace kaktus
