// Every call that changes a world is one of these commands, and goes through foe_dispatch. That is the one place
// where a call is refused inside a callback, recorded, and given the right floating-point mode.
//
// To add one: a row below; its handler, beside the public function that builds it; and nothing else.
#pragma once

#include "world/world.h"

/// What the dispatcher checks before it calls the handler.
typedef enum command_subject { ABOUT_WORLD, ABOUT_ACTOR } command_subject;

// Recordings hold the position of a command in this list, so new ones go at the end.
#define COMMANDS(X)                                                                                                    \
    X(step, ABOUT_WORLD)                                                                                               \
    X(spawn, ABOUT_WORLD)                                                                                              \
    X(despawn, ABOUT_ACTOR)                                                                                            \
    X(write_poses, ABOUT_WORLD)                                                                                        \
    X(move_to, ABOUT_ACTOR)                                                                                            \
    X(cancel_order, ABOUT_ACTOR)                                                                                       \
    X(set_time_scale, ABOUT_ACTOR)                                                                                     \
    X(add_tag, ABOUT_ACTOR)                                                                                            \
    X(remove_tag, ABOUT_ACTOR)                                                                                         \
    X(set_attitude, ABOUT_WORLD)                                                                                       \
    X(set_faction, ABOUT_ACTOR)                                                                                        \
    X(set_free_for_all, ABOUT_ACTOR)                                                                                   \
    X(exclude_faction, ABOUT_ACTOR)                                                                                    \
    X(make_noise, ABOUT_WORLD)                                                                                         \
    X(start_ability, ABOUT_ACTOR)                                                                                      \
    X(cancel_ability, ABOUT_WORLD)                                                                                     \
    X(claim_tokens, ABOUT_ACTOR)                                                                                       \
    X(release_tokens, ABOUT_WORLD)                                                                                     \
    X(release_all_tokens, ABOUT_ACTOR)                                                                                 \
    X(damage, ABOUT_ACTOR)                                                                                             \
    X(stun, ABOUT_ACTOR)                                                                                               \
    X(kill, ABOUT_ACTOR)                                                                                               \
    X(revive, ABOUT_ACTOR)

typedef enum command_kind {
#define X(name, subject) COMMAND_##name,
    COMMANDS(X)
#undef X
} command_kind;

STATE_BEGIN
/// Plain data, with no pointers. Each kind uses the fields that it needs, and leaves the rest at zero.
typedef struct command {
    uint32_t kind;
    uint32_t option;
    foe_actor actor;
    uint64_t other; ///< A second id, or the game's own bits.
    double seconds;
    vec3 position, direction;
    foe_name name, other_name;
    float amount, range;
} command;
STATE_END

/// A command on its way through the dispatcher.
typedef struct call {
    command command;
    const void* data; ///< What does not fit in the command: an array of poses, say.
    size_t data_size;
    uint32_t slot;   ///< Of the command's actor, if it is ABOUT_ACTOR.
    uint64_t result; ///< An id or a count, for the public function to return.
} call;

#define X(name, subject) foe_status foe_apply_##name(foe_world* world, call* request);
COMMANDS(X)
#undef X

/// For the game's calls. A null world is FOE_INVALID_ARGUMENT.
foe_status foe_dispatch(foe_world* world, call* request);

/// For a command with no data and no result.
foe_status foe_submit(foe_world* world, command plain);

/// For a replay's calls, which are all that may change a replay.
foe_status foe_dispatch_recorded(foe_world* world, call* request);

/// Fails a call whose arguments cannot even be put into a command.
foe_status foe_reject(foe_world* world, const char* message);

/// Reads a def that the game passed to a call on this world.
foe_status foe_read_def(foe_world* world, void* ours, size_t our_size, const void* def, const char* name);

/// The slot of a second actor that a command may leave null, or else FOE_STALE_ID. `role` is for the message.
foe_status foe_find_optional(foe_world* world, foe_actor actor, const char* role, uint32_t* slot);

/// The index of a definition, or else FOE_UNKNOWN_NAME. `what` is for the message.
foe_status foe_find_definition(foe_world* world, const foe_map* section, foe_name name, const char* what,
                               uint32_t* index);

/// FOE_OFF_LEVEL unless there is walkable ground near the point.
foe_status foe_require_ground(foe_world* world, const navigator* ways, vec3 point);
