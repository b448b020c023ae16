// The state of fighting: who is using which ability, what is in flight, and the hits that wait to be resolved.
#pragma once

#include "combat/ability.h"
#include "combat/ledger.h"
#include "combat/settings.h"
#include "motion/motion.h"

STATE_BEGIN
typedef struct fighter {
    foe_ability_run action; ///< Null if it is using no ability.
    micros pause_until;     ///< Between attacks.
    micros retry_at;        ///< After a denial.
    micros roll_at;         ///< After a failed roll.
    micros resolved_until;  ///< A roll that passed stands until then, however often the gate is asked.
    foe_actor waits_for;    ///< The target whose line it joined.
    micros ended_at;        ///< When its latest ability did.
    foe_name last_ability;
    uint32_t starts;  ///< Of abilities, in all.
    uint8_t repeats;  ///< How many times in a row it has started `last_ability`.
    uint8_t verdict;  ///< The gate's latest foe_attack_verdict.
    uint8_t last_end; ///< How its latest ability ended: a foe_ability_end.
    bool was_called;  ///< At its latest denial. A call that comes after one cuts the retry short.
    uint8_t unused[4];
} fighter;

typedef struct cooldown {
    micros ready_at;
    uint32_t ability;
    uint32_t unused;
} cooldown;

typedef struct beam_state {
    foe_actor victim;
    micros contact; ///< With that victim, since the last hit.
    micros aimless; ///< How long its user has had nobody to hold it on.
    vec3 direction; ///< Zero while there is no beam.
    float length, radius;
    uint32_t unused;
} beam_state;

typedef struct ability_run {
    foe_actor user, target;
    foe_lease lease;
    beam_state beam;
    micros started;
    micros played; ///< How much of the timeline has had its effects. It starts just before 0.
    micros window; ///< When the sweep began whose victims are in its hit list.
    vec3 aim; ///< At the eyes: an attack takes the line that sight took, so cover cannot stop one and not the other.
    vec3 last_position, last_facing; ///< Of the user, at `played`.
    float aim_height;                ///< Of `aim`, above the feet.
    uint32_t unused;
    uint32_t ability;
    uint32_t hit_count;
    uint32_t pauses; ///< It is an attack that a brain chose, so its end starts the pause between attacks.
} ability_run;

/// Who is behind a hit. It is a copy, since a projectile may outlast them.
typedef struct hit_source {
    foe_actor actor;
    foe_name ability;
    vec3 origin; ///< Where its feet were: all that a victim learns of an attacker whom it cannot see.
    allegiance side;
    bool hits_allies;
    uint8_t unused;
} hit_source;

typedef struct projectile {
    hit_source source;
    foe_actor target;
    vec3 position, velocity;
    float damage, radius, burst, gravity;
    float time_left;
    uint32_t serial;
} projectile;

typedef struct flight_counts {
    uint32_t in_flight, launched;
} flight_counts;
STATE_END

typedef struct hit {
    hit_source source;
    uint32_t victim;
    float amount;
    vec3 point, direction;
} hit;

/// Where, within a type's record, this layer's settings are.
typedef struct combat_layout {
    size_t settings, abilities;
} combat_layout;

typedef struct combat_limits {
    uint32_t cooldowns, hits, projectiles, token_targets;
} combat_limits;

typedef struct combat {
    ledger ledger;
    fighter* fighters;
    cooldown* cooldowns; ///< `limits.cooldowns` for each actor.
    slot_pool run_slots;
    ability_run* runs;
    foe_actor* hit_lists; ///< `limits.hits` for each run.
    flight_counts flight;
    projectile* projectiles; ///< Oldest first.

    buffer hits; ///< Found in this step, and resolved before it ends.

    actors* actors;
    const senses* senses;
    motion* motion;
    const ray_caster* rays;
    const foe_map* abilities; ///< The catalogue's.
    combat_layout layout;
    combat_limits limits;
} combat;

/// The caller has set the last group of fields.
void foe_combat_init(combat* self, state_table* table, const token_settings* tokens);
void foe_combat_free(combat* self);

/// For a new actor, or one that starts its life again. It has no ability running.
void foe_combat_clear(combat* self, uint32_t slot);

static inline const combat_settings* combat_settings_of(const combat* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.settings);
}

static inline const ability* combat_ability(const combat* self, uint32_t index)
{
    return (const ability*)self->abilities->items + index;
}

/// The run of the ability that the actor is using, or null.
static inline ability_run* combat_action(const combat* self, uint32_t slot)
{
    foe_ability_run action = self->fighters[slot].action;
    return action ? &self->runs[id_slot(action)] : NULL;
}

/// How far an agent believes a foe to be, measured as its type measures ranges.
static inline float combat_distance(const combat* self, uint32_t slot, const memory* foe)
{
    float distance = vec3_distance(self->actors->bodies[slot].position, foe->position);
    if (!combat_settings_of(self, slot)->edge_to_edge) return distance;
    return max_float(distance - actor_size(self->actors, slot)->radius - foe->radius, 0);
}
