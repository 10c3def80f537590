#define _GNU_SOURCE
#include "StillsProcess.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// Later than the headers of some systems whose kernels have them.
static const uint64_t refer = UINT64_C(1) << 13, truncation = UINT64_C(1) << 14;

static bool is_confined;

static void allow(int rules, const char *path, uint64_t rights) {
  struct landlock_path_beneath_attr place = {rights, open(path, O_PATH | O_CLOEXEC)};
  syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &place, 0);
  close(place.parent_fd);
}

void stills_confine_writes(void) { stills_confine_writes_to("."); }

void stills_confine_writes_to(const char *folder) {
  long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
  // The first version forbids every move between folders, even the preview's own.
  if (version < 2) return;
  uint64_t on_files = LANDLOCK_ACCESS_FS_WRITE_FILE | (version >= 3 ? truncation : 0);
  uint64_t all = on_files | refer | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                 LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_DIR |
                 LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                 LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
                 LANDLOCK_ACCESS_FS_MAKE_SYM;
  struct landlock_ruleset_attr handled = {.handled_access_fs = all};
  int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  if (rules < 0) return;
  allow(rules, folder, all);
  allow(rules, "/dev/null", on_files);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  is_confined = syscall(SYS_landlock_restrict_self, rules, 0) == 0;
  close(rules);
}

bool stills_are_writes_confined(void) { return is_confined; }
