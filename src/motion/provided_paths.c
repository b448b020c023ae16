// A request that is pending keeps its place in the queue, and is put again, unchanged, in each step. A newer move
// replaces it. A newer goal for the same move waits for it, or else a chase that turns more often than the game answers
// would never have a path.
#include "motion/provided.h"

#include "base/hash.h"
#include "motion/planning.h"
#include "motion/walking.h"

#define LONGEST_WAIT (5 * SECOND)

/// Metres. Footwork would stutter if it waited, so a goal that is this near, and in plain walk, needs no answer.
#define NEAR_GOAL 8.0F

#define SAME_GOAL 0.01F // Metres.

static void dequeue(motion* self, uint32_t slot)
{
    chain_remove(&self->queue, self->queue_links, slot);
    self->movers[slot].is_queued = self->provided[slot].is_pending = false;
}

/// The id is of the request's contents, so that a world that is rolled back cannot use it for another.
static foe_nav_request request_of(const motion* self, uint32_t slot)
{
    const provided_move* asked = &self->provided[slot];
    foe_nav_request request = nav_request(self->actors->navigators[slot], asked->from, asked->goal);
    request.id = foe_hash_bytes(hash_pair((uint64_t)asked->asked_at, asked->ticket), &request, sizeof request) | 1;
    return request;
}

/// False, with its move ended, if it has no ground to start from.
static bool open_request(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    const body* own = &self->actors->bodies[slot];
    if (own->ground.polygon == 0) foe_walking_find_ground(self, slot);
    if (own->ground.polygon == 0) {
        mover_end(moving, FOE_MOVE_NO_PATH);
        return false;
    }
    provided_move* asked = &self->provided[slot];
    asked->asked_at = self->actors->time.now;
    asked->from = own->ground.at;
    asked->goal = moving->goal;
    asked->ticket = moving->ticket;
    return true;
}

static uint32_t admit(motion* self)
{
    uint32_t count = 0;
    uint64_t spent = 0;
    for (uint32_t slot = chain_first(&self->queue), next = 0; slot != NO_SLOT; slot = next) {
        next = chain_next(self->queue_links, slot);
        const mover* moving = &self->movers[slot];
        provided_move* asked = &self->provided[slot];
        asked->is_pending &= asked->ticket == moving->ticket;
        bool is_wanted = moving->status == FOE_MOVE_UNDER_WAY;
        if (is_wanted && !asked->is_pending) {
            const navigator* ways = self->actors->navigators[slot];
            bool is_first = spent == 0;
            spent += ways->methods->path_cost(ways, self->actors->bodies[slot].ground, moving->goal);
            if (!is_first && spent > self->path_budget) continue;
            is_wanted = open_request(self, slot);
        }
        if (is_wanted) {
            self->provider->path_requests[count++] = request_of(self, slot);
        } else {
            dequeue(self, slot);
        }
    }
    return count;
}

static bool is_worth_walking(const motion* self, uint32_t index)
{
    const foe_nav_request* request = &self->provider->path_requests[index];
    return self->provider->paths[index].status == FOE_PATH_PENDING &&
           !self->provided[id_slot(request->actor)].is_pending &&
           vec3_distance(request->from, request->to) <= NEAR_GOAL;
}

/// Answers those of the new requests that the game has not, where the way is short and straight.
static void answer_plain_walks(const motion* self, uint32_t count)
{
    const nav_provider* provider = self->provider;
    stride* walk = provider->strides;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_worth_walking(self, i)) continue;
        walk->request = provider->path_requests[i];
        walk++->request.id = 0;
    }
    foe_provider_take_strides(provider, NAV_WALK, provider->strides, (uint32_t)(walk - provider->strides));

    const stride* next = provider->strides;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_worth_walking(self, i)) continue;
        const stride* tried = next++;
        if (!tried->is_clear || fabsf(tried->at.y - tried->request.to.y) >= FLOOR_GAP) continue;
        foe_path_answer* answer = &provider->paths[i];
        answer->status = FOE_PATH_COMPLETE;
        answer->corners[0] = (foe_corner){.position = tried->at};
        answer->corner_count = 1;
    }
}

static void adopt(const motion* self, uint32_t slot, const foe_nav_request* request, const foe_path_answer* answer)
{
    const foe_corner* link = NULL;
    nav_path path = foe_provider_read_path(request, answer, self->actors->bodies[slot].ground.at,
                                           sparse_edit(self->corners, slot), self->corner_capacity, &link);
    foe_planning_adopt(self, slot, &path, link != NULL);
    foe_planning_give_back_room(self, slot);
    if (!link) return;
    motion_edit_crossing(self, slot)->ahead = link->link;
    self->provided[slot].link_kind = (uint8_t)link->link_kind;
    self->provided[slot].link_end = link[1].position;
}

static void keep_waiting(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    provided_move* asked = &self->provided[slot];
    asked->is_pending = true;
    if (self->actors->time.now - asked->asked_at >= LONGEST_WAIT) {
        dequeue(self, slot);
        mover_end(moving, FOE_MOVE_NO_PATH);
        foe_actors_warn(self->actors, slot, FOE_WARNING_NO_ANSWER, foe_word_name(WORD_FIND_PATHS));
    } else if (mover_has_path(moving)) {
        // One who has come to the end of its old path is not stuck.
        vec3 last = motion_corners(self, slot)[moving->corner_count - 1].at;
        if (flat_distance(self->actors->bodies[slot].ground.at, last) <= actor_size(self->actors, slot)->radius)
            moving->stalled = max_float(moving->stalled - self->actors->clocks[slot].step, 0);
    }
}

static void take_answer(motion* self, const foe_nav_request* request, const foe_path_answer* answer)
{
    uint32_t slot = id_slot(request->actor);
    if (answer->status == FOE_PATH_PENDING) {
        keep_waiting(self, slot);
        return;
    }
    dequeue(self, slot);
    bool has_path = answer->status != FOE_PATH_NONE && foe_sparse_claim(self->corners, slot);
    if (has_path) adopt(self, slot, request, answer);

    // While it is queued it cannot arrive, so the way to an older goal never ends the move.
    if (vec3_distance(request->to, self->movers[slot].goal) > SAME_GOAL) {
        foe_move_replan(self, slot);
    } else if (!has_path) {
        mover_end(&self->movers[slot], FOE_MOVE_NO_PATH);
    }
}

void foe_provided_find_paths(motion* self)
{
    const nav_provider* provider = self->provider;
    uint32_t count = admit(self);
    foe_provider_find_paths(provider, count);
    answer_plain_walks(self, count);
    for (uint32_t i = 0; i < count; i++) take_answer(self, &provider->path_requests[i], &provider->paths[i]);
}
