// Vitals, guards, reeling, phases, death and revival.
#pragma once

#include <foeman/base.h>

/// Of one actor, counting `health`, `poise` and `guard`.
#define FOE_MAX_VITALS 8

typedef struct foe_vital_info {
    float value, max;
} foe_vital_info;

/// FOE_UNKNOWN_NAME if the actor has no such vital.
FOE_API foe_status foe_actor_read_vital(const foe_world* world, foe_actor actor, foe_name name, foe_vital_info* info,
                                        size_t size);

/// For poison or a potion. The value is clamped to the pool. Phases and death follow from health; there is no flinch.
/// FOE_REFUSED if the actor is dead.
FOE_API foe_status foe_actor_set_vital(foe_world* world, foe_actor actor, foe_name name, float value);

/// Changes the size of a pool, which keeps its share, until the actor is revived or reset, or definitions are reloaded.
FOE_API foe_status foe_actor_set_vital_max(foe_world* world, foe_actor actor, foe_name name, float max);

/// Takes all of `amount`, or is FOE_REFUSED and takes none. Health cannot be spent to the last.
FOE_API foe_status foe_actor_spend(foe_world* world, foe_actor actor, foe_name name, float amount);

/// Raises the actor's guard until it is lowered, broken or dropped for an action. FOE_REFUSED if it has none, is busy
/// or reeling, or has dropped it too lately.
FOE_API foe_status foe_actor_set_guard(foe_world* world, foe_actor actor, bool is_raised);

/// The ways of being unable to act. A launch beats a stun, a stun a stagger, and a stagger a flinch.
typedef enum foe_reeling {
    FOE_REELING_STEADY,
    FOE_REELING_FLINCHING,
    FOE_REELING_STAGGERED,
    FOE_REELING_STUNNED,
    FOE_REELING_LAUNCHED
} foe_reeling;

/// Interrupts the actor, and keeps it from acting for `seconds` of its own time. It never shortens a stun. A boss that
/// is between phases ignores this and the next.
FOE_API foe_status foe_actor_stun(foe_world* world, foe_actor actor, float seconds);

/// The same, while it is thrown along the ground at `velocity`.
FOE_API foe_status foe_actor_launch(foe_world* world, foe_actor actor, foe_vec3 velocity, float seconds);

/// For an actor with FOE_GAME_ANIMATES: the animation that FOE_EVENT_REELING asked for is over. Without this it reels
/// for 2 s longer than its definition says. A `serial` that is not the latest does nothing. Nor does it end a stun.
FOE_API foe_status foe_actor_report_recovered(foe_world* world, foe_actor actor, uint32_t serial);

/// Enters every phase up to that one, in order. An earlier phase does nothing: phases never go back.
FOE_API foe_status foe_actor_enter_phase(foe_world* world, foe_actor actor, int index);

/// The body stays until it is despawned, unless its type says otherwise. Killing the dead does nothing.
FOE_API foe_status foe_actor_kill(foe_world* world, foe_actor actor);

/// Restarts a dead actor, with full vitals and no memory, phase or cooldown. With a `home` it is put there; otherwise
/// it rises where it lies. It does not get back a weapon that it dropped. FOE_REFUSED if it is alive.
FOE_API foe_status foe_actor_revive(foe_world* world, foe_actor actor, const foe_vec3* home);

/// The same for the living. FOE_REFUSED if it is dead.
FOE_API foe_status foe_actor_reset(foe_world* world, foe_actor actor, const foe_vec3* home);
