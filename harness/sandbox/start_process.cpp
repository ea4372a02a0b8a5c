#include "harness/sandbox/start_process.hpp"

#include <array>
#include <filesystem>
#include <mutex>
#include <utility>

// Boost 1.81's Process headers lack includes of their own, so this order matters.
// clang-format off
#include <boost/version.hpp>
#if BOOST_VERSION < 108600
#define BOOST_PROCESS_V2_SEPARATE_COMPILATION
#define BOOST_PROCESS_USE_STD_FS
#endif
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#ifdef __SANITIZE_ADDRESS__
#include <boost/process/v2/posix/vfork_launcher.hpp>
#endif
#if BOOST_VERSION < 108600
#include <boost/process/v2/src.hpp>
#endif
// clang-format on

#include "harness/base/error.hpp"

namespace kaktus {
namespace {

namespace process = boost::process::v2;

// Boost allocates in the child. Unlike glibc's malloc, GCC 12's AddressSanitizer can then wait for ever for a
// lock that another thread held at the fork. After vfork, that thread still runs and lets it go.
#ifdef __SANITIZE_ADDRESS__
using Launcher = process::posix::vfork_launcher;
#else
using Launcher = process::posix::default_launcher;
#endif

// Boost would call exit(), which flushes the parent's buffers a second time.
struct LeaveAtOnce {
  template <typename... Ignored>
  void on_exec_error(Ignored&&... /*ignored*/) {
    ::_exit(127);
  }
};

}  // namespace

int start_process(const std::string& executable, const std::vector<std::string>& arguments, int input) {
  // Boost's own pipe is not close-on-exec from the start, so starts must not overlap.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  try {
    boost::asio::io_context context;
    Launcher launcher;
    const std::array<const char*, 1> no_variables{nullptr};
    launcher.env = no_variables.data();
    process::process child = launcher(context, process::filesystem::path(executable), arguments,
                                      process::process_stdio{input, nullptr, nullptr}, LeaveAtOnce{});
    const int pid = child.id();
    child.detach();
    return pid;
  } catch (const boost::system::system_error& error) {
    throw JudgeError("cannot start " + executable + ": " + error.code().message());
  }
}

}  // namespace kaktus
