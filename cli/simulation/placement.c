// Actors with an exact place take it first. Each of the others draws points within its spread, and takes the first
// that is clear of everyone and in the same room as `at`, or else the best that it drew.
#include "simulation/placement.h"

#include "levels/footing.h"
#include "levels/geometry.h"
#include "simulation/dice.h"

#include <stdlib.h>

enum { MOST_DRAWS = 200 };

/// Those placed so far, hashed by cell so that placing a horde is not quadratic.
typedef struct crowd {
    const scenario* scene;
    foe_vec3* positions;
    float cell_size; ///< No two bodies overlap from further apart.
    int* heads;      ///< For each bucket, its latest member plus one.
    int* earlier;    ///< For each member, the one before it in its bucket plus one.
    uint32_t bucket_count;
} crowd;

static int* bucket_at(const crowd* placed, foe_vec3 point, int across, int along)
{
    uint32_t column = (uint32_t)((int)floorf(point.x / placed->cell_size) + across);
    uint32_t row = (uint32_t)((int)floorf(point.z / placed->cell_size) + along);
    return &placed->heads[(column * 73856093U ^ row * 19349663U) % placed->bucket_count];
}

static void add_member(crowd* placed, int member, foe_vec3 position)
{
    int* head = bucket_at(placed, position, 0, 0);
    placed->positions[member] = position;
    placed->earlier[member] = *head;
    *head = member + 1;
}

/// How deeply a body at `point` would sink into its worst neighbour, or 0.
static float overlap_at(const crowd* placed, foe_vec3 point, float radius)
{
    float worst = 0;
    for (int cell = 0; cell < 9; cell++) {
        for (int link = *bucket_at(placed, point, cell % 3 - 1, cell / 3 - 1); link; link = placed->earlier[link - 1]) {
            float reach = radius + cast_type(&placed->scene->cast, link - 1)->radius;
            float depth = reach - distance_between(point, placed->positions[link - 1]);
            if (depth > worst) worst = depth;
        }
    }
    return worst;
}

static float spread_of(const cast_entry* entry)
{
    if (entry->settings->has_spread) return entry->settings->spread;
    return entry->members.count > 1 ? 2 * entry->type.radius * sqrtf((float)entry->members.count) : 0;
}

/// Moves `point` onto ground that can be walked to from `centre`, if there is any close by.
static bool settle(const foe_level* level, float radius, foe_vec3 centre, foe_vec3* point)
{
    if (!level) return true;
    foe_vec3 drawn = *point;
    float climb = 1 + flat_distance_between(centre, drawn);
    // A draw that lands in a wall is dropped. Moving it out would line the group up along the walls.
    return foe_level_nearest(level, radius, drawn, climb, point) == FOE_OK &&
           flat_distance_between(drawn, *point) <= radius + 0.1F && foe_level_reachable(level, radius, centre, *point);
}

/// A line at knee height is stopped by walls, and by the floor between two storeys.
static bool is_same_room(const foe_level* level, foe_vec3 a, foe_vec3 b)
{
    if (!level) return true;
    return fabsf(a.y - b.y) <= 1 && foe_level_cast_ray(level, at_height(a, a.y + 0.6F), at_height(b, b.y + 0.6F)) >= 1;
}

static foe_vec3 draw_place(const crowd* placed, const cast_entry* entry, foe_vec3 centre, dice* rolls)
{
    const foe_level* level = placed->scene->level;
    float spread = spread_of(entry);
    foe_vec3 best = centre;
    float best_cost = INFINITY;
    for (int draw = 0; draw < MOST_DRAWS && best_cost > 0; draw++) {
        foe_vec3 point = dice_point_near(rolls, centre, spread);
        if (!settle(level, entry->type.radius, centre, &point)) continue;
        if (distance_between(point, entry->settings->at) > spread) continue;

        float overlap = overlap_at(placed, point, entry->type.radius);
        float cost = overlap > 0 ? 2 + overlap : 0;
        if (cost < best_cost && !is_same_room(level, centre, point)) cost += 1;
        if (cost < best_cost) {
            best = point;
            best_cost = cost;
        }
    }
    return best;
}

static void place_entry(crowd* placed, const cast_entry* entry, uint64_t seed)
{
    foe_vec3 centre = nearest_ground(placed->scene->level, entry->type.radius, entry->settings->at);
    for (int member = entry->members.first; member < entry->members.first + entry->members.count; member++) {
        dice rolls = dice_for(seed, cast_name_of(&placed->scene->cast, member), DICE_PLACEMENT);
        add_member(placed, member, spread_of(entry) > 0 ? draw_place(placed, entry, centre, &rolls) : centre);
    }
}

foe_vec3* place_cast(const scenario* scene, uint64_t seed)
{
    const cast_list* cast = &scene->cast;
    crowd placed = {.scene = scene, .cell_size = 1, .bucket_count = 2 * (uint32_t)cast->members.count + 1};
    placed.positions = ALLOCATE(foe_vec3, cast->members.count);
    placed.heads = ALLOCATE(int, placed.bucket_count);
    placed.earlier = ALLOCATE(int, cast->members.count);
    for (int i = 0; i < cast->entry_count; i++) {
        if (2 * cast->entries[i].type.radius > placed.cell_size) placed.cell_size = 2 * cast->entries[i].type.radius;
    }

    for (int i = 0; i < cast->entry_count; i++) {
        if (spread_of(&cast->entries[i]) == 0) place_entry(&placed, &cast->entries[i], seed);
    }
    for (int i = 0; i < cast->entry_count; i++) {
        if (spread_of(&cast->entries[i]) > 0) place_entry(&placed, &cast->entries[i], seed);
    }
    free(placed.heads);
    free(placed.earlier);
    return placed.positions;
}
