// What each agent knows: the actors that it remembers, its target, and a lead to follow up.
//
// This is all that the layers above may know of another actor on an agent's behalf. They read remembered positions
// from here and never the other's body, which is what keeps an agent from cheating.
#pragma once

#include "actor/actors.h"
#include "actor/rays.h"
#include "base/chain.h"
#include "base/jobs.h"
#include "base/prefetch.h"
#include "sense/likeness.h"
#include "sense/settings.h"
#include "sense/volumes.h"

enum { MOST_NOISES = 1024 };

/// Layers of the quarry, besides one for each faction.
enum { FREE_FOR_ALL_LAYER = MOST_FACTIONS, BODY_LAYER };

typedef enum lead_kind { LEAD_NONE, LEAD_INVESTIGATE, LEAD_SEARCH } lead_kind;

STATE_BEGIN
typedef struct memory {
    foe_actor actor;
    micros sensed_at; ///< By any means.
    uint32_t seen_at; ///< A sight_stamp, or zero if it has never been seen.
    vec3 position;    ///< Of its feet, when it was last sensed.
    likeness looks;   ///< When it was last seen.
    float suspicion, threat;
    uint8_t life; ///< The low byte of its body's, at that time.
    uint8_t
        awareness;    ///< A foe_awareness. It is detected only while it is in view, and unknown if it is only a threat.
    uint8_t reported; ///< The awareness that the latest event gave.
    bool is_foe : 1;  ///< Otherwise it is a friend, or a player whom the agent watches go by.
    bool is_in_view : 1;
    bool was_detected : 1;
    bool was_target : 1;
    bool is_news : 1;      ///< It has been heard or felt since the agent last chose a target.
    bool is_hearsay : 1;   ///< That news came from an ally's call.
    bool has_slipped : 1;  ///< It left the view at the latest look, before it could be detected.
    bool out_of_reach : 1; ///< It lost its place as the target for that, and has not been found within reach since.
} memory;

/// What changes the reach of an agent's senses for a time.
typedef struct sense_boost {
    foe_actor while_alive;
    micros until; ///< Zero if there is none.
    float range, memory;
    uint32_t through_walls;
    uint32_t life; ///< That of `while_alive`.
} sense_boost;

typedef struct perception {
    foe_actor target;
    uint8_t target_memory; ///< Its index, while there is a target.
    uint8_t memory_count;
    uint8_t lead_kind;
    bool has_seen_target;
    bool lead_reached;
    bool watches_players;
    uint8_t unused[2];
    micros target_since;
    micros within_reach_at; ///< When the target was last known to be.
    micros looked_at;
    float suspicion, attention;
    float since_look;   ///< Seconds between its last two looks.
    float detection_in; ///< Seconds from its latest look until a meter will be full, or 0.
} perception;

/// What an agent has on its mind besides a target.
typedef struct concerns {
    foe_actor supported;
    micros supported_since;
    micros lead_until; ///< When a search ends, or a lead to investigate goes cold.
    micros stare_until, wary_until, scared_until;
    vec3 lead;            ///< A place to investigate or search.
    vec3 fright;          ///< What it is fleeing from.
    vec3 suspect;         ///< Where it is staring, while its `suspicion` is above 0.
    uint32_t lead_serial; ///< Changes with each new lead.
} concerns;

/// How any actor shows to others, and what it has to tell them in the next step.
typedef struct presence {
    foe_actor attacker; ///< Who has hurt it since the last step, or null.
    vec3 attacker_position;
    vec3 last_position; ///< While it is BODY_TREADS.
    float walked;       ///< Since its last footstep.
    float visibility;
    float buffed_visibility;
    uint32_t is_calling, unused;
    volume_effect volumes;
} presence;

typedef struct camera {
    foe_actor actor;
    vec3 position, direction;
} camera;

typedef struct noise {
    foe_actor source;
    foe_tag tag;
    vec3 position;
    float loudness, max_range;
    uint32_t unused;
} noise;
STATE_END

#define NO_BOOST ((sense_boost){.range = 1, .memory = 1})

/// All that a look can learn of an actor, gathered once for all who look.
typedef struct figure {
    foe_actor actor;
    vec3 position;
    likeness looks;
    float visibility;
    float seen_height; ///< Of the point that a line of sight must reach.
    uint32_t flags;
    allegiance side;
    uint8_t life;   ///< As in a memory.
    bool can_fight; ///< Alive, on its feet, and with health left.
} figure;

enum { MOST_HELD_OVER = 3 };

/// What a look, which raises no events, leaves for the stepping thread.
typedef struct finding {
    uint32_t
        held_over[MOST_HELD_OVER]; ///< Bodies, and strangers who would displace a memory. More wait for a later look.
    uint8_t held_over_count;
    bool needs_review;
    bool is_content; ///< Nobody that it remembers would be a better target.
} finding;

typedef struct senses {
    perception* perceptions;
    memory* memories; ///< `memory_capacity` for each actor.
    uint32_t memory_capacity;
    chain* hunters; ///< For each actor, the agents whose target it is.
    chain_link* hunter_links;
    sparse_array *concerns, *presences, *boosts;
    volumes volumes;
    noise* noises; ///< Made since the last step.
    uint32_t noise_count;
    camera* cameras;
    uint32_t camera_count, camera_capacity;

    // Caches.
    finding* findings;         ///< One for each thinker.
    struct glimpses* glimpses; ///< Those that wait for the game's rays.
    growth quarry_growth;
    neighbour_grid quarry;   ///< Those whom a thinker might be looking for, in a layer for each faction.
    figure* figures;         ///< Of each of those.
    uint32_t* figure_places; ///< By slot: where its figure is. For any other actor it holds junk.
    uint64_t quarry_factions, player_factions;
    bool quarry_has_free_for_all, quarry_has_bodies;

    actors* actors;
    const ray_caster* rays;
    const job_runner* jobs;
    const foe_map* factions; ///< The catalogue's.
    size_t settings_offset;
} senses;

typedef struct sense_limits {
    uint32_t memories, volumes, cameras;
} sense_limits;

/// The caller has set the last group of fields.
void foe_senses_init(senses* self, state_table* table, sense_limits limits);

/// For a new actor, whose body is in place.
void foe_senses_clear(senses* self, uint32_t slot);

/// Hostile, alive, on its feet, and of a kind that the agent hunts.
bool foe_senses_is_candidate(const senses* self, uint32_t agent, uint32_t other);

/// Not a foe, but one whom the agent keeps an eye on: a friend, or a player who goes by.
bool foe_senses_is_bystander(const senses* self, uint32_t agent, uint32_t other);

/// How far the farthest of its senses reaches now.
float foe_senses_widest(const senses* self, uint32_t agent);

float foe_senses_half_angle(const senses* self, uint32_t agent);

/// Ends the agent's boost, if its time is up or the actor that it lasts for has gone.
void foe_senses_review_boost(const senses* self, uint32_t agent);

static inline const concerns* senses_concerns(const senses* self, uint32_t slot)
{
    return sparse_read(self->concerns, slot);
}

static inline concerns* senses_edit_concerns(const senses* self, uint32_t slot)
{
    return sparse_edit(self->concerns, slot);
}

static inline const presence* senses_presence(const senses* self, uint32_t slot)
{
    return sparse_read(self->presences, slot);
}

static inline presence* senses_edit_presence(const senses* self, uint32_t slot)
{
    return sparse_edit(self->presences, slot);
}

static inline const sense_boost* senses_boost(const senses* self, uint32_t slot)
{
    return sparse_read(self->boosts, slot);
}

static inline sense_boost* senses_edit_boost(const senses* self, uint32_t slot)
{
    return sparse_edit(self->boosts, slot);
}

/// What volumes and its boost multiply the range of its senses by.
static inline float senses_range_scale(const senses* self, uint32_t slot)
{
    return senses_presence(self, slot)->volumes.range * senses_boost(self, slot)->range;
}

static inline micros senses_stretch_memory(const senses* self, uint32_t slot, float seconds)
{
    return from_seconds(seconds * senses_presence(self, slot)->volumes.memory * senses_boost(self, slot)->memory);
}

static inline bool senses_is_scared(const senses* self, uint32_t slot)
{
    return actor_now(self->actors, slot) < senses_concerns(self, slot)->scared_until;
}

static inline const sense_settings* senses_settings(const senses* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->settings_offset);
}

/// Of one who is among the quarry.
static inline const figure* senses_figure(const senses* self, uint32_t slot)
{
    return &self->figures[self->figure_places[slot]];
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

/// It reads the agent's perception, so ask for that a few turns earlier.
static inline void senses_prefetch_target(const senses* self, uint32_t slot)
{
    PREFETCH(senses_memories(self, slot)[self->perceptions[slot].target_memory]);
}

/// It calls out in the next step.
static inline void senses_call_out(const senses* self, uint32_t slot)
{
    senses_edit_presence(self, slot)->is_calling = true;
    actor_mark(self->actors, slot, BODY_TELLING, true);
}

static inline bool memory_in_sight(const memory* remembered)
{
    return remembered->awareness == FOE_AWARENESS_DETECTED;
}

/// False if that actor has died since.
static inline bool memory_is_of_life(const memory* remembered, const body* other)
{
    return remembered->life == (uint8_t)other->life;
}
