#pragma once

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

}  // namespace kaktus
