// Two source files and a crash's trace, in each language.

#include "harness/base/unicode.hpp"
#include "harness/fuzz/fuzzing.hpp"
#include "harness/program/layout.hpp"
#include "harness/stress/crash.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [first, second, trace] = files_in<3>(bytes);
  for (const Language& language : languages()) {
    Submission submission{.files = {{"src/a" + language.extensions.front(), decode(first).text}}};
    if (!second.empty())
      submission.files.push_back({"lib/b" + language.extensions.front(), decode(second).text});
    const Layout layout = lay_out(submission, language, {}, false);
    for (const SourceFile& file : layout.files) expect(!leads_out(file.name), "a source stays in its folder");
    for (const LocalFile& file : layout.local_files)
      expect(!leads_out(file.link), "a link stays in its folder");
    for (const std::string& note : layout.notes) expect(note == printable(note), "a note is printable");
    read_trace(trace, submission, language);
  }
}

}  // namespace kaktus::fuzzing
