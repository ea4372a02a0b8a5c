#include "harness/report/html.hpp"

#include <array>
#include <cstdint>

#include <fmt/core.h>
#include <nettle/base64.h>
#include <nettle/sha2.h>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/html_data.hpp"

namespace kaktus {
namespace {

std::string page_part(const char* name) {
  try {
    return read_file(shipped_folder() / "configs/report" / name, mib);
  } catch (const UsageError& error) {
    throw JudgeError(fmt::format("kaktus is not wholly installed: {}", error.what()));
  }
}

// How a Content-Security-Policy names the one script or style that may run.
std::string policy_hash(std::string_view text) {
  sha256_ctx context{};
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
  sha256_init(&context);
  sha256_update(&context, text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
  sha256_digest(&context, digest.size(), digest.data());
  std::string encoded(BASE64_ENCODE_RAW_LENGTH(digest.size()), '=');
  base64_encode_raw(encoded.data(), digest.size(), digest.data());
  return "sha256-" + encoded;
}

std::string as_text(std::string_view text) {
  return replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;");
}

}  // namespace

std::string html_report(const Results& results) {
  const std::string style = page_part("page.css");
  std::string script;
  for (const char* name : {"parts.js", "overview.js", "grid.js", "problem.js", "student.js"})
    script += page_part(name);
  // In JSON a "<" stands only within a string. Without one, nothing can end the element that holds it.
  const std::string data = replace_all(html_data(results), "<", "\\u003c");
  return fmt::format(fmt::runtime(page_part("page.html")), fmt::arg("problem", as_text(results.problem)),
                     fmt::arg("style", style), fmt::arg("style_hash", policy_hash(style)),
                     fmt::arg("script", script), fmt::arg("script_hash", policy_hash(script)),
                     fmt::arg("table", as_text(class_table(results, Style()))), fmt::arg("data", data));
}

}  // namespace kaktus
