// The actors of a world: what every system knows of each. All arrays are indexed by slot.
#pragma once

#include "actor/body.h"
#include "actor/event_log.h"
#include "actor/sleepers.h"
#include "actor/trace.h"
#include "actor/words.h"
#include "base/clock.h"
#include "base/random.h"
#include "base/slots.h"
#include "space/neighbour_grid.h"
#include "space/overlay.h"

#include <foeman/brain.h>

#define THINK_PERIOD (100 * MILLISECOND)

/// As a `wake_at`: see actor_nudge.
#define NUDGED ((micros)1)

/// How long an agent that is roused for no stated time stays awake.
#define BRIEF_WAKING (2 * SECOND)

/// Each actor has a random stream for each of these.
typedef enum dice_purpose {
    DICE_BRAIN,
    DICE_MOVE,
    DICE_ATTACK,
    DICE_PAUSE,
    DICE_RETRY,
    DICE_IDLE,
    DICE_REACTION,
    DICE_COUNT
} dice_purpose;

STATE_BEGIN
typedef struct actor_clock {
    micros now;
    micros next_think; ///< The next of its regular thinks.
    micros wake_at;    ///< When it must think, even between those.
    float step;        ///< How far the latest step advanced it, in seconds.
    float scale;
} actor_clock;

typedef struct actor_record {
    uint64_t user_data;
    vec3 home, home_facing;
    foe_name role;
    uint16_t type; ///< An index into the catalogue.
    uint16_t level;
    uint32_t phase;
    uint32_t dice_drawn[DICE_COUNT];
    foe_name state;
    foe_name tier;
} actor_record;

/// What sets a few actors apart from the rest of their type.
typedef struct actor_extras {
    uint64_t maker; ///< The spawner or the actor that brought it about, or null.
    micros died_at;
    micros expires_at;                   ///< When it dies by itself, as a summon may; or zero.
    uint32_t brood;                      ///< How many of its summons are alive.
    foe_name given_brain;                ///< In place of its type's, or zero.
    foe_name locks[FOE_MAX_LOCKS];       ///< On its brain.
    uint32_t loadouts[FOE_MAX_LOADOUTS]; ///< Each is an index into the catalogue plus one.
    uint32_t tuning;                     ///< Its own settings, as an index plus one; or zero.
    uint32_t unused;
} actor_extras;

typedef struct vital {
    micros mends_from;
    foe_name name;
    float value, max; ///< With a `max` of 0, the actor has no such pool.
    float regen, delay;
    uint32_t unused;
} vital;

typedef struct held_tag {
    foe_tag tag;
    micros until; ///< NEVER if it is permanent.
} held_tag;

typedef struct world_clock {
    micros now;
    double remainder; ///< Microseconds that steps have asked for and `now` does not hold yet.
    uint64_t seed;
} world_clock;
STATE_END

/// The places of an actor's vitals. Its type's own come after these.
enum { VITAL_HEALTH, VITAL_POISE, VITAL_GUARD, FIRST_OWN_VITAL };

/// Nearly everyone has health and poise, and few have any other.
enum { USUAL_VITALS = VITAL_GUARD, RARE_VITALS = FOE_MAX_VITALS - USUAL_VITALS };

/// In the tags of the crowd's grid.
enum { CROWD_YIELDS = FIRST_OWN_TAG, CROWD_PASSES_THROUGH = FIRST_OWN_TAG << 1 };

static inline uint32_t crowd_tag(uint32_t slot, uint32_t flags)
{
    return slot | (flags & BODY_FIRM ? 0U : CROWD_YIELDS) |
           (flags & (BODY_SENSOR | BODY_SLIPPING) ? CROWD_PASSES_THROUGH : 0U);
}

typedef struct slot_list {
    uint32_t* slots;
    uint32_t count;
} slot_list;

/// Where, within a type's record, this layer's settings are.
typedef struct actor_layout {
    size_t body, tags;
} actor_layout;

typedef struct actors {
    slot_pool slots;
    world_clock time;
    faction_matrix factions;
    body* bodies;
    actor_clock* clocks;
    actor_record* records;
    vital* vitals; ///< USUAL_VITALS for each actor.
    sparse_array* rare_vitals;
    sparse_array* extras;
    sparse_array* tags; ///< `tag_capacity` for each actor.
    held_tag* world_tags;
    uint32_t tag_capacity;
    event_log events;
    sleepers sleepers;
    traces traces;

    // Caches that last from spawn to despawn.
    const void** settings; ///< The record of its type. Each system knows where its own part of that lies.
    const navigator** navigators;

    // Caches that last for part of a step.
    float step; ///< How far the world is advancing, in seconds.
    slot_list awake;
    slot_list players;
    slot_list
        unusual; ///< Those who began the step with a BODY_UNUSUAL flag, so that rare work need not visit everyone.
    slot_list thinkers; ///< The agents that sense, choose and think in this step.
    neighbour_grid crowd;
    float largest_radius; ///< Of the bodies in `crowd`.
    float fastest_speed;

    actor_layout layout;
    const foe_map* loadouts; ///< The catalogue's.
    const level_overlay* overlay;
} actors;

void foe_actors_init(actors* self, state_table* table, uint32_t capacity, uint32_t tag_capacity, actor_layout layout);

/// Starts the clock of a new actor, with its thinks spread across steps by its slot.
void foe_actors_start_clock(actors* self, uint32_t slot);

/// Advances the world's clock and every actor's. Those who are awake have been listed in this step.
void foe_actors_advance(actors* self, micros step);

/// Lists those who are awake, and the players and the unusual among them.
void foe_actors_list_awake(actors* self);

/// Lists the agents whose turn it is, or who have been woken.
void foe_actors_list_thinkers(actors* self);

/// Puts every living body into `crowd`, where it now is.
void foe_actors_index_crowd(actors* self);

/// Rebuilds the caches of who is awake and where the rest lie.
void foe_actors_file_sleepers(actors* self);

/// Takes an actor that is being removed out of them.
void foe_actors_strike_off(actors* self, uint32_t slot);

/// Takes an agent out of every stage until it is roused, or a player comes within `wake_distance`.
void foe_actors_put_to_sleep(actors* self, uint32_t slot, float wake_distance);

/// The last part of that, with no event.
void foe_actors_lay_in_bed(actors* self, uint32_t slot, bed place);

/// Keeps an agent awake for at least `duration`. If it was asleep, its clock catches up, and it thinks at the next
/// chance.
void foe_actors_rouse(actors* self, uint32_t slot, micros duration, word reason);

/// Rouses all who sleep within `radius` of a point.
void foe_actors_rouse_near(actors* self, vec3 centre, float radius, word reason);

/// Rouses those whom the sleepers' latest searches found.
void foe_actors_rouse_found(actors* self, word reason);

/// Adds an event about the actor, which may be NO_SLOT, for the caller to complete.
foe_event* foe_actors_emit(actors* self, foe_event_kind kind, uint32_t slot);

/// Adds a warning, unless this world has raised it before.
void foe_actors_warn(actors* self, uint32_t slot, foe_warning code, foe_name subject);

/// Does nothing if it is in that state already.
void foe_actors_set_state(actors* self, uint32_t slot, foe_name state, foe_name reason);

static inline const void* actor_settings(const actors* self, uint32_t slot, size_t offset)
{
    return (const char*)self->settings[slot] + offset;
}

static inline const body_settings* actor_size(const actors* self, uint32_t slot)
{
    return actor_settings(self, slot, self->layout.body);
}

static inline foe_actor actor_id(const actors* self, uint32_t slot)
{
    return slot == NO_SLOT ? 0 : slot_id(&self->slots, slot);
}

static inline uint32_t actor_slot(const actors* self, foe_actor id)
{
    return slot_of(&self->slots, id);
}

/// Null unless the world is being inspected. For the stepping thread alone.
static inline agent_trace* actor_trace(const actors* self, uint32_t slot)
{
    return self->traces.of ? foe_traces_write(&self->traces, actor_id(self, slot)) : NULL;
}

static inline bool actor_is(const actors* self, uint32_t slot, unsigned any_of_flags)
{
    return (self->bodies[slot].flags & any_of_flags) != 0;
}

static inline void actor_mark(actors* self, uint32_t slot, unsigned flags, bool on)
{
    body* marked = &self->bodies[slot];
    marked->flags = on ? marked->flags | flags : marked->flags & ~flags;
}

static inline micros actor_now(const actors* self, uint32_t slot)
{
    return self->clocks[slot].now;
}

/// What its clock would read if it were roused.
static inline micros actor_present(const actors* self, uint32_t slot)
{
    const actor_clock* clock = &self->clocks[slot];
    if (!actor_is(self, slot, BODY_ASLEEP)) return clock->now;
    return clock->now +
           (micros)((double)(self->time.now - sleepers_bed(&self->sleepers, slot)->since) * (double)clock->scale + 0.5);
}

static inline const vital* actor_vital(const actors* self, uint32_t slot, int place)
{
    if (place < USUAL_VITALS) return self->vitals + (size_t)slot * USUAL_VITALS + place;
    return (const vital*)sparse_read(self->rare_vitals, slot) + (place - USUAL_VITALS);
}

static inline vital* actor_edit_vital(const actors* self, uint32_t slot, int place)
{
    if (place < USUAL_VITALS) return self->vitals + (size_t)slot * USUAL_VITALS + place;
    return (vital*)sparse_edit(self->rare_vitals, slot) + (place - USUAL_VITALS);
}

static inline const actor_extras* actor_extras_of(const actors* self, uint32_t slot)
{
    return sparse_read(self->extras, slot);
}

static inline actor_extras* actor_edit_extras(const actors* self, uint32_t slot)
{
    return sparse_edit(self->extras, slot);
}

static inline float vital_share(const vital* pool)
{
    return pool->max > 0 ? pool->value / pool->max : 1;
}

static inline float actor_health_share(const actors* self, uint32_t slot)
{
    return vital_share(actor_vital(self, slot, VITAL_HEALTH));
}

static inline float actor_max_health(const actors* self, uint32_t slot)
{
    return actor_vital(self, slot, VITAL_HEALTH)->max;
}

/// Makes it think at the next chance.
static inline void actor_wake(actors* self, uint32_t slot)
{
    self->clocks[slot].wake_at = 0;
}

/// The same, unless a whole horde has been: then some wait for their turn, which is at most a tenth of a second off.
static inline void actor_nudge(actors* self, uint32_t slot)
{
    actor_clock* clock = &self->clocks[slot];
    if (clock->wake_at > clock->now) clock->wake_at = NUDGED;
}

static inline random_stream actor_dice(const actors* self, uint32_t slot, dice_purpose purpose)
{
    uint64_t key = hash_pair(self->time.seed, actor_id(self, slot)) + (uint64_t)purpose;
    return (random_stream){key, &self->records[slot].dice_drawn[purpose]};
}

static inline foe_attitude actor_attitude(const actors* self, uint32_t of, uint32_t towards)
{
    if (of == towards) return FOE_ATTITUDE_FRIENDLY;
    return faction_attitude(&self->factions, &self->bodies[of].side, &self->bodies[towards].side);
}

static inline micros random_duration(random_stream dice, foe_range seconds)
{
    return from_seconds(random_between(dice, seconds.min, seconds.max));
}
