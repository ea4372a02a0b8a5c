// Keeps a C or C++ program warm: linked into it, this forks before main and before the program's own
// constructors. Without KAKTUS_WARM it does nothing. docs/languages.md describes the protocol.
//
// It calls the kernel directly, since programs often have their own read, write or close.

#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { requests = 3, replies = 4, request_bytes = 512 };

static int64_t microseconds(struct timeval time) {
  return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void replace_arguments(int count, char** arguments, char* request) {
  for (int index = 1; index < count; ++index) {
    arguments[index] = request;
    while (*request++) continue;
  }
}

// glibc hands constructors the very array that main gets.
__attribute__((constructor(101))) static void serve(int count, char** arguments) {
  if (!getenv("KAKTUS_WARM")) return;
  int64_t reply[3] = {0, 0, 0};
  static char request[request_bytes];
  while (syscall(SYS_write, replies, reply, sizeof reply) > 0 &&
         syscall(SYS_read, requests, request, sizeof request) > 0) {
    const pid_t child = fork();
    if (child == 0) {
      syscall(SYS_close, requests);
      syscall(SYS_close, replies);
      replace_arguments(count, arguments, request);
      return;
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
    reply[0] = status;
    reply[1] = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    reply[2] = usage.ru_maxrss;
  }
  _exit(0);
}
