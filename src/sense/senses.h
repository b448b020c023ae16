// What each agent knows: the actors that it remembers, its target, and a lead to follow up.
//
// This is all that the layers above may know of another actor on an agent's behalf. They read remembered positions
// from here and never the other's body, which is what keeps an agent from cheating.
#pragma once

#include "actor/actors.h"
#include "actor/rays.h"
#include "base/chain.h"
#include "base/jobs.h"
#include "sense/settings.h"

enum { MOST_NOISES = 256, MOST_GLIMPSES = 12 };

typedef enum lead_kind { LEAD_NONE, LEAD_INVESTIGATE, LEAD_SEARCH } lead_kind;

STATE_BEGIN
typedef struct memory {
    foe_actor actor;
    micros sensed_at; ///< By any means.
    micros seen_at;
    vec3 position;                ///< Of its feet, when it was last sensed.
    float velocity_x, velocity_z; ///< When it was last seen.
    float eye_height;             ///< Above its feet, for aiming.
    float radius;
    float health;      ///< Its share of its full health.
    uint16_t life;     ///< Its body's, at that time.
    uint8_t awareness; ///< A foe_awareness: detected while it is in sight, and otherwise lost.
    uint8_t reported;  ///< The awareness that the latest event gave.
    bool was_target;
    bool is_news;      ///< It has been heard or felt since the agent last chose a target.
    bool out_of_reach; ///< It lost its place as the target for that, and has not been found within reach since.
    uint8_t unused;
} memory;

typedef struct perception {
    foe_actor target;
    micros target_since;
    micros within_reach_at; ///< When the target was last known to be.
    micros lead_until;
    vec3 lead;            ///< A place to investigate or search.
    uint32_t lead_serial; ///< Changes with each new lead.
    uint32_t lead_kind;
    uint8_t memory_count;
    uint8_t target_memory; ///< Its index, while there is a target.
    bool has_seen_target;
    bool lead_reached; ///< From then on, `lead_until` is when the search ends.
} perception;

typedef struct noise {
    foe_actor source;
    foe_tag tag;
    vec3 position;
    float loudness, max_range;
    uint32_t unused;
} noise;
STATE_END

/// Someone in an agent's field of view, and whether the ray to them was clear.
typedef struct glimpse {
    uint32_t slot : 24;
    uint32_t is_clear : 1;
} glimpse;

typedef struct glimpses {
    uint32_t count;
    glimpse of[MOST_GLIMPSES];
} glimpses;

typedef struct senses {
    perception* perceptions;
    memory* memories; ///< `memory_capacity` for each actor.
    uint32_t memory_capacity;
    chain* hunters; ///< For each actor, the agents whose target it is.
    chain_link* hunter_links;
    noise* noises; ///< Made since the last step.
    uint32_t noise_count;

    glimpses* glimpses;    ///< Cache: one for each thinker.
    neighbour_grid quarry; ///< Cache: those whom a thinker might be looking for, in a layer for each faction.
    uint64_t quarry_factions;
    bool quarry_has_free_for_all;

    actors* actors;
    const ray_caster* rays;
    const job_runner* jobs;
    size_t settings_offset;
} senses;

/// The caller has set the last group of fields.
void foe_senses_init(senses* self, state_table* table, uint32_t memory_capacity);

/// For a new actor.
void foe_senses_clear(senses* self, uint32_t slot);

/// Hostile, alive, on its feet, and of a kind that the agent hunts.
bool foe_senses_is_candidate(const senses* self, uint32_t agent, uint32_t other);

static inline const sense_settings* senses_settings(const senses* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->settings_offset);
}

static inline memory* senses_memories(const senses* self, uint32_t slot)
{
    return &self->memories[(size_t)slot * self->memory_capacity];
}

/// Null if the agent has no target.
static inline memory* senses_target(const senses* self, uint32_t slot)
{
    const perception* known = &self->perceptions[slot];
    return known->target ? &senses_memories(self, slot)[known->target_memory] : NULL;
}

static inline bool memory_in_sight(const memory* remembered)
{
    return remembered->awareness == FOE_DETECTED;
}
