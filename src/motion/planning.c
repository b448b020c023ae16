// Requests are admitted oldest first, each charged as if it were alone. Those with much the same goal are then served
// together by one worker, so that they can share a search.
#include "motion/planning.h"

#include "actor/tags.h"
#include "base/hash.h"
#include "motion/provided.h"

enum { GROUPS_PER_JOB = 32 };

/// Each request has room for a whole path while it is served, so they are served in rounds of about this many.
enum { ROUND = 256 };

/// Work worth sharing between threads however few requests it comes from, in the budget's units.
enum { HEAVY_WORK = 2000 };

/// Metres. Goals that are nearer to each other than this may be served together.
#define SAME_GOAL 2.0F

/// Metres. A path that grows by more has changed for another reason, such as a door.
#define LARGEST_SETBACK 0.5F

void foe_planning_adopt(const motion* self, uint32_t slot, const nav_path* path, bool ends_at_link)
{
    mover* moving = &self->movers[slot];
    self->only_corners[slot] = *(const nav_point*)sparse_read(self->corners, slot);
    float first_leg = vec3_distance(self->actors->bodies[slot].ground.at, self->only_corners[slot].at);
    // One who cuts a corner, is pushed back behind it and asks again has got nowhere, though it gained on each in turn.
    if (moving->length_left > 0 && vec3_distance_squared(moving->end, path->end.at) == 0)
        moving->progress -= clamp(path->length - moving->length_left, 0, LARGEST_SETBACK);
    moving->length_left = 0;
    moving->end = path->end.at;
    moving->corner = 0;
    moving->corner_count = (uint8_t)path->count;
    moving->length_beyond = path->count > 1 || ends_at_link ? max_float(path->length - first_leg, 0) : 0;
    moving->is_partial = path->status == FOE_PATH_PARTIAL;
    moving->is_cut_short = path->is_cut_short;
    moving->ends_at_link = ends_at_link;
    moving->awaits_link = false;
    moving->strayed = 0;
}

void foe_planning_give_back_room(const motion* self, uint32_t slot)
{
    if (self->movers[slot].corner_count <= 1) foe_sparse_clear(self->corners, slot);
}

static void find_path(const motion* self, path_job* job, void* scratch, nav_sharing* sharing)
{
    uint32_t slot = job->slot;
    mover* moving = &self->movers[slot];
    nav_point from = self->actors->bodies[slot].ground;
    navigator ways = foe_tags_navigator(self->actors, slot);
    ways.sharing = sharing;
    nav_point* corners = sparse_find(self->corners, slot);

    nav_path path = {.status = FOE_PATH_NONE};
    if (from.polygon != 0 && corners) {
        path = ways.methods->find_path(&ways, scratch, from, moving->goal, corners, self->corner_capacity);
    }
    if (path.status == FOE_PATH_NONE) {
        mover_end(moving, FOE_MOVE_NO_PATH);
        return;
    }
    if (path.count == 0) corners[path.count++] = path.end;

    foe_planning_adopt(self, slot, &path, path.hop != NULL);
    if (path.hop) job->link = path.hop->link;
}

/// Some of the groups.
typedef struct path_round {
    const motion* motion;
    const uint32_t* groups;
    uint32_t count;
} path_round;

#define EACH_JOB(job, self, first) for (uint32_t(job) = (first); (job) != NO_SLOT; (job) = (self)->path_jobs[job].next)

static void serve_groups(void* argument, uint32_t begin, uint32_t end, int worker)
{
    const path_round* some = argument;
    const motion* self = some->motion;
    for (uint32_t group = begin; group < end; group++) {
        nav_sharing sharing = {0};
        EACH_JOB (job, self, some->groups[group]) {
            sharing.waiting = self->path_jobs[job].count;
            find_path(self, &self->path_jobs[job], motion_scratch(self, worker), &sharing);
        }
    }
}

/// Serves the first few of those groups, and returns how many.
static uint32_t serve_round(const motion* self, const uint32_t* groups, uint32_t count, uint32_t grain)
{
    path_round some = {self, groups, 0};
    for (uint32_t jobs = 0; some.count < count && jobs < ROUND; some.count++) {
        jobs += self->path_jobs[groups[some.count]].count;
        EACH_JOB (job, self, groups[some.count]) foe_sparse_claim(self->corners, self->path_jobs[job].slot);
    }
    foe_parallel_for(self->jobs, some.count, grain, serve_groups, &some);
    for (uint32_t group = 0; group < some.count; group++) {
        EACH_JOB (job, self, groups[group]) {
            const path_job* served = &self->path_jobs[job];
            foe_planning_give_back_room(self, served->slot);
            if (served->link != NO_SLOT)
                motion_edit_crossing(self, served->slot)->ahead =
                    slot_id(&self->actors->overlay->link_slots, served->link);
        }
    }
    return some.count;
}

static uint32_t estimate(const motion* self, uint32_t slot)
{
    const navigator* ways = self->actors->navigators[slot];
    nav_point from = self->actors->bodies[slot].ground;
    return from.polygon != 0 ? ways->methods->path_cost(ways, from, self->movers[slot].goal) : 1;
}

static uint32_t admit(motion* self, uint64_t* spent)
{
    uint32_t count = 0;
    for (uint32_t slot = chain_first(&self->queue); slot != NO_SLOT; slot = chain_first(&self->queue)) {
        mover* moving = &self->movers[slot];
        if (moving->status == FOE_MOVE_UNDER_WAY) {
            uint32_t cost = estimate(self, slot);
            if (count > 0 && *spent + cost > self->path_budget) break;
            if (!motion_has_room_for_job(self, count)) break;
            *spent += cost;
            self->path_jobs[count++] = (path_job){slot, NO_SLOT, 1, NO_SLOT};
        }
        chain_remove(&self->queue, self->queue_links, slot);
        moving->is_queued = false;
    }
    return count;
}

static uint64_t cell_of(float coordinate)
{
    return (uint64_t)(int64_t)(clamp(coordinate, -FARTHEST_POSITION, FARTHEST_POSITION) / SAME_GOAL);
}

static bool go_together(const motion* self, uint32_t slot, uint32_t other)
{
    return self->actors->navigators[slot] == self->actors->navigators[other] &&
           vec3_distance_squared(self->movers[slot].goal, self->movers[other].goal) < square(SAME_GOAL);
}

/// Where two goals have one hash, the later takes the entry. That only loses some sharing.
static uint32_t group_jobs(motion* self, uint32_t count)
{
    uint32_t group_count = 0;
    for (uint32_t i = 0; i < count; i++) self->goal_table[i] = NO_SLOT;
    for (uint32_t i = 0; i < count; i++) {
        path_job* job = &self->path_jobs[i];
        vec3 goal = self->movers[job->slot].goal;
        uint32_t* group = &self->goal_table[hash_pair(cell_of(goal.x), cell_of(goal.z)) % count];
        if (*group != NO_SLOT && go_together(self, job->slot, self->path_jobs[self->job_groups[*group]].slot)) {
            job->next = self->job_groups[*group];
            job->count += self->path_jobs[job->next].count;
        } else {
            *group = group_count++;
        }
        self->job_groups[*group] = i;
    }
    return group_count;
}

void foe_planning_run(motion* self)
{
    if (self->provider) {
        foe_provided_find_paths(self);
        return;
    }
    uint64_t spent = 0;
    uint32_t groups = group_jobs(self, admit(self, &spent));
    uint32_t grain = spent > HEAVY_WORK && groups < 4 * GROUPS_PER_JOB ? 1 : GROUPS_PER_JOB;
    for (uint32_t done = 0; done < groups;) done += serve_round(self, self->job_groups + done, groups - done, grain);
}
