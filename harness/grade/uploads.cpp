#include "harness/grade/uploads.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/site_names.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_searched_bytes = mib;
constexpr std::size_t max_searched_files = 500;

// The small files among a student's uploads, with both kinds of quote as one.
class Texts {
 public:
  Texts(Download& download, const Uploads& uploads) {
    for (const Upload& upload : uploads.size() <= max_searched_files ? uploads : Uploads()) {
      if (upload.file.kind == Member::Kind::file && upload.file.size <= max_searched_bytes)
        texts_.emplace(without_upload_suffix(upload.name),
                       replace_all(read_file(download.copy_of(upload.file), max_searched_bytes), "'", "\""));
    }
  }

  // Whether a file of another name includes, imports or calls `file`.
  bool use(const std::string& file, const std::string& plain) const {
    const std::string stem = fs::path(file).stem();
    const std::vector<std::string> signs{'"' + stem + ".", "/" + stem + ".",     "/" + stem + '"',
                                         "import " + stem, "from " + stem + " ", " " + stem + ".",
                                         "(" + stem + ".", "new " + stem + "("};
    return std::ranges::any_of(texts_, [&](const auto& text) {
      return text.first != plain &&
             std::ranges::any_of(signs, [&](const std::string& sign) { return contains(text.second, sign); });
    });
  }

 private:
  std::multimap<std::string, std::string> texts_;  // by the name without a suffix
};

void drop_suffixes(Download& download, Uploads& uploads) {
  std::map<std::string, std::set<std::string>> bearers;
  for (const Upload& upload : uploads) {
    if (const std::string plain = without_upload_suffix(upload.name); plain != upload.name)
      bearers[plain].insert(upload.name);
  }
  if (bearers.empty()) return;
  const Texts texts(download, uploads);
  for (Upload& upload : uploads) {
    const std::string plain = without_upload_suffix(upload.name);
    // hw-1.py and hw-2.py are two files, unless another imports hw. One that is used with its suffix keeps
    // it.
    if (plain != upload.name && !texts.use(upload.name, plain) &&
        (bearers.at(plain).size() == 1 || texts.use(plain, plain)))
      upload.file.path = plain;
  }
}

void set_namesakes_apart(Download& download, Uploads& uploads, std::map<std::string, Upload>& kept,
                         std::map<std::string, std::string>& later_names) {
  const Texts texts(download, uploads);
  for (Upload& upload : uploads) {
    const Upload& holder = kept.at(upload.file.path);
    if (holder.entry == upload.entry || texts.use(upload.file.path, upload.file.path)) continue;
    if (upload.name == holder.name) upload.name = upload.entry;
    later_names[upload.name] = holder.name;
    upload.file.path = std::to_string(kept.size()) + "/" + upload.file.path;
    kept[upload.file.path] = upload;
  }
}

}  // namespace

std::string latest_attempt(const Uploads& uploads) {
  return uploads.empty() ? "" : std::ranges::max_element(uploads, natural_less, &Upload::attempt)->attempt;
}

std::vector<std::string> restore_canvas_names(Download& download, Uploads& uploads, const std::string& chosen,
                                              std::map<std::string, std::string>* later_names) {
  drop_suffixes(download, uploads);
  std::map<std::string, Upload> kept;
  for (const Upload& upload : uploads) {
    if (Upload& holder = kept[upload.file.path]; holder.entry.empty() || holder.entry != chosen)
      holder = upload;
  }
  if (later_names != nullptr && kept.size() < uploads.size())
    set_namesakes_apart(download, uploads, kept, *later_names);
  std::vector<std::string> notes;
  std::erase_if(uploads, [&](const Upload& upload) {
    const Upload& holder = kept.at(upload.file.path);
    if (holder.entry != upload.entry && holder.entry != chosen)
      notes.push_back(printable_line(upload.name + " was left out for the later " + holder.name));
    return holder.entry != upload.entry;
  });
  return notes;
}

Uploads inside_of(Download& download, const Upload& zip, ZipBudget& budget) {
  Uploads inner;
  for (Member& member : download.open_zip(zip.file, budget)) {
    const std::string path = "/" + std::exchange(member.path, zip.file.path + "/" + member.path);
    inner.push_back({std::move(member), zip.name + path, zip.entry + path, zip.attempt});
  }
  return inner;
}

}  // namespace kaktus
