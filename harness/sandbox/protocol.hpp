#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/sandbox/command.hpp"

// What kaktus and a launcher say to each other over a SOCK_SEQPACKET socket. Both come from one build, so
// plain structs travel as their bytes. The launcher greets with a Report, and then answers each Request with
// one.
namespace kaktus::protocol {

inline constexpr std::size_t max_descriptors = 8;

// Asks to kill the running program. A launcher that has none ignores it.
inline constexpr std::string_view stop_message = "!";

struct Request {
  Command command;
  int core = -1;  // where to start the program; -1 for anywhere
};

struct Report {
  Layers layers;
  Facts facts;
  std::string error;  // the launcher's own failure
};

std::string encode(const Command& command, int core);
std::string encode(const Report& report);
Request decode_request(std::string_view bytes);
Report decode_report(std::string_view bytes);

struct Message {
  std::string bytes;
  std::vector<Descriptor> descriptors;
};

// These fail, with errno set, when the other side is gone.
bool send(int socket, std::string_view bytes, std::span<const int> descriptors = {});
std::optional<Message> receive(int socket);

}  // namespace kaktus::protocol
