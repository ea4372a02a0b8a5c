#include "harness/cli/run.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/cli/command.hpp"
#include "harness/report/style.hpp"

namespace kaktus {
namespace {

std::vector<Subcommand> subcommands() {
  return {judge_command(), stress_command(), describe_command(), gen_command(),      audit_command(),
          grade_command(), report_command(), solve_command(),    validate_command(), show_command(),
          new_command(),   export_command(), list_command(),     doctor_command()};
}

std::string overview() {
  std::vector<Words> rows;
  for (const Subcommand& command : subcommands()) rows.push_back({command.name, command.summary});
  return fmt::format(
      "Usage: kaktus COMMAND [ARGUMENTS]\n\n"
      "kaktus judges solutions to programming problems, and makes the tests that catch their mistakes.\n\n"
      "Commands:\n{}\n"
      "PROBLEM is a built-in name, a problem's YAML file or folder, a Kattis or Polygon package, a folder\n"
      "of cases or of testcase.ac, a .prob or .json file, or a source file that an editor saved cases for.\n"
      "SOLUTION is a source file or a folder. `kaktus COMMAND --help` gives a command's options.\n\n"
      "Exit codes:\n"
      "  0  all accepted, nothing found, input valid, a class graded\n"
      "  1  a solution failed, an input is invalid, a fault survived\n"
      "  2  the call or a configuration file is wrong\n"
      "  3  kaktus, this machine or the problem's own programs failed\n\n"
      "Example:\n  {}\n",
      table(rows, "  "), subcommands().front().example);
}

std::string usage_of(const Subcommand& command) {
  return fmt::format("kaktus {}{}{}{}", command.name, command.operands.empty() ? "" : " ", command.operands,
                     command.options.empty() ? "" : " [OPTIONS]");
}

std::string help_of(const Subcommand& command) {
  std::vector<Words> rows;
  for (const Option& option : command.options)
    rows.push_back({"--" + option.name + " " + option.value, option.help});
  return fmt::format("Usage: {}\n\n{}.\n\n{}Example:\n  {}\n", usage_of(command), command.summary,
                     rows.empty() ? "" : "Options:\n" + table(rows, "  ") + "\n", command.example);
}

Subcommand subcommand_named(const std::string& name) {
  for (Subcommand& command : subcommands()) {
    if (command.name == name) return std::move(command);
  }
  throw UsageError(fmt::format("unknown command \"{}\"; `kaktus --help` lists the commands", name));
}

Arguments arguments_for(const Subcommand& command, const Words& words) {
  try {
    Arguments arguments(words, command.options);
    const Words& operands = arguments.operands();
    if (operands.size() < command.min_operands) throw UsageError("an argument is missing");
    if (operands.size() > command.max_operands)
      throw UsageError("\"" + operands[command.max_operands] + "\" is an argument too many");
    return arguments;
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}\nusage: {}; `kaktus {} --help` says more", error.what(),
                                 usage_of(command), command.name));
  }
}

bool asks_for_help(const std::string& word) {
  return word == "--help" || word == "-h";
}

Exit dispatch(const Words& words, const std::vector<BuiltIn>& built_ins) {
  if (words.empty()) throw UsageError("name a command\n" + overview());
  const Words rest(words.begin() + 1, words.end());
  if (words.front() == "--version") {
    print(fmt::format("kaktus {}\n", kaktus_version()));
  } else if (asks_for_help(words.front()) || words.front() == "help") {
    print(rest.empty() ? overview() : help_of(subcommand_named(rest.front())));
  } else if (const Subcommand command = subcommand_named(words.front());
             std::ranges::any_of(rest, asks_for_help)) {
    print(help_of(command));
  } else {
    return command.run({arguments_for(command, rest), built_ins, load_languages()});
  }
  return Exit::success;
}

// Undoes what a caller may have left behind and kaktus cannot work with.
void prepare_process() {
  // A closed standard stream would lend its number to one of our sockets.
  for (int number = STDIN_FILENO; number <= STDERR_FILENO; ++number) {
    if (::fcntl(number, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
  }
  std::signal(SIGCHLD, SIG_DFL);
  // A write past `ulimit -f` should fail as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit descriptors{};
  ::getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = std::max(descriptors.rlim_cur, std::min<rlim_t>(descriptors.rlim_max, 8192));
  ::setrlimit(RLIMIT_NOFILE, &descriptors);
  catch_interrupts();
}

Exit run_reporting_errors(const Words& words, const std::vector<BuiltIn>& built_ins) {
  try {
    prepare_process();
    return dispatch(words, built_ins);
  } catch (const Interrupted&) {
    tell("interrupted");
    return Exit::our_failure;
  } catch (const UsageError& error) {
    tell(error.what());
    return Exit::wrong_call;
  } catch (const std::exception& error) {
    tell(error.what());
    return Exit::our_failure;
  }
}

}  // namespace

int run(const std::vector<std::string>& words, const std::vector<BuiltIn>& built_ins) {
  const Exit exit = run_reporting_errors(words, built_ins);
  // Dying of the signal tells a shell to stop its loop too.
  if (const int signal = interrupting_signal(); signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  return static_cast<int>(exit);
}

}  // namespace kaktus
