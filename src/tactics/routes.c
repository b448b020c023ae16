#include "tactics/routes.h"

#include <string.h>

_Static_assert(sizeof(foe_area) == 32 && sizeof(foe_stop) == 72, "the sizes of these are part of the ABI");

void foe_routes_init(routes* self, state_table* table, const actors* cast, uint32_t capacity, uint32_t stop_capacity)
{
    *self = (routes){.actors = cast};
    foe_slots_init(&self->slots, table, "tactics.route_slots", ID_ROUTE, capacity);
    self->all = foe_state_add(table, "tactics.routes", sizeof(route), capacity, &self->slots.counts.used);
    foe_state_add_value(table, "tactics.stop_count", &self->stop_count, sizeof self->stop_count);
    self->stop_growth = foe_growth_begin(table, stop_capacity);
    foe_state_add_growing(&self->stop_growth, "tactics.stops", (void*)&self->stops, sizeof(foe_stop),
                          &self->stop_count);
}

foe_route foe_routes_add(routes* self, foe_name name, const foe_stop* stops, uint32_t count, bool is_spline)
{
    if (!slots_have_room(&self->slots) || count > self->stop_growth.room - self->stop_count) return 0;
    uint32_t index = foe_slots_take(&self->slots);
    self->all[index] = (route){.name = name, .first = self->stop_count, .count = count, .is_spline = is_spline};
    for (uint32_t i = 0; i < count; i++) self->stops[self->stop_count++] = stops[i];
    return slot_id(&self->slots, index);
}

void foe_routes_remove(routes* self, uint32_t index)
{
    route gone = self->all[index];
    self->stop_count -= gone.count;
    memmove(&self->stops[gone.first], &self->stops[gone.first + gone.count],
            (self->stop_count - gone.first) * sizeof(foe_stop));
    self->all[index] = (route){0};
    foe_slots_return(&self->slots, index);
    for (uint32_t i = 0; i < self->slots.counts.used; i++) {
        if (self->all[i].first > gone.first) self->all[i].first -= gone.count;
    }
}

foe_route foe_routes_find(const routes* self, foe_name name)
{
    for (uint32_t i = 0; i < self->slots.counts.used && name != 0; i++) {
        if (self->all[i].name == name) return slot_id(&self->slots, i);
    }
    return 0;
}

foe_stop foe_route_stop(const routes* self, const route* way, uint32_t index)
{
    foe_stop stop = self->stops[way->first + index];
    if (stop.actor) stop.area.centre = self->actors->bodies[id_slot(stop.actor)].position;
    return stop;
}

static vec3 centre_of(const routes* self, const route* way, uint32_t index)
{
    return foe_route_stop(self, way, index).area.centre;
}

uint32_t foe_route_nearest_stop(const routes* self, const route* way, vec3 point)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < way->count; i++) {
        if (vec3_distance(centre_of(self, way, i), point) < vec3_distance(centre_of(self, way, nearest), point))
            nearest = i;
    }
    return nearest;
}

static uint32_t leg_count(const route* way, bool is_closed)
{
    return is_closed ? way->count : way->count - 1;
}

float foe_route_distance(const routes* self, const route* way, bool is_closed, vec3 point)
{
    float least = FLT_MAX;
    for (uint32_t i = 0; i < way->count; i++) {
        foe_stop stop = foe_route_stop(self, way, i);
        least = min_float(least, area_distance(&stop.area, point));
        if (i == leg_count(way, is_closed)) break;

        vec3 leg = vec3_sub(centre_of(self, way, (i + 1) % way->count), stop.area.centre);
        float share = flat_dot(vec3_sub(point, stop.area.centre), leg) / max_float(flat_dot(leg, leg), 1e-6F);
        least = min_float(least, flat_distance(vec3_along(stop.area.centre, leg, clamp(share, 0, 1)), point));
    }
    return least;
}

/// The stop on the far side of `stop` from its neighbour `other`. At an open end, it is `stop` itself.
static vec3 beyond(const routes* self, const route* way, bool is_closed, uint32_t stop, uint32_t other)
{
    bool is_forward = is_closed ? (other + 1) % way->count == stop : other < stop;
    if (!is_closed && stop == (is_forward ? way->count - 1 : 0)) return centre_of(self, way, stop);
    return centre_of(self, way, (stop + (is_forward ? 1 : way->count - 1)) % way->count);
}

// A Hermite curve, whose tangents are Catmull and Rom's in direction. They are as long as this leg, so that a short leg
// beside a long one makes no loop.
vec3 foe_route_between(const routes* self, const route* way, bool is_closed, uint32_t from, uint32_t to, float share)
{
    vec3 start = centre_of(self, way, from);
    vec3 end = centre_of(self, way, to);
    if (!way->is_spline) return vec3_lerp(start, end, share);

    vec3 straight = vec3_direction(vec3_sub(end, start), (vec3){0});
    vec3 leaving = vec3_direction(vec3_sub(end, beyond(self, way, is_closed, from, to)), straight);
    vec3 arriving = vec3_direction(vec3_sub(beyond(self, way, is_closed, to, from), start), straight);
    float length = vec3_distance(start, end);
    vec3 point = vec3_lerp(start, end, square(share) * (3 - 2 * share));
    point = vec3_along(point, leaving, length * share * square(1 - share));
    return vec3_along(point, arriving, -length * square(share) * (1 - share));
}

static float leg_length(const routes* self, const route* way, uint32_t from)
{
    return vec3_distance(centre_of(self, way, from), centre_of(self, way, (from + 1) % way->count));
}

vec3 foe_route_along(const routes* self, const route* way, bool is_closed, float share, uint32_t* next)
{
    float left = 0;
    for (uint32_t i = 0; i < leg_count(way, is_closed); i++) left += leg_length(self, way, i) * share;
    for (uint32_t i = 0; i < leg_count(way, is_closed) && left > 0; i++) {
        float length = leg_length(self, way, i);
        *next = (i + 1) % way->count;
        if (left <= length) return foe_route_between(self, way, is_closed, i, *next, left / length);
        left -= length;
    }
    *next = 0;
    return centre_of(self, way, 0);
}

void foe_routes_let_go(routes* self, uint32_t slot)
{
    for (uint32_t i = 0; i < self->stop_count; i++) {
        if (self->stops[i].actor != actor_id(self->actors, slot)) continue;
        self->stops[i].area.centre = self->actors->bodies[slot].position;
        self->stops[i].actor = 0;
    }
}
