#include "harness/program/warm_runner.hpp"

#include <algorithm>

#include "harness/program/warm_server.hpp"
#include "harness/sandbox/cores.hpp"

namespace kaktus {

Command warm_command(const Program& program, const RunLimits& limits, std::size_t argument_count) {
  if (program.language->warm_run.empty()) return {};
  Command command = program.command(program.language->warm_run, limits);
  command.arguments.resize(command.arguments.size() + argument_count, "-");
  command.environment.emplace_back("KAKTUS_WARM=1");
  command.policy.starts_processes = command.policy.stays_on_core = true;
  // We time each run ourselves. The launcher keeps watching memory, with room for the server's own.
  command.limits.cpu = command.limits.wall = std::chrono::days(30);
  command.limits.memory_bytes += 32 * mib;
  return command;
}

WarmRunner::WarmRunner(Sandbox& sandbox, const Language& language, Command server)
    : sandbox_(sandbox), language_(language), command_(std::move(server)) {}

WarmRunner::WarmRunner(Sandbox& sandbox, const Program& program, const RunLimits& limits,
                       std::size_t argument_count)
    : WarmRunner(sandbox, *program.language, warm_command(program, limits, argument_count)) {}

WarmRunner::~WarmRunner() = default;

Outcome WarmRunner::run_with(const Words& arguments, std::string_view input, const RunLimits& limits,
                             std::string_view note) {
  std::unique_ptr<WarmServer> server = take_server();
  Capture run = server->run(arguments, input, limits.time, limits.output_bytes, note);
  if (server->is_alive()) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(server));
  }
  return interpret(std::move(run), limits, language_);
}

void WarmRunner::rest() {
  const std::lock_guard lock(mutex_);
  idle_.clear();
}

std::unique_ptr<WarmServer> WarmRunner::take_server() {
  if (language_.warm_run.empty()) throw CannotRunWarm("its language has no warm server");
  {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(idle_, CorePin::current(), &WarmServer::core);
    if (found != idle_.end()) {
      std::unique_ptr<WarmServer> server = std::move(*found);
      idle_.erase(found);
      return server;
    }
  }
  auto server = std::make_unique<WarmServer>(sandbox_, command_);
  if (!server->is_alive()) throw CannotRunWarm("it did not start warm");
  return server;
}

}  // namespace kaktus
