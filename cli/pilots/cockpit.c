#include "pilots/cockpit.h"

#include "simulation/passages.h"

enum { MOST_ZONES = 128, MOST_BEAMS = 64 };

/// The view is a camera's over the shoulder: far ahead, and a little way all round.
static const float view_ahead = 40, view_around = 8;
static const float crouched_share = 0.6F;
static const float zone_margin = 0.2F;
static const float step_length = 2;

static foe_vec3 eyes_of(const foe_pose* pose, const foe_type_info* type)
{
    float share = pose->flags & FOE_POSE_CROUCHED ? crouched_share : 1;
    return at_height(pose->position, pose->position.y + type->eye_height * share);
}

static bool is_in_view(const cockpit* self, foe_vec3 point)
{
    foe_vec3 eyes = eyes_of(&self->pose, self->type);
    bool is_ahead = flat_dot(flat_direction(eyes, point, self->pose.facing), self->pose.facing) >= 0;
    if (distance_between(eyes, point) > (is_ahead ? view_ahead : view_around)) return false;
    const foe_level* level = simulation_level(self->run);
    return (!level || foe_level_cast_ray(level, eyes, point) >= 1) && !blockers_hide(self->run, eyes, point);
}

bool cockpit_see(const cockpit* self, foe_actor actor, sighting* seen)
{
    const simulation* run = self->run;
    int member = simulation_member(run, actor);
    if (member == NOBODY || member >= run->count || actor == self->actor || !simulation_has_alive(run, member))
        return false;
    const foe_pose* pose = &run->poses[member];
    const foe_type_info* type = troupe_type(&run->troupe, member);
    if (foe_actor_attitude(run->world, self->actor, actor) != FOE_ATTITUDE_HOSTILE ||
        !is_in_view(self, eyes_of(pose, type)))
        return false;
    *seen = (sighting){
        .actor = actor,
        .position = pose->position,
        .velocity = at_height(pose->velocity, 0),
        .facing = pose->facing,
        .eyes = eyes_of(pose, type),
        .run = run->infos[member].ability_run,
        .radius = type->radius,
        .distance = flat_distance_between(self->pose.position, pose->position),
        .is_invulnerable = run->infos[member].is_invulnerable,
    };
    return true;
}

bool cockpit_see_nearest(const cockpit* self, sighting* seen)
{
    float least = INFINITY;
    for (int member = 0; member < self->run->count; member++) {
        const foe_pose* pose = &self->run->poses[member];
        float distance = distance_between(self->pose.position, pose->position);
        if (distance < least && cockpit_see(self, pose->actor, seen)) least = distance;
    }
    return isfinite(least);
}

bool cockpit_see_zone(const cockpit* self, foe_vec3 point, foe_zone* zone)
{
    foe_zone zones[MOST_ZONES];
    int count = foe_world_zones(self->run->world, zones, MOST_ZONES);
    for (int i = 0; i < count && i < MOST_ZONES; i++) {
        if (distance_between(point, zones[i].position) > zones[i].radius + self->type->radius + zone_margin) continue;
        bool is_friendly = foe_actor_attitude(self->run->world, self->actor, zones[i].source) == FOE_ATTITUDE_FRIENDLY;
        if (is_friendly && !zones[i].is_hazard) continue;
        *zone = zones[i];
        return true;
    }
    return false;
}

bool cockpit_feel_beam(const cockpit* self, foe_beam* beam)
{
    foe_beam beams[MOST_BEAMS];
    int count = foe_world_beams(self->run->world, beams, MOST_BEAMS);
    for (int i = 0; i < count && i < MOST_BEAMS; i++) {
        if (beams[i].victim != self->actor) continue;
        *beam = beams[i];
        return true;
    }
    return false;
}

foe_ability_info cockpit_recall(const cockpit* self, foe_name ability)
{
    foe_ability_info info = {0};
    foe_catalogue_read_ability(self->run->scene->catalogue, ability, &info, sizeof(info));
    return info;
}

double cockpit_react(const cockpit* self)
{
    return self->now + (double)(self->skill->reaction_time * (1 + 0.25F * dice_signed(self->rolls)));
}

bool cockpit_has(const cockpit* self, const char* tag)
{
    return foe_ability_ready_in(self->run->world, self->actor, foe_name_of(tag)) >= 0;
}

foe_name cockpit_use(const cockpit* self, const char* tag, foe_actor target)
{
    foe_ability_run started = 0;
    foe_ability_run_info info = {0};
    if (foe_ability_start(self->run->world, self->actor, foe_name_of(tag), target, &started) == FOE_OK)
        foe_ability_read_run(self->run->world, started, &info, sizeof(info));
    return info.ability;
}

static bool has_room(const cockpit* self, foe_vec3 goal)
{
    const foe_level* level = simulation_level(self->run);
    foe_vec3 ground;
    if (!level) return true;
    return foe_level_nearest(level, self->type->radius, goal, step_length / 2, &ground) == FOE_OK &&
           is_in_view(self, at_height(goal, ground.y + self->type->eye_height));
}

void cockpit_step_aside(const cockpit* self, foe_vec3 direction)
{
    foe_vec3 goal = point_along(self->pose.position, direction, step_length);
    if (!has_room(self, goal)) goal = point_along(self->pose.position, direction, -step_length);
    foe_actor_move_to(self->run->world, self->actor, goal, 0);
}
