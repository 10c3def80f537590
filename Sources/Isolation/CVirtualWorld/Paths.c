// A preview knows its folders by names in /proc/self, which are links. Here they pass for the
// folders themselves, so that resolving a path doesn't tell where the checkout is.

#include "World.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char home[] = "/proc/self/cwd", descriptors[] = "/proc/self/fd/";

/// The length of the path's start that is one of the fixed names, or 0.
static size_t alias_length(const char *path) {
  size_t length = 0;
  if (strncmp(path, home, strlen(home)) == 0) length = strlen(home);
  if (strncmp(path, "/proc/self/fd/20", strlen(descriptors) + 2) == 0) {
    length = strlen(descriptors) + 3;
  }
  return length > 0 && strnlen(path, length) == length && strchr("/", path[length]) ? length : 0;
}

bool stills_world_is_fixed_name(const char *path) {
  size_t length = alias_length(path);
  return strcmp(path, "/proc/self") == 0 || (length > 0 && path[length] == 0);
}

// Foundation finds the main bundle by asking where the running executable is. It asks before `main`
// runs, so the answer comes from the environment.
ssize_t readlink(const char *restrict path, char *restrict buffer, size_t capacity) {
  if (stills_world_is_fixed_name(path)) {
    errno = EINVAL;
    return -1;
  }
  const char *executable = getenv("STILLS_APP_EXECUTABLE");
  if (!executable || strcmp(path, "/proc/self/exe") != 0) {
    return ORIGINAL(readlink)(path, buffer, capacity);
  }
  size_t count = strnlen(executable, capacity);
  memcpy(buffer, executable, count);
  return (ssize_t)count;
}

char *realpath(const char *restrict path, char *restrict resolved) {
  char real[PATH_MAX], alias[PATH_MAX], folder[PATH_MAX];
  if (!ORIGINAL(realpath)(path, real)) return NULL;
  size_t length = alias_length(path);
  snprintf(alias, sizeof alias, "%.*s", (int)length, path);
  if (path[0] != '/' && stills_world_is_preview()) strcpy(alias, home);
  const char *answer = real;
  if (alias[0] && ORIGINAL(realpath)(alias, folder)) {
    size_t shared = strlen(folder);
    if (strncmp(real, folder, shared) == 0 && strchr("/", real[shared])) {
      strncat(alias, real + shared, sizeof alias - strlen(alias) - 1);
      answer = alias;
    }
  }
  return resolved ? strcpy(resolved, answer) : strdup(answer);
}

static const char *working_folder = home;

void stills_world_report_root_as_working_folder(void) { working_folder = "/"; }

char *getcwd(char *buffer, size_t capacity) {
  if (!stills_world_is_preview() || (buffer && capacity < sizeof home)) {
    return ORIGINAL(getcwd)(buffer, capacity);
  }
  return buffer ? strcpy(buffer, working_folder) : strdup(working_folder);
}
