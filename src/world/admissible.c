#include "world/admissible.h"

#include "motion/links.h"
#include "space/area.h"
#include "world/commands.h"

#define HIGHEST_COST 1000.0F
#define FASTEST_LINK 1000.0F
/// No call can ask for a longer time.
#define LONGEST_TIME from_seconds(INFINITY)

const char* foe_fault_of_cost(float cost)
{
    return cost >= 1 && cost <= HIGHEST_COST ? NULL : "a cost is from 1 to 1000";
}

const char* foe_fault_of_blocker(const blocker* self)
{
    return self->stops > FOE_STOPS_ALL ? "`stops` is not a set of foe_blocker_flag" : foe_fault_of_cost(self->cost);
}

const char* foe_fault_of_link(const nav_link* self)
{
    if (!foe_links_usual_tag((foe_link_kind)self->kind)) return "that is not a foe_link_kind";
    if (!vec3_is_sane(self->from) || !vec3_is_sane(self->to))
        return "an end of the link is not a number, or is beyond 1,000 km";
    if (!(self->speed >= 0 && self->speed <= FASTEST_LINK) || self->capacity < 1 || self->capacity > INT32_MAX)
        return "a link's `speed` is from 0 to 1000 m/s, and its `capacity` at least 1";
    return foe_fault_of_cost(self->cost);
}

const char* foe_fault_of_volume(const volume* self)
{
    if (!area_is_sane(&self->area)) return "the volume's area has a number that is not finite, or a negative size";
    bool are_multipliers = is_multiplier(self->effect.visibility) && is_multiplier(self->effect.range) &&
                           is_multiplier(self->effect.memory) && is_multiplier(self->weight);
    return are_multipliers ? NULL : "a volume's multipliers and its weight are from 0 to 1000";
}

const char* foe_fault_of_spawner(const spawner* self)
{
    if (!area_is_sane(&self->area) || !vec3_is_sane(self->facing))
        return "the spawner's area or facing has a number that is not finite, or a negative size";
    if (self->count > INT32_MAX || self->max_alive > INT32_MAX || self->interval < 0 || self->interval > LONGEST_TIME)
        return "a spawner's `count`, `max_alive` and `interval` cannot be negative";
    if (self->level < FOE_LEVEL_OF_TYPE || self->level > UINT16_MAX) return "a level is from 0 to 65,535";
    if (self->flags & ~(uint32_t)BODY_GAME_PARTS) return "`game_parts` is not a set of foe_game_part";
    return self->start <= FOE_ROUTE_START_NEAREST ? NULL : "that is not a foe_route_start";
}

const char* foe_fault_of_window(const hit_window* self)
{
    if (fabsf(self->damage) <= FLT_MAX && self->falloff >= 0 && self->falloff <= 100 && self->rehit >= 0 &&
        self->rehit <= LONGEST_TIME && self->max_targets <= UINT8_MAX)
        return NULL;
    return "a window needs finite damage, a falloff from 0 to 100, and a re-hit time and a cap that are not negative";
}

bool foe_is_stop_sane(const foe_stop* self)
{
    bool is_wait_sane =
        !self->has_wait || (self->wait.min >= 0 && self->wait.min <= self->wait.max && self->wait.max <= FLT_MAX);
    return area_is_sane(&self->area) && vec3_is_sane(self->facing) && is_wait_sane;
}

static bool is_bool(const bool* value)
{
    return *(const uint8_t*)value <= 1;
}

bool foe_is_event_sane(const foe_event* self)
{
    if (!(self->time >= 0 && self->time <= (double)NEVER / SECOND)) return false;
    switch (self->kind) {
    case FOE_EVENT_ABILITY_START: return (uint32_t)self->ability_start.token_count <= FOE_MAX_TOKEN_POOLS;
    case FOE_EVENT_REVIVE: return is_bool(&self->revive.is_reset);
    case FOE_EVENT_HIBERNATION: return is_bool(&self->hibernation.is_hibernating);
    case FOE_EVENT_WINDOW: return is_bool(&self->window.is_open);
    case FOE_EVENT_GUARD: return is_bool(&self->guard.is_raised) && is_bool(&self->guard.is_broken);
    case FOE_EVENT_DROP: return is_bool(&self->drop.is_weapon);
    case FOE_EVENT_QUERY:
        return is_bool(&self->query.is_found) && is_bool(&self->query.is_fallback) && is_bool(&self->query.is_final);
    default: return true;
    }
}

foe_status foe_reject_data(foe_world* world)
{
    return foe_reject(world, "the call's data is not of the size that it needs");
}
