#include "harness/report/html.hpp"

#include "harness/base/text.hpp"
#include "harness/report/class_table.hpp"

namespace kaktus {

std::string html_report(const Results& results) {
  const std::string text = replace_all(replace_all(class_table(results, Style()), "&", "&amp;"), "<", "&lt;");
  return "<!doctype html>\n<meta charset=\"utf-8\">\n<title>kaktus</title>\n<pre>" + text + "</pre>\n";
}

}  // namespace kaktus
