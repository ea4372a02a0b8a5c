#include "harness/grade/staging.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/wrappers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t listed_files = 10;

const std::string& path_of(const Upload& upload) {
  return upload.file.path;
}

bool is_too_deep(const Upload& upload) {
  return std::cmp_greater(std::ranges::count(upload.file.path, '/'), max_folder_depth);
}

void note_what_is_left_out(const Uploads& uploads, Words& notes) {
  const auto kind_of = [](const Upload& upload) { return upload.file.kind; };
  if (const auto deep = std::ranges::find_if(uploads, is_too_deep); deep != uploads.end())
    notes.push_back(fmt::format("{} was left out, since it lies past the limit of {} folders deep",
                                printable_line(deep->name, 200), max_folder_depth));
  if (const auto link = std::ranges::find(uploads, Member::Kind::link, kind_of); link != uploads.end())
    notes.push_back(printable_line(link->name) + " is a link, and links are not followed");
  if (const auto stray = std::ranges::find(uploads, Member::Kind::outside, kind_of); stray != uploads.end())
    notes.push_back(printable_line(stray->name) + " was left out, since its path leaves the zip");
}

// Each path once.
Uploads plain_files(Uploads uploads) {
  std::erase_if(uploads, [](const Upload& upload) {
    return upload.file.kind != Member::Kind::file || contains("/" + path_of(upload) + "/", "/.git/") ||
           leads_out(path_of(upload)) || is_too_deep(upload);
  });
  // Of two with one path, a zip means the later.
  std::ranges::reverse(uploads);
  std::ranges::stable_sort(uploads, natural_less, path_of);
  uploads.erase(std::ranges::unique(uploads, {}, path_of).begin(), uploads.end());
  return uploads;
}

Words listed(const Uploads& files) {
  Words names;
  for (const Upload& file : files) {
    if (names.size() == listed_files) break;
    names.push_back(printable_line(file.name, 200));
  }
  return names;
}

std::string why_nothing_runs(const Uploads& files) {
  if (files.empty()) return "no file was handed in";
  for (const Upload& file : files) {
    if (is_other_archive(file.name))
      return printable_line(file.name) +
             " is an archive of another kind than zip, which kaktus does not open";
  }
  return "no source file was handed in, only " + join(listed(files), ", ") +
         (files.size() > listed_files ? ", …" : "");
}

class Stager {
 public:
  Stager(Download& download, const StagingRules& rules, fs::path folder, Staged& staged)
      : download_(download), rules_(rules), folder_(std::move(folder)), staged_(staged) {}

  void stage(const Uploads& uploads) {
    add_bundle(uploads, 0);
    staged_.looks_like_a_class = holds_several_students(paths_);
    // Beside real code, a .txt file is only notes.
    if (!with_code_.empty()) staged_.bundles = std::move(with_code_);
    if (staged_.bundles.empty() && !staged_.unopened.empty()) throw UnsupportedZip{staged_.unopened};
    if (staged_.bundles.empty())
      staged_.why_none = faults_.empty() ? why_nothing_runs(others_) : faults_.front();
    const auto archive = std::ranges::find_if(others_, is_other_archive, &Upload::name);
    if (!staged_.bundles.empty() && archive != others_.end()) faults_.push_back(why_nothing_runs({*archive}));
    for (const std::string& fault : faults_) {
      if (fault != staged_.why_none) staged_.notes.push_back(fault);
    }
  }

 private:
  void add_bundle(const Uploads& uploads, std::size_t depth) {
    note_what_is_left_out(uploads, staged_.notes);
    for (const Upload& upload : uploads) paths_.push_back(path_of(upload));
    Uploads files = plain_files(uploads);
    const auto zips =
        std::ranges::stable_partition(files, [](const Upload& one) { return !is_zip(one.file); });
    const Uploads loose(files.begin(), zips.begin());
    others_.insert(others_.end(), loose.begin(), loose.end());
    copy_sources(sources_among(loose));
    for (const Upload& zip : zips) {
      if (!rules_.chosen || is_within(zip.entry, rules_.chosen->entry) ||
          is_within(rules_.chosen->entry, zip.entry))
        add_zip(zip, depth + 1);
    }
  }

  void add_zip(const Upload& zip, std::size_t depth) {
    try {
      if (depth > max_zip_nesting || ++zips_ > max_student_zips) {
        throw UsageError(fmt::format("{} is past the limit of {} zips, {} deep", zip.name, max_student_zips,
                                     max_zip_nesting));
      }
      add_bundle(inside_of(download_, zip, budget_), depth);
    } catch (const UnsupportedZip& error) {
      staged_.unopened = printable_line(error.what());
    } catch (const UsageError& error) {
      // Damage to the class's own zip is not the student's, though it shows when theirs is opened.
      if (depth == 1 && zip.file.size <= max_inner_zip_bytes) zip.file.copy_to("/dev/null");
      if (faults_.size() < listed_files)
        faults_.push_back(printable_line(replace_all(error.what(), (place() / "").native(), "")));
      // What was half copied must not join the next bundle.
      ++places_;
    }
  }

  Uploads sources_among(Uploads files) const {
    if (rules_.chosen && !is_zip(rules_.chosen->file)) {
      const auto chosen = std::ranges::find(files, rules_.chosen->entry, &Upload::entry);
      if (chosen == files.end()) return {};
      if (!is_code(chosen->name, rules_.languages)) return {*chosen};
    } else if (rules_.chosen && !files.empty() && !is_within(files.front().entry, rules_.chosen->entry)) {
      return {};
    }
    Words names;
    for (const Upload& file : files) names.push_back(path_of(file));
    names = source_names_among(std::move(names), rules_.languages);
    if (names.empty() && files.size() == 1 && rules_.language_is_given) return files;
    std::ranges::sort(names);
    std::erase_if(files,
                  [&](const Upload& file) { return !std::ranges::binary_search(names, path_of(file)); });
    return files;
  }

  fs::path place() const { return folder_ / std::to_string(places_); }

  void copy_sources(const Uploads& sources) {
    if (sources.empty()) return;
    std::uint64_t bytes = 0;
    for (const Upload& source : sources) bytes += source.file.size;
    if (std::string excess = excess_of_source(sources.size(), bytes); !excess.empty())
      return faults_.push_back(std::move(excess));
    const bool is_lone = sources.size() == 1;
    Bundle bundle{{is_lone ? place() / path_of(sources.front()) : place()}};
    for (const Upload& source : sources) {
      source.file.copy_to(place() / path_of(source));
      bundle.names[is_lone ? fs::path(path_of(source)).filename().string() : path_of(source)] = source.name;
    }
    ++places_;
    const bool has_code = std::ranges::any_of(
        sources, [&](const Upload& file) { return is_code(file.name, rules_.languages); });
    (has_code ? with_code_ : staged_.bundles).push_back(std::move(bundle));
  }

  Download& download_;
  const StagingRules& rules_;
  fs::path folder_;
  Staged& staged_;
  ZipBudget budget_{max_student_members, max_student_bytes};
  std::size_t zips_ = 0;
  std::size_t places_ = 0;
  std::vector<Bundle> with_code_;
  Uploads others_;
  Words paths_;
  Words faults_;
};

void keep_one_attempt(Uploads& uploads, const StagingRules& rules, Staged& staged) {
  const std::string latest = latest_attempt(uploads);
  staged.attempt = rules.chosen ? rules.chosen->attempt : rules.attempt.empty() ? latest : rules.attempt;
  std::set<std::string> attempts;
  for (const Upload& upload : uploads) attempts.insert(upload.attempt);
  if (attempts.size() > 1) {
    staged.notes.push_back(fmt::format("has {} attempts, of which {} ({}) was judged", attempts.size(),
                                       rules.chosen               ? "the chosen one"
                                       : staged.attempt == latest ? "the latest"
                                                                  : "an earlier one",
                                       printable_line(staged.attempt)));
  }
  std::erase_if(uploads, [&](const Upload& upload) { return upload.attempt != staged.attempt; });
}

}  // namespace

Staged stage(Download& download, Uploads uploads, const StagingRules& rules, const fs::path& folder) {
  Staged staged;
  keep_one_attempt(uploads, rules, staged);
  if (std::ranges::any_of(uploads,
                          [](const Upload& one) { return one.file.kind == Member::Kind::unreadable; }))
    throw JudgeError("one of this student's folders cannot be read; check its permissions");
  staged.handed_in = listed(plain_files(uploads));
  if (rules.is_from_canvas) {
    const std::string chosen = rules.chosen ? split_first_step(rules.chosen->entry).first : "";
    auto* later_names = rules.has_several_problems && !rules.chosen ? &staged.later_names : nullptr;
    std::ranges::move(restore_canvas_names(download, uploads, chosen, later_names),
                      std::back_inserter(staged.notes));
  }
  Stager(download, rules, folder, staged).stage(uploads);
  return staged;
}

}  // namespace kaktus
