// Gives concurrent work one fixed order. Tasks take turns on the main queue. A block for another
// queue gets a real thread, since it may block, and runs until it does before its sender goes on.

#include "World.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#define SWIFT_CALL __attribute__((swiftcall))

extern SWIFT_CALL void (*swift_task_enqueueGlobal_hook)(void *job, void *original);
SWIFT_CALL void swift_job_run(void *job, void *executor, void *witnesses);

static void run_job(void *job) { swift_job_run(job, NULL, NULL); }

static SWIFT_CALL void enqueue_job(void *job, void *original) {
  dispatch_async_f(_dispatch_main_q, job, run_job);
}

void stills_world_serialize_tasks(void) { swift_task_enqueueGlobal_hook = enqueue_job; }

static void let_run(void *queue) {
  if (queue != _dispatch_main_q) stills_world_wait_for_threads();
}

void dispatch_async(void *queue, void *block) {
  ORIGINAL(dispatch_async)(queue, block);
  let_run(queue);
}

void dispatch_async_f(void *queue, void *context, void (*function)(void *)) {
  ORIGINAL(dispatch_async_f)(queue, context, function);
  let_run(queue);
}

void dispatch_barrier_async(void *queue, void *block) {
  ORIGINAL(dispatch_barrier_async)(queue, block);
  let_run(queue);
}

void dispatch_group_async(void *group, void *queue, void *block) {
  ORIGINAL(dispatch_group_async)(group, queue, block);
  let_run(queue);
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
