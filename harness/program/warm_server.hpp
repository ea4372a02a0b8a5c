#pragma once

#include <optional>
#include <string_view>

#include "harness/sandbox/capture.hpp"

namespace kaktus {

bool fit_a_warm_request(const std::vector<std::string>& arguments);

// Our side of the warm protocol in docs/languages.md.
class WarmServer {
 public:
  WarmServer(Sandbox& sandbox, const Command& command);

  // False once it has died, or was killed for passing a limit.
  bool is_alive() const { return process_.has_value(); }
  int core() const { return core_; }

  Capture run(const std::vector<std::string>& arguments, std::string_view input, Duration time,
              std::size_t max_output_bytes, std::string_view note = {});

 private:
  Capture await_reply(Duration time, std::size_t max_output_bytes);
  Facts read_reply();
  Facts end(Stop reason);

  Descriptor input_ = memory_file();
  Descriptor note_;
  Pipe output_ = make_pipe();
  Pipe errors_ = make_pipe();
  Pipe requests_ = make_pipe();
  Pipe replies_ = make_pipe();
  std::optional<Process> process_;
  int core_;
};

}  // namespace kaktus
