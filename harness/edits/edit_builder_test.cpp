#include "harness/edits/edit_builder.hpp"

#include <gmock/gmock.h>

#include "harness/edits/watched.hpp"
#include "harness/program/testing.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

struct Summing {
  std::string file;
  std::string source;  // prints 1 + ... + n, and -1 below zero
};

class HeldEdits : public testing::WithBuilder, public ::testing::WithParamInterface<Summing> {};

TEST_P(HeldEdits, EachActsAsItsOwnBuildWould) {
  const std::string& source = GetParam().source;
  const Program original = built(GetParam().file, source);
  const Editable editable({.files = {{GetParam().file, source}}}, *original.language);
  EditBuilder edit_builder(builder, {}, original, editable, {});
  const Effort effort{20'000, 200ms};
  const auto change = [&](const std::string& was, const std::string& now) {
    return Edit{.splices = {{source.find(was), source.find(was) + was.size(), now}}};
  };

  const HeldEdit tracer = edit_builder.next_way().value();
  const Outcome traced = HeldRunner(tracer, effort).run("4\n", {});
  EXPECT_EQ(traced.output, "10\n");
  const Trace trace = trace_in(traced.errors);
  EXPECT_TRUE(edit_builder.may_reach(trace, 0, source.find("+="), source.find("+=") + 2));
  EXPECT_FALSE(edit_builder.may_reach(trace, 0, source.find("-1"), source.find("-1") + 2));

  const std::vector<Edit> edits{
      change("i <= n", "i < n"), change("s += i", "s += nowhere"), change("i <= n", "n > 0"),
      both(change("s += i", "s += 2"), change("i <= n", "i < n")).value(), change("s += i", "s -= i")};
  for (const Edit& edit : edits) ASSERT_TRUE(edit_builder.can_hold(edit));
  const std::vector<std::optional<HeldEdit>> held = edit_builder.hold(edits);
  const auto output_of = [&](std::size_t index) {
    const Outcome outcome =
        held[index] ? HeldRunner(*held[index], effort).run("4\n", {}) : Outcome{Failure{}};
    return outcome.failure ? "fails" : outcome.output;
  };
  EXPECT_EQ(output_of(0), "6\n");
  EXPECT_EQ(output_of(1), "fails");
  EXPECT_EQ(output_of(2), "fails");
  EXPECT_EQ(output_of(3), "6\n");
  EXPECT_EQ(output_of(4), "-10\n");
  EXPECT_EQ(held[0]->server, held[4]->server);
}

TEST_P(HeldEdits, AWatchedCopyCountsItsWorkAndTellsItsValues) {
  const Program original = built(GetParam().file, GetParam().source);
  const auto watched =
      WatchedProgram::of(builder, {}, original, {.files = {{GetParam().file, GetParam().source}}}, {});
  ASSERT_NE(watched, nullptr);
  const Profile profile = watched->run("700\n", {100'000, 2s});
  EXPECT_TRUE(profile.is_whole);
  EXPECT_EQ(profile.output, "245350\n");
  EXPECT_EQ(profile.steps, watched->run("700\n", {100'000, 2s}).steps);
  EXPECT_THAT(profile.counts, ::testing::Contains(::testing::Pair(::testing::_, 700)));
  std::multimap<std::uint64_t, unsigned> signs_by_distance;
  for (const auto& [probe, seen] : profile.values) {
    if (watched->probes()[probe].compares()) signs_by_distance.emplace(seen.nearest, seen.signs);
  }
  EXPECT_EQ(signs_by_distance.size(), 2);
  EXPECT_EQ(signs_by_distance.count(700), 1);
  EXPECT_THAT(signs_by_distance, ::testing::Contains(::testing::Pair(0, 7)));
  const Profile stopped = watched->run("700\n", {50, 2s});
  EXPECT_FALSE(stopped.is_whole);
  EXPECT_GT(stopped.steps, 50);
}

const std::string summing_loop = "\nif (n < 0) s = -1;\nwhile (i <= n) { s += i; i += 1; }\n";

INSTANTIATE_TEST_SUITE_P(
    Languages, HeldEdits,
    ::testing::Values(
        Summing{"a.c", "#include <stdio.h>\nint main() { int n, s = 0, i = 1; scanf(\"%d\", &n);" +
                           summing_loop + "printf(\"%d\\n\", s); }\n"},
        Summing{"b.cpp",
                "#include <cstdio>\n#define int long long\nconstexpr int one() { return 1; }\n"
                "signed main() { int n, s = 0, i = one(); scanf(\"%lld\", &n);" +
                    summing_loop + "printf(\"%lld\\n\", s); }\n"},
        Summing{"Main.java", testing::java_main("int n = new Scanner(System.in).nextInt(), s = 0, i = 1;" +
                                                summing_loop + "System.out.println(s);")},
        Summing{"a.js", "let n = +require('fs').readFileSync(0, 'utf8'), s = 0, i = 1;" + summing_loop +
                            "console.log(s);\n"},
        Summing{
            "a.py",
            "n, s, i = int(input()), 0, 1\nif n < 0: s = -1\nwhile i <= n:\n  s += i\n  i += 1\nprint(s)\n"}),
    testing::name_from_file);

}  // namespace
}  // namespace kaktus
