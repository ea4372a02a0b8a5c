#include "harness/edits/editable.hpp"

#include <gmock/gmock.h>

#include "harness/base/installation.hpp"
#include "harness/base/random.hpp"
#include "harness/base/testing.hpp"
#include "harness/edits/switched_text.hpp"

namespace kaktus {
namespace {

const Language& shipped_language(const std::string& name) {
  static const std::vector<Language> all = load_languages({shipped_folder() / "configs/languages.yaml"});
  return language_named(all, name);
}

Sources one_file(const Language& language, const std::string& text) {
  return {.files = {{"a" + language.extensions.front(), text}}};
}

struct Mend {
  std::string name;
  std::string language;
  std::string wrong;
  std::string right;
};

class Catalogued : public ::testing::TestWithParam<Mend> {};

TEST_P(Catalogued, HasTheEdit) {
  const Mend& mend = GetParam();
  const Language& language = shipped_language(mend.language);
  const auto whole = [&](const std::string& code) {
    if (mend.language == "java") return "class A { void f(int n, int m, int[][] g) {\n" + code + "\n} }\n";
    return mend.language == "cpp" ? "int n, m, g[9][9];\nint main() {\n" + code + "\n}\n" : code;
  };
  const Editable editable(one_file(language, whole(mend.wrong)), language);
  const auto is_it = [&](const Edit& edit) { return edited(whole(mend.wrong), edit) == whole(mend.right); };
  EXPECT_TRUE(std::ranges::any_of(editable.edits(max_edit_cost, {"NO"}), is_it));
}

INSTANTIATE_TEST_SUITE_P(
    Edits, Catalogued,
    ::testing::Values(
        Mend{"operator", "cpp", "for (int i = 1; i < n; i++) m++;", "for (int i = 1; i <= n; i++) m++;"},
        Mend{"brackets_kept", "cpp", "m = n * 2;", "m = (n + 1) * 2;"},
        Mend{"name", "cpp", "cout << n << endl;", "cout << m << endl;"},
        Mend{"indices", "java", "n = g[n][m];", "n = g[m][n];"},
        Mend{"type_with_formats", "cpp", R"(int s; scanf("%d %d", &n, &s); printf("%d\n", s);)",
             R"(long long s; scanf("%d %lld", &n, &s); printf("%lld\n", s);)"},
        Mend{"type_with_reader", "java", "int s = in.nextInt();", "long s = in.nextLong();"},
        Mend{"size", "cpp", "char s[100];", "char s[1000];"},
        Mend{"size_by_macro", "c", "#define N 50\nint a[N];\n", "#define N 55\nint a[N];\n"},
        Mend{"first_value", "cpp", "int s; n += s;", "int s = 0; n += s;"},
        Mend{"deleted", "cpp", "  n++;\n  m++;", "  m++;"},
        Mend{"moved_out", "python", "s = 0\nfor x in a:\n  s += x\n  print(s)\n",
             "s = 0\nfor x in a:\n  s += x\nprint(s)\n"},
        Mend{"reset", "cpp", "while (n--) {\n  m += n;\n}", "while (n--) {\n  m = 0;\n  m += n;\n}"},
        Mend{"reset_with_crlf", "python", "s = []\r\nfor x in a:\r\n\ts.append(x)\r\n",
             "s = []\r\nfor x in a:\r\n\ts = []\r\n\ts.append(x)\r\n"},
        Mend{"min_for_max", "python", "print(min(a, b))", "print(max(a, b))"},
        Mend{"only_statement", "python", "if a: b = 1\n", "if a: pass\n"},
        Mend{"twice", "cpp", "if (n > 0) n++;\nif (m > 0) m++;", "if (n >= 0) n++;\nif (m >= 0) m++;"},
        Mend{"missing_else", "cpp", "if (n) m++;\nif (m) n++;", "if (n) m++;\nelse if (m) n++;"},
        Mend{"longer_chain", "python", "b = '*'\nif a or c == 'X': pass\n",
             "b = '*'\nif a or c == 'X' or c == '*': pass\n"},
        Mend{"answer", "cpp", R"(puts("No");)", R"(puts("NO");)"},
        Mend{"in_a_macro_loop", "cpp", "rep(i, n) m += 2;", "rep(i, n) m -= 2;"},
        Mend{"no_semicolons", "javascript", "let a = 1\nconsole.log(a)\na++\n", "let a = 1\na++\n"},
        Mend{"sort", "javascript", "x.on('end', () => { a.sort(); });",
             "x.on('end', () => { a.sort((a, b) => a - b); });"}),
    [](const auto& row) { return row.param.name; });

TEST(Edits, LeaveCommentsAndNamesOutOfScopeAlone) {
  const Language& language = shipped_language("c");
  const std::string text = "void f() { int hidden = 1; }\nint main() { int a = 1; /* a < 2 */ return a; }\n";
  const Editable editable(one_file(language, text), language);
  const std::vector<Edit> edits = editable.edits();
  EXPECT_GT(edits.size(), 10U);
  for (const Edit& edit : edits) {
    const std::string after = edited(text, edit);
    EXPECT_THAT(after, ::testing::HasSubstr("/* a < 2 */"));
    EXPECT_FALSE(contains(after.substr(after.find("main")), "hidden")) << after;
  }
}

TEST(Edits, TakeASummandAwayAndNeverMakeItZero) {
  const Language& language = shipped_language("python");
  const std::string text = "n = 5\nprint(n - 1)\n";
  const Editable editable(one_file(language, text), language);
  std::vector<std::string> changed;
  for (const Edit& edit : editable.edits()) changed.push_back(edited(text, edit));
  EXPECT_THAT(changed, ::testing::Contains("n = 5\nprint(n)\n"));
  EXPECT_THAT(changed, ::testing::Not(::testing::Contains("n = 5\nprint(n - 0)\n")));
}

TEST(Edits, AreNoneForAFileThatIsTooLargeOrTooDeep) {
  const Language& language = shipped_language("c");
  EXPECT_FALSE(
      Editable(one_file(language, std::string(max_editable_lines + 1, '\n')), language).has_an_outline());
  const std::string deep =
      "int main() { return " + std::string(5000, '(') + "1" + std::string(5000, ')') + "; }";
  EXPECT_TRUE(Editable(one_file(language, deep), language).edits().empty());
}

TEST(Edits, StayWithinAnyHeapOfTokens) {
  const Words tokens = words_of(
      "( ) { } [ ] ; , : ? . < > = + - * & ! ++ a b 1 \"%d\" 'x' int const if else for while do return break "
      "class def function #define typedef not in case try \\");
  Random random(1);
  std::size_t edits = 0;
  for (int round = 0; round < 600; ++round) {
    const Language& language = shipped_language(random.pick(Words{"cpp", "java", "python", "javascript"}));
    std::string text = random.percent(70) && language.name != "python" ? "int f() { " : "";
    for (int count = random.between(0, 25); count > 0; --count)
      text.append(random.pick(tokens)).append(random.percent(15) ? "\n" : " ");
    const Editable editable(one_file(language, text += "}"), language);
    const Sites sites(editable);
    for (const Edit& edit : editable.edits(4)) {
      ++edits;
      ASSERT_LE(edit.splices.back().end, text.size()) << text;
      ASSERT_LE(editable.lines_of(edit).back(), split_lines(text).size()) << text;
      ASSERT_NE(edited(text, edit), text);
      if (editable.catalogue()->switch_forms && sites.can_switch(edit)) sites.variants_of(edit);
    }
    if (editable.catalogue()->switch_forms) {
      ASSERT_EQ(split_lines(switched_text(editable, sites, {}).sources.files[0].text).size(),
                split_lines(text).size());
    }
  }
  EXPECT_GT(edits, 1000U);
}

}  // namespace
}  // namespace kaktus
