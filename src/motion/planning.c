#include "motion/planning.h"

enum { PATHS_PER_JOB = 32 };

/// Work worth sharing between threads however few requests it comes from, in the budget's units.
enum { HEAVY_WORK = 2000 };

static void find_path(const motion* self, uint32_t slot, void* scratch)
{
    mover* moving = &self->movers[slot];
    nav_point from = self->actors->bodies[slot].ground;
    const navigator* ways = self->actors->navigators[slot];
    nav_point* corners = motion_corners(self, slot);

    nav_path path = {.status = FOE_PATH_NONE};
    if (from.polygon != 0) {
        path = ways->methods->find_path(ways, scratch, from, moving->goal, corners, self->corner_capacity);
    }
    if (path.status == FOE_PATH_NONE) {
        mover_end(moving, FOE_MOVE_NO_PATH);
        return;
    }
    if (path.count == 0) corners[path.count++] = path.end;

    moving->end = path.end.at;
    moving->corner = 0;
    moving->corner_count = (uint8_t)path.count;
    moving->length_beyond = path.count > 1 ? max_float(path.length - vec3_distance(from.at, corners[0].at), 0) : 0;
    moving->is_partial = path.status == FOE_PATH_PARTIAL;
    moving->is_cut_short = path.is_cut_short;
    moving->strayed = 0;
}

static void find_paths(void* argument, uint32_t begin, uint32_t end, int worker)
{
    const motion* self = argument;
    void* scratch = self->scratch + (size_t)worker * self->scratch_size;
    for (uint32_t i = begin; i < end; i++) find_path(self, self->admitted.slots[i], scratch);
}

static uint32_t estimate(const motion* self, uint32_t slot)
{
    const navigator* ways = self->actors->navigators[slot];
    nav_point from = self->actors->bodies[slot].ground;
    return from.polygon != 0 ? ways->methods->path_cost(ways, from, self->movers[slot].goal) : 1;
}

void foe_planning_run(motion* self)
{
    uint64_t spent = 0;
    self->admitted.count = 0;
    for (uint32_t slot = chain_first(&self->queue); slot != NO_SLOT; slot = chain_first(&self->queue)) {
        mover* moving = &self->movers[slot];
        if (moving->status == FOE_MOVE_UNDER_WAY) {
            uint32_t cost = estimate(self, slot);
            if (self->admitted.count > 0 && spent + cost > self->path_budget) break;
            spent += cost;
            self->admitted.slots[self->admitted.count++] = slot;
        }
        chain_remove(&self->queue, self->queue_links, slot);
        moving->is_queued = false;
    }

    uint32_t grain = spent > HEAVY_WORK && self->admitted.count < 4 * PATHS_PER_JOB ? 1 : PATHS_PER_JOB;
    foe_parallel_for(self->jobs, self->admitted.count, grain, find_paths, self);
}
