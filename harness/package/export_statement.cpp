#include "harness/package/export_statement.hpp"

#include <array>
#include <optional>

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

// The environment that a line stands in. A list goes on over indented lines.
std::string environment_of(std::string_view line, const std::string& before) {
  if (line.starts_with('|')) return "verbatim";
  const bool is_listed =
      line.starts_with("- ") || line.starts_with("* ") || (before == "itemize" && line.starts_with(' '));
  return is_listed ? "itemize" : "";
}

std::string latex_in(const std::string& environment, std::string_view line) {
  if (environment == "verbatim") return replace_all(plain(line), "\\end{verbatim}", "\\end {verbatim}");
  if (environment == "itemize" && !line.starts_with(' ')) return "\\item{} " + latex_line(line.substr(2));
  if (!line.starts_with("##")) return latex_line(line);
  return "\\section*{" + latex_line(trim(line.substr(std::min(line.find_first_not_of('#'), line.size())))) +
         "}";
}

}  // namespace

std::string latex_statement(const std::string& title, std::string_view markdown) {
  std::string latex = "\\problemname{" + escaped(title) + "}\n";
  bool is_fenced = false;
  std::string environment;
  const auto enter = [&](const std::string& next) {
    if (next == environment) return;
    if (!environment.empty()) latex += "\\end{" + environment + "}\n";
    if (!next.empty()) latex += "\\begin{" + next + "}\n";
    environment = next;
  };
  for (const std::string_view raw : split_lines(markdown)) {
    const std::string_view line = trim_end(raw);
    if (line.starts_with("```")) is_fenced = !is_fenced;
    enter(is_fenced ? "verbatim" : environment_of(line, environment));
    if (!line.starts_with("```") && (is_fenced || !line.starts_with("# ")))
      latex += latex_in(environment, line) + "\n";
  }
  enter("");
  return latex;
}

}  // namespace kaktus
