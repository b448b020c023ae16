// Goals: what a script tells an agent to do. The agent still decides how, and still defends itself.
#pragma once

#include <foeman/base.h>

typedef enum foe_goal {
    FOE_GOAL_NONE,   ///< It does as its type says.
    FOE_GOAL_HOLD,   ///< It stays where it is, and fights from there.
    FOE_GOAL_FOLLOW, ///< It keeps near `other`, makes way for it, and fights only within `radius` of it.
    FOE_GOAL_GO_TO,  ///< It goes to `position`, and holds there. FOE_EVENT_MOVE tells when it has arrived.
    FOE_GOAL_DEFEND, ///< It stands guard at `position`, and fights only within `radius` of that.
    FOE_GOAL_ATTACK, ///< It hunts `other` and nobody else, on no leash, and always knows where to look.
} foe_goal;

typedef struct foe_goal_def {
    uint32_t size;
    foe_goal goal;
    foe_actor other;
    foe_vec3 position;
    float radius; ///< In metres. 0 means its type's `follow.leash`, or to defend, its `leash.radius`.
    float speed;  ///< For going to a place, in m/s. 0 means its running speed.
} foe_goal_def;

FOE_API void foe_goal_def_init(foe_goal_def* def, size_t size);

/// Replaces its goal, and any order that it has. To hold and to go to are themselves orders, so foe_actor_cancel_order
/// ends them, and foe_actor_move_to ends any goal. A goal also ends with the agent's death or reset, when its leader is
/// despawned, and when the one whom it attacks dies, goes down or stops being a foe. Each change is a FOE_EVENT_GOAL.
/// FOE_REFUSED if the agent is dead or has no brain, or is told to attack one who is not a living foe.
FOE_API foe_status foe_actor_set_goal(foe_world* world, foe_actor actor, const foe_goal_def* def);

typedef struct foe_goal_info {
    foe_goal goal;
    foe_actor other;
    foe_vec3 position;
    foe_actor leader; ///< Whom it follows, by its goal or by its type's `idle.mode`; or null.
    /// Its leader is about to walk into it, so it passes through other bodies. A game with physics of its own should
    /// let it.
    bool is_slipping_past;
} foe_goal_info;

FOE_API foe_status foe_actor_read_goal(const foe_world* world, foe_actor actor, foe_goal_info* info, size_t size);
