// Talking to an agent's brain: its blackboard, events, locks and settings, and which brain it has.
#pragma once

#include <foeman/fields.h>

typedef enum foe_value_kind {
    FOE_VALUE_BOOL,
    FOE_VALUE_NUMBER, ///< It can be written to a whole number, which rounds it, and to a range.
    FOE_VALUE_RANGE,
    FOE_VALUE_VECTOR,
    FOE_VALUE_NAME, ///< A choice is the name of its word, such as `stationary`.
    FOE_VALUE_ACTOR,
} foe_value_kind;

/// The value of a key or a setting. Only the member that `kind` names is used.
typedef struct foe_value {
    foe_value_kind kind;
    foe_name name;
    foe_actor actor;
    foe_vec3 vector;
    foe_range range;
    float number;
    uint32_t is_true;
    uint32_t reserved;
} foe_value;

/// Reads one of its brain's own keys, a built-in one such as `distance`, or a combat setting.
/// FOE_UNKNOWN_NAME if there is no such key.
FOE_API foe_status foe_actor_read_key(const foe_world* world, foe_actor actor, foe_name key, foe_value* value);

/// Writes one of its brain's own keys, which its next think sees. FOE_INVALID_ARGUMENT if the kind does not fit.
FOE_API foe_status foe_actor_write_key(foe_world* world, foe_actor actor, foe_name key, const foe_value* value);

/// Something that a brain can react to with `on`. It reads the rest as `event_actor`, `event_vector` and
/// `event_number`.
typedef struct foe_brain_event {
    foe_name name;
    float number;
    foe_actor actor;
    foe_vec3 vector;
    uint32_t reserved;
} foe_brain_event;

/// Wakes the agent to handle it. An event that its brain does not mention is dropped, and that is not an error.
FOE_API foe_status foe_actor_send_event(foe_world* world, foe_actor actor, const foe_brain_event* event);

/// Gives any actor a brain; zero goes back to its type's. The brain is restarted only if this changes which it is.
/// Its tasks exit, and keys of the same name and kind carry over, unless they still hold their initial value.
/// A type's `subtrees` apply only to its own brain.
FOE_API foe_status foe_actor_set_brain(foe_world* world, foe_actor actor, foe_name brain_name);

#define FOE_MAX_LOCKS 6

/// Stops its brain until every lock is lifted. Its tasks exit; it still senses, and still obeys orders.
/// Locks are independent, and are not counted: taking one twice is the same as once. FOE_FULL past FOE_MAX_LOCKS.
/// To start a brain by hand, take a lock before the agent's first step.
FOE_API foe_status foe_actor_pause(foe_world* world, foe_actor actor, foe_name lock);

/// Does nothing if it does not hold that lock.
FOE_API foe_status foe_actor_resume(foe_world* world, foe_actor actor, foe_name lock);

/// Why it is not thinking. Returns how many locks hold it, and writes the first `capacity`: the game's, in the order in
/// which they were taken, and then `hibernation`.
FOE_API int foe_actor_locks(const foe_world* world, foe_actor actor, foe_name* locks, int capacity);

/// Wakes it from hibernation, and keeps it awake for `seconds` however far the players are. The game's locks stay.
/// Any other call that changes an agent wakes it too, except a pose that leaves it where it lies.
FOE_API foe_status foe_actor_wake(foe_world* world, foe_actor actor, float seconds);

#define FOE_MAX_OWN_SETTINGS 16

/// Changes one setting for this actor alone, by its path within a type: `foe_name_of("combat.attack_range")`.
/// Any number, switch, choice or name under `speed`, `sight`, `combat` and the like can be set, but not `body`.
/// Each is checked against its own bounds, and not against the others.
/// A null `value` goes back to the type's. FOE_FULL past FOE_MAX_OWN_SETTINGS, or the world's `max_tuned_actors`.
FOE_API foe_status foe_actor_set_setting(foe_world* world, foe_actor actor, foe_name path, const foe_value* value);

/// The value in force: the actor's own, else what its type says, else what the world's fallback type says.
FOE_API foe_status foe_actor_read_setting(const foe_world* world, foe_actor actor, foe_name path, foe_value* value);

#define FOE_MAX_LOADOUTS 4

/// Gives or takes a loadout, with its abilities and tags. An ability that it loses in mid-use is cancelled.
/// FOE_FULL past FOE_MAX_LOADOUTS.
FOE_API foe_status foe_actor_equip(foe_world* world, foe_actor actor, foe_name loadout_name, bool equipped);

/// One factor of an ability's score.
typedef struct foe_score_term {
    foe_name ability;
    foe_name label; ///< `weight`, or the name of a scorer or a gate. foe_catalogue_text gives its text.
    float value;    ///< A gate is 1 if it passed, and 0 if it vetoed.
    uint32_t reserved;
} foe_score_term;

/// Scores each of the agent's abilities against its target now, and writes the first `capacity` terms. The product of
/// an ability's terms is its score. It changes nothing, but may call the game's scorers, gates and conditions,
/// which can then only read.
FOE_API foe_status foe_actor_score_abilities(foe_world* world, foe_actor actor, foe_score_term* terms, int capacity,
                                             int* count);
