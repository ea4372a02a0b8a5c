// A set's manifest.

#include "harness/testset/manifest.hpp"

#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const fs::path folder = fresh_folder();
  write_file(folder / manifest_name, bytes);
  const auto header = read_manifest(folder, [&](const ManifestEntry& entry) {
    expect(is_within((folder / entry.name).lexically_normal(), folder), "a case stays in its folder");
    manifest_line(entry);
  });
  manifest_line(*header);
}

}  // namespace kaktus::fuzzing
