#include "harness/package/export_statement.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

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
  for (const char letter : plain(text)) {
    if (contains("#$%&_{}", {&letter, 1})) {
      result.append("\\") += letter;
    } else if (contains("\\^~<>|", {&letter, 1})) {
      result += "{\\char" + std::to_string(letter) + "}";
    } else {
      result += letter;
    }
  }
  return result;
}

// Removes a span between two of `mark` from the start of `text`. Outside code no space may stand inside
// either mark, so that "$5 and $6" stays text.
std::optional<std::string_view> take_span(std::string_view& text, std::string_view mark) {
  const std::size_t end = text.starts_with(mark) ? text.find(mark, mark.size() + 1) : std::string_view::npos;
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view inner = text.substr(mark.size(), end - mark.size());
  if (mark != "`" && trim(inner) != inner) return std::nullopt;
  text.remove_prefix(end + mark.size());
  return inner;
}

std::string latex_line(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    if (const auto code = take_span(text, "`")) {
      latex += "\\texttt{" + escaped(*code) + "}";
    } else if (const auto bold = take_span(text, "**")) {
      latex += "\\textbf{" + latex_line(*bold) + "}";
    } else if (const auto display = take_span(text, "$$")) {
      latex += "\\[" + plain(*display) + "\\]";
    } else if (const auto formula = take_span(text, "$")) {
      latex += "$" + plain(*formula) + "$";
    } else {
      const std::string_view prose = text.substr(0, text.find_first_of("`*$", 1));
      latex += escaped(prose);
      text.remove_prefix(prose.size());
    }
  }
  return latex;
}

using Lines = std::span<const std::string_view>;

// The length of the "- " or "12. " that starts an item of a list, or 0.
std::size_t item_mark(std::string_view line) {
  if (line.starts_with("- ") || line.starts_with("* ")) return 2;
  const std::size_t dot = line.find(". ");
  return dot != std::string_view::npos && is_digits(line.substr(0, dot)) ? dot + 2 : 0;
}

bool starts_table(Lines lines) {
  return lines.size() > 1 && lines[0].starts_with('|') && lines[1].starts_with('|') &&
         lines[1].find_first_not_of("|-: ") == std::string_view::npos;
}

// "\|" is a bar within a cell.
std::vector<std::string> cells_of(std::string_view row) {
  std::vector<std::string> cells;
  for (std::size_t start = 1, end = 1; start < row.size(); start = ++end) {
    while (end < row.size() && (row[end] != '|' || row[end - 1] == '\\')) ++end;
    cells.push_back(latex_line(replace_all(trim(row.substr(start, end - start)), "\\|", "|")));
  }
  return cells;
}

// Each take_ function below removes its block from the start of `lines`, and returns the block's LaTeX.
std::string take_table(Lines& lines) {
  std::string rows;
  std::size_t columns = 1;
  for (std::size_t row = 0; !lines.empty() && lines[0].starts_with('|'); ++row, lines = lines.subspan(1)) {
    const std::vector<std::string> cells = cells_of(lines[0]);
    columns = std::max(columns, cells.size());
    // Without the braces, a row's leading [ or * would belong to the line break before it.
    rows += row == 1 ? "\\hline\n" : "{}" + join(cells, " & ") + " \\\\\n";
  }
  return "\\begin{center}\\begin{tabular}{" + std::string(columns, 'l') + "}\n" + rows +
         "\\end{tabular}\\end{center}\n";
}

std::string take_code(Lines& lines) {
  std::string code;
  for (lines = lines.subspan(1); !lines.empty() && !lines[0].starts_with("```"); lines = lines.subspan(1))
    code += replace_all(plain(lines[0]), "\\end{verbatim}", "\\end {verbatim}") + "\n";
  if (!lines.empty()) lines = lines.subspan(1);
  return "\\begin{verbatim}\n" + code + "\\end{verbatim}\n";
}

// An item goes on over indented lines, and keeps the number that it was given.
std::string take_list(Lines& lines) {
  std::string items;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const std::string_view line = lines[0];
    const std::size_t mark = item_mark(line);
    if (mark == 0 && !line.starts_with(' ')) break;
    if (mark > 0) items += mark == 2 ? "\\item{} " : "\\item[" + std::string(line.substr(0, mark - 1)) + "] ";
    items += latex_line(line.substr(mark)) + "\n";
  }
  return "\\begin{itemize}\n" + items + "\\end{itemize}\n";
}

std::string take_block(Lines& lines) {
  const std::string_view line = lines[0];
  if (line.starts_with("```")) return take_code(lines);
  if (item_mark(line) > 0) return take_list(lines);
  if (starts_table(lines)) return take_table(lines);
  lines = lines.subspan(1);
  if (line.starts_with("# ")) return "";
  if (!line.starts_with("##")) return latex_line(line) + "\n";
  return "\\section*{" + latex_line(trim(line.substr(std::min(line.find_first_not_of('#'), line.size())))) +
         "}\n";
}

}  // namespace

std::string latex_statement(const std::string& title, std::string_view markdown) {
  std::vector<std::string_view> lines = split_lines(markdown);
  std::ranges::transform(lines, lines.begin(), trim_end);
  std::string latex = "\\problemname{" + escaped(title) + "}\n";
  for (Lines rest = lines; !rest.empty();) latex += take_block(rest);
  return latex;
}

}  // namespace kaktus
