#include "sense/memories.h"

#include "sense/scoring.h"

/// Threat below this share of the agent's health is no longer a reason to remember someone.
#define FORGIVEN_THREAT 0.001F

/// A newcomer displaces someone in sight only if it is clearly nearer, or two at one distance would swap for ever.
#define DISPLACING_SHARE 0.8F

memory* foe_memories_find(const senses* self, uint32_t agent, uint32_t other)
{
    foe_actor id = actor_id(self->actors, other);
    memory* memories = senses_memories(self, agent);
    for (uint32_t i = 0; i < self->perceptions[agent].memory_count; i++) {
        if (memories[i].actor == id && memory_is_of_life(&memories[i], &self->actors->bodies[other]))
            return &memories[i];
    }
    return NULL;
}

static bool is_unreported(const memory* remembered, foe_awareness awareness)
{
    return remembered->reported != awareness && (remembered->is_foe || remembered->reported != FOE_AWARENESS_UNKNOWN);
}

static void report(senses* self, uint32_t agent, memory* remembered, foe_awareness to)
{
    if (!is_unreported(remembered, to)) return;
    foe_actors_emit(self->actors, FOE_EVENT_AWARENESS, agent)->awareness =
        (foe_awareness_event){remembered->actor, (foe_awareness)remembered->reported, to};
    remembered->reported = (uint8_t)to;
}

static void forget(senses* self, uint32_t agent, uint32_t index)
{
    perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    if (memories[index].reported != FOE_AWARENESS_UNKNOWN)
        report(self, agent, &memories[index],
               memories[index].was_detected ? FOE_AWARENESS_FORGOTTEN : FOE_AWARENESS_UNKNOWN);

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

/// How little an actor matters, as if in metres. Every foe matters more than any friend, and a hurt friend more than a
/// whole one.
static float remoteness(const senses* self, uint32_t agent, const memory* remembered)
{
    uint32_t other = actor_slot(self->actors, remembered->actor);
    if (other == NO_SLOT) return FLT_MAX;
    float metres = vec3_distance(self->actors->bodies[agent].position, remembered->position);
    if (!remembered->is_in_view) metres += 20 + 10 * to_seconds(actor_now(self->actors, agent) - remembered->sensed_at);
    if (!remembered->is_foe) return 1e7F * (metres + 200 * likeness_health(&remembered->looks) + 1);

    float preference = foe_scoring_preference(self, &senses_settings(self, agent)->targeting.score, other);
    return metres / (preference * (1 + 20 * foe_scoring_threat(self, agent, remembered)));
}

/// The memory of a full set that would give way to a newcomer who is that remote, or NO_SLOT.
static uint32_t displaced_by(const senses* self, uint32_t agent, float newcomer)
{
    const memory* memories = senses_memories(self, agent);
    uint32_t least = NO_SLOT;
    float farthest = newcomer / DISPLACING_SHARE;
    for (uint32_t i = 0; i < self->memory_capacity; i++) {
        float distance = remoteness(self, agent, &memories[i]);
        if (distance <= farthest || is_target(self, agent, i)) continue;
        least = i;
        farthest = distance;
    }
    return least;
}

static memory first_impression(const senses* self, uint32_t agent, uint32_t other, vec3 place, arrival how)
{
    const body_settings* size = actor_size(self->actors, other);
    return (memory){
        .actor = actor_id(self->actors, other),
        .sensed_at = actor_now(self->actors, agent),
        .position = place,
        .looks = likeness_at_rest(size->eye_height, size->radius,
                                  how == ARRIVAL_SEEN ? actor_health_share(self->actors, other) : 1),
        .life = (uint8_t)self->actors->bodies[other].life,
        .is_foe = foe_senses_is_candidate(self, agent, other),
        .is_in_view = how == ARRIVAL_SEEN,
    };
}

static bool is_full(const senses* self, uint32_t agent)
{
    return self->perceptions[agent].memory_count == self->memory_capacity;
}

static memory* append(const senses* self, uint32_t agent, memory newcomer)
{
    memory* remembered = &senses_memories(self, agent)[self->perceptions[agent].memory_count++];
    *remembered = newcomer;
    remembered->is_in_view = false;
    return remembered;
}

memory* foe_memories_admit_quietly(const senses* self, uint32_t agent, uint32_t other)
{
    if (is_full(self, agent)) return NULL;
    return append(self, agent,
                  first_impression(self, agent, other, self->actors->bodies[other].position, ARRIVAL_SEEN));
}

bool foe_memories_would_displace(const senses* self, uint32_t agent, uint32_t other)
{
    memory newcomer = first_impression(self, agent, other, self->actors->bodies[other].position, ARRIVAL_SEEN);
    return displaced_by(self, agent, remoteness(self, agent, &newcomer)) != NO_SLOT;
}

memory* foe_memories_admit(senses* self, uint32_t agent, uint32_t other, vec3 place, arrival how)
{
    memory* remembered = foe_memories_find(self, agent, other);
    if (remembered) return remembered;

    memory newcomer = first_impression(self, agent, other, place, how);
    if (is_full(self, agent)) {
        uint32_t least = displaced_by(self, agent, how == ARRIVAL_FELT ? -1 : remoteness(self, agent, &newcomer));
        if (least == NO_SLOT) return NULL;
        forget(self, agent, least);
    }
    return append(self, agent, newcomer);
}

micros foe_memory_time_left(const senses* self, uint32_t agent, const memory* remembered)
{
    const sight_settings* sight = &senses_settings(self, agent)->sight;
    return remembered->sensed_at + senses_stretch_memory(self, agent, sight->grace + sight->memory) -
           actor_now(self->actors, agent);
}

static bool is_over(const senses* self, uint32_t agent, memory* remembered)
{
    uint32_t other = actor_slot(self->actors, remembered->actor);
    if (other == NO_SLOT || !memory_is_of_life(remembered, &self->actors->bodies[other])) return true;
    if (remembered->is_in_view) return false;

    remembered->is_foe = foe_senses_is_candidate(self, agent, other);
    if (!remembered->is_foe && !foe_senses_is_bystander(self, agent, other)) return true;
    if (remembered->awareness == FOE_AWARENESS_UNKNOWN)
        return remembered->threat <= FORGIVEN_THREAT * actor_max_health(self->actors, agent);
    return foe_memory_time_left(self, agent, remembered) < 0;
}

bool foe_memories_age(const senses* self, uint32_t agent)
{
    const perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    bool has_news = false;
    for (uint32_t i = 0, count = known->memory_count; i < count; i++) {
        memory* remembered = &memories[i];
        if (remembered->threat > 0)
            remembered->threat *=
                foe_exp2(-known->since_look / senses_settings(self, agent)->targeting.threat_half_life);
        has_news |= remembered->is_news | (remembered->awareness == FOE_AWARENESS_SUSPICIOUS) |
                    remembered->has_slipped | is_unreported(remembered, (foe_awareness)remembered->awareness);
        if (!remembered->is_in_view && !has_news && !is_target(self, agent, i))
            has_news = is_over(self, agent, remembered);
    }
    return has_news;
}

void foe_memories_review(senses* self, uint32_t agent)
{
    const perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    for (uint32_t i = known->memory_count; i-- > 0;) {
        memory* remembered = &memories[i];
        if (!is_target(self, agent, i) && is_over(self, agent, remembered)) {
            forget(self, agent, i);
            continue;
        }
        // One who was heard or felt, and never seen, is detected and lost in the same moment.
        if (remembered->is_news && remembered->reported < FOE_AWARENESS_DETECTED)
            report(self, agent, remembered, FOE_AWARENESS_DETECTED);
        report(self, agent, remembered, (foe_awareness)remembered->awareness);
    }
}

void foe_memories_forget_lost(senses* self, uint32_t agent)
{
    const memory* memories = senses_memories(self, agent);
    for (uint32_t i = self->perceptions[agent].memory_count; i-- > 0;) {
        bool is_lost = memories[i].is_foe && memories[i].awareness == FOE_AWARENESS_LOST && !memories[i].is_news;
        if (is_lost && !is_target(self, agent, i)) forget(self, agent, i);
    }
}

void foe_memories_wipe(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    while (known->memory_count > 0) forget(self, agent, known->memory_count - 1U);
    if (senses_concerns(self, agent)->supported) {
        foe_actors_emit(self->actors, FOE_EVENT_SUPPORT, agent)->support =
            (foe_target_event){0, senses_concerns(self, agent)->supported, .reason = foe_word_name(WORD_LOST_SIGHT)};
    }
    foe_sparse_clear(self->concerns, agent);
    *known = (perception){.looked_at = actor_now(self->actors, agent)};
}
