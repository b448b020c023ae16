// A game's own tasks, conditions, services, scorers and gates, which brains then use like the stock ones.
//
// Callbacks run on the stepping thread. What they may do to the world depends on their role:
//
//     task, service  At once: write keys, send events, add tags, make noises, spawn, claim and release tokens, start
//                    and cancel abilities, and move. Everything else, such as damage, despawning or a change of brain,
//                    returns FOE_OK and is done at the end of the stage. If it fails then, the world raises a warning.
//     condition      Write keys.
//     scorer, gate   Only read.
//
// Stepping, copying, recording and reloading are refused inside any of them.
//
// A task or a service owns the move, the ability, the leases, the query, the spot and the place in line that it gets
// for its own agent: they end when it does, however it ends. Such a foe_actor_move_to is the brain's own move, not an
// order; foe_actor_read tells how it is going, and foe_actor_cancel_order stops that move and leaves the game's order
// alone.
#pragma once

#include <foeman/fields.h>

typedef enum foe_node_role {
    FOE_NODE_TASK,
    FOE_NODE_CONDITION,
    FOE_NODE_SERVICE,
    FOE_NODE_SCORER,
    FOE_NODE_GATE, ///< A condition that is told of the choice that it is part of. It can also be the test of a sense.
} foe_node_role;

typedef enum foe_task_result { FOE_TASK_RUNNING, FOE_TASK_SUCCEEDED, FOE_TASK_FAILED } foe_task_result;

typedef enum foe_exit_reason {
    FOE_EXIT_SUCCEEDED,
    FOE_EXIT_FAILED,
    FOE_EXIT_ABORTED,     ///< The brain chose something else.
    FOE_EXIT_INTERRUPTED, ///< By a stun, death, despawn, pause, reload or change of brain.
} foe_exit_reason;

typedef enum foe_choice_purpose {
    FOE_CHOICE_BRANCH,   ///< Among the children of a node.
    FOE_CHOICE_ACTION,   ///< Among abilities.
    FOE_CHOICE_SENSE,    ///< Whether one of its type's own `senses` notices `target`, a foe in range.
    FOE_CHOICE_TRIGGER,  ///< Whether a trigger rule fires. `target` is the attacker, as it is for the next.
    FOE_CHOICE_REACTION, ///< Among the abilities that such a rule names.
    FOE_CHOICE_ROLE,
    FOE_CHOICE_PHASE,
    FOE_CHOICE_POINT, ///< Among those of a position query. The actor need not have a brain.
} foe_choice_purpose;

/// What is being chosen, and what the agent knows that bears on it.
typedef struct foe_choice {
    foe_choice_purpose purpose;
    foe_name ability; ///< The one being scored, or zero.
    foe_actor target; ///< If it is null, the four numbers about it mean nothing.
    float distance;
    float angle; ///< From its facing to its target, from 0 to 180.
    float target_speed;
    float target_health, health; ///< Shares of full health.
    foe_name event;              ///< The brain event that it is handling, or zero.
    /// For any randomness. It differs for each agent, ability and option. An ability's holds until the agent next
    /// starts one, and an option's until its `utility` node is entered again.
    uint64_t seed;
    /// For a trigger rule or a reaction: `telegraph`, `damage`, `blocked`, `parried` or `dodged`; the attack's name;
    /// and the seconds until it lands, or the damage that it did.
    foe_name stimulus, stimulus_ability;
    float stimulus_amount;
    foe_vec3 point; ///< The one that a query is testing.
} foe_choice;

/// One call of a node. The library fills it in, and later releases may add to its end.
typedef struct foe_node_call {
    foe_world* world;
    foe_actor agent;
    uint64_t user_data;
    const void* settings;     ///< The struct of the node's `settings` table, with each `$key` at its present value.
    void* state;              ///< The struct of its `state` table, zeroed on entry. It lives in the world.
    double now;               ///< On the agent's own clock.
    const foe_choice* choice; ///< For a scorer or a gate; otherwise null.
    /// A task may set this to be called within that many seconds. Otherwise it is called at each think.
    float wake_in;
} foe_node_call;

typedef struct foe_node_def {
    uint32_t size;
    foe_node_role role;
    const char* name;
    const char* help;
    /// Optional. A bare value in YAML sets the first field.
    const foe_table* settings;
    /// Optional, for a task or a service: all that it keeps between calls, so that it is copied, hashed and recorded.
    /// Its fields are single bools, numbers, ranges, vectors, names and actors, 256 bytes at most.
    const foe_table* state;
    void* context;

    /// A task needs `enter`. Each entry gets exactly one `exit`, even if `enter` itself returns a result.
    foe_task_result (*enter)(void* context, foe_node_call* call);
    foe_task_result (*update)(void* context, foe_node_call* call);
    /// Called on an abort, and at each think after it, until it returns true or 30 s have passed. An interruption skips
    /// it.
    bool (*wind_down)(void* context, foe_node_call* call);
    void (*exit)(void* context, foe_node_call* call, foe_exit_reason reason);

    bool (*test)(void* context, foe_node_call* call); ///< A condition or a gate.
    void (*serve)(void* context, foe_node_call* call);
    /// 1 has no effect. What is negative or not a number counts as 0.
    float (*score)(void* context, foe_node_call* call);
} foe_node_def;

FOE_API void foe_node_def_init(foe_node_def* def, size_t size);
