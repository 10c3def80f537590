#define _GNU_SOURCE
#include "StillsProcess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/personality.h>
#include <sys/socket.h>
#include <unistd.h>

int stills_spawn_worker(const char *path, char *const *environment,
                        const StillsOpenFolder *folders, size_t folder_count,
                        bool shuffles_addresses, int32_t *process, int32_t *channel) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return errno;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STILLS_WORKER_CHANNEL);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
#if __GLIBC_PREREQ(2, 34)
  posix_spawn_file_actions_addclosefrom_np(&actions, STILLS_WORKER_CHANNEL + 1);
#endif
  for (size_t index = 0; index < folder_count; index++) {
    posix_spawn_file_actions_addopen(&actions, folders[index].descriptor, folders[index].path,
                                     O_PATH | O_DIRECTORY, 0);
  }

  // The calling thread may block or ignore signals that the worker relies on.
  sigset_t none, all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  char *arguments[] = {"snapshot-worker", NULL};
  // The setting is the calling thread's own, and a container may refuse it.
  int persona = personality(0xFFFFFFFF);
  if (!shuffles_addresses) personality((unsigned long)persona | ADDR_NO_RANDOMIZE);
  int error = posix_spawn(process, path, &actions, &attributes, arguments, environment);
  personality((unsigned long)persona);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) close(ends[0]);
  *channel = ends[0];
  return error;
}
