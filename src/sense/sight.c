// A look has three parts: listing glimpses, casting a ray to each, and taking in what was seen. If the level answers
// the rays, one worker does all three while the agent's memories are in its cache. If the game does, it is asked
// between two parallel passes, on the stepping thread and in slot order. Whatever raises an event comes last, on that
// thread.
#include "sense/sight.h"

#include "sense/attention.h"
#include "sense/glimpses.h"
#include "sense/quarry.h"
#include "sense/responses.h"
#include "sense/suspicion.h"
#include "sense/targeting.h"

enum { LOOKS_PER_JOB = 32 };

/// The most time that one look accounts for. There is a longer gap only after hibernation, or with no brain.
#define LONGEST_GAP (2 * SECOND)

static inline void prefetch_memories(const senses* self, uint32_t agent)
{
    PREFETCH(self->perceptions[agent]);
    prefetch(senses_memories(self, agent), self->memory_capacity * sizeof(memory));
}

static inline void prefetch_look(const senses* self, uint32_t agent)
{
    prefetch_memories(self, agent);
    PREFETCH(self->actors->bodies[agent]);
    prefetch_line(&self->actors->clocks[agent]);
}

static bool sees_through_walls(const senses* self, uint32_t agent)
{
    return senses_settings(self, agent)->sight.through_walls || senses_boost(self, agent)->through_walls;
}

static vec3 eyes_of(const senses* self, uint32_t agent)
{
    return body_eyes(&self->actors->bodies[agent], actor_size(self->actors, agent));
}

/// Those who matter most come first, and so get any room that there is.
static void meet_strangers(const senses* self, uint32_t agent, const glimpses* listed, uint32_t strangers,
                           finding* found)
{
    for (uint32_t kind = 0; kind < GLIMPSE_KINDS && strangers; kind++) {
        ranked order[MOST_GLIMPSES];
        uint32_t count = 0;
        for (; strangers && listed->of[first_lane(strangers)].kind == kind; strangers &= strangers - 1) {
            glimpse seen = listed->of[first_lane(strangers)];
            ranked_keep_best(order, &count, MOST_GLIMPSES, (ranked){foe_glimpse_rank(self, agent, seen), seen.slot});
        }
        for (uint32_t i = 0; i < count; i++) {
            uint32_t other = order[i].slot;
            bool is_dead = senses_figure(self, other)->flags & BODY_DEAD;
            memory* remembered = is_dead ? NULL : foe_memories_admit_quietly(self, agent, other);
            if (remembered) {
                suspicion_see(self, agent, remembered, senses_figure(self, other), kind != GLIMPSE_BYSTANDER);
            } else if (found->held_over_count < MOST_HELD_OVER &&
                       (is_dead || foe_memories_would_displace(self, agent, other))) {
                found->held_over[found->held_over_count++] = other;
            }
        }
    }
}

static void take_in(const senses* self, uint32_t agent, const glimpses* listed, finding* found)
{
    perception* known = &self->perceptions[agent];
    micros now = actor_now(self->actors, agent);
    known->since_look = to_seconds(earlier(now - known->looked_at, LONGEST_GAP));
    known->looked_at = now;
    known->detection_in = 0;

    memory* memories = senses_memories(self, agent);
    uint64_t seen[(UINT8_MAX + 1) / 64] = {0};
    uint32_t strangers = 0;
    for (uint32_t clear = ~listed->hidden & ((1U << listed->count) - 1); clear; clear &= clear - 1) {
        const glimpse* other = &listed->of[first_lane(clear)];
        if (other->memory == 0) {
            strangers |= 1U << first_lane(clear);
            continue;
        }
        uint32_t index = other->memory - 1U;
        seen[index / 64] |= (uint64_t)1 << index % 64;
        suspicion_see(self, agent, &memories[index], senses_figure(self, other->slot),
                      other->kind != GLIMPSE_BYSTANDER);
    }
    for (uint32_t first = 0; first < known->memory_count; first += 64) {
        uint32_t left = known->memory_count - first;
        uint64_t missed = ~seen[first / 64] & (left < 64 ? ((uint64_t)1 << left) - 1 : UINT64_MAX);
        for (; missed; missed &= missed - 1) foe_suspicion_miss(self, agent, &memories[first + first_lane(missed)]);
    }

    found->held_over_count = 0;
    if (strangers) meet_strangers(self, agent, listed, strangers, found);
    foe_attention_update(self, agent);
    found->needs_review = foe_memories_age(self, agent) || found->held_over_count > 0 || known->suspicion > 0 ||
                          known->lead_kind != LEAD_NONE;
    found->is_content = found->held_over_count == 0 && foe_targeting_is_content(self, agent);
}

static void look_at_level(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const senses* self = argument;
    const slot_list* thinkers = &self->actors->thinkers;
    fan_memory obstacles = {0};
    for (uint32_t i = begin; i < end; i++) {
        if (i + 1 < end) prefetch_look(self, thinkers->slots[i + 1]);
        uint32_t agent = thinkers->slots[i];
        foe_senses_review_boost(self, agent);
        glimpses listed;
        foe_glimpses_list(self, agent, &listed);
        if (!sees_through_walls(self, agent)) {
            vec3 ends[MOST_GLIMPSES];
            for (uint32_t g = 0; g < listed.count; g++)
                ends[g] = figure_seen_at(senses_figure(self, listed.of[g].slot));
            listed.hidden = foe_rays_blocked_sight(self->rays, &obstacles, eyes_of(self, agent), ends, listed.count);
        }
        take_in(self, agent, &listed, &self->findings[i]);
    }
}

/// Some of the thinkers, whose rays the game answers.
typedef struct batch {
    const senses* senses;
    const uint32_t* agents;
    finding* findings;
    uint32_t count;
} batch;

static void list_batch(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const batch* self = argument;
    for (uint32_t i = begin; i < end; i++) {
        if (i + 1 < end) prefetch_look(self->senses, self->agents[i + 1]);
        foe_senses_review_boost(self->senses, self->agents[i]);
        foe_glimpses_list(self->senses, self->agents[i], &self->senses->glimpses[i]);
    }
}

static void ask_game(const batch* self)
{
    const senses* known = self->senses;
    foe_ray rays[RAY_BATCH];
    uint32_t askers[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (uint32_t i = 0; i < self->count;) {
        uint32_t count = 0;
        for (; i < self->count && count + MOST_GLIMPSES <= RAY_BATCH; i++) {
            uint32_t agent = self->agents[i];
            for (uint32_t g = 0; g < known->glimpses[i].count && !sees_through_walls(known, agent); g++) {
                const figure* other = senses_figure(known, known->glimpses[i].of[g].slot);
                askers[count] = i * MOST_GLIMPSES + g;
                rays[count++] = (foe_ray){eyes_of(known, agent), figure_seen_at(other), actor_id(known->actors, agent),
                                          other->actor, .purpose = FOE_RAY_SIGHT};
            }
        }
        foe_rays_cast(known->rays, rays, fractions, count);
        for (uint32_t r = 0; r < count; r++)
            known->glimpses[askers[r] / MOST_GLIMPSES].hidden |= (uint32_t)(fractions[r] < 1)
                                                                 << askers[r] % MOST_GLIMPSES;
    }
}

static void take_in_batch(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const batch* self = argument;
    for (uint32_t i = begin; i < end; i++)
        take_in(self->senses, self->agents[i], &self->senses->glimpses[i], &self->findings[i]);
}

static void look_through_game(const senses* self)
{
    const slot_list* thinkers = &self->actors->thinkers;
    for (uint32_t first = 0; first < thinkers->count; first += LOOKS_AT_ONCE) {
        uint32_t left = thinkers->count - first;
        batch some = {self, thinkers->slots + first, self->findings + first,
                      left < LOOKS_AT_ONCE ? left : LOOKS_AT_ONCE};
        foe_parallel_for(self->jobs, some.count, LOOKS_PER_JOB, list_batch, &some);
        ask_game(&some);
        foe_parallel_for(self->jobs, some.count, LOOKS_PER_JOB * 2, take_in_batch, &some);
    }
}

static void meet(senses* self, uint32_t agent, uint32_t other)
{
    const figure* seen = senses_figure(self, other);
    if (seen->flags & BODY_DEAD) {
        foe_response response = (foe_response)senses_settings(self, agent)->responses.body;
        foe_responses_respond(self, agent,
                              &(stimulus){foe_word_name(WORD_BODY), response, NO_SLOT, .place = seen->position});
        actor_mark(self->actors, other, BODY_FOUND, true);
        return;
    }
    memory* remembered = foe_memories_admit(self, agent, other, seen->position, ARRIVAL_SEEN);
    if (remembered) suspicion_see(self, agent, remembered, seen, remembered->is_foe);
}

/// The first thinker from `index` on whose look needs a review, or their count.
static uint32_t next_to_review(const senses* self, uint32_t index)
{
    const slot_list* thinkers = &self->actors->thinkers;
    while (index < thinkers->count && !self->findings[index].needs_review) index++;
    if (index == thinkers->count) return index;
    prefetch_memories(self, thinkers->slots[index]);
    prefetch_line(&self->actors->records[thinkers->slots[index]]);
    return index;
}

void foe_sight_look(senses* self)
{
    const slot_list* thinkers = &self->actors->thinkers;
    if (thinkers->count == 0) return;

    foe_quarry_index(self);
    if (self->rays->ask_game) {
        look_through_game(self);
    } else {
        foe_parallel_for(self->jobs, thinkers->count, LOOKS_PER_JOB, look_at_level, self);
    }

    for (uint32_t next = next_to_review(self, 0); next < thinkers->count;) {
        uint32_t agent = thinkers->slots[next];
        const finding* found = &self->findings[next];
        next = next_to_review(self, next + 1);
        for (uint32_t i = 0; i < found->held_over_count; i++) meet(self, agent, found->held_over[i]);
        foe_suspicion_review(self, agent);
        foe_memories_review(self, agent);
        foe_lead_review(self, agent);
    }
}
