#pragma once

#include <optional>
#include <string>

#include "harness/base/once.hpp"
#include "harness/program/prebuilt.hpp"
#include "harness/program/program.hpp"
#include "harness/source/plan.hpp"

namespace kaktus {

// A program, or the words of a compile error.
struct Build {
  const Language* language = nullptr;  // none when the files are in no known language
  std::optional<Program> program;
  std::string message;     // for Purpose::sanitize, also the warnings of a build that worked
  bool hit_limit = false;  // the build was stopped, so another way to build it is not worth the wait
  Words notes;
  std::string file;  // in which it starts
};

// Further flags for a build that is made once and thrown away.
struct Draft {
  Words flags;
  Words flags_for_messages;  // these need no precompiled header of their own
};

// Carries out plans in the sandbox, from any number of threads. A failure that is not the source's fault is a
// JudgeError.
class Builder {
 public:
  Builder(Host& host, std::vector<Language> languages) : host_(host), languages_(std::move(languages)) {}

  Host& host() const { return host_; }
  const std::vector<Language>& languages() const { return languages_; }
  const Toolchain& toolchain(const Language& language);

  Build build(const Sources& sources, const BuildOptions& options);
  // Builds a changed copy of a program's sources in the one way that built the program. It is not kept in the
  // cache, and its message has all the compiler's words.
  Build build_like(const Program& program, const Sources& sources, const BuildOptions& options,
                   const Draft& draft);
  // Changes with all that could change what `build` gives, or how that runs.
  std::string identity_of(const Sources& sources, const BuildOptions& options);
  // The row's example, which doubles a number.
  Build build_example(const Language& language);

 private:
  std::optional<Build> restore(const Attempt& attempt, Duration time);
  Build compile(const Attempt& attempt, Duration time, const Draft* draft = nullptr);
  Build first_that_works(const BuildPlan& plan, const Sources& sources, Duration time);
  Build finish(const Attempt& attempt, std::shared_ptr<const TemporaryFolder> folder);
  std::string key_of(const Attempt& attempt, Duration time);
  Prebuilt::Folder precompiled_header(const Attempt& attempt);
  void blame_toolchain_if_broken(const Language& language);

  Host& host_;
  std::vector<Language> languages_;
  OncePerKey<Toolchain> toolchains_;
  Prebuilt prebuilt_{host_};
  OncePerKey<std::string> example_errors_;
};

}  // namespace kaktus
