#pragma once

#include "harness/results/results.hpp"

namespace kaktus {

// --reveal samples: takes out each secret case's input and answer, and all that was said or printed about it.
// Its name, verdict and figures stay.
void hide_secrets(SubmissionResult& submission);
void hide_secrets(Results& results);

}  // namespace kaktus
