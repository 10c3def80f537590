// Gives concurrent work one fixed order. Tasks take turns on the main queue. A block for another
// queue gets a real thread, since it may block, and runs until it does before its sender goes on.

#include "World.h"

#include <link.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

/// Where the code of Swift's concurrency runtime lies.
static uintptr_t runtime_start, runtime_size;

static int find_runtime(struct dl_phdr_info *library, size_t size, void *unused) {
  if (!strstr(library->dlpi_name, "/libswift_Concurrency.so")) return 0;
  for (int index = 0; index < library->dlpi_phnum; index++) {
    const ElfW(Phdr) *segment = &library->dlpi_phdr[index];
    if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
    runtime_start = library->dlpi_addr + segment->p_vaddr;
    runtime_size = segment->p_memsz;
  }
  return 1;
}

void stills_world_serialize_tasks(void) {
  if (runtime_size == 0) dl_iterate_phdr(find_runtime, NULL);
}

enum { no_place = -1 };

/// Taken before a block is sent, since the block may send another at once, and must go on first.
static int take_place(void *queue) {
  return queue == _dispatch_main_q ? no_place : stills_world_take_place();
}

static void let_run(int place) {
  if (place != no_place) stills_world_wait_in_place(place);
}

void dispatch_async(void *queue, void *block) {
  if (stills_world_take_main_work(queue, block, NULL)) return;
  int place = take_place(queue);
  ORIGINAL(dispatch_async)(queue, block);
  let_run(place);
}

/// Every step of a task comes through here; the runtime's own hooks miss yields and sleeps.
void dispatch_async_f(void *queue, void *context, void (*function)(void *)) {
  if ((uintptr_t)function - runtime_start < runtime_size) queue = _dispatch_main_q;
  if (stills_world_take_main_work(queue, context, function)) return;
  int place = take_place(queue);
  ORIGINAL(dispatch_async_f)(queue, context, function);
  let_run(place);
}

/// The runtime widens the queue that it makes for tasks, which would start Dispatch's threads. No
/// task ever gets to that queue, and the worker must be able to run some and still fork.
void dispatch_queue_set_width(void *queue, long width) {}

void dispatch_barrier_async(void *queue, void *block) {
  int place = take_place(queue);
  ORIGINAL(dispatch_barrier_async)(queue, block);
  let_run(place);
}

void dispatch_group_async(void *group, void *queue, void *block) {
  int place = take_place(queue);
  ORIGINAL(dispatch_group_async)(group, queue, block);
  let_run(place);
}

/// The start of every block, as the blocks ABI lays it out.
typedef struct IterationBlock {
  void *isa;
  int flags, reserved;
  void (*invoke)(struct IterationBlock *, size_t);
} IterationBlock;

void dispatch_apply(size_t count, void *queue, IterationBlock *block) {
  for (size_t index = 0; index < count; index++) block->invoke(block, index);
}

/// Dispatch starts one thread for each processor, so with the true number, how many blocks can
/// wait at once would depend on the machine.
int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *processors) {
  CPU_ZERO_S(size, processors);
  for (int index = 0; index < 64; index++) CPU_SET_S(index, size, processors);
  return 0;
}

// MARK: - Run loops, which don't report blocks and timers as work done

static atomic_bool run_loop_was_active;

void stills_world_note_run_loop_activity(void) { run_loop_was_active = true; }

bool stills_world_take_run_loop_activity(void) {
  return atomic_exchange(&run_loop_was_active, false);
}

void CFRunLoopPerformBlock(void *loop, void *mode, void *block) {
  ORIGINAL(CFRunLoopPerformBlock)(loop, mode, block);
  stills_world_note_run_loop_activity();
}
