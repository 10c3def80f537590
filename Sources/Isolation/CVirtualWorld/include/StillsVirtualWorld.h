// Linking this into an executable that exports its symbols replaces the system's clock, timers and
// chance for every library in the process. Time then moves only when it is told to.

#ifndef STILLS_VIRTUAL_WORLD_H
#define STILLS_VIRTUAL_WORLD_H

#include <stdbool.h>
#include <stdint.h>

/// Starts chance from its seed, sets the date, and sends all tasks to the main queue.
void stills_world_begin(double seconds_since_1970);

/// Gives chance another seed, so that an app's start-up makes no UUID that a preview will make too.
void stills_world_seed_start_up(void);

/// In a child that runs a preview: gives it the same files, disk and addresses as every other.
void stills_world_enter_preview(void);

/// In such a child: `getcwd` answers "/" from now on, as it does in an app.
void stills_world_report_root_as_working_folder(void);

/// Has the instances of a loaded library's classes take fixed addresses in previews.
void stills_world_fix_addresses(const char *library);

/// From now on, calls `action` for each instance of a class, between its `deinit` and its freeing.
void stills_world_watch_freeing(void (*action)(const void *object));

/// Nanoseconds that the clock has been moved by.
int64_t stills_world_elapsed(void);

/// Moves the clock to the earliest timer that is due by `limit`, and fires it. If there is none,
/// moves the clock to `limit` and returns false.
bool stills_world_fire_next_timer(int64_t limit);

/// From now on the main run loop moves the clock to the next timer instead of waiting for it.
void stills_world_skip_idle_time(void);

/// From now on the main queue's work waits in a line of its own, and `wake` is called for it. Unlike
/// the queue, that line goes on while a piece of its work runs the run loop.
void stills_world_divert_main_queue(void (*wake)(void));

/// On the main thread: runs the work that is waiting in that line.
void stills_world_run_main_work(void);

/// Returns once every other thread has ended or is waiting for something.
void stills_world_wait_for_threads(void);

/// Whether a run loop was given a block or a timer to run since the last call.
bool stills_world_take_run_loop_activity(void);

#endif
