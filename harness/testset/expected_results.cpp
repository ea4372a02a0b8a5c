#include "harness/testset/expected_results.hpp"

#include <map>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_tagged_files = 50'000;
constexpr std::size_t max_tagged_bytes = 8 * mib;

// The words after `tag`, in the first file that has any.
std::optional<Words> words_after_tag(const fs::path& path, std::string_view tag) {
  if (fs::is_directory(path)) {
    for (const std::string& name : list_files(path, Links::follow, max_tagged_files)) {
      if (auto words = words_after_tag(path / name, tag); words && !words->empty()) return words;
    }
  }
  if (!fs::is_regular_file(path) || fs::file_size(path) > max_tagged_bytes) return std::nullopt;
  const std::string text = read_file(path, max_tagged_bytes);
  const std::size_t at = ascii_lower(text).find(tag);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t start = at + tag.size();
  // A comment may close on the same line.
  return words_of(replace_all(text.substr(start, text.find_first_of("\r\n*}\"", start) - start), ",", " "));
}

}  // namespace

std::optional<ExpectedResults> expected_results_in(const fs::path& submission) {
  const Words words = words_after_tag(submission, "@expected_results@:").value_or(Words());
  if (words.empty()) return std::nullopt;
  ExpectedResults expected;
  for (const std::string& word : words) {
    const std::optional<Verdict> verdict = verdict_called(word);
    if (verdict) expected.verdicts.insert(*verdict);
    if (!verdict) expected.unknown = printable_line(word);
  }
  return expected;
}

std::optional<Words> expected_groups_in(const fs::path& submission) {
  return words_after_tag(submission, "@expected_groups@:");
}

std::optional<Verdict> verdict_called(std::string_view name) {
  static const std::map<Verdict, std::string_view> spellings{
      {Verdict::accepted, "correct accepted"},
      {Verdict::wrong_answer, "wrong_answer no_output"},
      {Verdict::time_limit, "timelimit time_limit_exceeded"},
      {Verdict::memory_limit, "memory_limit memory_limit_exceeded"},
      {Verdict::output_limit, "output_limit output_limit_exceeded"},
      {Verdict::runtime_error, "run_error run_time_error"},
      {Verdict::compile_error, "compiler_error"}};
  for (const auto& [verdict, names] : spellings) {
    if (is_among(replace_all(ascii_lower(name), "-", "_"), names)) return verdict;
  }
  return std::nullopt;
}

}  // namespace kaktus
