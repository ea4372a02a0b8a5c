// Keeps a C or C++ program warm: linked into it, this forks before main and before the program's own
// constructors. Without KAKTUS_WARM it does nothing. docs/languages.md describes the protocol.
//
// It calls the kernel directly, since programs often have their own read, write or close.

#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { requests = 3, replies = 4, note = 5, request_bytes = 512 };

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

// The rest serves a program that holds many edits behind a switch. It calls kaktus_at at each of its sites.

enum { max_sites = 1 << 16, note_bytes = 4096, out_of_steps = 121 };

int kaktus_choice;
static unsigned short choices[max_sites];
static char was_reached[max_sites];
static int64_t steps, max_steps, traces;

static void read_note(void) {
  char text[note_bytes] = "";
  char* rest = text;
  syscall(SYS_pread64, note, text, sizeof text - 1, 0);
  max_steps = strtoll(rest, &rest, 10);
  strtoll(rest, &rest, 10);
  traces = strtoll(rest, &rest, 10);
  while (*rest == ' ') {
    const int64_t site = strtoll(rest, &rest, 10);
    choices[site % max_sites] = (unsigned short)strtoll(rest, &rest, 10);
  }
}

static void report(char letter, int64_t number) {
  char text[32];
  char* start = text + sizeof text;
  *--start = '\n';
  do *--start = (char)('0' + number % 10);
  while (number /= 10);
  *--start = letter;
  *--start = '@';
  *--start = '\n';
  syscall(SYS_write, STDERR_FILENO, start, text + sizeof text - start);
}

int kaktus_at(int site) {
  site &= max_sites - 1;
  if (steps++ == 0) read_note();
  if (steps > max_steps) syscall(SYS_exit_group, out_of_steps);
  if (traces) {
    if (!was_reached[site]) report('k', site);
    if ((steps & (steps - 1)) == 0) report('s', steps);
    was_reached[site] = 1;
  }
  return kaktus_choice = choices[site];
}
