// The one interface through which motion and tactics find their way, whatever is behind it.
// Every function is pure and may be called from any thread.
#pragma once

#include "base/maths.h"
#include "base/state.h"

#include <foeman/level.h>

/// How far a start, a goal or a spawn point may be from walkable ground.
#define NAV_REACH 2.0F

STATE_BEGIN
/// A point on walkable ground.
typedef struct nav_point {
    vec3 at;
    uint32_t polygon; ///< Meaningful only to the navigator that gave it. Zero means "not on the ground".
} nav_point;
STATE_END

/// An edge of the walkable ground. Walkable ground is where flat_cross(to - from, point - from) is positive.
typedef struct nav_wall {
    vec3 from, to;
} nav_wall;

typedef struct nav_path {
    foe_path_status status;
    float length;   ///< Of the whole path, even if its corners did not all fit.
    nav_point end;  ///< Where the whole path ends.
    uint32_t count; ///< Corners written. The start is left out; the last is `end` unless `is_cut_short`.
    bool is_cut_short;
} nav_path;

typedef struct navigator navigator;

typedef struct navigator_methods {
    /// The walkable point nearest to `point`, in three dimensions. False if none is within `reach`.
    bool (*nearest)(const navigator* self, vec3 point, float reach, nav_point* found);

    /// Whether one can be walked to from the other. It does not search.
    bool (*reachable)(const navigator* self, nav_point from, nav_point to);

    /// Walks from `from` towards the x and z of `to`, sliding along any wall that it meets, and following the height
    /// of the ground. It never leaves the ground or crosses a wall, however long the move.
    nav_point (*slide)(const navigator* self, nav_point from, vec3 to);

    /// Walks a straight line from `from` towards the x and z of `to`, and stops at the first wall. True if it got all
    /// the way; the caller compares heights if floors matter. Grazing a wall or a corner does not stop it, so it is
    /// true from each corner of a path to the next. `reached` may be null.
    bool (*walk)(const navigator* self, nav_point from, vec3 to, nav_point* reached);

    /// Up to `capacity` of the nearest walls within `radius` that can be walked to, nearest first.
    uint32_t (*walls)(const navigator* self, nav_point from, float radius, nav_wall* walls, uint32_t capacity);

    /// What find_path is expected to cost, in polygons searched. At least 1, and far cheaper than the search.
    uint32_t (*path_cost)(const navigator* self, nav_point from, vec3 goal);

    /// The way from `from` to the walkable point nearest to `goal`. It is partial if that is out of NAV_REACH or not
    /// reachable, and then ends at the reachable point nearest to `goal`. A search is always finished.
    /// `scratch` holds `scratch_size` bytes, aligned to 16; it was zeroed once, and since then used only here.
    nav_path (*find_path)(const navigator* self, void* scratch, nav_point from, vec3 goal, nav_point* corners,
                          uint32_t capacity);
} navigator_methods;

struct navigator {
    const navigator_methods* methods;
    const void* data;
    size_t scratch_size;
};
