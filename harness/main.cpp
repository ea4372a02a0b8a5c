#include <built_in_problems.hpp>

#include "harness/cli/run.hpp"

int main(int count, char** arguments) {
  return kaktus::run({arguments + 1, arguments + count}, built_in_problems);
}
