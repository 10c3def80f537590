#ifndef STILLS_PROCESS_H
#define STILLS_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The descriptor on which a worker finds its channel to the command.
#define STILLS_WORKER_CHANNEL 3

/// A folder that a worker finds open.
typedef struct {
  char *path;
  int32_t descriptor;
} StillsOpenFolder;

/// Starts a worker in a session of its own, so that Ctrl-C leaves it the time to clear up. It gets
/// no input, no standard output and no descriptor but its channel and folders. Returns 0 or `errno`.
int stills_spawn_worker(const char *path, char *const *environment,
                        const StillsOpenFolder *folders, size_t folder_count,
                        bool shuffles_addresses, int32_t *process, int32_t *channel);

/// Forks a child that leads its own process group and is killed when the caller ends.
int32_t stills_fork_bound_child(void);

/// Lets the calling process write only below its working folder. Does nothing without Landlock.
void stills_confine_writes(void);

/// The same for another folder. It binds the calling thread and what that starts, and no other.
void stills_confine_writes_to(const char *folder);

/// Whether the last of those calls had its effect.
bool stills_are_writes_confined(void);

/// Seconds that a process has computed for, on all its threads.
double stills_cpu_seconds(int32_t process);

/// Seconds on a clock that the virtual world doesn't stop.
double stills_real_seconds(void);

/// Where a child was when it crashed or called `exit`.
typedef struct {
  bool overflowed_stack;
  /// The address that couldn't be read, written or run; otherwise 0.
  uintptr_t fault_address;
  int32_t frame_count;
  /// Innermost first. Each lies within the instruction that failed or made a call.
  uintptr_t *frames;
} StillsLastWords;

/// Fixes the size of the main thread's stack, and has children that crash or exit fill in the
/// record returned, which lies in memory that they share with the caller. Null if that fails.
StillsLastWords *stills_record_last_words(size_t stack_size);

/// The file loaded at an address, and the address within it. Null if there is none.
const char *stills_locate_code(uintptr_t address, uintptr_t *offset);

#endif
