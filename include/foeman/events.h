// What happened in a step, as an array to read after it.
#pragma once

#include <foeman/abilities.h>
#include <foeman/actor.h>
#include <foeman/goals.h>
#include <foeman/hits.h>
#include <foeman/overlay.h>
#include <foeman/queries.h>
#include <foeman/senses.h>
#include <foeman/tokens.h>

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
    FOE_EVENT_TELEGRAPH,
    FOE_EVENT_WINDOW,
    FOE_EVENT_CONTACT,
    FOE_EVENT_SHOT,
    FOE_EVENT_HIT,
    FOE_EVENT_HEAL,
    FOE_EVENT_VITAL_EMPTIED,
    FOE_EVENT_GUARD,
    FOE_EVENT_REELING,
    FOE_EVENT_PHASE,
    FOE_EVENT_ROLE,
    FOE_EVENT_TOKENS,
    FOE_EVENT_DROP,
    FOE_EVENT_LINK,
    FOE_EVENT_QUERY,
    FOE_EVENT_GOAL,
} foe_event_kind;

typedef struct foe_spawn_event {
    foe_name type;
    foe_vec3 position;
    foe_spawner spawner;  ///< Null unless one made it.
    foe_actor summoner;   ///< Null unless it is another actor's summon or lookout.
    bool came_into_range; ///< On a mirror: it was there already, and the client is only now shown it.
    uint8_t reserved[7];
} foe_spawn_event;

typedef struct foe_despawn_event {
    bool went_out_of_range; ///< On a mirror: it is still there, and may come back with the same id.
} foe_despawn_event;

typedef struct foe_revive_event {
    bool is_reset; ///< It was alive.
} foe_revive_event;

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
    uint32_t reserved;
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
    uint32_t reserved;
} foe_notice_event;

typedef struct foe_hibernation_event {
    foe_name reason;
    bool is_hibernating;
    uint8_t reserved[3];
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

typedef enum foe_link_stage {
    FOE_LINK_STAGE_STARTED,
    FOE_LINK_STAGE_FINISHED,
    FOE_LINK_STAGE_ABANDONED, ///< Its user died, was reset, removed or teleported, or the game never said that it was
                              ///< across.
} foe_link_stage;

typedef struct foe_link_event {
    foe_link link;
    foe_link_kind kind;
    foe_link_stage stage;
    foe_vec3 from, to;
    float seconds; ///< How long the crossing usually takes.
    uint32_t reserved;
} foe_link_event;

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

/// A wind-up has begun.
typedef struct foe_telegraph_event {
    foe_actor target; ///< May be null.
    foe_name ability; ///< Or the tag that the game gave.
    float seconds;    ///< Until it lands.
} foe_telegraph_event;

typedef struct foe_window_event {
    foe_window window;
    foe_ability_run run; ///< May be null.
    foe_name ability;
    bool is_open;
    uint8_t reserved[3];
} foe_window_event;

/// A projectile is launched. For an actor with FOE_GAME_FINDS_HITS the game flies it, and calls foe_actor_damage.
typedef struct foe_shot_event {
    foe_actor target;
    foe_vec3 position, velocity;
    foe_name ability;
    float damage; ///< Scaled.
    float radius, burst, gravity, seconds;
} foe_shot_event;

/// The event's actor is the victim, and has FOE_GAME_KEEPS_HEALTH. The amount is what got past its defences.
typedef struct foe_hit_event {
    foe_held_hit id;
    foe_hit hit;
} foe_hit_event;

/// For a heal, `amount` is what was gained; for FOE_GAME_KEEPS_HEALTH, what the game is asked to give.
typedef struct foe_vital_event {
    foe_actor source; ///< May be null.
    foe_name vital;
    float amount;
} foe_vital_event;

typedef struct foe_guard_event {
    bool is_raised, is_broken;
} foe_guard_event;

typedef struct foe_reeling_event {
    foe_reeling kind;
    uint32_t serial;
    float seconds;
    foe_vec3 direction; ///< Of the blow; for a launch, its velocity.
} foe_reeling_event;

typedef struct foe_phase_event {
    int32_t index; ///< The first is 0, and has no event.
    foe_name name;
} foe_phase_event;

typedef struct foe_role_event {
    foe_name from, to; ///< Either may be zero.
} foe_role_event;

/// How many of a pool's tokens are free has changed over the step. The event's actor hands them out.
typedef struct foe_tokens_event {
    foe_name pool;
    int32_t free, budget;
} foe_tokens_event;

/// The game is asked to drop something where the actor died.
typedef struct foe_drop_event {
    foe_name item; ///< A loadout if it is a weapon, and otherwise the type's `death.loot`.
    foe_vec3 position;
    float seconds; ///< The suggested life of a weapon.
    bool is_weapon;
    uint8_t reserved[3];
} foe_drop_event;

/// A position query has been run, for the game or for a brain.
typedef struct foe_query_event {
    foe_query_ticket ticket;
    foe_name query;
    foe_vec3 position; ///< The point that was picked, or else where the actor stands.
    float score;
    int32_t passed; ///< How many points.
    bool is_found, is_fallback;
    bool is_final; ///< Otherwise it found nothing, and its fallback will answer the same ticket.
    uint8_t reserved[1];
} foe_query_event;

typedef struct foe_goal_event {
    foe_actor other; ///< May be null.
    foe_vec3 position;
    foe_goal goal;
    foe_name reason;
    uint32_t reserved;
} foe_goal_event;

/// A brain or a timeline asks for a bark, music, a gate: whatever the game makes of the name.
typedef struct foe_cue_event {
    foe_actor target; ///< Its emitter's, or that of the ability. May be null.
    foe_name cue;
    uint32_t reserved;
} foe_cue_event;

typedef enum foe_warning {
    FOE_WARNING_BRAIN_LOOPS,      ///< `subject`, a brain, used up the work allowed for one think.
    FOE_WARNING_NO_SUCH_ABILITY,  ///< The agent has no ability named or tagged `subject`.
    FOE_WARNING_NOISE_UNHEARD,    ///< No type hears `subject`, a noise's tag.
    FOE_WARNING_PROJECTILES_FULL, ///< A projectile or a zone of `subject`, an ability, replaced the oldest.
    FOE_WARNING_NO_ROUTE,         ///< The route `subject` is missing or empty; or `subject`, a type, names none.
    FOE_WARNING_NO_HOTSPOTS,      ///< There are none for `subject`, a type, to visit.
    FOE_WARNING_BAD_LEASH, ///< The leash's radius for one of `subject`, a type, was set to less than 0 or to no number.
    FOE_WARNING_CANNOT_SPAWN, ///< There was no room in the world, or no ground, for `subject`, a type.
    FOE_WARNING_CALL_FAILED, ///< A call by `subject`, a game's node, failed when its turn came at the end of the stage.
    FOE_WARNING_ENDLESS_WIND_DOWN, ///< `subject`, a game's task, was still winding down after 30 s, and was made to
                                   ///< exit.
    FOE_WARNING_BRAIN_GONE,        ///< A reload removed the brain that the game had given to one of `subject`, a type.
    FOE_WARNING_BAD_ANSWER,        ///< `subject`, a callback of the navigation provider, gave one that makes no sense.
    FOE_WARNING_NO_ANSWER,         ///< A path from `subject`, likewise, was still pending after 5 s.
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
        foe_despawn_event despawn;
        foe_death_event death;
        foe_revive_event revive;
        foe_state_event state;
        foe_awareness_event awareness;
        foe_target_event target;
        foe_noise_event noise;
        foe_move_event move;
        foe_ability_start_event ability_start;
        foe_ability_end_event ability_end;
        foe_hit damage; ///< The event's actor is the victim. One that was dodged or parried took nothing.
        foe_warning_event warning;
        foe_cue_event cue;
        foe_state_event transition; ///< Between two states of a state machine.
        foe_target_event support;   ///< The friend whom it would help has changed.
        foe_notice_event notice;
        foe_hibernation_event hibernation;
        foe_spawner_event spawner_cleared;
        foe_burst_event burst;
        foe_telegraph_event telegraph;
        foe_window_event window;
        foe_contact contact; ///< With a body that takes no damage. The event's actor is the source.
        foe_shot_event shot;
        foe_hit_event hit;
        foe_vital_event heal, vital_emptied;
        foe_guard_event guard;
        foe_reeling_event reeling;
        foe_phase_event phase;
        foe_role_event role;
        foe_tokens_event tokens;
        foe_drop_event drop;
        foe_link_event link;
        foe_query_event query;
        foe_goal_event goal;
        uint64_t padding[14];
    };
} foe_event;

/// The events of the latest step, in the order in which they happened. The array lasts until the next step or copy,
/// and calls made while reading it do not disturb it.
FOE_API const foe_event* foe_world_events(const foe_world* world, int* count);
