#pragma once

#include "harness/results/results.hpp"

namespace kaktus {

// --reveal samples: takes out each secret case's input and answer, and all that was said or printed about it.
// Its name, verdict, figures and kind of failure stay. Of a repair or a suspect line, only the place does.
void hide_secrets(SubmissionResult& submission);
void hide_secrets(Results& results);

// A copy, which never holds all the secrets of a large class at once.
Results without_secrets(const Results& results);

}  // namespace kaktus
