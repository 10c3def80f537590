// Puts the system's ways of waiting on the timer queue: dispatch_after, which also carries
// Task.sleep; timer descriptors, which drive run loops and dispatch sources; and sleeping.

#include "World.h"

#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <unistd.h>

void *_Block_copy(const void *block);
void _Block_release(const void *block);
void dispatch_retain(void *object);
void dispatch_release(void *object);

// MARK: - dispatch_after

typedef struct {
  void *queue;
  /// A block, if there is no function.
  void *context;
  void (*function)(void *);
} Delayed;

/// The top two bits of a dispatch time name its clock; a date is stored negated.
static int64_t due_at(uint64_t when) {
  const uint64_t forever = ~UINT64_C(0), date_now = ~UINT64_C(1), value = ~UINT64_C(0) >> 2;
  if (when == forever) return INT64_MAX;
  if (when == date_now) return 0;
  if (when >> 62 == 3) return -(int64_t)when - stills_world_origin(CLOCK_REALTIME);
  if (when >> 62 == 1) return INT64_MAX;
  return (int64_t)(when & value) - stills_world_origin(CLOCK_MONOTONIC);
}

static void submit(void *context) {
  Delayed *delayed = context;
  if (delayed->function) {
    dispatch_async_f(delayed->queue, delayed->context, delayed->function);
  } else {
    dispatch_async(delayed->queue, delayed->context);
    _Block_release(delayed->context);
  }
  dispatch_release(delayed->queue);
  free(delayed);
}

void dispatch_after_f(uint64_t when, void *queue, void *context, void (*function)(void *)) {
  Delayed *delayed = malloc(sizeof *delayed);
  *delayed = (Delayed){queue, context, function};
  dispatch_retain(queue);
  stills_world_schedule(due_at(when), submit, delayed);
}

void dispatch_after(uint64_t when, void *queue, void *block) {
  dispatch_after_f(when, queue, _Block_copy(block), NULL);
}

// MARK: - Timer descriptors

/// An event descriptor that stands in for a timer descriptor, which reads the same way.
typedef struct Alarm {
  int descriptor;
  /// Stays ours when the owner closes its descriptor and the number is used again.
  int duplicate;
  clockid_t clock;
  struct Alarm *next;
} Alarm;

/// Newest first, and never removed.
static Alarm *_Atomic alarms;

static void ring(void *context) {
  stills_world_note_run_loop_activity();
  eventfd_write(((Alarm *)context)->duplicate, 1);
}

int timerfd_create(int clock, int flags) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (descriptor < 0) return -1;
  Alarm *alarm = malloc(sizeof *alarm);
  pthread_mutex_lock(&lock);
  *alarm = (Alarm){descriptor, fcntl(descriptor, F_DUPFD_CLOEXEC, 0), clock, alarms};
  alarms = alarm;
  pthread_mutex_unlock(&lock);
  return descriptor;
}

/// Foundation and Dispatch set each expiry anew, so intervals are not needed.
int timerfd_settime(int descriptor, int flags, const struct itimerspec *value,
                    struct itimerspec *previous) {
  Alarm *alarm = alarms;
  while (alarm && alarm->descriptor != descriptor) alarm = alarm->next;
  if (!alarm) return ORIGINAL(timerfd_settime)(descriptor, flags, value, previous);

  eventfd_t expiries;
  stills_world_unschedule(alarm);
  eventfd_read(alarm->duplicate, &expiries);
  int64_t time = stills_nanoseconds(value->it_value);
  if (time == 0) return 0;
  int64_t shift =
      flags & TFD_TIMER_ABSTIME ? -stills_world_origin(alarm->clock) : stills_world_elapsed();
  stills_world_schedule(stills_saturating_sum(time, shift), ring, alarm);
  return 0;
}

// MARK: - Sleeping

static void wake(void *semaphore) { sem_post(semaphore); }

/// Only the main thread moves the clock, so its own sleep does that; others sleep until it has.
int nanosleep(const struct timespec *duration, struct timespec *remaining) {
  int64_t due = stills_saturating_sum(stills_world_elapsed(), stills_nanoseconds(*duration));
  if (gettid() == getpid()) {
    while (stills_world_fire_next_timer(due)) {}
    return 0;
  }
  sem_t woken;
  sem_init(&woken, 0, 0);
  stills_world_schedule(due, wake, &woken);
  while (sem_wait(&woken) != 0) {}
  return 0;
}

/// Dispatch sleeps to let another thread go on, which takes real time.
static int sleep_for(struct timespec duration, void *caller) {
  Dl_info library;
  bool is_dispatch = dladdr(caller, &library) && strstr(library.dli_fname, "/libdispatch.so");
  return is_dispatch ? ORIGINAL(nanosleep)(&duration, NULL) : nanosleep(&duration, NULL);
}

int usleep(useconds_t microseconds) {
  struct timespec duration = {microseconds / 1000000, microseconds % 1000000 * 1000};
  return sleep_for(duration, __builtin_return_address(0));
}

unsigned sleep(unsigned seconds) {
  sleep_for((struct timespec){seconds, 0}, __builtin_return_address(0));
  return 0;
}
