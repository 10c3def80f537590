#include <sys/mman.h>
#include <unistd.h>

#include "kernels.h"

void stills_prefer_large_pages(void *buffer, size_t size) {
  uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
  uintptr_t start = ((uintptr_t)buffer + page - 1) & ~(page - 1);
  uintptr_t end = ((uintptr_t)buffer + size) & ~(page - 1);
  // Only advice: where the kernel declines, the buffer works as it is.
  if (size >= (2 << 20)) madvise((void *)start, end - start, MADV_HUGEPAGE);
}
