#pragma once

#include <string>
#include <string_view>

namespace kaktus {

// The LaTeX that the legacy format wants, from plain Markdown: headings, paragraphs, lists, tables and bold;
// and formulas and code as they are.
std::string latex_statement(const std::string& title, std::string_view markdown);

}  // namespace kaktus
