// Every call that changes a world is one of these commands, and goes through foe_dispatch. That is the one place
// where a call is refused inside a callback, recorded, and given the right floating-point mode.
//
// To add one: a row below; its handler, beside the public function that builds it; and nothing else.
#pragma once

#include "world/world.h"

/// What the dispatcher checks before it calls the handler. An actor that a command is about is woken from hibernation.
typedef enum command_subject { ABOUT_WORLD, ABOUT_ACTOR } command_subject;

/// What happens when a task or a service issues the command. No other callback may, unless it says so here.
typedef enum command_timing { EVEN_IN_CONDITIONS, AT_ONCE, AFTER_STAGE, BETWEEN_STEPS } command_timing;

// Recordings hold the position of a command in this list, so new ones go at the end.
#define COMMANDS(X)                                                                                                    \
    X(step, ABOUT_WORLD, BETWEEN_STEPS)                                                                                \
    X(reload, ABOUT_WORLD, BETWEEN_STEPS)                                                                              \
    X(spawn, ABOUT_WORLD, AT_ONCE)                                                                                     \
    X(despawn, ABOUT_ACTOR, AFTER_STAGE)                                                                               \
    X(write_poses, ABOUT_WORLD, AFTER_STAGE)                                                                           \
    X(move_to, ABOUT_ACTOR, AT_ONCE)                                                                                   \
    X(cancel_order, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(set_time_scale, ABOUT_ACTOR, AFTER_STAGE)                                                                        \
    X(add_tag, ABOUT_ACTOR, AT_ONCE)                                                                                   \
    X(remove_tag, ABOUT_ACTOR, AT_ONCE)                                                                                \
    X(add_world_tag, ABOUT_WORLD, AT_ONCE)                                                                             \
    X(remove_world_tag, ABOUT_WORLD, AT_ONCE)                                                                          \
    X(set_setting, ABOUT_ACTOR, AFTER_STAGE)                                                                           \
    X(equip, ABOUT_ACTOR, AFTER_STAGE)                                                                                 \
    X(write_key, ABOUT_ACTOR, EVEN_IN_CONDITIONS)                                                                      \
    X(send_event, ABOUT_ACTOR, AT_ONCE)                                                                                \
    X(set_brain, ABOUT_ACTOR, AFTER_STAGE)                                                                             \
    X(set_lock, ABOUT_ACTOR, AFTER_STAGE)                                                                              \
    X(score_abilities, ABOUT_ACTOR, BETWEEN_STEPS)                                                                     \
    X(set_attitude, ABOUT_WORLD, AFTER_STAGE)                                                                          \
    X(set_faction, ABOUT_ACTOR, AFTER_STAGE)                                                                           \
    X(set_free_for_all, ABOUT_ACTOR, AFTER_STAGE)                                                                      \
    X(exclude_faction, ABOUT_ACTOR, AFTER_STAGE)                                                                       \
    X(make_noise, ABOUT_WORLD, AT_ONCE)                                                                                \
    X(start_ability, ABOUT_ACTOR, AT_ONCE)                                                                             \
    X(cancel_ability, ABOUT_WORLD, AT_ONCE)                                                                            \
    X(claim_tokens, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(release_tokens, ABOUT_WORLD, AT_ONCE)                                                                            \
    X(release_all_tokens, ABOUT_ACTOR, AT_ONCE)                                                                        \
    X(damage, ABOUT_ACTOR, AFTER_STAGE)                                                                                \
    X(reel, ABOUT_ACTOR, AFTER_STAGE)                                                                                  \
    X(kill, ABOUT_ACTOR, AFTER_STAGE)                                                                                  \
    X(restart, ABOUT_ACTOR, AFTER_STAGE)                                                                               \
    X(attach, ABOUT_ACTOR, AFTER_STAGE)                                                                                \
    X(set_home, ABOUT_ACTOR, AT_ONCE)                                                                                  \
    X(wake, ABOUT_ACTOR, AT_ONCE)                                                                                      \
    X(set_visibility, ABOUT_ACTOR, AT_ONCE)                                                                            \
    X(set_camera, ABOUT_ACTOR, AT_ONCE)                                                                                \
    X(alert, ABOUT_ACTOR, AFTER_STAGE)                                                                                 \
    X(scare, ABOUT_ACTOR, AFTER_STAGE)                                                                                 \
    X(boost_senses, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(create_route, ABOUT_WORLD, AT_ONCE)                                                                              \
    X(destroy_route, ABOUT_WORLD, AFTER_STAGE)                                                                         \
    X(set_route, ABOUT_ACTOR, AFTER_STAGE)                                                                             \
    X(advance_stop, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(create_volume, ABOUT_WORLD, AT_ONCE)                                                                             \
    X(destroy_volume, ABOUT_WORLD, AFTER_STAGE)                                                                        \
    X(create_spawner, ABOUT_WORLD, AT_ONCE)                                                                            \
    X(destroy_spawner, ABOUT_WORLD, AFTER_STAGE)                                                                       \
    X(report_ability, ABOUT_WORLD, AT_ONCE)                                                                            \
    X(telegraph, ABOUT_ACTOR, AT_ONCE)                                                                                 \
    X(set_focus, ABOUT_ACTOR, AT_ONCE)                                                                                 \
    X(lock_facing, ABOUT_ACTOR, AT_ONCE)                                                                               \
    X(unlock_facing, ABOUT_ACTOR, AT_ONCE)                                                                             \
    X(set_difficulty, ABOUT_WORLD, AFTER_STAGE)                                                                        \
    X(set_budget, ABOUT_ACTOR, AFTER_STAGE)                                                                            \
    X(clear_budget, ABOUT_ACTOR, AFTER_STAGE)                                                                          \
    X(clear_token_target, ABOUT_ACTOR, AFTER_STAGE)                                                                    \
    X(set_role, ABOUT_ACTOR, AFTER_STAGE)                                                                              \
    X(report_hit, ABOUT_WORLD, AFTER_STAGE)                                                                            \
    X(add_socket, ABOUT_ACTOR, AT_ONCE)                                                                                \
    X(remove_sockets, ABOUT_ACTOR, AT_ONCE)                                                                            \
    X(write_sockets, ABOUT_WORLD, AT_ONCE)                                                                             \
    X(open_window, ABOUT_ACTOR, AT_ONCE)                                                                               \
    X(close_window, ABOUT_WORLD, AT_ONCE)                                                                              \
    X(report_contact, ABOUT_WORLD, AFTER_STAGE)                                                                        \
    X(set_vital, ABOUT_ACTOR, AFTER_STAGE)                                                                             \
    X(set_vital_max, ABOUT_ACTOR, AFTER_STAGE)                                                                         \
    X(spend, ABOUT_ACTOR, AT_ONCE)                                                                                     \
    X(set_guard, ABOUT_ACTOR, AT_ONCE)                                                                                 \
    X(report_recovered, ABOUT_ACTOR, AT_ONCE)                                                                          \
    X(enter_phase, ABOUT_ACTOR, AFTER_STAGE)                                                                           \
    X(create_blocker, ABOUT_WORLD, BETWEEN_STEPS)                                                                      \
    X(destroy_blocker, ABOUT_WORLD, AFTER_STAGE)                                                                       \
    X(change_blocker, ABOUT_WORLD, AFTER_STAGE)                                                                        \
    X(create_link, ABOUT_WORLD, BETWEEN_STEPS)                                                                         \
    X(destroy_link, ABOUT_WORLD, AFTER_STAGE)                                                                          \
    X(change_link, ABOUT_WORLD, AFTER_STAGE)                                                                           \
    X(finish_link, ABOUT_ACTOR, AFTER_STAGE)                                                                           \
    X(set_level, ABOUT_WORLD, BETWEEN_STEPS)                                                                           \
    X(start_query, ABOUT_ACTOR, AT_ONCE)                                                                               \
    X(reserve_spot, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(release_spot, ABOUT_ACTOR, AT_ONCE)                                                                              \
    X(set_goal, ABOUT_ACTOR, AFTER_STAGE)                                                                              \
    X(list_arcs, ABOUT_WORLD, BETWEEN_STEPS)

typedef enum command_kind {
#define X(name, subject, timing) COMMAND_##name,
    COMMANDS(X)
#undef X
        COMMAND_COUNT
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

/// The option of a reload or a change of level. A replay has no other way to know that it was to the very same.
typedef enum swap_option { SWAP_TO_SAME, SWAP_TO_OTHER } swap_option;

/// A command on its way through the dispatcher.
typedef struct call {
    command command;
    const void* data; ///< What does not fit in the command: an array of poses, say.
    size_t data_size;
    foe_catalogue* catalogue; ///< Of a reload.
    foe_level* level;         ///< Of a change of level.
    void* output;             ///< Where the caller wants a longer result. It is null in a replay.
    uint32_t slot;            ///< Of the command's actor if it is ABOUT_ACTOR, and otherwise NO_SLOT.
    uint64_t result;          ///< An id or a count, for the public function to return.
} call;

#define X(name, subject, timing) foe_status foe_apply_##name(foe_world* world, call* request);
COMMANDS(X)
#undef X

/// For the game's calls. A null world is FOE_INVALID_ARGUMENT.
foe_status foe_dispatch(foe_world* world, call* request);

/// For a command with no data and no result.
foe_status foe_submit(foe_world* world, command plain);

/// Dispatches the commands that come next in a replay's recording. FOE_OUT_OF_MEMORY if any ran out of it.
foe_status foe_replay_commands(foe_world* world);

/// Applies the commands that were waiting for the end of the stage, and lets agents answer its telegraphs.
void foe_apply_deferred(foe_world* world);

/// Fails a call whose arguments cannot even be put into a command.
foe_status foe_reject(foe_world* world, const char* message);

/// FOE_UNSUPPORTED unless `unknown` is zero: the flags, and the reserved members, that a later release may give a
/// meaning.
foe_status foe_require_known(foe_world* world, uint32_t unknown, const char* what);

/// Reads a def that the game passed to a call on this world.
foe_status foe_read_def(foe_world* world, void* ours, size_t our_size, const void* def, const char* name);

/// The slot of a second actor that a command may leave null, or else FOE_STALE_ID. `role` is for the message.
foe_status foe_find_optional(foe_world* world, foe_actor actor, const char* role, uint32_t* slot);

/// The index of a definition, or else FOE_UNKNOWN_NAME. `what` is for the message.
foe_status foe_find_definition(const foe_catalogue* catalogue, const foe_map* section, foe_name name, const char* what,
                               uint32_t* index, foe_error* error);

#define FIND_DEFINITION(world, section, name, what, index)                                                             \
    foe_find_definition((world)->def.catalogue, &(world)->def.catalogue->root.section, name, what, index,              \
                        &(world)->error)

/// FOE_OFF_LEVEL unless there is walkable ground near the point.
foe_status foe_require_ground(const navigator* ways, vec3 point, foe_error* error);

/// The move that an order stands for, or else why it cannot be given. A `speed` of 0 means a run.
foe_status foe_read_order(foe_world* world, uint32_t slot, vec3 goal, float speed, move_request* move);

/// Returns how many items a chain has, and writes the ids of the first `capacity`.
int foe_list_chain(const chain* list, const chain_link* links, const slot_pool* pool, uint64_t* ids, int capacity);
