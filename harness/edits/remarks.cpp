#include "harness/edits/remarks.hpp"

#include <algorithm>
#include <charconv>

#include "harness/base/text.hpp"

namespace kaktus {

std::vector<Remark> remarks_in(const Sources& sources, std::string_view message,
                               std::initializer_list<std::string_view> signs) {
  std::vector<Remark> remarks;
  const std::vector<SourceFile>& files = sources.files;
  for (const std::string_view line : split_lines(message)) {
    const auto* const sign =
        std::ranges::find_if(signs, [&](std::string_view one) { return contains(line, one); });
    const std::string_view name = line.substr(0, line.find(':'));
    for (std::size_t file = 0; file < files.size() && sign != signs.end() && name.size() < line.size();
         ++file) {
      if (last_part_of(name) != last_part_of(files[file].name)) continue;
      Remark& remark =
          remarks.emplace_back(file, 0, std::string(line.substr(line.find(*sign) + sign->size())));
      std::from_chars(line.begin() + name.size() + 1, line.end(), remark.line);
    }
  }
  return remarks;
}

}  // namespace kaktus
