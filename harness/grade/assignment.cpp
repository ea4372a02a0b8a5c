#include "harness/grade/assignment.hpp"

#include <algorithm>

#include "harness/base/hash.hpp"
#include "harness/judge/scoring.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_library_files = 200'000;
constexpr std::size_t max_hashed_header_bytes = 8 * mib;

}  // namespace

std::string Task::settings() const {
  Fingerprint all;
  all.add(cases_sha256).add(problem.settings());
  if (!headers_sha256.empty()) all.add(headers_sha256);
  return all.value();
}

double Task::own_points() const {
  return score_of_passes(set, {}).max_points;
}

std::string Assignment::cases_sha256() const {
  Fingerprint all;
  for (const Task& task : tasks) all.add(task.cases_sha256);
  return tasks.size() == 1 ? tasks.front().cases_sha256 : all.value();
}

std::string hash_of_headers(const std::vector<fs::path>& libraries, const std::vector<Language>& languages,
                            const std::vector<fs::path>& left_out) {
  Fingerprint all;
  for (const fs::path& library : libraries) {
    Words names = list_files(library, Links::follow, max_library_files);
    for (const fs::path& path : left_out) {
      const fs::path inner = fs::relative(path, library);
      std::erase_if(names, [&](const std::string& name) { return is_within(name, inner); });
    }
    for (const fs::path name : names) {
      const auto is_header = [&](const Language& language) { return has_extension(name, language.headers); };
      if ((!name.has_extension() || std::ranges::any_of(languages, is_header)) &&
          fs::file_size(library / name) <= max_hashed_header_bytes)
        all.add(name.native()).add(read_file(library / name, max_hashed_header_bytes));
    }
  }
  return all.value();
}

}  // namespace kaktus
