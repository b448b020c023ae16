// The public calls about goals.
#include "base/errors.h"
#include "base/sized.h"
#include "tactics/goals.h"
#include "world/commands.h"

static const foe_goal_def default_goal = {0};

void foe_goal_def_init(foe_goal_def* def, size_t size)
{
    foe_sized_init(def, size, &default_goal, sizeof default_goal);
}

static foe_status check_goal(foe_world* world, const call* request)
{
    const command* told = &request->command;
    if (told->option > FOE_GOAL_ATTACK) return foe_reject(world, "the goal is not a foe_goal");
    if (!vec3_is_sane(told->position) || !(told->range >= 0 && told->range <= FARTHEST_POSITION))
        return foe_reject(world, "a goal needs a finite position, and a radius from 0 to a million");
    if ((world->actors.bodies[request->slot].flags & (BODY_AGENT | BODY_DEAD)) != BODY_AGENT)
        return foe_fail(&world->error, FOE_REFUSED, "the actor is dead, or has no brain");
    if (told->option == FOE_GOAL_DEFEND)
        return foe_require_ground(world->actors.navigators[request->slot], told->position, &world->error);
    if (told->option != FOE_GOAL_FOLLOW && told->option != FOE_GOAL_ATTACK) return FOE_OK;

    uint32_t other = world_slot(world, told->other);
    if (other == NO_SLOT)
        return foe_fail(&world->error, FOE_STALE_ID, "the goal's `other` is null, or has been despawned");
    if (other == request->slot) return foe_reject(world, "an agent can neither follow nor attack itself");
    if (told->option == FOE_GOAL_FOLLOW || foe_senses_is_candidate(&world->senses, request->slot, other)) return FOE_OK;
    return foe_fail(&world->error, FOE_REFUSED,
                    "it can attack only a living foe, of a kind that it hunts; check their factions");
}

foe_status foe_apply_set_goal(foe_world* world, call* request)
{
    foe_status status = check_goal(world, request);
    if (status != FOE_OK) return status;

    const command* told = &request->command;
    uint32_t slot = request->slot;
    bool has_other = told->option == FOE_GOAL_FOLLOW || told->option == FOE_GOAL_ATTACK;
    bool has_position = told->option == FOE_GOAL_GO_TO || told->option == FOE_GOAL_DEFEND;
    duty_goal wanted = {.other = has_other ? told->other : 0,
                        .position = has_position ? told->position : world->actors.bodies[slot].position,
                        .radius = told->option == FOE_GOAL_FOLLOW || told->option == FOE_GOAL_DEFEND ? told->range : 0,
                        .kind = (uint8_t)told->option};
    if (told->option == FOE_GOAL_HOLD || told->option == FOE_GOAL_GO_TO) {
        move_request move;
        status = foe_read_order(world, slot, wanted.position, told->amount, &move);
        if (status != FOE_OK) return status;
        foe_move_order(&world->motion, slot, &move);
    } else if (world->motion.movers[slot].is_ordered) {
        foe_move_halt(&world->motion, slot);
    }
    foe_goal_set(&world->duties, slot, &wanted, WORD_GAME);
    return FOE_OK;
}

foe_status foe_actor_set_goal(foe_world* world, foe_actor actor, const foe_goal_def* def)
{
    foe_goal_def ours = default_goal;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_goal_def");
    if (status != FOE_OK) return status;
    return foe_submit(world, (command){COMMAND_set_goal, (uint32_t)ours.goal, .actor = actor, .other = ours.other,
                                       .position = ours.position, .amount = ours.speed, .range = ours.radius});
}

foe_status foe_actor_read_goal(const foe_world* world, foe_actor actor, foe_goal_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    foe_goal_info ours = {0};
    if (slot != NO_SLOT) {
        const duty_goal* own = duty_goal_of(&world->duties, slot);
        ours = (foe_goal_info){(foe_goal)own->kind, own->other, own->position,
                               actor_id(&world->actors, duty_leader(&world->duties, slot)),
                               actor_is(&world->actors, slot, BODY_SLIPPING)};
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    return slot != NO_SLOT ? FOE_OK : FOE_STALE_ID;
}
