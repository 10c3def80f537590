// Every clock stands still, at the chosen date or at a fixed time since boot.

#include "World.h"

#include <math.h>
#include <sys/time.h>

static const time_t uptime = 1000;
static struct timespec date;
static _Atomic int64_t elapsed;

void stills_world_begin(double seconds_since_1970) {
  double whole = floor(seconds_since_1970);
  date = (struct timespec){(time_t)whole, (long)((seconds_since_1970 - whole) * 1e9)};
  stills_world_seed_chance();
  stills_world_serialize_tasks();
}

static struct timespec start_of(clockid_t clock) {
  bool is_date = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  return is_date ? date : (struct timespec){uptime, 0};
}

int64_t stills_world_origin(clockid_t clock) { return stills_nanoseconds(start_of(clock)); }

int64_t stills_world_elapsed(void) { return elapsed; }

void stills_world_move_clock(int64_t to) {
  if (to > elapsed) elapsed = to;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  struct timespec start = start_of(clock);
  int64_t nanoseconds = stills_saturating_sum(start.tv_nsec, elapsed);
  time->tv_sec = start.tv_sec + nanoseconds / NANOSECONDS_PER_SECOND;
  time->tv_nsec = nanoseconds % NANOSECONDS_PER_SECOND;
  return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *result) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (result) *result = now.tv_sec;
  return now.tv_sec;
}
