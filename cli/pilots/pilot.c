#include "pilots/pilot.h"

#include "levels/geometry.h"
#include "pilots/fighter.h"

enum { MOST_DRAWS = 16 };

static const float wander_range = 20;
/// Goals are drawn this far above and below too, or a wanderer would never take stairs to a floor overhead.
static const float wander_climb = 5;
/// A pilot that is shut in must not search on every step.
static const double retry_seconds = 0.25;

pilot_state* pilots_create(const cast_list* cast, uint64_t seed)
{
    pilot_state* pilots = ALLOCATE(pilot_state, cast->members.count);
    for (int i = 0; i < cast->members.count; i++) pilots[i].rolls = dice_for(seed, cast_name_of(cast, i), DICE_PILOT);
    return pilots;
}

static bool draw_goal(const foe_level* level, float radius, foe_vec3 from, dice* rolls, foe_vec3* goal)
{
    foe_vec3 drawn = dice_point_near(rolls, from, wander_range);
    *goal = drawn;
    if (!level) return true;
    drawn.y += wander_climb * dice_signed(rolls);
    return foe_level_nearest(level, radius, drawn, wander_climb + 1, goal) == FOE_OK &&
           flat_distance_between(drawn, *goal) <= 1 && distance_between(from, *goal) <= wander_range &&
           foe_level_reachable(level, radius, from, *goal);
}

static void wander(const simulation* run, int member, pilot_state* pilot)
{
    foe_actor actor = simulation_actor(run, member);
    double now = foe_world_time(run->world);
    foe_actor_info info;
    if (now < pilot->wander_at || foe_actor_read(run->world, actor, &info, sizeof(info)) != FOE_OK) return;
    if (info.is_dead || info.move_status == FOE_MOVE_UNDER_WAY) return;

    pilot->wander_at = now + retry_seconds;
    const foe_type_info* type = cast_type(&run->scene->cast, member);
    foe_pose pose = {.actor = actor};
    foe_world_read_poses(run->world, &pose, 1);
    for (int draw = 0; draw < MOST_DRAWS && type->walk_speed > 0; draw++) {
        foe_vec3 goal;
        if (!draw_goal(simulation_level(run), type->radius, pose.position, &pilot->rolls, &goal)) continue;
        foe_actor_move_to(run->world, actor, goal, type->walk_speed);
        return;
    }
}

/// The pose is read afresh, since the script may have just turned it.
static void aim_camera(const simulation* run, int member)
{
    foe_pose pose = {.actor = simulation_actor(run, member)};
    if (foe_world_read_poses(run->world, &pose, 1) != FOE_OK) return;
    foe_vec3 eyes = at_height(pose.position, pose.position.y + troupe_type(&run->troupe, member)->eye_height);
    foe_actor_set_camera(run->world, pose.actor, eyes, run->infos[member].is_dead ? (foe_vec3){0} : pose.facing);
}

void pilot_yield(const simulation* run, int member)
{
    if (member >= run->scene->cast.members.count) return;
    pilot_state* pilot = &run->pilots[member];
    if (pilot->fight.is_fighting) foe_actor_set_focus(run->world, simulation_actor(run, member), NULL);
    pilot->fight = (fight_state){.melee = pilot->fight.melee};
    pilot->has_yielded = true;
}

static void resume_if_free(const simulation* run, int member, pilot_state* pilot)
{
    foe_actor_info info;
    pilot->has_yielded = pilot->has_yielded &&
                         foe_actor_read(run->world, simulation_actor(run, member), &info, sizeof(info)) == FOE_OK &&
                         info.move_status == FOE_MOVE_UNDER_WAY;
}

void pilots_observe(simulation* run)
{
    for (int member = 0; member < run->scene->cast.members.count; member++) {
        pilot_kind kind = (pilot_kind)run->scene->cast.members.items[member].entry->settings->pilot;
        if (kind == PILOT_STILL || kind == PILOT_WANDER || simulation_actor(run, member) == run->human) continue;
        pilot_state* pilot = &run->pilots[member];
        resume_if_free(run, member, pilot);
        if (!pilot->has_yielded) fighter_observe(run, member, kind, pilot);
    }
}

static void steer(const simulation* run, int member, pilot_kind kind)
{
    pilot_state* pilot = &run->pilots[member];
    resume_if_free(run, member, pilot);
    if (pilot->has_yielded || simulation_actor(run, member) == run->human) return;
    if (kind == PILOT_WANDER || !fight(run, member, kind, pilot)) wander(run, member, pilot);
}

void pilots_steer(simulation* run)
{
    for (int member = 0; member < run->scene->cast.members.count; member++) {
        const actor_settings* settings = run->scene->cast.members.items[member].entry->settings;
        if (settings->pilot != PILOT_STILL) steer(run, member, (pilot_kind)settings->pilot);
        if (settings->camera) aim_camera(run, member);
    }
}
