// Keeps a C or C++ program warm: linked into it, this forks before main and before the program's own
// constructors. Without KAKTUS_WARM it does nothing. docs/languages.md describes the protocol.
//
// It calls the kernel directly, since programs often have their own read, write or close.

#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { requests = 3, replies = 4 };

static int64_t microseconds(struct timeval time) {
  return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

__attribute__((constructor(101))) static void serve(void) {
  if (!getenv("KAKTUS_WARM")) return;
  int64_t reply[3] = {0, 0, 0};
  char request = 0;
  while (syscall(SYS_write, replies, reply, sizeof reply) > 0 &&
         syscall(SYS_read, requests, &request, 1) > 0) {
    const pid_t child = fork();
    if (child == 0) {
      syscall(SYS_close, requests);
      syscall(SYS_close, replies);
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
