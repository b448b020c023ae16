// The one interface through which motion and tactics find their way, whatever is behind it.
// Any stage may call it. That of a navmesh is pure. A provider's asks the game, so it is not for calls that only read.
#pragma once

#include "base/maths.h"
#include "base/state.h"

#include <foeman/level.h>

/// How far a start, a goal or a spawn point may be from walkable ground.
#define NAV_REACH 2.0F

/// Metres from a corner at which a body starts to look past it.
#define CORNER_SIGHT 1.5F

/// Metres of height within which a walk has ended on the floor that was meant.
#define FLOOR_GAP 0.75F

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
    /// The first link that it takes, or null. Its corners go no further than the start of that.
    const struct nav_hop* hop;
} nav_path;

/// What a run of requests for much the same goal keep between them, so that one search can serve them all.
/// Zero it, and set `waiting`, before the first. They must use the same scratch, one after another.
typedef struct nav_sharing {
    uint32_t waiting; ///< How many requests are left, this one included.
    uint32_t root, node_count, heap_count;
} nav_sharing;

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

    /// Whether a body that is heading for a corner of its path may head for the next instead.
    bool (*may_skip)(const navigator* self, nav_point from, vec3 corner, vec3 next);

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
    const struct nav_marks* marks; ///< What a world's overlay makes of a navmesh, or null.

    // These differ for each asker, who sets them in a copy.
    uint32_t keys;        ///< A bit for each tag that links need and that it has.
    nav_sharing* sharing; ///< Optional.

    // Only a provider is told these.
    foe_actor asker;
    foe_body_size body;
};
