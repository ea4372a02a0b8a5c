#include "harness/package/unpack.hpp"

#include <algorithm>

#include "harness/base/archive.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_members = 200'000;
constexpr std::uint64_t max_bytes = 8 * gib;
constexpr std::size_t max_link_bytes = 4 * kib;

[[noreturn]] void refuse(const fs::path& zip, const Member& member) {
  throw UsageError(zip.string() + " holds " + member.path + ", which leads out of it or nowhere");
}

// Last, so that no file is written through one.
void make_links(const std::vector<Member>& links, const fs::path& zip, const fs::path& into) {
  std::vector<fs::path> targets;
  for (const Member& link : links) {
    if (link.size > max_link_bytes) refuse(zip, link);
    link.copy_to(into / link.path);
    targets.emplace_back(read_file(into / link.path, max_link_bytes));
  }
  // Each link's place is a plain file now, so none lies beneath another.
  for (std::size_t index = 0; index < links.size(); ++index) {
    fs::remove(into / links[index].path);
    std::error_code shows_below;
    fs::create_symlink(targets[index], into / links[index].path, shows_below);
  }
  for (const Member& link : links) {
    std::error_code broken;
    const fs::path target = fs::canonical(into / link.path, broken);
    if (broken || !is_within(target, into) || is_within(into / link.path, target)) refuse(zip, link);
  }
}

}  // namespace

fs::path unpack_problem(const fs::path& zip, const fs::path& into) {
  ZipBudget budget{max_members, max_bytes};
  std::vector<Member> links;
  for (const Member& member : list_zip(zip, zip, "UTF-8", budget)) {
    if (member.kind == Member::Kind::outside) refuse(zip, member);
    if (member.kind == Member::Kind::link) links.push_back(member);
    if (member.kind == Member::Kind::folder) make_folders(into / member.path);
    if (member.kind == Member::Kind::file) member.copy_to(into / member.path);
  }
  make_links(links, zip, fs::canonical(into));
  const std::vector<fs::path> top = sorted_entries(into);
  const bool is_wrapped = top.size() == 1 && fs::is_directory(top.front()) &&
                          !is_among(top.front().filename().native(), "data sample secret");
  return is_wrapped ? top.front() : into;
}

}  // namespace kaktus
