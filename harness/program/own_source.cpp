#include "harness/program/own_source.hpp"

#include <algorithm>
#include <optional>

#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_neighbours = 100;

// The files that a line may stand for, relative to the file that holds it.
Words files_named_in(std::string_view line, const std::string& extension) {
  line = trim(line);
  const std::size_t opening = line.find_first_of("<\"");
  if (line.starts_with('#') && opening != std::string_view::npos &&
      contains(line.substr(0, opening), "include"))
    return {std::string(line.substr(opening + 1, line.find_first_of(">\"", opening + 1) - opening - 1))};
  const std::string spaced = replace_all(line, ",", " ");
  const std::vector<std::string_view> words = split_words(spaced);
  if (words.size() < 2 || !is_among(words[0], "import from")) return {};
  Words modules;
  for (std::size_t at = 1; at < (words[0] == "from" ? 2 : words.size()); ++at)
    modules.push_back(replace_all(words[at], ".", "/") + extension);
  return modules;
}

// Beside the file that names it, or one folder up, where a problem keeps one testlib.h for all.
std::optional<fs::path> find_neighbour(const fs::path& user, const std::string& name, bool is_header) {
  const fs::path folder = fs::absolute(user).parent_path();
  std::error_code unreachable;
  if (fs::is_regular_file(folder / name, unreachable)) return folder / name;
  if (is_header && fs::is_regular_file(folder / ".." / name, unreachable)) return folder / ".." / name;
  return std::nullopt;
}

struct Neighbour {
  fs::path origin;
  std::string place;  // in our copy
};

// The compiler looks in include/ for both kinds of #include, and "../a.h" from there stays inside.
std::vector<Neighbour> neighbours_of(const SourceFile& file, const fs::path& origin, bool is_main) {
  const fs::path header_base = is_main ? "include" : fs::path(file.name).parent_path();
  std::vector<Neighbour> neighbours;
  for (const std::string_view line : split_lines(file.text)) {
    const bool is_header = trim(line).starts_with('#');
    for (const std::string& name : files_named_in(line, extension_of(origin))) {
      const std::string place = (is_header ? header_base / name : fs::path(name)).lexically_normal();
      const auto found = find_neighbour(origin, name, is_header);
      if (found && !place.starts_with("..") && !place.starts_with('/')) neighbours.push_back({*found, place});
    }
  }
  return neighbours;
}

}  // namespace

Submission read_with_neighbours(const fs::path& path, const std::vector<Language>& languages) {
  Submission whole = read_submission(path, languages, "UTF-8");
  if (fs::is_directory(path) || whole.files.empty()) return whole;
  std::vector<fs::path> origins{path};
  for (std::size_t user = 0; user < origins.size() && user < max_neighbours; ++user) {
    for (const auto& [origin, place] : neighbours_of(whole.files[user], origins[user], user == 0)) {
      if (std::ranges::count(whole.files, place, &SourceFile::name) > 0) continue;
      Submission neighbour = read_submission(origin, languages, "UTF-8");
      if (neighbour.files.empty()) return neighbour;
      whole.files.push_back({place, neighbour.files.front().text});
      whole.sha256 = Fingerprint().add(whole.sha256).add(neighbour.sha256).value();
      whole.main = whole.files.front().name;
      origins.push_back(origin);
    }
  }
  const auto is_above = [](const SourceFile& file) { return contains(file.text, "\"../"); };
  if (whole.files.size() > 1 && std::ranges::any_of(whole.files, is_above))
    whole.files.push_back({"include/folder.h", ""});
  return whole;
}

}  // namespace kaktus
