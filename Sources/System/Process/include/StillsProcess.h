#ifndef STILLS_PROCESS_H
#define STILLS_PROCESS_H

#include <stddef.h>
#include <stdint.h>

/// The descriptor on which a worker finds its channel to the command.
#define STILLS_WORKER_CHANNEL 3

/// Starts a worker in a session of its own, so that Ctrl-C leaves it the time to clear up. It gets
/// no input, no standard output and no descriptor but its channel. Returns 0 or an `errno` value.
int stills_spawn_worker(const char *path, char *const *environment, int32_t *process,
                        int32_t *channel);

#endif
