// Running one function over a range of items on several threads.
//
// Which worker gets which items is not fixed, so a body may write only to its own items and to its worker's scratch.
#pragma once

#include "base/thread_pool.h"

typedef struct job_runner {
    int worker_count;
    void* (*start)(void* context, foe_job* job, void* argument, int count);
    void (*finish)(void* context, void* handle);
    void* context;
    thread_pool* pool; ///< Used when the game gives no hooks.
    bool* is_running;  ///< Optional. True throughout foe_parallel_for, even when one thread does all the work.
} job_runner;

typedef void range_body(void* argument, uint32_t begin, uint32_t end, int worker);

/// Covers the items below `count` in pieces of `grain`, and returns when all are done. One piece or less is run on the
/// calling thread, so `grain` should be enough work to be worth waking another.
void foe_parallel_for(const job_runner* jobs, uint32_t count, uint32_t grain, range_body* body, void* argument);
