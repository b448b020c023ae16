#include "play/avatar.h"

#include "pilots/headings.h"

/// How far ahead it is sent. Less than a body's width, so that the goal is never on the far side of a wall.
static const float stride = 0.7F;
/// An enemy this near to the pointer is what it points at.
static const float aim_assist = 1.2F;
/// Without a pointer, it attacks the nearest enemy within this.
static const float farthest_foe = 20;
/// A press that comes this long before the body is free still counts.
static const double wish_seconds = 0.3;
static const float chest_share = 0.7F;

/// The living enemy nearest to the point, or NOBODY.
static int enemy_near(const simulation* run, foe_vec3 point, float reach)
{
    int found = NOBODY;
    for (int member = 0; member < run->count; member++) {
        float distance = flat_distance_between(point, run->poses[member].position);
        if (distance >= reach || !simulation_has_alive(run, member)) continue;
        if (foe_actor_attitude(run->world, run->human, simulation_actor(run, member)) != FOE_ATTITUDE_HOSTILE) continue;
        found = member;
        reach = distance;
    }
    return found;
}

static foe_vec3 chest_of(const simulation* run, int member)
{
    foe_vec3 feet = run->poses[member].position;
    return at_height(feet, feet.y + chest_share * troupe_type(&run->troupe, member)->height);
}

/// Returns whom it aims at, or null. The map has no height, so an enemy under the pointer lends its own.
static foe_actor aim(const simulation* run, int member, const foe_controls* controls, bool is_fighting)
{
    int foe = NOBODY;
    if (controls->has_aim) {
        foe = enemy_near(run, controls->aim, aim_assist);
    } else if (is_fighting) {
        foe = enemy_near(run, run->poses[member].position, farthest_foe);
    }
    foe_vec3 point = foe == NOBODY ? at_height(controls->aim, chest_of(run, member).y) : chest_of(run, foe);
    foe_actor_set_focus(run->world, run->human, controls->has_aim || foe != NOBODY ? &point : NULL);
    return foe == NOBODY ? 0 : simulation_actor(run, foe);
}

static void crouch(avatar* self, const simulation* run, const foe_controls* controls)
{
    foe_pose pose = {.actor = run->human};
    foe_world_read_poses(run->world, &pose, 1);
    self->is_crouched = pose.flags & FOE_POSE_CROUCHED;
    bool stands_to_sprint = self->is_crouched && controls->held & FOE_BUTTON_SPRINT;
    if (!(controls->pressed & FOE_BUTTON_CROUCH) && !stands_to_sprint) return;
    self->is_crouched = !self->is_crouched;
    pose.flags ^= FOE_POSE_CROUCHED;
    foe_world_write_poses(run->world, &pose, 1);
}

static void walk(const avatar* self, const simulation* run, int member, const foe_controls* controls)
{
    if (controls->move.x == 0 && controls->move.z == 0) {
        foe_actor_cancel_order(run->world, run->human);
        return;
    }
    foe_type_info type = {0};
    foe_catalogue_read_type(foe_world_catalogue(run->world), run->infos[member].type, &type, sizeof(type));
    float speed = controls->held & FOE_BUTTON_SPRINT ? type.sprint_speed : type.run_speed;
    if (self->is_crouched || run->infos[member].is_guarding) speed = type.walk_speed;
    foe_actor_move_to(run->world, run->human, point_along(run->poses[member].position, controls->move, stride), speed);
}

static void block(avatar* self, const simulation* run, bool is_held)
{
    foe_ability_run_info info;
    if (self->block && foe_ability_read_run(run->world, self->block, &info, sizeof(info)) != FOE_OK) self->block = 0;
    if (is_held && !self->block && !run->infos[simulation_member(run, run->human)].is_invulnerable) {
        foe_ability_start(run->world, run->human, foe_name_of("defence.block"), 0, &self->block);
    } else if (!is_held && self->block) {
        foe_ability_cancel(run->world, self->block);
        self->block = 0;
    }
}

static bool use(const simulation* run, const char* tag, foe_actor target)
{
    return foe_ability_start(run->world, run->human, foe_name_of(tag), target, NULL) == FOE_OK;
}

void avatar_steer(avatar* self, const simulation* run, const foe_controls* controls)
{
    int member = simulation_member(run, run->human);
    if (!simulation_has_alive(run, member)) return;

    const uint32_t attacks = FOE_BUTTON_STRIKE | FOE_BUTTON_SHOOT;
    double now = foe_world_time(run->world);
    if (now > self->wish_ends_at) self->wish = 0;
    if (controls->pressed & (attacks | FOE_BUTTON_DODGE)) {
        self->wish = controls->pressed & (attacks | FOE_BUTTON_DODGE);
        self->wish_ends_at = now + wish_seconds;
    }
    uint32_t wanted = self->wish | (controls->held & (attacks | FOE_BUTTON_BLOCK));

    foe_actor target =
        aim(run, member, controls, wanted & (attacks | FOE_BUTTON_BLOCK) || run->infos[member].ability_run);
    crouch(self, run, controls);
    // A dodge goes the way that the body is moving, so the step comes first.
    walk(self, run, member, controls);
    block(self, run, (wanted & (FOE_BUTTON_BLOCK | FOE_BUTTON_DODGE)) == FOE_BUTTON_BLOCK);
    if ((wanted & FOE_BUTTON_DODGE && use(run, "defence.dodge", 0)) ||
        (wanted & FOE_BUTTON_STRIKE && use(run, "attack.melee", target)) ||
        (wanted & FOE_BUTTON_SHOOT && use(run, "attack.ranged", target))) {
        self->wish = 0;
    }
}
