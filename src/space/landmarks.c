// Choosing landmarks. One proves most about paths that head towards or away from it, so they belong at the far ends of
// an island: each is put as far as it can be from those before it.
#include "space/search.h"

/// On an island with fewer portals, any search is short. Its bearings stay at zero, which proves nothing.
enum { FEWEST_PORTALS = 48 };

typedef struct island_survey {
    uint32_t portal_count;
    uint32_t farthest_portal;
    float distance;
} island_survey;

/// Finds, on each island, the portal that is farthest from the first `count` landmarks.
static void find_farthest(const navmesh* mesh, island_survey* islands, uint32_t count)
{
    for (uint32_t island = 0; island < mesh->island_count; island++) islands[island].distance = -1;
    for (uint32_t portal = 0; portal < mesh->portal_count; portal++) {
        island_survey* island = &islands[mesh->places[mesh->portals[portal].polygons[0]].island];
        float distance = FLT_MAX;
        for (uint32_t i = 0; i < count; i++) distance = min_float(distance, mesh->bearings[portal].distances[i][0]);
        if (distance <= island->distance) continue;
        island->distance = distance;
        island->farthest_portal = portal;
    }
}

static void place_landmark(navmesh* mesh, void* scratch, const island_survey* islands, uint32_t landmark)
{
    for (const island_survey* island = islands; island < islands + mesh->island_count; island++) {
        if (island->portal_count < FEWEST_PORTALS) continue;
        const nav_portal* portal = &mesh->portals[island->farthest_portal];
        nav_point at = ground_point(mesh, portal->polygons[0], (vec3){portal->x[0], 0, portal->z[0]});
        foe_search_bearings(mesh, scratch, at, landmark);
    }
}

bool foe_navmesh_place_landmarks(navmesh* mesh)
{
    arena memory = {.allocator = mesh->memory.allocator};
    mesh->bearings = foe_arena_allocate(&mesh->memory, mesh->portal_count, sizeof(nav_bearings));
    island_survey* islands = foe_arena_allocate(&memory, mesh->island_count, sizeof *islands);
    void* scratch = foe_arena_allocate(&memory, foe_search_scratch_size(mesh, 0), 1);
    bool has_memory = mesh->bearings && islands && scratch;
    if (has_memory) {
        for (uint32_t portal = 0; portal < mesh->portal_count; portal++) {
            islands[mesh->places[mesh->portals[portal].polygons[0]].island].portal_count++;
        }
        // The first landmark goes anywhere, and is then moved to the end that is farthest from there.
        find_farthest(mesh, islands, 0);
        place_landmark(mesh, scratch, islands, 0);
        for (uint32_t landmark = 0; landmark < LANDMARKS; landmark++) {
            find_farthest(mesh, islands, landmark > 0 ? landmark : 1);
            place_landmark(mesh, scratch, islands, landmark);
        }
    }
    foe_arena_free(&memory);
    return has_memory;
}
