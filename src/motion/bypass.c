// Steering never turns much past a right angle, so it cannot back out of the notch between a body and a wall, or
// between two bodies. This is a small search over points set round the nearest of those who stand still.
#include "motion/bypass.h"

#include "sense/quarry.h"

enum { MOST_STANDING = 8, RING_POINTS = 6, MOST_POINTS = 1 + MOST_STANDING * RING_POINTS };

#define SEARCH_RADIUS 4.0F
#define STANDING_SPEED 0.3F
#define CLEARANCE 0.12F
#define REACHED 0.2F

/// Contact slides a mover round a body that it grazes, unless there is a wall on its other side. So the way to a point
/// of a ring may graze, and the way straight to the corner, on which it has just stalled, may not.
#define GRAZE 0.06F
#define ROUNDING 1e-3F

/// The sides of a hexagon clear a circle of radius 1 if its corners are this far out.
#define RING_SCALE 1.1547F

typedef struct obstacle {
    vec3 centre;
    float radius; ///< With the mover's own added.
} obstacle;

typedef struct waypoint {
    nav_point place; ///< Its polygon is zero until it is reached.
    float cost;
    uint8_t previous;
    bool is_closed;
} waypoint;

typedef struct bypass_search {
    const navigator* ways;
    obstacle obstacles[MOST_STANDING];
    waypoint points[MOST_POINTS];
    uint32_t obstacle_count, point_count;
} bypass_search;

static void find_obstacles(const motion* self, uint32_t slot, bypass_search* search)
{
    const actors* cast = self->actors;
    const body* own = &cast->bodies[slot];
    foe_actor target = self->movers[slot].is_closing_in ? self->senses->perceptions[slot].target : 0;
    ranked nearest[MOST_STANDING];
    neighbour_search near = foe_neighbours_near(&cast->crowd, own->position, SEARCH_RADIUS, 0);
    for (const neighbour* other = neighbours_next(&near); other; other = neighbours_next(&near)) {
        const body* standing = &cast->bodies[other->slot];
        bool is_solid = !(standing->flags & BODY_SENSOR) && (standing->flags & BODY_FIRM || !(own->flags & BODY_FIRM));
        if (other->slot == slot || actor_id(cast, other->slot) == target || !is_solid) continue;
        if (flat_length(standing->velocity) > STANDING_SPEED ||
            fabsf(standing->position.y - own->position.y) > actor_size(cast, slot)->height)
            continue;
        ranked_keep_best(nearest, &search->obstacle_count, MOST_STANDING,
                         (ranked){flat_distance(own->position, standing->position), other->slot});
    }
    for (uint32_t i = 0; i < search->obstacle_count; i++) {
        float touching = actor_size(cast, slot)->radius + actor_size(cast, nearest[i].slot)->radius;
        search->obstacles[i] = (obstacle){cast->bodies[nearest[i].slot].position, touching};
    }
}

/// A line that starts against a body may cut into it by `graze`.
static bool is_clear(const bypass_search* search, vec3 from, vec3 to, float graze)
{
    vec3 line = vec3_sub(to, from);
    for (const obstacle* each = search->obstacles; each < search->obstacles + search->obstacle_count; each++) {
        float along = flat_dot(vec3_sub(each->centre, from), line) / max_float(flat_dot(line, line), 1e-9F);
        float least = min_float(each->radius, flat_distance(from, each->centre) - graze);
        if (flat_distance(vec3_along(from, line, clamp(along, 0, 1)), each->centre) < least) return false;
    }
    return true;
}

static void place_points(bypass_search* search, nav_point start)
{
    static const rotation ring[RING_POINTS] = {{1, 0},  {0.5F, 0.8660254F},   {-0.5F, 0.8660254F},
                                               {-1, 0}, {-0.5F, -0.8660254F}, {0.5F, -0.8660254F}};
    search->points[search->point_count++] = (waypoint){.place = start};
    for (const obstacle* each = search->obstacles; each < search->obstacles + search->obstacle_count; each++) {
        vec3 spoke = vec3_scale(flat_direction(each->centre, start.at, (vec3){1, 0, 0}),
                                (each->radius + CLEARANCE) * RING_SCALE);
        for (int i = 0; i < RING_POINTS; i++) {
            search->points[search->point_count++] =
                (waypoint){{vec3_add(each->centre, flat_rotate(spoke, ring[i])), 0}, .cost = FLT_MAX};
        }
    }
}

static void expand(bypass_search* search, uint32_t index)
{
    waypoint* from = &search->points[index];
    from->is_closed = true;
    for (waypoint* to = search->points; to < search->points + search->point_count; to++) {
        float cost = from->cost + flat_distance(from->place.at, to->place.at);
        nav_point reached;
        if (to->is_closed || cost >= to->cost || !is_clear(search, from->place.at, to->place.at, GRAZE) ||
            !search->ways->methods->walk(search->ways, from->place, to->place.at, &reached))
            continue;
        *to = (waypoint){reached, cost, (uint8_t)index, false};
    }
}

static uint32_t most_promising(const bypass_search* search, vec3 goal)
{
    uint32_t best = NO_SLOT;
    float least = FLT_MAX;
    for (uint32_t i = 0; i < search->point_count; i++) {
        const waypoint* each = &search->points[i];
        if (each->is_closed || each->cost == FLT_MAX) continue;
        float estimate = each->cost + flat_distance(each->place.at, goal);
        if (estimate < least) best = i;
        least = min_float(least, estimate);
    }
    return best;
}

static bool leads_to(const bypass_search* search, nav_point from, vec3 corner, float within)
{
    float distance = flat_distance(from.at, corner);
    vec3 near_enough = distance > within ? vec3_lerp(corner, from.at, within / distance) : from.at;
    return is_clear(search, from.at, near_enough, ROUNDING) &&
           search->ways->methods->walk(search->ways, from, corner, NULL);
}

/// Steering would never let it get there.
static bool is_taken(const bypass_search* search, vec3 corner)
{
    for (const obstacle* each = search->obstacles; each < search->obstacles + search->obstacle_count; each++) {
        if (flat_distance(corner, each->centre) < each->radius + CLEARANCE) return true;
    }
    return false;
}

/// If the way is too long to hold, its start is kept.
static void adopt(const motion* self, uint32_t slot, const bypass_search* search, uint32_t last)
{
    uint8_t trail[MOST_POINTS];
    uint32_t length = 0;
    for (uint32_t index = last; index != 0; index = search->points[index].previous) trail[length++] = (uint8_t)index;
    bypass* way = sparse_find(self->bypasses, slot);
    if (!way) return;
    uint32_t kept = length < BYPASS_POINTS ? length : BYPASS_POINTS;
    for (uint32_t i = 0; i < kept; i++) way->points[i] = search->points[trail[length - kept + i]].place.at;
    self->movers[slot].bypass_left = (uint8_t)kept;
}

void foe_bypass_seek(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    bypass_search search;
    search.ways = self->actors->navigators[slot];
    search.obstacle_count = search.point_count = 0;
    find_obstacles(self, slot, &search);
    if (search.obstacle_count == 0) return;
    place_points(&search, self->actors->bodies[slot].ground);

    // The corner after its own will do as well; and if its own is the very spot that is taken, only that will.
    const nav_point* corners = motion_corners(self, slot);
    uint32_t last = moving->corner_count - 1U;
    uint32_t after = moving->corner < last ? moving->corner + 1U : last;
    uint32_t first = is_taken(&search, corners[moving->corner].at) ? after : moving->corner;
    for (uint32_t index = 0; index != NO_SLOT; index = most_promising(&search, corners[after].at)) {
        for (uint32_t corner = first; corner <= after; corner++) {
            if (!leads_to(&search, search.points[index].place, corners[corner].at, corner == last ? moving->within : 0))
                continue;
            adopt(self, slot, &search, index);
            return;
        }
        expand(&search, index);
    }
}

bool foe_bypass_next(const motion* self, uint32_t slot, vec3* point)
{
    const body* own = &self->actors->bodies[slot];
    float near_enough = max_float(REACHED, flat_length(own->velocity) * self->actors->clocks[slot].step);
    for (uint8_t* left = &self->movers[slot].bypass_left; *left > 0; --*left) {
        *point = motion_bypass(self, slot)->points[*left - 1];
        if (flat_distance(own->position, *point) > near_enough) return true;
    }
    return false;
}
