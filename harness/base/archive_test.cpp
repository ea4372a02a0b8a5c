#include "harness/base/archive.hpp"

#include <gmock/gmock.h>

#include "harness/base/error.hpp"
#include "harness/base/testing.hpp"

namespace kaktus::testing {
namespace {

using ::testing::HasSubstr;

class Archive : public ::testing::Test, public Scratch {
 protected:
  // Python's zipfile writes z.zip, after `before`; `after` may change `archive` before its directory is
  // written.
  std::vector<Member> zipped(const std::string& before, const std::string& after = "") {
    write("z.py", "import zipfile\n" + before + R"(
archive = zipfile.ZipFile('z.zip', 'w')
archive.writestr('first', '')
archive.writestr('stored', 'plain')
archive.writestr('deflated', ''.join(f'{n * n}\n' for n in range(100000)), zipfile.ZIP_DEFLATED)
)" + after + "\narchive.close()");
    EXPECT_EQ(shell("python3 z.py").err, "");
    ZipBudget budget{10, gib};
    return list_zip(path() / "z.zip", "z.zip", "UTF-8", budget);
  }

  std::string bytes_of(const Member& member) const {
    member.copy_to(path() / "copy");
    return read("copy");
  }
};

TEST_F(Archive, ReadsSizesAndOffsetsAlsoWhereTheyAreZip64s) {
  for (const char* limit : {"", "zipfile.ZIP64_LIMIT = 0"}) {
    const std::vector<Member> members = zipped(limit);
    ASSERT_EQ(members.size(), 3);
    EXPECT_EQ(members[1].size, 5);
    EXPECT_EQ(bytes_of(members[0]), "");
    EXPECT_EQ(bytes_of(members[1]), "plain");
    EXPECT_THAT(bytes_of(members[2]), ::testing::EndsWith("\n9999800001\n"));
  }
}

TEST_F(Archive, NamesDamageAndWritesNoMoreThanItsDirectorySays) {
  for (const char* damage :
       {"file_size = 10", "file_size += 1", "CRC ^= 1", "compress_size = 9", "header_offset += 1"}) {
    const Member member = zipped("", std::string("archive.filelist[2].") + damage).at(2);
    write("copy", "");
    EXPECT_THAT(error_of<UsageError>([&] { bytes_of(member); }), HasSubstr("deflated in z.zip is damaged"))
        << damage;
    EXPECT_LE(read("copy").size(), member.size);
  }
}

TEST_F(Archive, NamesDataBeforeTheZip) {
  zipped("");
  ZipBudget budget{10, gib};
  const fs::path file = write("z.zip", "#!/bin/sh\n" + read("z.zip"));
  EXPECT_THAT(error_of<UnsupportedZip>([&] { list_zip(file, "z.zip", "UTF-8", budget); }),
              HasSubstr("self-extracting"));
}

}  // namespace
}  // namespace kaktus::testing
