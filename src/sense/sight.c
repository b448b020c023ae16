// A look has three parts. In parallel, each thinker lists the candidates in its field of view. Their rays are then
// answered: by the level, still in parallel, or by the game, on the stepping thread and in slot order. Last, what was
// seen is remembered.
//
// A look casts at most MOST_GLIMPSES rays. The target always gets one, and so do the nearest others; the few that are
// left go to a random draw of the rest, so that a crowd behind a wall cannot hide someone who stands in the open.
#include "sense/sight.h"

#include "sense/memories.h"
#include "space/level.h"

enum {
    DRAWN_GLIMPSES = 3,
    NEAREST_GLIMPSES = MOST_GLIMPSES - DRAWN_GLIMPSES,
    FREE_FOR_ALL_LAYER = MOST_FACTIONS,
    LOOKS_PER_JOB = 32,
};

static uint64_t factions_hunted(const actors* cast, uint32_t agent)
{
    const allegiance* side = &cast->bodies[agent].side;
    return side->free_for_all ? UINT64_MAX : cast->factions.hostile[side->faction];
}

static void index_quarry(senses* self)
{
    const actors* cast = self->actors;
    uint64_t hunted = 0;
    for (uint32_t i = 0; i < cast->thinkers.count; i++) hunted |= factions_hunted(cast, cast->thinkers.slots[i]);

    self->quarry_factions = 0;
    self->quarry_has_free_for_all = false;
    neighbours_clear(&self->quarry);
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        const body* placed = &cast->bodies[slot];
        if (placed->flags & BODY_DEAD) continue;
        if (placed->side.free_for_all) {
            neighbours_add(&self->quarry, placed->position, slot, FREE_FOR_ALL_LAYER);
            self->quarry_has_free_for_all = true;
        } else if (hunted & faction_bit(placed->side.faction)) {
            neighbours_add(&self->quarry, placed->position, slot, placed->side.faction);
            self->quarry_factions |= faction_bit(placed->side.faction);
        }
    }
    foe_neighbours_sort(&self->quarry);
}

typedef struct ranked {
    float rank;
    uint32_t slot;
} ranked;

/// Keeps `list` sorted, lowest rank first. Returns the slot that no longer fits, or NO_SLOT.
static uint32_t keep_best(ranked* list, uint32_t* count, uint32_t capacity, ranked added)
{
    for (uint32_t i = 0; i < *count; i++) {
        if (added.rank < list[i].rank || (added.rank == list[i].rank && added.slot < list[i].slot)) {
            ranked displaced = list[i];
            list[i] = added;
            added = displaced;
        }
    }
    if (*count == capacity) return added.slot;
    list[(*count)++] = added;
    return NO_SLOT;
}

typedef struct look {
    const senses* senses;
    const sight_settings* settings;
    uint32_t agent;
    vec3 eyes;
    float least_cosine, farthest;
    ranked nearest[NEAREST_GLIMPSES], drawn[DRAWN_GLIMPSES];
    uint32_t nearest_count, drawn_count;
} look;

static float present_half_angle(const senses* self, uint32_t agent)
{
    const sight_settings* sight = &senses_settings(self, agent)->sight;
    const memory* memories = senses_memories(self, agent);
    for (uint32_t i = 0; i < self->perceptions[agent].memory_count; i++) {
        if (memories[i].was_target) return max_float(sight->half_angle, sight->engaged_half_angle);
    }
    return sight->half_angle;
}

static void consider(look* self, uint32_t other)
{
    const actors* cast = self->senses->actors;
    vec3 offset = vec3_sub(body_eyes(&cast->bodies[other], actor_size(cast, other)), self->eyes);
    float distance = vec3_length(offset);
    if (distance > self->farthest) return;
    if (vec3_dot(offset, cast->bodies[self->agent].facing) < self->least_cosine * distance) return;
    if (!foe_senses_is_candidate(self->senses, self->agent, other)) return;

    bool is_target = self->senses->perceptions[self->agent].target == actor_id(cast, other);
    if (distance > self->settings->radius && !is_target) {
        const memory* remembered = foe_memories_find(self->senses, self->agent, other);
        if (!remembered || !memory_in_sight(remembered)) return;
    }

    ranked by_distance = {is_target ? -1 : distance, other};
    uint32_t left_out = keep_best(self->nearest, &self->nearest_count, NEAREST_GLIMPSES, by_distance);
    if (left_out == NO_SLOT) return;

    // Those already in sight come first in the draw, or they would flicker in and out of it.
    const memory* remembered = foe_memories_find(self->senses, self->agent, left_out);
    float lot = (float)(hash_pair((uint64_t)actor_now(cast, self->agent), left_out) >> 40);
    ranked by_lot = {remembered && memory_in_sight(remembered) ? -1 : lot, left_out};
    keep_best(self->drawn, &self->drawn_count, DRAWN_GLIMPSES, by_lot);
}

static void scan_layer(look* self, uint32_t layer)
{
    neighbour_search search = foe_neighbours_near(&self->senses->quarry, self->eyes, self->farthest, layer);
    for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search)) {
        consider(self, found->slot);
    }
}

static void list_glimpses(const senses* self, uint32_t agent, glimpses* listed)
{
    const actors* cast = self->actors;
    float half_angle = present_half_angle(self, agent);
    look view = {
        .senses = self,
        .settings = &senses_settings(self, agent)->sight,
        .agent = agent,
        .eyes = body_eyes(&cast->bodies[agent], actor_size(cast, agent)),
        // The allowance keeps rounding from hiding someone who is exactly on the edge, or exactly behind at 180.
        .least_cosine = foe_rotation(radians(half_angle)).cos - 1e-6F,
    };
    listed->count = 0;
    view.farthest = max_float(view.settings->radius, view.settings->lose_radius);
    if (view.farthest == 0) return;

    uint64_t layers = factions_hunted(cast, agent) & self->quarry_factions;
    for (uint32_t layer = 0; layers != 0; layer++, layers >>= 1) {
        if (layers & 1) scan_layer(&view, layer);
    }
    if (self->quarry_has_free_for_all) scan_layer(&view, FREE_FOR_ALL_LAYER);

    for (uint32_t i = 0; i < view.nearest_count + view.drawn_count; i++) {
        uint32_t slot = i < view.nearest_count ? view.nearest[i].slot : view.drawn[i - view.nearest_count].slot;
        listed->of[listed->count++] = (glimpse){slot & 0xffffffU, view.settings->through_walls};
    }
}

static foe_ray ray_to(const actors* cast, uint32_t agent, uint32_t other)
{
    return (foe_ray){
        .from = body_eyes(&cast->bodies[agent], actor_size(cast, agent)),
        .to = body_eyes(&cast->bodies[other], actor_size(cast, other)),
        .source = actor_id(cast, agent),
        .target = actor_id(cast, other),
        .purpose = FOE_RAY_SIGHT,
    };
}

static void gather(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const senses* self = argument;
    for (uint32_t i = begin; i < end; i++) {
        uint32_t agent = self->actors->thinkers.slots[i];
        glimpses* listed = &self->glimpses[i];
        list_glimpses(self, agent, listed);
        for (uint32_t g = 0; g < listed->count && !self->rays->ask_game; g++) {
            if (listed->of[g].is_clear) continue;
            foe_ray ray = ray_to(self->actors, agent, listed->of[g].slot);
            listed->of[g].is_clear = !foe_level_blocks(self->rays->level, ray.from, ray.to);
        }
    }
}

static void ask_game(const senses* self)
{
    const slot_list* thinkers = &self->actors->thinkers;
    foe_ray rays[RAY_BATCH];
    glimpse* asked[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (uint32_t i = 0; i < thinkers->count;) {
        uint32_t count = 0;
        for (; i < thinkers->count && count + MOST_GLIMPSES <= RAY_BATCH; i++) {
            for (uint32_t g = 0; g < self->glimpses[i].count; g++) {
                glimpse* seen = &self->glimpses[i].of[g];
                if (seen->is_clear) continue;
                asked[count] = seen;
                rays[count++] = ray_to(self->actors, thinkers->slots[i], seen->slot);
            }
        }
        foe_rays_cast(self->rays, rays, fractions, count);
        for (uint32_t r = 0; r < count; r++) asked[r]->is_clear = fractions[r] >= 1;
    }
}

/// Updates the memories that exist, and leaves only strangers in the list: making room for one raises an event.
static void refresh(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const senses* self = argument;
    for (uint32_t i = begin; i < end; i++) {
        uint32_t agent = self->actors->thinkers.slots[i];
        memory* memories = senses_memories(self, agent);
        for (uint32_t m = 0; m < self->perceptions[agent].memory_count; m++) memories[m].awareness = FOE_LOST;

        glimpses* listed = &self->glimpses[i];
        uint32_t strangers = 0;
        for (uint32_t g = 0; g < listed->count; g++) {
            if (!listed->of[g].is_clear) continue;
            memory* remembered = foe_memories_find(self, agent, listed->of[g].slot);
            if (remembered) {
                foe_memory_refresh(self, remembered, agent, listed->of[g].slot);
                memory_see(remembered);
            } else {
                listed->of[strangers++] = listed->of[g];
            }
        }
        listed->count = strangers;
    }
}

void foe_sight_look(senses* self)
{
    const slot_list* thinkers = &self->actors->thinkers;
    if (thinkers->count == 0) return;

    index_quarry(self);
    foe_parallel_for(self->jobs, thinkers->count, LOOKS_PER_JOB, gather, self);
    if (self->rays->ask_game) ask_game(self);
    foe_parallel_for(self->jobs, thinkers->count, LOOKS_PER_JOB * 4, refresh, self);

    for (uint32_t i = 0; i < thinkers->count; i++) {
        for (uint32_t g = 0; g < self->glimpses[i].count; g++) {
            memory* remembered = foe_memories_note(self, thinkers->slots[i], self->glimpses[i].of[g].slot);
            if (remembered) memory_see(remembered);
        }
        foe_memories_review(self, thinkers->slots[i]);
    }
}
