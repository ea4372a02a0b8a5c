#pragma once

#include "harness/cli/class_folder.hpp"
#include "harness/grade/assignment.hpp"
#include "harness/grade/assignment_file.hpp"

namespace kaktus {

// Loads what the first operand of `grade` names: an assignment's file, or one problem. Each problem is loaded
// as if it stood on the command line, with the options that the file gives it.
class TaskLoader {
 public:
  explicit TaskLoader(const Call& call);

  const Assignment& assignment() const { return assignment_; }

  // A problem whose cases students can read gets a private set in `out`.
  void load_sets(ClassFolder& out);
  void add_more_cases(const fs::path& folder);
  // Checks and hashes the sets, and returns the warnings about them.
  Words verify_sets(const ClassFolder& out);

  // The files and folders that are no student's.
  std::vector<fs::path> own_files() const;

 private:
  // Calls `step` for each task, and adds the task's place in the file to its UsageError.
  void for_each_task(const std::function<void(Task&, const Call&, Arguments&)>& step);

  const Call& call_;
  Assignment assignment_;
  std::vector<ProblemEntry> entries_;
  std::vector<Arguments> arguments_;  // with the tasks
};

}  // namespace kaktus
