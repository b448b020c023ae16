// Who is whose foe, and what agents can notice.
#pragma once

#include <foeman/base.h>

typedef enum foe_attitude { FOE_ATTITUDE_NEUTRAL, FOE_ATTITUDE_HOSTILE, FOE_ATTITUDE_FRIENDLY } foe_attitude;

/// How members of `faction` regard members of `towards`. The other direction is unchanged.
FOE_API foe_status foe_faction_set_attitude(foe_world* world, foe_name faction, foe_name towards,
                                            foe_attitude attitude);

FOE_API foe_status foe_actor_set_faction(foe_world* world, foe_actor actor, foe_name faction);

/// A free-for-all actor is hostile to everyone, and everyone to it, whatever their factions.
FOE_API foe_status foe_actor_set_free_for_all(foe_world* world, foe_actor actor, bool free_for_all);

#define FOE_MAX_EXCLUSIONS 4

/// An actor is never hostile to a faction that it excludes. FOE_FULL past FOE_MAX_EXCLUSIONS.
FOE_API foe_status foe_actor_exclude_faction(foe_world* world, foe_actor actor, foe_name faction, bool excluded);

/// How `actor` regards `other`, as senses, targeting and damage all see it. Neutral if either id is stale.
FOE_API foe_attitude foe_actor_attitude(const foe_world* world, foe_actor actor, foe_actor other);

typedef enum foe_awareness {
    FOE_AWARENESS_UNKNOWN,
    FOE_AWARENESS_SUSPICIOUS, ///< Its suspicion meter is neither empty nor full.
    FOE_AWARENESS_DETECTED,
    FOE_AWARENESS_LOST,      ///< Detected, and now out of sight.
    FOE_AWARENESS_FORGOTTEN, ///< Only in an event; after it the actor is unknown again.
} foe_awareness;

/// What `actor` knows of `other`. `last_known_position` may be null, and is left alone if `other` is unknown.
FOE_API foe_awareness foe_actor_awareness(const foe_world* world, foe_actor actor, foe_actor other,
                                          foe_vec3* last_known_position);

/// What an agent knows of one actor.
typedef struct foe_memory {
    foe_actor other;
    foe_vec3 position;       ///< Where it was last sensed.
    foe_awareness awareness; ///< FOE_AWARENESS_UNKNOWN if all that is remembered is the harm that it did.
    float suspicion;         ///< From 0 to 1.
    float threat;            ///< The damage that it has dealt the agent, decayed.
    float age;               ///< Seconds since it was last sensed.
    float time_left;         ///< Seconds until it is forgotten, if it is not sensed again.
    uint32_t reserved[2];
} foe_memory;

/// Returns how many actors the agent remembers, and writes the first `capacity` of them.
FOE_API int foe_actor_memories(const foe_world* world, foe_actor actor, foe_memory* memories, int capacity);

/// Returns how many agents have `target` as theirs, and writes the first `capacity`, in the order in which they took
/// it.
FOE_API int foe_actor_hunters(const foe_world* world, foe_actor target, foe_actor* hunters, int capacity);

/// Multiplies how fast suspicion of the actor grows and, if it is below 1, from how far it can be seen. 0 is invisible.
FOE_API foe_status foe_actor_set_visibility(foe_world* world, foe_actor actor, float visibility);

/// Says where a player's camera is and points, for agents' `attention`. A zero `direction` takes it away.
/// FOE_FULL past the world's `max_token_targets`.
FOE_API foe_status foe_actor_set_camera(foe_world* world, foe_actor actor, foe_vec3 position, foe_vec3 direction);

typedef enum foe_response {
    FOE_RESPONSE_IGNORE,
    FOE_RESPONSE_INVESTIGATE,
    FOE_RESPONSE_ENGAGE,
    FOE_RESPONSE_FLEE
} foe_response;

/// Gives an agent a sign of `source`, which may be null, at `position`, as a sense would. It wakes from hibernation.
/// It can engage only a foe, and investigates anything else.
FOE_API foe_status foe_actor_alert(foe_world* world, foe_actor actor, foe_response response, foe_actor source,
                                   foe_vec3 position);

/// Makes it flee from `position` for `seconds`. It keeps its target. 0 calms it.
FOE_API foe_status foe_actor_scare(foe_world* world, foe_actor actor, foe_vec3 position, float seconds);

typedef struct foe_boost_def {
    uint32_t size;
    float range;             ///< Multiplies the range of all its senses. Default 1.
    float memory;            ///< Multiplies its grace and its memory. Default 1.
    bool sees_through_walls; ///< It sees through them.
    foe_actor while_alive;   ///< Optional. The boost ends when this actor dies or is despawned.
    float seconds;           ///< It ends after this long. 0 is no limit.
} foe_boost_def;

FOE_API void foe_boost_def_init(foe_boost_def* def, size_t size);

/// An agent has one boost at most, so this replaces any other. A null `def` ends it.
FOE_API foe_status foe_actor_boost_senses(foe_world* world, foe_actor actor, const foe_boost_def* def);

typedef struct foe_noise_def {
    uint32_t size;
    foe_vec3 position;
    float loudness;   ///< Multiplies each listener's hearing range. Default 1.
    float max_range;  ///< Nobody hears it from farther. 0 is silent. Default 25.
    const char* tag;  ///< A listener hears only the tags that it lists. Default "impact".
    foe_actor source; ///< Optional.
} foe_noise_def;

FOE_API void foe_noise_def_init(foe_noise_def* def, size_t size);

/// Agents hear it in the next step.
FOE_API foe_status foe_world_make_noise(foe_world* world, const foe_noise_def* def);

/// The noise of something that struck at `speed`, in m/s: an `impact` of loudness speed / 6, heard to 25 m at most.
FOE_API foe_status foe_world_report_impact(foe_world* world, foe_actor source, foe_vec3 position, float speed);
