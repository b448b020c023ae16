// Small questions about where to stand, answered at once from the navigator.
#pragma once

#include "actor/actors.h"
#include "space/area.h"
#include "tactics/idle.h"

/// How far the actor gets on a straight walk towards `goal`. It stops a little short of a wall.
vec3 foe_places_towards(const actors* cast, uint32_t slot, vec3 goal);

/// How far it gets if it slides along the walls that it meets.
vec3 foe_places_sliding(const actors* cast, uint32_t slot, vec3 goal);

/// Whether a straight walk from `from`, on the actor's navmesh, ends at `goal` or within `slack` of it.
bool foe_places_straight_walk(const actors* cast, uint32_t slot, nav_point from, vec3 goal, float slack);

/// A random place within `radius` of `centre`, and in plain walk of it, so never in the next room.
vec3 foe_places_in_room(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice);

/// A random place within `radius` of `centre` that the actor can reach, round corners too; or else `centre`.
vec3 foe_places_reachable(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice);

/// How far a body of its size gets on a straight walk from `centre` towards `goal`.
vec3 foe_places_beside(const actors* cast, uint32_t slot, vec3 centre, vec3 goal);

/// One of `samples` random points of the area that the actor can reach and stand on; or else the area's centre.
vec3 foe_places_in_area(const actors* cast, uint32_t slot, const foe_area* area, point_pick pick, int samples,
                        random_stream dice);

/// A random place at such a distance from `centre`, that can be reached from where the actor stands if any that it
/// tries can; or else `centre`.
vec3 foe_places_in_ring(const actors* cast, uint32_t slot, vec3 centre, foe_range distance, random_stream dice);
