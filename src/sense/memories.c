#include "sense/memories.h"

/// A lead that no brain follows up goes cold after this long.
#define LEAD_LIFETIME (60 * SECOND)

/// A newcomer displaces someone in sight only if it is clearly nearer, or two at one distance would swap for ever.
#define DISPLACING_SHARE 0.8F

memory* foe_memories_find(const senses* self, uint32_t agent, uint32_t other)
{
    foe_actor id = actor_id(self->actors, other);
    memory* memories = senses_memories(self, agent);
    for (uint32_t i = 0; i < self->perceptions[agent].memory_count; i++) {
        if (memories[i].actor == id && memories[i].life == self->actors->bodies[other].life) return &memories[i];
    }
    return NULL;
}

void foe_memory_refresh(const senses* self, memory* remembered, uint32_t agent, uint32_t other)
{
    const body* sensed = &self->actors->bodies[other];
    const body_settings* size = actor_size(self->actors, other);
    remembered->sensed_at = actor_now(self->actors, agent);
    remembered->position = sensed->position;
    remembered->velocity_x = sensed->velocity.x;
    remembered->velocity_z = sensed->velocity.z;
    remembered->eye_height = body_eyes(sensed, size).y - sensed->position.y;
    remembered->radius = size->radius;
    remembered->health = actor_health_share(self->actors, other);
}

static void report(senses* self, uint32_t agent, memory* remembered, foe_awareness to)
{
    if (remembered->reported == to) return;
    foe_actors_emit(self->actors, FOE_EVENT_AWARENESS, agent)->awareness =
        (foe_awareness_event){remembered->actor, (foe_awareness)remembered->reported, to};
    remembered->reported = (uint8_t)to;
}

static void forget(senses* self, uint32_t agent, uint32_t index)
{
    perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    if (memories[index].reported != FOE_UNKNOWN) report(self, agent, &memories[index], FOE_FORGOTTEN);

    uint32_t last = --known->memory_count;
    memories[index] = memories[last];
    memories[last] = (memory){0};
    if (known->target && known->target_memory == last) known->target_memory = (uint8_t)index;
}

static bool is_target(const senses* self, uint32_t agent, uint32_t index)
{
    const perception* known = &self->perceptions[agent];
    return known->target && known->target_memory == index;
}

static bool make_room(senses* self, uint32_t agent, vec3 newcomer)
{
    if (self->perceptions[agent].memory_count < self->memory_capacity) return true;

    const memory* memories = senses_memories(self, agent);
    vec3 here = self->actors->bodies[agent].position;
    uint32_t least = NO_SLOT;
    micros oldest = actor_now(self->actors, agent);
    float farthest = vec3_distance(here, newcomer) / DISPLACING_SHARE;
    for (uint32_t i = 0; i < self->memory_capacity; i++) {
        float distance = vec3_distance(here, memories[i].position);
        bool matters_less = memories[i].sensed_at < oldest || (memories[i].sensed_at == oldest && distance > farthest);
        if (!matters_less || is_target(self, agent, i)) continue;
        least = i;
        oldest = memories[i].sensed_at;
        farthest = distance;
    }
    if (least != NO_SLOT) forget(self, agent, least);
    return least != NO_SLOT;
}

memory* foe_memories_note(senses* self, uint32_t agent, uint32_t other)
{
    memory* remembered = foe_memories_find(self, agent, other);
    if (!remembered) {
        const body* sensed = &self->actors->bodies[other];
        if (!make_room(self, agent, sensed->position)) return NULL;
        remembered = &senses_memories(self, agent)[self->perceptions[agent].memory_count++];
        *remembered = (memory){
            .actor = actor_id(self->actors, other), .seen_at = -NEVER, .life = sensed->life, .awareness = FOE_LOST};
    }
    foe_memory_refresh(self, remembered, agent, other);
    return remembered;
}

static bool is_over(const senses* self, uint32_t agent, const memory* remembered)
{
    uint32_t other = actor_slot(self->actors, remembered->actor);
    if (other == NO_SLOT || self->actors->bodies[other].life != remembered->life) return true;
    if (memory_in_sight(remembered)) return false;
    if (!foe_senses_is_candidate(self, agent, other)) return true;

    const sight_settings* sight = &senses_settings(self, agent)->sight;
    return actor_now(self->actors, agent) - remembered->sensed_at > from_seconds(sight->grace + sight->memory);
}

void foe_memories_review(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    for (uint32_t i = known->memory_count; i-- > 0;) {
        if (!is_target(self, agent, i) && is_over(self, agent, &memories[i])) {
            forget(self, agent, i);
            continue;
        }
        // One who was heard or felt, and never seen, is detected and lost in the same moment.
        if (memories[i].reported == FOE_UNKNOWN) report(self, agent, &memories[i], FOE_DETECTED);
        report(self, agent, &memories[i], (foe_awareness)memories[i].awareness);
    }
    if (known->lead_kind != LEAD_NONE && actor_now(self->actors, agent) >= known->lead_until)
        foe_lead_drop(self, agent);
}

void foe_memories_forget_lost(senses* self, uint32_t agent)
{
    const memory* memories = senses_memories(self, agent);
    for (uint32_t i = self->perceptions[agent].memory_count; i-- > 0;) {
        if (!is_target(self, agent, i) && !memory_in_sight(&memories[i])) forget(self, agent, i);
    }
}

void foe_memories_wipe(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    while (known->memory_count > 0) forget(self, agent, known->memory_count - 1U);
    *known = (perception){0};
}

void foe_lead_give(senses* self, uint32_t agent, lead_kind kind, vec3 place)
{
    perception* known = &self->perceptions[agent];
    if (known->lead_kind != LEAD_SEARCH) known->lead_kind = kind;
    known->lead = place;
    known->lead_serial++;
    known->lead_reached = false;
    known->lead_until = actor_now(self->actors, agent) + LEAD_LIFETIME;
}

void foe_lead_reach(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    if (known->lead_kind == LEAD_NONE || known->lead_reached) return;
    known->lead_kind = LEAD_SEARCH;
    known->lead_reached = true;
    known->lead_until = actor_now(self->actors, agent) + from_seconds(senses_settings(self, agent)->search.time);
}

void foe_lead_drop(senses* self, uint32_t agent)
{
    self->perceptions[agent].lead_kind = LEAD_NONE;
    foe_memories_forget_lost(self, agent);
}

void foe_senses_respond(senses* self, uint32_t agent, sense_response response, uint32_t source, vec3 place)
{
    if (response == RESPONSE_IGNORE) return;
    if (source != NO_SLOT && actor_attitude(self->actors, agent, source) == FOE_FRIENDLY) return;

    bool is_foe = source != NO_SLOT && foe_senses_is_candidate(self, agent, source);
    memory* remembered = is_foe && response == RESPONSE_ENGAGE ? foe_memories_note(self, agent, source) : NULL;
    if (remembered) {
        // A thrown stone gives away where it landed, not where its thrower hides.
        if (!memory_in_sight(remembered)) {
            remembered->position = place;
            remembered->velocity_x = remembered->velocity_z = 0;
        }
        remembered->is_news = true;
    } else if (!self->perceptions[agent].target) {
        foe_lead_give(self, agent, LEAD_INVESTIGATE, place);
    } else {
        return;
    }
    actor_wake(self->actors, agent);
}
