// To a preview, every file dates from the frozen moment, and the disk is always half full.

#include "World.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { block_size = 4096, block_count = 31250000, file_count = 1 << 20 };

/// When the preview began, by the real clock. Zero in the worker itself.
static time_t began;

void stills_world_enter_preview(void) {
  struct timespec now;
  syscall(SYS_clock_gettime, CLOCK_REALTIME_COARSE, &now);
  began = now.tv_sec;
}

bool stills_world_is_preview(void) { return began != 0; }

static int dated(int result, struct stat *status) {
  if (result != 0 || !began) return result;
  struct timespec frozen = {stills_world_origin(CLOCK_REALTIME) / NANOSECONDS_PER_SECOND, 0};
  time_t modified = status->st_mtim.tv_sec, changed = status->st_ctim.tv_sec;
  bool was_set_by_preview = changed >= began && modified != 0 && labs(modified - changed) > 60;
  if (!was_set_by_preview) status->st_mtim = frozen;
  status->st_atim = status->st_ctim = frozen;
  return result;
}

int stat(const char *restrict path, struct stat *restrict status) {
  return dated(ORIGINAL(stat)(path, status), status);
}

int lstat(const char *restrict path, struct stat *restrict status) {
  if (stills_world_is_fixed_name(path)) return stat(path, status);
  return dated(ORIGINAL(lstat)(path, status), status);
}

int fstat(int file, struct stat *status) { return dated(ORIGINAL(fstat)(file, status), status); }

#define HALF_FILL(disk)                                                                            \
  do {                                                                                             \
    disk->f_bsize = disk->f_frsize = block_size;                                                   \
    disk->f_blocks = block_count;                                                                  \
    disk->f_bfree = disk->f_bavail = block_count / 2;                                              \
    disk->f_files = file_count;                                                                    \
    disk->f_ffree = file_count / 2;                                                                \
    disk->f_fsid = (__typeof__(disk->f_fsid)){0};                                                  \
  } while (0)

int statvfs(const char *restrict path, struct statvfs *restrict disk) {
  int result = ORIGINAL(statvfs)(path, disk);
  HALF_FILL(disk);
  return result;
}

int statfs(const char *path, struct statfs *disk) {
  int result = ORIGINAL(statfs)(path, disk);
  HALF_FILL(disk);
  return result;
}
