#include "harness/base/text.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/random.hpp"
#include "harness/base/testing.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

TEST(Text, NaturalOrderReadsNumbersOfAnyLength) {
  const std::vector<std::string> sorted{"01", "1",  "2",   "10", "99999999999999999999999",
                                        "a",  "a2", "a10", "b"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, natural_less);
  EXPECT_EQ(names, sorted);
}

TEST(Text, AShellReadsQuotedWordsBack) {
  const testing::Scratch scratch;
  for (const std::string word : {"plain", "", "a b", "it's", "$(touch x)", "탈출;*"}) {
    EXPECT_EQ(scratch.shell("printf '[%s]' " + shell_quoted(word)).out, "[" + word + "]");
  }
}

TEST(Unicode, ABadByteNeverSwallowsTheNextCharacter) {
  const Decoded decoded = decode("/* \xC5\xBB\xC3*/");
  EXPECT_TRUE(decoded.replaced);
  EXPECT_TRUE(decoded.text.ends_with("*/"));
}

TEST(Unicode, Cp949IsMicrosofts) {
  EXPECT_EQ(decode("\xC5\xBB\xC3\xE2\\n", "CP949").text, "탈출\\n");
}

TEST(Unicode, AByteOrderMarkIsNotContent) {
  EXPECT_EQ(decode("\xEF\xBB\xBFx").text, "x");
  EXPECT_EQ(decode(std::string("\xFF\xFEx\0", 4), "utf-16").text, "x");
}

TEST(Unicode, AnUnknownEncodingIsAUsageError) {
  EXPECT_THROW(decode("", "klingon"), UsageError);
}

TEST(Unicode, ControlCharactersAreShownNotObeyed) {
  EXPECT_EQ(printable("a\x1b[2J\r\xFF\xC2\x9B\xE2\x80\xAE탈\n"), "a\\x1b[2J\\r\\xff\\u009b\\u202e탈\n");
  EXPECT_EQ(printable_line("탈출\n끝", 4), "탈출…");
  EXPECT_EQ(last_lines("1\n2\n3\n", 2), "…\n2\n3");
  EXPECT_EQ(first_lines("1\r\n2\n3\n", 2), "1\n2\n…");
  EXPECT_EQ(display_width("a탈"), 3);
}

TEST(Unicode, AnyBytesBecomeValidTextThatStaysAsItIs) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random.below(12), ' ');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    const std::string shown = printable(bytes);
    EXPECT_EQ(decode(shown).text, shown);
    EXPECT_EQ(printable(shown), shown);
  }
}

TEST(Units, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
  EXPECT_EQ(parse_duration("250ms"), 250ms);
  EXPECT_EQ(parse_duration("2"), 2s);
  EXPECT_EQ(parse_size("256 MB"), 256 * mib);
  EXPECT_EQ(parse_size("1GiB"), gib);
  EXPECT_EQ(format_duration(1500ms), "1.5 s");
  EXPECT_EQ(format_size(1536 * kib), "1.5 MiB");
}

TEST(Units, NonsenseIsRefused) {
  for (const char* text : {"", "-1s", "0s", "nan", "inf", "1,5s", "2 weeks"})
    EXPECT_THROW(parse_duration(text), UsageError) << text;
  for (const char* text : {"256", "-1MiB", "MiB", "1e99GiB"})
    EXPECT_THROW(parse_size(text), UsageError) << text;
  for (const char* text : {"-1", "1.0", "11", "3x"})
    EXPECT_THROW(parse_integer(text, 0, 10), UsageError) << text;
}

TEST(Hash, IsSha256AndKeepsPartsApart) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_NE(Fingerprint().add("ab").add("c").value(), Fingerprint().add("a").add("bc").value());
}

TEST(Random, NeighbouringSeedsAreUnrelated) {
  int agreements = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    EXPECT_NE(derive_seed(seed, "tiny", 1), derive_seed(seed + 1, "tiny", 0));
    agreements += Random(seed).percent(50) == Random(seed + 1).percent(50) ? 1 : 0;
  }
  EXPECT_NEAR(agreements, 1000, 100);
}

}  // namespace
}  // namespace kaktus
