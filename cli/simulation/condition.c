#include "simulation/condition.h"

#include "levels/geometry.h"
#include "simulation/happenings.h"
#include "simulation/places.h"

float condition_distance(const simulation* run, const condition* self, int member)
{
    foe_vec3 position = run->poses[member].position;
    if (!self->of) return distance_between(position, self->near);
    member_list others = troupe_find(&run->troupe, self->of);
    float least = INFINITY;
    for (int i = 0; i < others.count; i++) {
        int other = others.items[i];
        if (other == member || !simulation_has_alive(run, other)) continue;
        least = fminf(least, distance_between(position, run->poses[other].position));
    }
    return least;
}

static bool is_aware(const simulation* run, int member, member_list others)
{
    for (int i = 0; i < others.count; i++) {
        foe_awareness awareness = foe_actor_awareness(run->world, simulation_actor(run, member),
                                                      simulation_actor(run, others.items[i]), NULL);
        if (awareness == FOE_AWARENESS_DETECTED || awareness == FOE_AWARENESS_LOST) return true;
    }
    return false;
}

static bool is_in_volume(const simulation* run, int member, const char* name)
{
    const scenario_settings* settings = run->scene->settings;
    const volume_settings* volume = volume_at(settings, index_in_map(&settings->volumes, name));
    return area_contains(&volume->area.shape, run->poses[member].position);
}

float vital_share(const simulation* run, int member, const char* name)
{
    foe_vital_info vital = {0};
    foe_actor_read_vital(run->world, simulation_actor(run, member), foe_name_of(name), &vital, sizeof(vital));
    return vital.max > 0 ? vital.value / vital.max : INFINITY;
}

bool member_passes(const simulation* run, const condition* self, int member)
{
    const foe_actor_info* info = &run->infos[member];
    if (self->test == TEST_DEAD) return !simulation_has_alive(run, member);
    if (!simulation_has(run, member)) return false;
    switch (self->test) {
    case TEST_STATE: return state_is_within(scenario_text(run->scene, info->state), self->state);
    case TEST_HEALTH_BELOW: return info->health / info->max_health < self->health_below;
    case TEST_VITAL: return vital_share(run, member, self->vital) < self->below;
    case TEST_PHASE: return info->phase >= self->phase;
    case TEST_GUARDING: return info->is_guarding == self->guarding;
    case TEST_ROLE: return info->role == foe_name_of(self->role);
    case TEST_WITHIN: return !info->is_dead && condition_distance(run, self, member) <= self->within;
    case TEST_IN: return !info->is_dead && is_in_volume(run, member, self->in);
    case TEST_HAS_TARGET: return (info->target != 0) == self->has_target;
    case TEST_TARGET: return troupe_includes(&run->troupe, self->target, simulation_member(run, info->target));
    case TEST_AWARE_OF: return is_aware(run, member, troupe_find(&run->troupe, self->aware_of));
    case TEST_SUSPICION_ABOVE: return info->suspicion > self->suspicion_above;
    case TEST_HIBERNATING: return info->is_hibernating == self->hibernating;
    case TEST_TAG: return foe_actor_has_tag(run->world, simulation_actor(run, member), tag_name(&self->tag));
    default: return false;
    }
}

static bool enough_pass(const simulation* run, const condition* self)
{
    member_list members = troupe_find(&run->troupe, self->actor);
    int wanted = self->at_least;
    for (int i = 0; i < members.count && wanted > 0; i++) wanted -= member_passes(run, self, members.items[i]);
    return wanted == 0;
}

/// Of a group that has nobody to ask, it is false.
static bool all_pass(const simulation* run, const condition* self)
{
    member_list members = troupe_find(&run->troupe, condition_subject(self));
    bool has_asked = false;
    for (int i = 0; i < members.count; i++) {
        if (self->every && !simulation_has_alive(run, members.items[i])) continue;
        if (!member_passes(run, self, members.items[i])) return false;
        has_asked = true;
    }
    return has_asked;
}

static bool any_answers(const simulation* run, foe_list conditions, bool answer)
{
    for (int i = 0; i < conditions.count; i++) {
        if (condition_holds(run, (const condition*)conditions.items + i) == answer) return true;
    }
    return false;
}

bool condition_holds(const simulation* run, const condition* self)
{
    switch (self->test) {
    case TEST_DEAD: return all_pass(run, self) && !has_more_to_spawn(run, self->dead);
    case TEST_HAPPENED: return has_happened(run->happenings, self);
    case TEST_ALL: return !any_answers(run, self->all, false);
    case TEST_ANY: return any_answers(run, self->any, true);
    case TEST_NOT: return !condition_holds(run, self->negated);
    default: return self->every ? all_pass(run, self) : enough_pass(run, self);
    }
}
