// The project's own objects get the same addresses in every run, so that a set which hashes them by
// identity keeps its order. What malloc gives depends on all that the worker has done before.

#include "World.h"

#include <link.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

static const uintptr_t arena = UINT64_C(0x2000000000), arena_size = 256 << 20;
static _Atomic uintptr_t used;
static uintptr_t code_start = UINTPTR_MAX, code_end;
static bool has_arena;

/// The start of a class's metadata, where there is no Objective-C.
typedef struct {
  uintptr_t kind, superclass;
  uint32_t sizes[6];
  uintptr_t description;
} Metadata;

void *swift_allocObject(const Metadata *metadata, size_t size, size_t alignment_mask);
void *swift_initStackObject(const Metadata *metadata, void *object);

static int measure(struct dl_phdr_info *library, size_t size, void *path) {
  if (strcmp(library->dlpi_name, path) != 0) return 0;
  for (int index = 0; index < library->dlpi_phnum; index++) {
    uintptr_t start = library->dlpi_addr + library->dlpi_phdr[index].p_vaddr;
    uintptr_t end = start + library->dlpi_phdr[index].p_memsz;
    if (start < code_start) code_start = start;
    if (end > code_end) code_end = end;
  }
  return 1;
}

void stills_world_fix_addresses(const char *library) {
  dl_iterate_phdr(measure, (void *)library);
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
  has_arena |= mmap((void *)arena, arena_size, PROT_READ | PROT_WRITE, flags, -1, 0) == (void *)arena;
}

void *swift_allocObject(const Metadata *metadata, size_t size, size_t alignment_mask) {
  bool is_own_class = metadata->kind == 0 && has_arena && metadata->description >= code_start &&
                      metadata->description < code_end;
  if (is_own_class && alignment_mask < 16 && stills_world_is_preview()) {
    size_t room = (size + 15) & ~(size_t)15;
    uintptr_t offset = atomic_fetch_add(&used, room);
    // The runtime ends such an object's life as any other's, but doesn't free its memory.
    if (offset + room <= arena_size) return swift_initStackObject(metadata, (void *)(arena + offset));
  }
  return ORIGINAL(swift_allocObject)(metadata, size, alignment_mask);
}
