// A Kattis package's problem.yaml, testdata.yaml, submissions.yaml, domjudge-problem.ini and statement.

#include "harness/fuzz/fuzzing.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/package/export_statement.hpp"
#include "harness/package/load.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [config, group, submissions, ini, statement] = files_in<5>(bytes);
  latex_statement("title", statement);
  // With these keys it would be a problem of kaktus's own, whose paths may lead anywhere.
  if (contains(config, "format:") || contains(config, "cases")) return;
  const fs::path folder = fresh_folder();
  for (const char* name : {"data/sample/1.in", "data/sample/1.ans", "data/secret/a/1.in",
                           "data/secret/a/1.ans", "submissions/accepted/a.py", "output_validators/check.py"})
    write_file(folder / name, "");
  write_file(folder / "problem.yaml", config);
  write_file(folder / "data/secret/testdata.yaml", group);
  write_file(folder / "submissions/submissions.yaml", submissions);
  write_file(folder / "domjudge-problem.ini", ini);
  const Problem problem = load_problem(folder, {}, languages());
  if (!problem.package.load_cases) return;
  const CaseSet set = problem.package.load_cases();
  expect(set.cases.size() == 2, "no case is lost");
  score_of_passes(set, {true, true});
  examples_of(problem);
}

}  // namespace kaktus::fuzzing
