#include "harness/cli/testing.hpp"
#include "harness/grade/testing.hpp"

// The table of docs/limits.md: what is past a limit is refused by name, and in little memory.
namespace kaktus::testing {
namespace {

struct Excess {
  const char* name;
  const char* python;  // makes the files
  const char* call;
  int exit_code;
  const char* words;
};

constexpr const char* file_makers = R"(
import os
def write(path, text=''):
    os.makedirs(os.path.dirname(path) or '.', exist_ok=True)
    open(path, 'w').write(text)
def huge(path):
    write(path)
    os.truncate(path, 9 << 30)
def bomb(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, 'w') as archive:
        archive.writestr(name, '')
        archive.filelist[0].file_size = 9 << 30
    return data.getvalue()
def nested(depth):
    return zip({'a.zip': nested(depth - 1)} if depth else {'a.py': '', 'b.py': ''})
def described(parts):
    write('p.yaml', 'name: p\ninput:\n' + ''.join(f'- {part}\n' for part in parts))
write('a.py')
write('class/ann.pdf')
)";

const std::vector<Excess> excesses{
    {"source_size", "huge('a.py')", "judge twice a.py", 1, "limit of 8 MiB"},
    {"source_without_end", "", "judge twice /dev/zero", 1, "limit of 8 MiB"},
    {"source_files", "[write(f's/{n}.py') for n in range(501)]", "judge twice s", 1, "500 files"},
    {"source_depth", "write('s/' * 40 + 'a.py')", "judge twice s", 1, "more than 32 deep"},
    {"case_size", "huge('twice/1.ans')", "judge twice a.py", 2, "limit of 256 MiB"},
    {"case_depth", "os.symlink('.', 'twice/loop')", "judge twice a.py", 2, "more than 32 deep"},
    {"map_size", "huge('map')", "solve flood map", 2, "limit of 256 MiB"},
    {"map_sides", "write('map', '2000000000 2000000000\\n')", "solve flood map", 1, "from 1 to 50"},
    {"yaml_size", "huge('p.yaml')", "list p.yaml", 2, "limit of 1 MiB"},
    {"yaml_depth", "write('p.yaml', 'name: ' + '[' * 1000000)", "list p.yaml", 2, "limit of 64"},
    {"yaml_block_depth", "write('p.yaml', '- ' * 500000)", "list p.yaml", 2, "limit of 64"},
    {"yaml_values", "write('p.yaml', '[' + 'a,' * 500000 + ']')", "list p.yaml", 2, "limit of 100000 values"},
    {"yaml_aliases",
     "write('p.yaml', 'a: &a0 x\\n' + ''.join(f'a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\\n' for n in range(60)))",
     "list p.yaml", 2, "limit of 100000 values"},
    {"yaml_repeated_text",
     "write('p.yaml', 'title: &a ' + 'x' * 500000 + '\\nsamples: [' + '*a,' * 50000 + ']')", "list p.yaml", 2,
     "limit of 16 MiB"},
    {"description_parts", "described(f'line: {{n{n}: 1..9}}' for n in range(9000))", "list p.yaml", 2,
     "limit of 1000 numbers"},
    {"description_formula", "described(['line: {n: 1..' + '(' * 500000 + '}'])", "list p.yaml", 2,
     "limit of 500 characters"},
    {"description_values", "described(['{array: a, length: 1e18, values: 1..9}'])", "list p.yaml", 2,
     "limit of 5000000 values"},
    {"roster_size", "huge('r.csv')", "grade twice class --roster r.csv", 2, "limit of 16 MiB"},
    {"roster_rows", "write('r.csv', 'a\\n' * 8000000)", "grade twice class --roster r.csv", 2,
     "limit of 100000 rows"},
    {"roster_columns", "write('r.csv', 'name' + ',' * 1900000)", "grade twice class --roster r.csv", 2,
     "limit of 16384 columns"},
    {"roster_cells", "write('r.csv', 'name' + ',' * 16000 + '\\na' * 90000)",
     "grade twice class --roster r.csv", 2, "limit of 2000000 cells"},
    {"overrides_size", "huge('o.csv')", "grade twice class --overrides o.csv", 2, "limit of 16 MiB"},
    {"class_zip_size", "save('c.zip', bomb('ann.py'))", "grade twice c.zip", 2, "limit of 8 GiB"},
    {"class_zip_depth", "save('c.zip', nested(9))", "grade twice c.zip", 2, "limit of 3"},
    {"student_zip_size", "save('class/bob.zip', bomb('a.py'))", "grade twice class", 0, "limit of 1 GiB"},
    {"student_zip_file", "huge('class/bob.zip')", "grade twice class", 0, "limit of 256 MiB"},
    {"student_zip_depth", "save('class/bob.zip', nested(9))", "grade twice class", 0, "3 deep"},
    {"student_depth", "write('class/bob/' + 's/' * 90 + 'a.py')", "grade twice class --csv -", 0,
     "limit of 32 folders"},
    {"gradescope_size", "huge('class/submission_metadata.yml'); write('class/b.pdf')", "grade twice class", 2,
     "limit of 256 MiB"},
    {"gradescope_depth", "write('class/submission_metadata.yml', '- ' * 500000); write('class/b.pdf')",
     "grade twice class", 2, "limit of 64"},
    {"package_zip_size", "save('p.zip', bomb('data/secret/1.in'))", "list p.zip", 2, "limit of 8 GiB"},
    {"results_size", "huge('r.json')", "report r.json --out out", 2, "limit of 1 GiB"},
    {"results_depth", "write('r.json', '[' * 30000000)", "report r.json --out out", 2, "limit of 16 levels"},
    {"results_keys", "write('r.json', '{' + ''.join(f'\"{n}\":0,' for n in range(1000000)))",
     "report r.json --out out", 2, "limit of 1000 keys"},
    {"results_values", "write('r.json', '[' + '0,' * 21000000)", "report r.json --out out", 2,
     "limit of 20000000 values"},
    {"manifest_size", "huge('twice/manifest.jsonl')", "judge twice a.py", 2, "limit of 1 GiB"},
    {"manifest_depth", "write('twice/manifest.jsonl', '[' * 30000000)", "judge twice a.py", 2,
     "limit of 16 levels"},
};

// A sanitizer cannot start under one.
constexpr const char* memory_cap = is_sanitized ? "" : "ulimit -Sd $((256 * 1024)); ";

class PastALimit : public CommandLine, public ::testing::WithParamInterface<Excess> {};

TEST_P(PastALimit, IsRefusedByNameIn256MiB) {
  const Excess& excess = GetParam();
  write_doubling_problem();
  make_zips(*this, std::string(file_makers) + excess.python);
  const std::string call = excess.call;
  const std::string options = call.starts_with("grade") ? " --out out --sandbox best-effort" : "";
  expect_exit(excess.exit_code, memory_cap + ("kaktus " + call + options), excess.words);
}

INSTANTIATE_TEST_SUITE_P(, PastALimit, ::testing::ValuesIn(excesses),
                         [](const auto& row) { return std::string(row.param.name); });

}  // namespace
}  // namespace kaktus::testing
