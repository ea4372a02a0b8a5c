#pragma once

#include <memory>

#include "harness/base/descriptor.hpp"
#include "harness/base/files.hpp"
#include "harness/sandbox/command.hpp"

namespace kaktus {

// The temporary folder under which programs are built and run. The cache cannot serve for that, since the
// sandbox's user may be unable to reach it.
class Workspace {
 public:
  // Also removes workspaces that a killed kaktus left behind.
  explicit Workspace(const Layers& layers);

  const fs::path& path() const { return root_.path(); }
  std::unique_ptr<TemporaryFolder> make_folder() const;

  // Call these once a folder is filled, whatever the umask was.
  static void open_for_reading(const fs::path& folder);
  void open_for_writing(const fs::path& folder) const;

 private:
  bool changed_user_;
  Descriptor lock_;  // held while the workspace is in use
  TemporaryFolder root_;
};

}  // namespace kaktus
