#pragma once

#include <optional>
#include <string_view>

namespace kaktus {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  judge_error,
};

std::string_view code_of(Verdict verdict);  // "WA"
std::string_view name_of(Verdict verdict);  // "wrong answer"
std::optional<Verdict> verdict_with_code(std::string_view code);

}  // namespace kaktus
