// Routes: lists of stops. All their stops lie in one array, in the order in which the routes were made.
#pragma once

#include "actor/actors.h"
#include "space/area.h"

STATE_BEGIN
typedef struct route {
    uint64_t seats; ///< A bit for each place round a stop that one of its users has taken.
    foe_name name;
    uint32_t first, count;
    uint32_t is_spline;
} route;
STATE_END

typedef struct routes {
    slot_pool slots;
    route* all;
    foe_stop* stops;
    uint32_t stop_count;
    growth stop_growth; ///< Whoever adds a route makes room for its stops first.
    const actors* actors;
} routes;

void foe_routes_init(routes* self, state_table* table, const actors* cast, uint32_t capacity, uint32_t stop_capacity);

/// Null if there is no room.
foe_route foe_routes_add(routes* self, foe_name name, const foe_stop* stops, uint32_t count, bool is_spline);
void foe_routes_remove(routes* self, uint32_t index);

/// Null if there is none.
foe_route foe_routes_find(const routes* self, foe_name name);

/// A stop, with its area where its actor now is.
foe_stop foe_route_stop(const routes* self, const route* way, uint32_t index);

uint32_t foe_route_nearest_stop(const routes* self, const route* way, vec3 point);

/// How far a point is from its stops and the straight lines between them, on the ground plane.
float foe_route_distance(const routes* self, const route* way, bool is_closed, vec3 point);

/// The point at `share` of the way from one stop to its neighbour, on a spline's curve or else in a straight line.
vec3 foe_route_between(const routes* self, const route* way, bool is_closed, uint32_t from, uint32_t to, float share);

/// The point at `share` of its whole length, and the stop that comes next.
vec3 foe_route_along(const routes* self, const route* way, bool is_closed, float share, uint32_t* next);

/// For an actor that is being removed: the stops that follow it stay where it is.
void foe_routes_let_go(routes* self, uint32_t slot);

/// Null if the id is stale.
static inline route* routes_get(const routes* self, foe_route id)
{
    uint32_t index = slot_of(&self->slots, id);
    return index != NO_SLOT ? &self->all[index] : NULL;
}
