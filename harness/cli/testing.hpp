#pragma once

// For tests only: runs the real kaktus as a user would.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "harness/base/testing.hpp"
#include "harness/sandbox/gaps.hpp"
#include "harness/sandbox/sandbox.hpp"

namespace kaktus::testing {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

inline std::vector<std::string> shipped_problems() {
  std::vector<std::string> names = list_files(source_root() / "configs/problems", Links::skip, 100);
  for (std::string& name : names) name = fs::path(name).stem();
  return names;
}

class CommandLine : public ::testing::Test, public Scratch {
 protected:
  CommandLine() {
    static const bool lacks_a_layer = !gaps_in(Sandbox().layers()).empty();
    if (lacks_a_layer) write("config/kaktus/config.yaml", "sandbox: best-effort");
  }

  // In `script`, `kaktus` is the one under test, and $EXAMPLES are flood's example solutions.
  Ran run(const std::string& script) const {
    return shell("unset GITHUB_ACTIONS GITHUB_STEP_SUMMARY GITLAB_CI; export PATH=" +
                 shell_quoted((build_root() / "bin").native()) +
                 ":$PATH XDG_CONFIG_HOME=$PWD/config KAKTUS_REPAIR_TIME=0" +
                 " XDG_CACHE_HOME=" + shell_quoted((build_root() / "cache").native()) + " EXAMPLES=" +
                 shell_quoted((source_root() / "cases/flood/submissions").native()) + "\n" + script);
  }

  Json results(const std::string& script) const {
    const Ran ran = run(script + " --json -");
    if (ran.out.empty()) throw std::runtime_error(ran.err);
    return Json::parse(ran.out);
  }

  Json submission(const std::string& script) const { return results(script).at("submissions").at(0); }

  void expect_exit(int code, const std::string& script, const std::string& words) const {
    const Ran ran = run(script);
    EXPECT_EQ(ran.exit_code, code) << script << "\n" << ran.out << ran.err;
    EXPECT_THAT(ran.out + ran.err, HasSubstr(words)) << script;
  }

  // A plain folder "twice", whose answers are twice its inputs.
  void write_doubling_problem() const {
    for (const int number : {1, 2, 10}) {
      write("twice/" + std::to_string(number) + ".in", std::to_string(number) + "\n");
      write("twice/" + std::to_string(number) + ".ans", std::to_string(2 * number) + "\n");
    }
  }
};

}  // namespace kaktus::testing
