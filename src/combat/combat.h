// The state of fighting: who is using which ability, what is in flight, and the hits that wait to be resolved.
#pragma once

#include "combat/ability.h"
#include "combat/ledger.h"
#include "combat/settings.h"
#include "motion/motion.h"

enum { MOST_BUFFS = 4 };

STATE_BEGIN
/// How an actor attacks.
typedef struct fighter {
    foe_ability_run action; ///< Its one action or reaction, or null.
    micros pause_until;     ///< Between attacks.
    micros retry_at;        ///< After a denial.
    micros roll_at;         ///< After a failed roll.
    micros resolved_until;  ///< A roll that passed stands until then, however often the gate is asked.
    micros unseen_at;       ///< When it last thought with no target in sight.
    foe_actor waits_for;    ///< The target whose line it joined.
    micros ended_at;        ///< When its latest action did.
    foe_ability_run ended;  ///< Which that was.
    chain runs, windows, sockets;
    foe_name last_ability;
    uint32_t starts;    ///< Of actions, in all.
    float damage;       ///< Its base damage, before `power`.
    float power;        ///< What level, tier and archetype multiply its damage by.
    uint8_t repeats;    ///< How many times in a row it has started `last_ability`.
    uint8_t verdict;    ///< The gate's latest foe_attack_verdict.
    uint8_t last_end;   ///< How its latest action ended: a foe_ability_end.
    bool was_called;    ///< At its latest denial. A call that comes after one cuts the retry short.
    uint8_t turns_kept; ///< In a row.
    uint8_t unused[3];
} fighter;

typedef struct buff {
    micros until; ///< Zero if the place is empty.
    foe_name ability;
    buff_effect factors;
} buff;

/// How an actor takes a blow.
typedef struct defender {
    micros reels_until, stunned_until, launched_until;
    micros row_until; ///< A hit before this is in a row with the last.
    micros poise_safe_until;
    micros strikes_back_until;
    micros guard_until; ///< Zero while the guard is down.
    micros raise_at;
    float armour;
    uint32_t reeling_serial;
    uint8_t reeling; ///< A foe_reeling.
    uint8_t row, threshold;
    uint8_t buff_count;
    uint32_t unused;
} defender;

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
    foe_window window;  ///< That of its present sweep.
    micros window_from; ///< When that sweep began.
    beam_state beam;
    micros started; ///< On its user's clock. It moves, when the timeline waits or skips.
    micros played;  ///< How much of the timeline has had its effects. It starts just before 0.
    micros hold_at; ///< The timeline waits here, for its subtree or the game; or NEVER.
    micros waited;
    vec3 aim; ///< At the eyes: an attack takes the line that sight took, so cover cannot stop one and not the other.
    vec3 aim_velocity;
    vec3 last_position, last_facing; ///< Of the user, at `played`.
    vec3 dash_velocity, dash_end;
    float aim_height; ///< Of `aim`, above the feet.
    uint32_t ability;
    bool pauses;         ///< It is an attack that a brain chose, so its end starts the pause between attacks.
    bool is_strike_back; ///< Neither a flinch nor a stagger stops it.
    bool is_animated;    ///< By the game.
    bool owns_lock;      ///< On its user's facing.
    bool is_unlocked;    ///< The game has forced its own hold on the facing open.
    bool is_leaping, is_guarding;
    uint8_t unused;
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

/// A hazard; or with no `period`, a burst that has yet to go off.
typedef struct zone {
    hit_source source;
    micros next_at, until, period; ///< On the world's clock.
    vec3 position;
    float damage, radius;
    uint32_t unused;
} zone;

typedef struct flight_counts {
    uint32_t in_flight, launched, zones;
} flight_counts;

typedef struct hit_window {
    foe_actor actor;
    foe_ability_run run;
    uint64_t payload;
    micros closes_at, rehit;
    foe_actor ignored[FOE_MAX_WINDOW_LIST];
    foe_name sockets[FOE_MAX_WINDOW_LIST];
    foe_name ability;
    float damage, falloff;
    uint16_t max_targets, spent, touched;
    bool is_new;     ///< Its sockets have no last places yet.
    bool is_stopped; ///< By scenery.
    uint32_t unused;
} hit_window;

typedef struct touch {
    foe_actor actor;
    micros at;
} touch;

typedef struct weapon_socket {
    uint64_t owner;
    foe_name name, only_tag, never_tag;
    float radius;
    vec3 base, tip, last_base, last_tip;
    uint32_t actor;
    bool is_placed, was_placed;
    uint8_t unused[2];
} weapon_socket;

typedef struct hit {
    foe_hit blow;
    foe_window window; ///< Null unless it is a swing's.
    foe_actor victim;
    vec3 origin;
    allegiance side;
    uint8_t reeling; ///< The foe_reeling that it causes.
    bool is_settled; ///< Nothing more follows from it.
    float parry_stagger;
} hit;

typedef struct combat_tone {
    foe_name name;
    difficulty scales;
} combat_tone;
STATE_END

/// An effect that spans systems, left for the world to apply.
typedef struct deed {
    const effect* what;
    hit_source source;
    foe_actor target;
    foe_ability_run run;
    vec3 aim; ///< At the feet.
} deed;

/// An attack that agents may react to.
typedef struct telegraph {
    foe_actor attacker, target;
    foe_name ability;
    foe_tag tag;
    float seconds, reach;
} telegraph;

/// Where, within a type's record, this layer's settings are.
typedef struct combat_layout {
    size_t settings, fighter, abilities;
} combat_layout;

typedef struct combat_limits {
    uint32_t cooldowns, hits, projectiles, zones, sockets, token_targets;
} combat_limits;

typedef struct combat {
    ledger ledger;
    combat_tone tone;
    fighter* fighters;
    sparse_array* defenders;
    sparse_array* buffs;     ///< MOST_BUFFS for each actor, of which its `buff_count` are in use.
    sparse_array* cooldowns; ///< `limits.cooldowns` for each actor.

    // Starting a run may move all runs, and likewise a window.
    slot_pool run_slots, window_slots, socket_slots;
    ability_run* runs;
    hit_window* windows;
    touch* touches; ///< `limits.hits` for each window.
    weapon_socket* sockets;
    chain_link *run_links, *window_links, *socket_links;
    flight_counts flight;
    projectile* projectiles; ///< Oldest first, as are the next.
    zone* zones;

    // Each is emptied before the call or the step that filled it ends.
    buffer hits, deeds, telegraphs;

    actors* actors;
    const senses* senses;
    motion* motion;
    const ray_caster* rays;
    /// The world's callback gate, or null if the game classifies no contacts.
    void (*classify)(void* gate, foe_contact* contact);
    void* gate;
    const foe_map* abilities; ///< The catalogue's.
    combat_layout layout;
    combat_limits limits;
} combat;

/// The caller has set the last group of fields.
void foe_combat_init(combat* self, state_table* table, const token_settings* tokens);
void foe_combat_free(combat* self);

/// For a new actor, or one that starts its life again and keeps its sockets. It has no ability running.
void foe_combat_clear(combat* self, uint32_t slot, bool is_new);

/// Null if the catalogue has no such ability.
const ability* foe_combat_find_ability(const combat* self, foe_name name);

static inline const combat_settings* combat_settings_of(const combat* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.settings);
}

static inline const fighter_settings* fighter_settings_of(const combat* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.fighter);
}

static inline const defender* combat_defender(const combat* self, uint32_t slot)
{
    return sparse_read(self->defenders, slot);
}

static inline defender* combat_edit_defender(const combat* self, uint32_t slot)
{
    return sparse_edit(self->defenders, slot);
}

static inline const buff* combat_buffs(const combat* self, uint32_t slot)
{
    return sparse_read(self->buffs, slot);
}

static inline const ability* combat_ability(const combat* self, uint32_t index)
{
    return (const ability*)self->abilities->items + index;
}

/// Null if it has ended.
static inline ability_run* combat_run(const combat* self, foe_ability_run id)
{
    uint32_t slot = slot_of(&self->run_slots, id);
    return slot != NO_SLOT ? &self->runs[slot] : NULL;
}

static inline foe_ability_run combat_run_id(const combat* self, const ability_run* run)
{
    return slot_id(&self->run_slots, (uint32_t)(run - self->runs));
}

/// The run of the actor's action or reaction, or null.
static inline ability_run* combat_action(const combat* self, uint32_t slot)
{
    foe_ability_run action = self->fighters[slot].action;
    return action ? &self->runs[id_slot(action)] : NULL;
}

static inline bool combat_ignores_budget(const combat* self, uint32_t slot)
{
    return combat_settings_of(self, slot)->ignores_budget || actor_is(self->actors, slot, BODY_UNBUDGETED);
}

/// From -1 to 1.
static inline float combat_boldness(const combat* self, uint32_t slot)
{
    float aggression = combat_settings_of(self, slot)->aggression + self->tone.scales.aggression - 0.5F;
    for (uint32_t i = 0; i < combat_defender(self, slot)->buff_count; i++)
        aggression += combat_buffs(self, slot)[i].factors.aggression;
    return 2 * clamp(aggression, 0, 1) - 1;
}

/// How far an agent believes a foe to be, measured as its type measures ranges.
static inline float combat_distance(const combat* self, uint32_t slot, const memory* foe)
{
    float distance = vec3_distance(self->actors->bodies[slot].position, foe->position);
    if (!combat_settings_of(self, slot)->edge_to_edge) return distance;
    return max_float(distance - actor_size(self->actors, slot)->radius - likeness_radius(&foe->looks), 0);
}
