// The public calls about bodies: poses, intents and orders.
#include "base/errors.h"
#include "motion/provided.h"
#include "motion/walking.h"
#include "tactics/goals.h"
#include "world/admissible.h"
#include "world/commands.h"
#include "world/crossings.h"
#include "world/reeling.h"

_Static_assert(sizeof(foe_pose) == 56 && sizeof(foe_intent) == 96, "the sizes of these are part of the ABI");

enum { POSE_FLAGS = FOE_POSE_AIRBORNE | FOE_POSE_CROUCHED | FOE_POSE_DOWNED | FOE_POSE_TELEPORTED };

static foe_status check_pose(foe_world* world, const foe_pose* pose, size_t index)
{
    uint32_t slot = world_slot(world, pose->actor);
    if (slot == NO_SLOT) return FOE_OK;
    foe_status status = foe_require_known(
        world, (pose->flags & ~(uint32_t)POSE_FLAGS) | pose->reserved[0] | pose->reserved[1], "a pose");
    if (status != FOE_OK) return status;
    if (!vec3_is_sane(pose->position) || !vec3_is_sane(pose->facing) || !vec3_is_sane(pose->velocity)) {
        return foe_fail(&world->error, FOE_INVALID_ARGUMENT,
                        "pose %u holds a value that is not a number, or is beyond a million", (unsigned)index);
    }
    if (actor_is(&world->actors, slot, BODY_MOVED_BY_GAME)) return FOE_OK;
    return foe_require_ground(world->actors.navigators[slot], pose->position, &world->error);
}

static void write_pose(foe_world* world, const foe_pose* pose)
{
    actors* cast = &world->actors;
    uint32_t slot = id_slot(pose->actor);
    body* own = &cast->bodies[slot];
    bool is_teleport = (pose->flags & FOE_POSE_TELEPORTED) != 0;

    if (is_teleport || !(own->flags & BODY_MOVED_BY_GAME)) foe_crossings_end(world, slot, FOE_LINK_STAGE_ABANDONED);
    bool is_grounded_later = world->hooks.navigates && own->flags & BODY_MOVED_BY_GAME && !is_teleport;
    if (own->flags & BODY_ON_LINK || is_grounded_later) {
        own->position = pose->position;
    } else {
        foe_walking_place(&world->motion, slot, pose->position, is_teleport);
    }
    own->facing = vec3_direction(flat(pose->facing), own->facing);
    own->velocity = pose->velocity;
    actor_mark(cast, slot, BODY_AIRBORNE, pose->flags & FOE_POSE_AIRBORNE);
    actor_mark(cast, slot, BODY_CROUCHED, pose->flags & FOE_POSE_CROUCHED);
    if (is_teleport) actor_mark(cast, slot, BODY_TELEPORTED, true);
    if (!(own->flags & BODY_MOVED_BY_GAME)) world->motion.steerings[slot].facing = own->facing;
    if (actor_is(cast, slot, BODY_DOWNED) != ((pose->flags & FOE_POSE_DOWNED) != 0))
        foe_actors_rouse(cast, slot, 0, WORD_GAME);
    foe_reeling_set_downed(world, slot, pose->flags & FOE_POSE_DOWNED);
    foe_hibernation_check_bed(world, slot);
}

foe_status foe_apply_write_poses(foe_world* world, call* request)
{
    if (request->data_size % sizeof(foe_pose) != 0) return foe_reject_data(world);
    const foe_pose* poses = request->data;
    size_t count = request->data_size / sizeof *poses;
    for (size_t i = 0; i < count; i++) {
        foe_status status = check_pose(world, &poses[i], i);
        if (status != FOE_OK) return status;
    }
    foe_status status = FOE_OK;
    for (size_t i = 0; i < count; i++) {
        if (foe_actor_exists(world, poses[i].actor)) {
            write_pose(world, &poses[i]);
        } else {
            status = foe_fail(&world->error, FOE_STALE_ID, "the actor of pose %u is null, or has been despawned",
                              (unsigned)i);
        }
    }
    if (world->hooks.navigates) foe_provided_find_ground(&world->motion, poses, count);
    return status;
}

foe_status foe_world_write_poses(foe_world* world, const foe_pose* poses, int count)
{
    if (count < 0 || count > MOST_SLOTS || (count > 0 && !poses))
        return foe_reject(world, "the poses are null, or their count is out of range");
    return foe_dispatch(
        world, &(call){{.kind = COMMAND_write_poses}, .data = poses, .data_size = (size_t)count * sizeof *poses});
}

foe_status foe_world_read_poses(const foe_world* world, foe_pose* poses, int count)
{
    if (!world || count < 0 || (count > 0 && !poses)) return FOE_INVALID_ARGUMENT;
    foe_status status = FOE_OK;
    for (int i = 0; i < count; i++) {
        uint32_t slot = world_slot(world, poses[i].actor);
        if (slot == NO_SLOT) {
            poses[i] = (foe_pose){0};
            status = FOE_STALE_ID;
            continue;
        }
        const body* own = &world->actors.bodies[slot];
        poses[i] = (foe_pose){
            .actor = poses[i].actor, .position = own->position, .facing = own->facing, .velocity = own->velocity};
        poses[i].flags = body_pose_flags(own);
    }
    return status;
}

foe_status foe_world_read_intents(const foe_world* world, foe_intent* intents, int count)
{
    if (!world || count < 0 || (count > 0 && !intents)) return FOE_INVALID_ARGUMENT;
    foe_status status = FOE_OK;
    float_mode mode = foe_float_mode_enter();
    for (int i = 0; i < count; i++) {
        uint32_t slot = world_slot(world, intents[i].actor);
        intents[i] = slot == NO_SLOT ? (foe_intent){0} : foe_move_intent(&world->motion, slot);
        if (slot == NO_SLOT) status = FOE_STALE_ID;
    }
    foe_float_mode_restore(mode);
    return status;
}

foe_status foe_read_order(foe_world* world, uint32_t slot, vec3 goal, float speed, move_request* move)
{
    if (!vec3_is_sane(goal)) return foe_reject(world, "the goal is not a number, or is beyond 1,000 km");
    if (!(speed >= 0 && speed <= FASTEST_ORDER)) return foe_reject(world, "an order's speed is from 0 to 1000 m/s");
    if (actor_is(&world->actors, slot, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "the dead take no orders");

    // The gait is for the game's animation: whichever is nearest to the speed.
    const speed_settings* speeds = &world_type(world, slot)->speed;
    foe_gait gait = speed > 0.5F * (speeds->run + speeds->sprint) ? FOE_GAIT_SPRINT : FOE_GAIT_RUN;
    if (speed > 0 && speed < 0.5F * (speeds->walk + speeds->run)) gait = FOE_GAIT_WALK;
    *move = (move_request){goal, gait, .speed = speed};
    return FOE_OK;
}

foe_status foe_apply_move_to(foe_world* world, call* request)
{
    uint32_t slot = request->slot;
    move_request move;
    foe_status status = foe_read_order(world, slot, request->command.position, request->command.amount, &move);
    if (status != FOE_OK) return status;
    task_holdings* task = scope_holdings(&world->scope, slot);
    if (task) {
        task->ticket = foe_move_start(&world->motion, slot, &move);
        return task->ticket ? FOE_OK
                            : foe_fail(&world->error, FOE_REFUSED,
                                       "a task or a service cannot move an agent that is under an order");
    }
    foe_goal_end(&world->duties, slot, WORD_GAME);
    foe_move_order(&world->motion, slot, &move);
    actor_wake(&world->actors, slot);
    return FOE_OK;
}

foe_status foe_actor_move_to(foe_world* world, foe_actor actor, foe_vec3 goal, float speed)
{
    return foe_submit(world, (command){COMMAND_move_to, .actor = actor, .position = goal, .amount = speed});
}

foe_status foe_apply_cancel_order(foe_world* world, call* request)
{
    const task_holdings* task = scope_holdings(&world->scope, request->slot);
    if (task) foe_move_stop(&world->motion, request->slot, task->ticket);
    if (task || !world->motion.movers[request->slot].is_ordered) return FOE_OK;
    foe_goal_end(&world->duties, request->slot, WORD_GAME);
    foe_move_halt(&world->motion, request->slot);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_cancel_order(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_cancel_order, .actor = actor});
}
