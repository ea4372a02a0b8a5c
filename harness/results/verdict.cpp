#include "harness/results/verdict.hpp"

#include <array>
#include <cstddef>

namespace kaktus {
namespace {

struct Spelling {
  std::string_view code;
  std::string_view name;
};

// In the order of the enumeration.
constexpr std::array<Spelling, 8> spellings{{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RE", "run-time error"},
    {"CE", "compile error"},
    {"JE", "judge error"},
}};

}  // namespace

std::string_view code_of(Verdict verdict) {
  return spellings.at(static_cast<std::size_t>(verdict)).code;
}

std::optional<Verdict> verdict_with_code(std::string_view code) {
  for (std::size_t index = 0; index < spellings.size(); ++index) {
    if (spellings.at(index).code == code) return static_cast<Verdict>(index);
  }
  return std::nullopt;
}

std::string_view name_of(Verdict verdict) {
  return spellings.at(static_cast<std::size_t>(verdict)).name;
}

}  // namespace kaktus
