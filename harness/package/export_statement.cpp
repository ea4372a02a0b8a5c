#include "harness/package/export_statement.hpp"

#include <array>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

// pdflatex stops at these.
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> plain_signs{{{"≤", "<="},
                                                                                     {"≥", ">="},
                                                                                     {"≠", "!="},
                                                                                     {"−", "-"},
                                                                                     {"×", "x"},
                                                                                     {"→", "->"},
                                                                                     {"┼", "+"},
                                                                                     {"│", "|"},
                                                                                     {"─", "-"},
                                                                                     {"└", "L"},
                                                                                     {"┌", "r"},
                                                                                     {"┐", "7"},
                                                                                     {"┘", "J"}}};

std::string plain(std::string_view text) {
  std::string result(text);
  for (const auto& [sign, letters] : plain_signs) result = replace_all(result, sign, letters);
  return result;
}

std::string escaped(std::string_view text) {
  std::string result;
  bool is_code = false;
  for (const char letter : plain(text)) {
    if (letter == '`') {
      result += (is_code = !is_code) ? "\\texttt{" : "}";
    } else if (contains("#$%&_{}", {&letter, 1})) {
      result.append("\\") += letter;
    } else if (contains("\\^~<>|", {&letter, 1})) {
      result += "{\\char" + std::to_string(letter) + "}";
    } else {
      result += letter;
    }
  }
  return is_code ? result + "}" : result;
}

}  // namespace

std::string latex_statement(const std::string& title, std::string_view markdown) {
  std::string latex = "\\problemname{" + escaped(title) + "}\n";
  bool is_fenced = false;
  bool is_verbatim = false;
  for (const std::string_view raw : split_lines(markdown)) {
    const std::string_view line = trim_end(raw);
    if (line.starts_with("```")) is_fenced = !is_fenced;
    if (const bool wants_verbatim = is_fenced || line.starts_with('|'); wants_verbatim != is_verbatim)
      latex += (is_verbatim = wants_verbatim) ? "\\begin{verbatim}\n" : "\\end{verbatim}\n";
    if (line.starts_with("```") || (!is_verbatim && line.starts_with("# "))) continue;
    if (is_verbatim) {
      latex += replace_all(plain(line), "\\end{verbatim}", "\\end {verbatim}") + "\n";
    } else {
      latex += line.starts_with("##")
                   ? "\\section*{" +
                         escaped(trim(line.substr(std::min(line.find_first_not_of('#'), line.size())))) +
                         "}\n"
                   : escaped(line) + "\n";
    }
  }
  return is_verbatim ? latex + "\\end{verbatim}\n" : latex;
}

}  // namespace kaktus
