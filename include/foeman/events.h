// What happened in a step, as an array to read after it.
#pragma once

#include <foeman/actor.h>
#include <foeman/combat.h>
#include <foeman/senses.h>

/// Later releases add kinds: skip those that you do not know.
typedef enum foe_event_kind {
    FOE_EVENT_SPAWN,
    FOE_EVENT_DESPAWN,
    FOE_EVENT_DEATH,
    FOE_EVENT_REVIVE,
    FOE_EVENT_STATE,
    FOE_EVENT_AWARENESS,
    FOE_EVENT_TARGET,
    FOE_EVENT_NOISE,
    FOE_EVENT_MOVE,
    FOE_EVENT_ABILITY_START,
    FOE_EVENT_ABILITY_END,
    FOE_EVENT_DAMAGE,
    FOE_EVENT_WARNING,
    FOE_EVENT_CUE,
    FOE_EVENT_TRANSITION,
    FOE_EVENT_SUPPORT,
    FOE_EVENT_NOTICE,
    FOE_EVENT_HIBERNATION,
    FOE_EVENT_SPAWNER_CLEARED,
    FOE_EVENT_BURST,
} foe_event_kind;

typedef struct foe_spawn_event {
    foe_name type;
    foe_vec3 position;
    foe_spawner spawner; ///< Null unless one made it.
    foe_actor summoner;  ///< Null unless it is another actor's summon or lookout.
} foe_spawn_event;

typedef struct foe_death_event {
    foe_actor killer; ///< May be null.
} foe_death_event;

/// foe_catalogue_text gives the text of all three.
typedef struct foe_state_event {
    foe_name from, to, reason;
} foe_state_event;

typedef struct foe_awareness_event {
    foe_actor other;
    foe_awareness from, to;
} foe_awareness_event;

typedef struct foe_target_event {
    foe_actor target; ///< Null when it is cleared.
    foe_actor previous;
    foe_name reason;
} foe_target_event;

/// The event's actor is the noise's source, and may be null.
typedef struct foe_noise_event {
    foe_vec3 position;
    float loudness, max_range;
    foe_name tag;
} foe_noise_event;

/// An agent with no target acts on something that it has sensed.
typedef struct foe_notice_event {
    foe_actor source; ///< May be null.
    foe_vec3 position;
    foe_name sense; ///< `sight`, `noise`, `damage`, `ally_attacked`, `body`, `call`, `alert`, or one of its type's own.
    foe_response response;
} foe_notice_event;

typedef struct foe_hibernation_event {
    foe_name reason;
    bool is_hibernating;
} foe_hibernation_event;

/// The event has no actor.
typedef struct foe_spawner_event {
    foe_spawner spawner;
} foe_spawner_event;

/// A blast. The event's actor is its source, and may be null.
typedef struct foe_burst_event {
    foe_vec3 position;
    float radius;
    foe_name ability;
} foe_burst_event;

/// An ordered move has ended; or a brain's move found no path, which is reported at most once in 2 s for an agent.
typedef struct foe_move_event {
    foe_move_status status;
    foe_vec3 position; ///< Where the actor stands.
    foe_vec3 goal;
} foe_move_event;

typedef struct foe_ability_start_event {
    foe_ability_run run;
    foe_actor target;
    foe_name ability;
    int32_t token_count;
    foe_token_cost tokens[FOE_MAX_TOKEN_POOLS]; ///< What it took from its target's budget.
} foe_ability_start_event;

typedef struct foe_ability_end_event {
    foe_ability_run run;
    foe_name ability;
    foe_ability_end reason;
} foe_ability_end_event;

/// The event's actor is the victim.
typedef struct foe_damage_event {
    foe_actor source; ///< May be null or stale.
    foe_name ability; ///< Zero if the game dealt it.
    float amount;     ///< The health lost.
    foe_vec3 point, direction;
    bool killed;
} foe_damage_event;

/// A brain or a timeline asks for a bark, music, a gate: whatever the game makes of the name.
typedef struct foe_cue_event {
    foe_actor target; ///< Its emitter's, or that of the ability. May be null.
    foe_name cue;
} foe_cue_event;

typedef enum foe_warning {
    FOE_WARNING_BRAIN_LOOPS,      ///< `subject`, a brain, used up the work allowed for one think.
    FOE_WARNING_NO_SUCH_ABILITY,  ///< The agent has no ability named or tagged `subject`.
    FOE_WARNING_NOISE_UNHEARD,    ///< No type hears `subject`, a noise's tag.
    FOE_WARNING_PROJECTILES_FULL, ///< A projectile of `subject`, an ability, replaced the oldest in flight.
    FOE_WARNING_NO_ROUTE,         ///< The route `subject` is missing or empty; or `subject`, a type, names none.
    FOE_WARNING_NO_HOTSPOTS,      ///< There are none for `subject`, a type, to visit.
    FOE_WARNING_BAD_LEASH, ///< The leash's radius for one of `subject`, a type, was set to less than 0 or to no number.
    FOE_WARNING_CANNOT_SPAWN, ///< There was no room in the world, or no ground, for `subject`, a type.
    FOE_WARNING_CALL_FAILED, ///< A call by `subject`, a game's node, failed when its turn came at the end of the stage.
    FOE_WARNING_ENDLESS_WIND_DOWN, ///< `subject`, a game's task, was still winding down after 30 s, and was made to
                                   ///< exit.
    FOE_WARNING_BRAIN_GONE,        ///< A reload removed the brain that the game had given to one of `subject`, a type.
} foe_warning;

/// A fault of design that showed only while running. Each is raised once in a world for each subject.
typedef struct foe_warning_event {
    foe_warning code;
    foe_name subject;
} foe_warning_event;

/// What the warning means, and the likely fix.
FOE_API const char* foe_warning_text(foe_warning code);

typedef struct foe_event {
    foe_event_kind kind;
    uint32_t reserved;
    double time;        ///< On the world's clock, in seconds.
    foe_actor actor;    ///< It may have been despawned since.
    uint64_t user_data; ///< The actor's, at that time.
    union {
        foe_spawn_event spawn;
        foe_death_event death;
        foe_state_event state;
        foe_awareness_event awareness;
        foe_target_event target;
        foe_noise_event noise;
        foe_move_event move;
        foe_ability_start_event ability_start;
        foe_ability_end_event ability_end;
        foe_damage_event damage;
        foe_warning_event warning;
        foe_cue_event cue;
        foe_state_event transition; ///< Between two states of a state machine.
        foe_target_event support;   ///< The friend whom it would help has changed.
        foe_notice_event notice;
        foe_hibernation_event hibernation;
        foe_spawner_event spawner_cleared;
        foe_burst_event burst;
        uint64_t padding[12];
    };
} foe_event;

/// The events of the latest step, in the order in which they happened. The array lasts until the next step or copy,
/// and calls made while reading it do not disturb it.
FOE_API const foe_event* foe_world_events(const foe_world* world, int* count);
