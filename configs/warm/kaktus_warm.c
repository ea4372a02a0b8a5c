// Keeps a C or C++ program warm: linked into it, this forks before main and before the program's own
// constructors. Without KAKTUS_WARM it does nothing. docs/languages.md describes the protocol.
//
// It is built as C or as C++. It calls the kernel directly, since programs often have their own read, write
// or close.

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

// The rest serves a program that holds many edits behind a switch, or that is watched. It calls kaktus_at at
// each of its sites.
enum { max_sites = 1 << 16, note_bytes = 4096, out_of_steps = 121, tracing = 1, watching = 2 };

struct Probe {
  long double first;  // of two that are compared; an odd probe keeps its greatest here
  int64_t calls, greatest, signs, nearest;
};

int kaktus_choice;
static unsigned short choices[max_sites];
static int64_t counts[max_sites];
static struct Probe probes[max_sites];
static int64_t steps, max_steps, mode;
static int sites_used, probes_used;

static void read_note(void) {
  char text[note_bytes] = "";
  char* rest = text;
  syscall(SYS_pread64, note, text, sizeof text - 1, 0);
  max_steps = strtoll(rest, &rest, 10);
  strtoll(rest, &rest, 10);
  mode = strtoll(rest, &rest, 10);
  while (*rest == ' ') {
    const int64_t site = strtoll(rest, &rest, 10);
    choices[site % max_sites] = (unsigned short)strtoll(rest, &rest, 10);
  }
}

static char report_text[note_bytes];
static int report_size;

static void flush_reports(void) {
  syscall(SYS_write, STDERR_FILENO, report_text, report_size);
  report_size = 0;
}

static void report(char letter, const int64_t* numbers, int count) {
  char text[128];
  char* start = text + sizeof text;
  *--start = '\n';
  while (count-- > 0) {
    int64_t number = numbers[count];
    do *--start = (char)('0' + number % 10);
    while (number /= 10);
    if (count > 0) *--start = ' ';
  }
  *--start = letter;
  *--start = '@';
  *--start = '\n';
  while (start < text + sizeof text) report_text[report_size++] = *start++;
  if (mode == tracing || report_size > note_bytes - (int)sizeof text) flush_reports();
}

__attribute__((destructor)) static void report_profile(void) {
  if (mode != watching) return;
  for (int site = 0; site < sites_used; ++site) {
    const int64_t numbers[] = {site, counts[site]};
    if (counts[site] > 0) report('w', numbers, 2);
  }
  for (int number = 0; number < probes_used; ++number) {
    const struct Probe* probe = &probes[number];
    const int64_t numbers[] = {number, probe->greatest, probe->signs, probe->nearest};
    if (probe->calls > 0) report('v', numbers, 4);
  }
  report('t', &steps, 1);
  flush_reports();
}

int kaktus_at(int site) {
  site &= max_sites - 1;
  if (steps++ == 0) read_note();
  if (steps > max_steps) {
    report_profile();
    syscall(SYS_exit_group, out_of_steps);
  }
  if (mode != 0 && counts[site]++ == 0) {
    if (site >= sites_used) sites_used = site + 1;
    const int64_t number = site;
    if (mode == tracing) report('k', &number, 1);
  }
  if (mode == tracing && (steps & (steps - 1)) == 0) report('s', &steps, 1);
  return kaktus_choice = choices[site];
}

static int64_t magnitude(long double value) {
  if (value < 0) value = -value;
  return value < (long double)INT64_MAX ? (int64_t)value : INT64_MAX;
}

void kaktus_value(int number, long double value) {
  number &= max_sites - 1;
  struct Probe* probe = &probes[number];
  if (number >= probes_used) probes_used = number + 1;
  if (number % 2 == 1) {
    if (value > probe->first || -value > probe->first) {
      probe->first = value < 0 ? -value : value;
      probe->greatest = magnitude(value);
    }
    probe->calls = 1;
  } else if (probe->calls++ % 2 == 0) {
    probe->first = value;
  } else {
    if (probe->signs == 0 || probe->nearest > 0) {
      const int64_t distance = magnitude(value - probe->first);
      if (probe->signs == 0 || distance < probe->nearest) probe->nearest = distance;
    }
    probe->signs |= probe->first < value ? 1 : probe->first > value ? 4 : 2;
  }
}
