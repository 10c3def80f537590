// Foundation finds the main bundle by asking where the running executable is. It asks before `main`
// runs, so the answer comes from the environment.

#include "World.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

ssize_t readlink(const char *restrict path, char *restrict buffer, size_t capacity) {
  const char *executable = getenv("STILLS_APP_EXECUTABLE");
  if (!executable || strcmp(path, "/proc/self/exe") != 0) {
    return ORIGINAL(readlink)(path, buffer, capacity);
  }
  size_t count = strnlen(executable, capacity);
  memcpy(buffer, executable, count);
  return (ssize_t)count;
}
