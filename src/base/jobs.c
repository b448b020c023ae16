#include "base/jobs.h"

#include "base/float_mode.h"

#include <stdatomic.h>

typedef struct shared_range {
    atomic_uint next;
    uint32_t count, grain;
    range_body* body;
    void* argument;
} shared_range;

static void take_pieces(void* argument, int worker)
{
    shared_range* range = argument;
    float_mode mode = foe_float_mode_enter();
    for (;;) {
        uint32_t begin = atomic_fetch_add_explicit(&range->next, range->grain, memory_order_relaxed);
        if (begin >= range->count) break;
        uint32_t end = range->count - begin < range->grain ? range->count : begin + range->grain;
        range->body(range->argument, begin, end, worker);
    }
    foe_float_mode_restore(mode);
}

static void cover(const job_runner* jobs, uint32_t count, uint32_t grain, range_body* body, void* argument)
{
    if (count == 0) return;
    if (jobs->worker_count <= 1 || count <= grain) {
        body(argument, 0, count, 0);
        return;
    }

    shared_range range = {.count = count, .grain = grain, .body = body, .argument = argument};
    if (jobs->start) {
        jobs->finish(jobs->context, jobs->start(jobs->context, take_pieces, &range, jobs->worker_count));
        foe_float_mode_enter(); // The hooks are the game's code, and may have changed it.
    } else {
        foe_thread_pool_run(jobs->pool, take_pieces, &range);
    }
}

void foe_parallel_for(const job_runner* jobs, uint32_t count, uint32_t grain, range_body* body, void* argument)
{
    if (jobs->is_running) *jobs->is_running = true;
    cover(jobs, count, grain, body, argument);
    if (jobs->is_running) *jobs->is_running = false;
}
