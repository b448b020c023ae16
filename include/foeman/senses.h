// Who is whose foe, and what agents can notice.
#pragma once

#include <foeman/base.h>

typedef enum foe_attitude { FOE_NEUTRAL, FOE_HOSTILE, FOE_FRIENDLY } foe_attitude;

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
    FOE_UNKNOWN,
    FOE_SUSPICIOUS,
    FOE_DETECTED,
    FOE_LOST,      ///< Detected, and now out of sight.
    FOE_FORGOTTEN, ///< Only in an event; after it the actor is unknown again.
} foe_awareness;

/// What `actor` knows of `other`. `last_known_position` may be null, and is left alone if `other` is unknown.
FOE_API foe_awareness foe_actor_awareness(const foe_world* world, foe_actor actor, foe_actor other,
                                          foe_vec3* last_known_position);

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
