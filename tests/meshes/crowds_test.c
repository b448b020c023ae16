// A hundred walkers, between random places, on each large island of each real mesh.
#include "meshes/meshes.h"
#include "world/throng.h"

#include <stdlib.h>

enum { WALKERS = 100, MOST_ISLANDS = 256, ISLAND_SAMPLES = 2000 };

#define SPACING 2.0F
#define LARGE_ISLAND 700 // Square metres. Places at random fill about 600 before there are a hundred.

/// A point on each island that has room for the crowd. Returns how many there are.
static int find_large_islands(const real_mesh* mesh, foe_vec3* islands)
{
    int samples[MOST_ISLANDS] = {0};
    int count = 0;
    uint64_t dice = 0;
    for (int i = 0; i < ISLAND_SAMPLES && count < MOST_ISLANDS; i++) {
        foe_vec3 point = random_ground(mesh, &dice);
        int island = 0;
        while (island < count && !foe_level_reachable(mesh->level, STOCK_RADIUS, islands[island], point)) island++;
        if (island == count) islands[count++] = point;
        samples[island]++;
    }
    int large = 0;
    for (int i = 0; i < count; i++) {
        double area = mesh->areas[mesh->walkable.triangle_count - 1] * samples[i] / ISLAND_SAMPLES;
        if (area >= LARGE_ISLAND) islands[large++] = islands[i];
    }
    return large;
}

static void pick_places(const real_mesh* mesh, foe_vec3 island, uint64_t* dice, foe_vec3* places)
{
    for (int count = 0; count < WALKERS;) {
        foe_vec3 place = random_ground(mesh, dice);
        bool is_free = foe_level_reachable(mesh->level, STOCK_RADIUS, island, place);
        for (const foe_vec3* other = places; is_free && other < places + count; other++)
            is_free = hypotf(hypotf(other->x - place.x, other->z - place.z), other->y - place.y) >= SPACING;
        if (is_free) places[count++] = place;
    }
}

static void cross_island(const real_mesh* mesh, foe_vec3 island, uint64_t seed, tally* total)
{
    foe_vec3 starts[WALKERS];
    foe_vec3 goals[WALKERS];
    uint64_t dice = seed;
    pick_places(mesh, island, &dice, starts);
    pick_places(mesh, island, &dice, goals);
    throng crowd = {.scene = open_scene((scene_def){.level = mesh->level, .seed = seed})};
    for (int i = 0; i < WALKERS; i++) throng_send(&crowd, STOCK_WALKER, starts[i], goals[i]);
    throng_run(&crowd, 240, total);
    close_scene(&crowd.scene);
}

static void cross_mesh(const char* name, int large_islands)
{
    real_mesh mesh = open_mesh(name);
    foe_vec3 islands[MOST_ISLANDS] = {0};
    assert_int_equal(find_large_islands(&mesh, islands), large_islands);
    tally total = {0};
    for (seed_range seeds = seeds_to_try(3); seeds.first < seeds.end; seeds.first++) {
        for (int i = 0; i < large_islands; i++) cross_island(&mesh, islands[i], seeds.first, &total);
    }
    close_mesh(&mesh);
    assert_all_went_well(name, &total);
}

TEST(a_crowd_crosses_the_stairs_and_passages_of_a_dungeon)
{
    cross_mesh("dungeon.obj", 1);
}

TEST(a_crowd_crosses_floors_that_overlap)
{
    cross_mesh("nav_test.obj", 3);
}

TEST(a_crowd_crosses_hills_five_kilometres_out)
{
    if (IS_SANITIZED) skip();
    cross_mesh("undulating.obj", 1);
}

TEST(a_crowd_crosses_a_deathmatch_map_inside_and_out)
{
    if (IS_SANITIZED) skip();
    cross_mesh("zdm2.glb", 3);
}

int main(void)
{
    if (!getenv("FOEMAN_DATA")) return TESTS_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_crosses_the_stairs_and_passages_of_a_dungeon),
        cmocka_unit_test(a_crowd_crosses_floors_that_overlap),
        cmocka_unit_test(a_crowd_crosses_hills_five_kilometres_out),
        cmocka_unit_test(a_crowd_crosses_a_deathmatch_map_inside_and_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
