// Gradescope's submission_metadata.yml.

#include "harness/grade/submitters.hpp"

#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  for (const auto& [folder, team] : read_submitters(saved(fresh_folder() / submitters_file, bytes)))
    expect(team.size() <= bytes.size(), "each submitter stands in the file");
}

}  // namespace kaktus::fuzzing
