// Foundation finds the main bundle by asking where the running executable is.

#include "World.h"

#include <string.h>
#include <unistd.h>

static const char *executable;

void stills_world_set_executable(const char *path) { executable = strdup(path); }

ssize_t readlink(const char *restrict path, char *restrict buffer, size_t capacity) {
  if (!executable || strcmp(path, "/proc/self/exe") != 0) {
    return ORIGINAL(readlink)(path, buffer, capacity);
  }
  size_t count = strnlen(executable, capacity);
  memcpy(buffer, executable, count);
  return (ssize_t)count;
}
