// The gate through which every question to the game passes. It records the commands that the callback issues and its
// answer; and in a replay it repeats those, and asks nobody.
#pragma once

#include "nodes/game_node.h"

#include <foeman/world.h>

/// What the code that is running may do to the world. Each allows all that those before it do.
typedef enum access {
    ACCESS_READ,
    ACCESS_KEYS, ///< A condition.
    ACCESS_ACT,  ///< A task or a service.
} access;

/// The callback that is running.
typedef struct callback_scope {
    access allowed;
    brain_run* run;          ///< Null unless it is a node.
    task_holdings* holdings; ///< Null unless it is a task or a service.
    bool is_inquiry;         ///< The game is only asking, so whatever is called for the answer may only read.
} callback_scope;

/// A ray_caster's `ask_game`. Whatever the game writes, each fraction comes back from 0 to 1.
void foe_callback_cast_rays(void* gate, const foe_ray* rays, float* fractions, uint32_t count);

/// The duties' `ask_game`. An answer that is not a position is ignored.
void foe_callback_pick_point(void* gate, uint32_t slot, const foe_stop* post, vec3* point);

/// The stages of a hit. Of an answer, only what the game may change, and is sane, is kept.
void foe_callback_classify(void* gate, foe_contact* contact);
void foe_callback_adjust_hit(foe_world* world, foe_actor victim, foe_hit* blow);
bool foe_callback_spends_swing(foe_world* world, foe_actor victim, const foe_hit* result);

/// A nav_provider's `ask` and `ask_paths`. An answer that makes no sense comes back as a failure, with a warning.
void foe_callback_navigate(void* gate, nav_question question, const foe_nav_request* requests, foe_nav_answer* answers,
                           uint32_t count);
void foe_callback_find_paths(void* gate, const foe_nav_request* requests, foe_path_answer* answers, uint32_t count);

/// An agent's `ask_game`.
void foe_callback_ask_node(void* gate, game_question* question);

/// What the running task or service holds, if that is its own agent; or else null.
static inline task_holdings* scope_holdings(const callback_scope* scope, uint32_t slot)
{
    return scope->run && run_agent(scope->run)->slot == slot ? scope->holdings : NULL;
}
