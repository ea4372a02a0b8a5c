#include "harness/edits/patch.hpp"

#include <gmock/gmock.h>

#include "harness/base/random.hpp"
#include "harness/base/testing.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

TEST(Patch, IsAUnifiedDiff) {
  EXPECT_EQ(unified_diff("a.c", "1\n2\n3\n4\n5\n6", "1\n2\n3\n4\n5\nsix"),
            "--- a.c\n+++ a.c\n@@ -3,4 +3,4 @@\n 3\n 4\n 5\n-6\n\\ No newline at end of file\n+six\n"
            "\\ No newline at end of file\n");
}

TEST(Patch, KeepsTheBytesThatDecodingChanged) {
  const std::string saved = "\xEF\xBB\xBFi < n; // \xB0\xA1\r\nj < m; // \xB0\xA2\r\n";
  const std::string before = decode(saved).text;
  EXPECT_EQ(in_saved_bytes(saved, before, replace_all(before, "i <", "i <=")),
            replace_all(saved, "i <", "i <="));
}

TEST(Patch, AppliesWithPatch) {
  const testing::Scratch scratch;
  if (scratch.shell("command -v patch").exit_code != 0) GTEST_SKIP() << "patch is not installed";
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string ending = random.pick(Words{"\n", "\r\n"});
    const std::string name = random.pick(Words{"a.c", "my work.c", "a\"b.c", "풀이.c"});
    std::string before = "first";
    std::string after = "changed";
    for (int line = random.between(0, 30); line > 0; --line) {
      const std::string text = ending + std::string(random.below(3), 'x');
      before += random.percent(93) ? text : "";
      after += random.percent(93) ? text : "";
    }
    scratch.write(name, before);
    scratch.write("repair.patch", unified_diff(name, before, after));
    const testing::Ran ran = scratch.shell("patch -f <repair.patch");
    ASSERT_EQ(ran.exit_code, 0) << ran.out << ran.err << unified_diff(name, before, after);
    ASSERT_EQ(read_file(scratch.path() / name, kib), after);
  }
}

}  // namespace
}  // namespace kaktus
