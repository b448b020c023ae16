#include "simulation/condition.h"

#include "levels/geometry.h"

static bool is_near(const simulation* run, int member, cast_span others, float distance)
{
    for (int other = others.first; other < others.first + others.count; other++) {
        if (other == member || !simulation_has_alive(run, other)) continue;
        if (distance_between(run->poses[member].position, run->poses[other].position) <= distance) return true;
    }
    return false;
}

static bool member_passes(const simulation* run, const condition* self, int member)
{
    const foe_actor_info* info = &run->infos[member];
    if (!simulation_has(run, member)) return false;
    if (self->test == TEST_STATE) return state_is_within(scenario_text(run->scene, info->state), self->state);
    if (self->test == TEST_HEALTH_BELOW) return info->health / info->max_health < self->health_below;
    return !info->dead && is_near(run, member, cast_find(&run->scene->cast, self->of), self->within);
}

static bool any_member_passes(const simulation* run, const condition* self)
{
    cast_span members = cast_find(&run->scene->cast, self->actor);
    for (int i = 0; i < members.count; i++) {
        if (member_passes(run, self, members.first + i)) return true;
    }
    return false;
}

static bool all_are_dead(const simulation* run, const char* name)
{
    cast_span members = cast_find(&run->scene->cast, name);
    for (int i = 0; i < members.count; i++) {
        if (simulation_has_alive(run, members.first + i)) return false;
    }
    return true;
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
    case TEST_STATE:
    case TEST_HEALTH_BELOW:
    case TEST_WITHIN: return any_member_passes(run, self);
    case TEST_DEAD: return all_are_dead(run, self->dead);
    case TEST_ALL: return !any_answers(run, self->all, false);
    case TEST_ANY: return any_answers(run, self->any, true);
    case TEST_NOT: return !condition_holds(run, self->negated);
    }
    return false;
}
