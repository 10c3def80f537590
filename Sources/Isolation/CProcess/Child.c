#define _GNU_SOURCE
#include "StillsProcess.h"

#include <dlfcn.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int32_t stills_fork_bound_child(void) {
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0) return child;
  // Both do this, so that the group exists whichever runs first.
  setpgid(child, child);
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
  }
  return child;
}

double stills_real_seconds(void) {
  struct timespec now;
  syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double stills_cpu_seconds(int32_t process) {
  clockid_t clock;
  struct timespec used = {0};
  if (clock_getcpuclockid(process, &clock) == 0) syscall(SYS_clock_gettime, clock, &used);
  return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

const char *stills_locate_code(uintptr_t address, uintptr_t *offset) {
  Dl_info library;
  if (!dladdr((void *)address, &library)) return NULL;
  *offset = address - (uintptr_t)library.dli_fbase;
  return library.dli_fname;
}
