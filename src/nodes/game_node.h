// A game's own node, dressed as one that the executor knows; or the stand-in for one that a file only declares.
#pragma once

#include "nodes/agent.h"

#include <foeman/nodes.h>

enum { MOST_GAME_STATE = 256 };

#define LONGEST_WIND_DOWN (30 * SECOND)

typedef enum stand_in_result { STAND_IN_SUCCESS, STAND_IN_FAILURE, STAND_IN_RUNNING } stand_in_result;

typedef struct stand_in {
    int32_t result; ///< A stand_in_result.
    float time;
    bool answer;
    float score;
} stand_in;

typedef struct game_node {
    node_type type; ///< First, so that the executor's pointer to it leads here.
    foe_node_def def;
    stand_in stand_in;
    state_shape memory;
} game_node;

/// Makes `type` call the game, as `def` says.
void foe_game_node_connect(game_node* self, arena* storage);

/// Makes `type` give the stand-in's results. Of `def`, only the name, help, role and settings are used.
void foe_game_node_stand_in(game_node* self);

/// Whether this is one of the game's nodes, or stands in for one, so that there is no telling what it does.
bool foe_is_game_node(const node_type* type);

/// Null unless it calls the game.
const foe_node_def* foe_game_node_def(const node_type* type);

STATE_BEGIN
/// What a game's task or service has started for its own agent, to be ended when it exits. The game's state follows it.
typedef struct task_holdings {
    foe_ability_run run;
    micros wind_down_until; ///< Zero until it is aborted.
    move_ticket ticket;
    uint16_t lease_owner; ///< Marks the leases that it claimed.
    bool is_in_line;      ///< It was this node that put the agent in line for tokens.
    bool keeps_spot;
    foe_query_ticket query;
    uint32_t unused;
} task_holdings;
STATE_END

typedef enum game_hook {
    HOOK_ENTER,
    HOOK_UPDATE,
    HOOK_WIND_DOWN,
    HOOK_EXIT,
    HOOK_TEST,
    HOOK_SERVE,
    HOOK_SCORE
} game_hook;

/// One callback, for the world's gate to make. The gate fills in the last two.
struct game_question {
    const foe_node_def* def;
    game_hook hook;
    foe_exit_reason reason;
    brain_run* run;
    const void* settings;
    void* state;
    task_holdings* holdings; ///< Null unless it is a task or a service.
    float result;
    float wake_in;
};
