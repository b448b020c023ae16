// A look has three parts. In parallel, each thinker lists the candidates in its field of view. Their rays are then
// answered: by the level, still in parallel, or by the game, on the stepping thread and in slot order. Last, what was
// seen is remembered.
//
// A look casts at most MOST_GLIMPSES rays, a third each to players, to other foes, and to friends and bodies. So a
// hidden player cannot change whom else an agent sees, and no crowd can hide a player. In each third the target and
// those who matter most always get a ray; the few that are left go to a random draw of the rest, so that a crowd
// behind a wall cannot hide someone who stands in the open.
#include "sense/sight.h"

#include "sense/attention.h"
#include "sense/memories.h"
#include "sense/quarry.h"
#include "sense/responses.h"
#include "sense/scoring.h"
#include "sense/suspicion.h"

enum { PLAYERS, OTHER_FOES, BYSTANDERS, SHORTLIST_COUNT };
enum { DRAWN_GLIMPSES = 2, NEAREST_GLIMPSES = MOST_GLIMPSES / SHORTLIST_COUNT - DRAWN_GLIMPSES, LOOKS_PER_JOB = 32 };

/// The most time that one look accounts for. There is a longer gap only after hibernation, or with no brain.
#define LONGEST_GAP (2 * SECOND)

/// How high a body that lies dead is seen.
#define CORPSE_HEIGHT 0.3F

typedef struct shortlist {
    ranked nearest[NEAREST_GLIMPSES], drawn[DRAWN_GLIMPSES];
    uint32_t nearest_count, drawn_count;
} shortlist;

typedef struct look {
    const senses* senses;
    const sense_settings* settings;
    uint32_t agent;
    vec3 eyes;
    float least_cosine, range_scale, farthest;
    shortlist lists[SHORTLIST_COUNT];
} look;

static vec3 point_seen(const actors* cast, uint32_t slot)
{
    const body* seen = &cast->bodies[slot];
    return seen->flags & BODY_DEAD ? vec3_raised(seen->position, CORPSE_HEIGHT)
                                   : body_eyes(seen, actor_size(cast, slot));
}

static void add(look* self, shortlist* list, ranked added)
{
    uint32_t left_out = ranked_keep_best(list->nearest, &list->nearest_count, NEAREST_GLIMPSES, added);
    if (left_out == NO_SLOT) return;

    // Those already in view come first in the draw, or they would flicker in and out of it.
    const memory* remembered = foe_memories_find(self->senses, self->agent, left_out);
    float lot = (float)(hash_pair((uint64_t)actor_now(self->senses->actors, self->agent), left_out) >> 40);
    ranked by_lot = {remembered && remembered->is_in_view ? -1 : lot, left_out};
    ranked_keep_best(list->drawn, &list->drawn_count, DRAWN_GLIMPSES, by_lot);
}

static bool is_in_range(const look* self, uint32_t other, float distance)
{
    float visibility = min_float(senses_visibility(self->senses, other), 1);
    float first_seen_at =
        sight_radius_for(&self->settings->sight, &self->senses->actors->bodies[other]) * self->range_scale;
    if (visibility == 0 || distance > self->farthest * visibility) return false;
    if (distance <= first_seen_at * visibility) return true;

    const memory* remembered = foe_memories_find(self->senses, self->agent, other);
    return remembered &&
           (memory_in_sight(remembered) || remembered->actor == self->senses->perceptions[self->agent].target);
}

static void consider(void* context, uint32_t other)
{
    look* self = context;
    const senses* known = self->senses;
    const actors* cast = known->actors;
    vec3 offset = vec3_sub(point_seen(cast, other), self->eyes);
    float distance = vec3_length(offset);
    if (vec3_dot(offset, cast->bodies[self->agent].facing) < self->least_cosine * distance) return;
    if (!is_in_range(self, other, distance)) return;

    if (foe_senses_is_candidate(known, self->agent, other)) {
        bool is_target = known->perceptions[self->agent].target == actor_id(cast, other);
        float rank = is_target ? -1 : distance / foe_scoring_preference(known, &self->settings->targeting.score, other);
        add(self, &self->lists[actor_is(cast, other, BODY_PLAYER) ? PLAYERS : OTHER_FOES], (ranked){rank, other});
    } else if (actor_is(cast, other, BODY_DEAD) ? actor_attitude(cast, self->agent, other) == FOE_FRIENDLY
                                                : foe_senses_is_bystander(known, self->agent, other)) {
        add(self, &self->lists[BYSTANDERS], (ranked){distance + 200 * actor_health_share(cast, other), other});
    }
}

static void list_glimpses(const senses* self, uint32_t agent, glimpses* listed)
{
    const actors* cast = self->actors;
    look view;
    view.senses = self;
    view.settings = senses_settings(self, agent);
    view.agent = agent;
    view.eyes = body_eyes(&cast->bodies[agent], actor_size(cast, agent));
    // The allowance keeps rounding from hiding someone who is exactly on the edge, or exactly behind at 180.
    view.least_cosine = foe_rotation(radians(foe_senses_half_angle(self, agent))).cos - 1e-6F;
    view.range_scale = senses_range_scale(self, agent);
    view.farthest = max_float(view.settings->sight.radius, view.settings->sight.lose_radius) * view.range_scale;
    for (int i = 0; i < SHORTLIST_COUNT; i++) view.lists[i].nearest_count = view.lists[i].drawn_count = 0;
    if (view.farthest > 0) foe_quarry_scan(self, agent, view.farthest, true, consider, &view);

    bool through_walls = view.settings->sight.through_walls || self->boosts[agent].through_walls;
    listed->count = 0;
    for (const shortlist* list = view.lists; list != view.lists + SHORTLIST_COUNT; list++) {
        for (uint32_t i = 0; i < list->nearest_count + list->drawn_count; i++) {
            uint32_t slot = i < list->nearest_count ? list->nearest[i].slot : list->drawn[i - list->nearest_count].slot;
            listed->of[listed->count++] = (glimpse){slot & 0xffffffU, through_walls};
        }
    }
}

static foe_ray ray_to(const actors* cast, uint32_t agent, uint32_t other)
{
    return (foe_ray){
        .from = body_eyes(&cast->bodies[agent], actor_size(cast, agent)),
        .to = point_seen(cast, other),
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
            listed->of[g].is_clear = !foe_rays_blocked(self->rays, &ray);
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
static void refresh_memories(const senses* self, uint32_t agent, glimpses* listed)
{
    const actors* cast = self->actors;
    perception* known = &self->perceptions[agent];
    known->since_look = to_seconds(earlier(actor_now(cast, agent) - known->looked_at, LONGEST_GAP));
    known->looked_at = actor_now(cast, agent);
    known->detection_in = 0;

    uint32_t count = 0;
    for (uint32_t g = 0; g < listed->count; g++) {
        if (listed->of[g].is_clear) listed->of[count++] = listed->of[g];
    }
    memory* memories = senses_memories(self, agent);
    for (memory* remembered = memories; remembered != memories + known->memory_count; remembered++) {
        uint32_t other = id_slot(remembered->actor);
        uint32_t g = 0;
        while (g < count && listed->of[g].slot != other) g++;
        if (g < count && remembered->actor == actor_id(cast, other) && remembered->life == cast->bodies[other].life) {
            foe_suspicion_see(self, agent, remembered, other);
            listed->of[g] = listed->of[--count];
        } else {
            foe_suspicion_miss(self, agent, remembered);
        }
    }
    listed->count = count;
}

static void refresh(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const senses* self = argument;
    for (uint32_t i = begin; i < end; i++) {
        refresh_memories(self, self->actors->thinkers.slots[i], &self->glimpses[i]);
        foe_attention_update(self, self->actors->thinkers.slots[i]);
    }
}

static void meet(senses* self, uint32_t agent, uint32_t other)
{
    vec3 place = self->actors->bodies[other].position;
    if (actor_is(self->actors, other, BODY_DEAD)) {
        foe_response response = (foe_response)senses_settings(self, agent)->responses.body;
        foe_responses_respond(self, agent, &(stimulus){foe_word_name(WORD_BODY), response, NO_SLOT, place});
        actor_mark(self->actors, other, BODY_FOUND, true);
        return;
    }
    memory* remembered = foe_memories_admit(self, agent, other, place, ARRIVAL_SEEN);
    if (remembered) foe_suspicion_see(self, agent, remembered, other);
}

void foe_sight_look(senses* self)
{
    const slot_list* thinkers = &self->actors->thinkers;
    if (thinkers->count == 0) return;

    for (uint32_t i = 0; i < thinkers->count; i++) foe_senses_review_boost(self, thinkers->slots[i]);
    foe_quarry_index(self);
    foe_parallel_for(self->jobs, thinkers->count, LOOKS_PER_JOB, gather, self);
    if (self->rays->ask_game) ask_game(self);
    foe_parallel_for(self->jobs, thinkers->count, LOOKS_PER_JOB * 4, refresh, self);

    for (uint32_t i = 0; i < thinkers->count; i++) {
        uint32_t agent = thinkers->slots[i];
        for (uint32_t g = 0; g < self->glimpses[i].count; g++) meet(self, agent, self->glimpses[i].of[g].slot);
        foe_suspicion_review(self, agent);
        foe_memories_review(self, agent);
        foe_lead_review(self, agent);
    }
}
