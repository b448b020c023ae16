#include "promises.h"
#include "testing.h"

#include <string.h>

static foe_navmesh_def navmesh_of(const vec3* vertices, int vertex_count, const uint32_t* corner_counts,
                                  int polygon_count)
{
    static uint32_t in_order[4096];
    for (uint32_t i = 0; i < (uint32_t)vertex_count; i++) in_order[i] = i;
    foe_navmesh_def navmesh;
    foe_navmesh_def_init(&navmesh, sizeof navmesh);
    navmesh.vertices = vertices;
    navmesh.indices = in_order;
    navmesh.corner_counts = corner_counts;
    navmesh.vertex_count = navmesh.index_count = vertex_count;
    navmesh.polygon_count = polygon_count;
    return navmesh;
}

static scene* scene_of_navmesh(foe_navmesh_def navmesh)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_error error;
    const foe_navmesh_def* navmeshes[] = {&navmesh};
    if (foe_level_from_polygons(&def, NULL, navmeshes, 1, &level, &error) != FOE_OK) fail_msg("%s", error.message);
    return scene_of(level, 0.4F);
}

TEST(an_edge_joins_all_that_run_along_it_within_a_step)
{
    static const vec3 corners[] = {
        {0, 0, 0},    {4, 0, 0},    {4, 0, 9},    {0, 0, 9}, // A long side at x = 4,
        {4, 0, 1},    {4, 0, 3},    {8, 0, 2},               // met by one that is wound the other way,
        {4, 0.5F, 3}, {8, 0.5F, 4}, {4, 0.5F, 5},            // one a step up,
        {4, 0.6F, 6}, {8, 0.6F, 7}, {4, 0.6F, 8},            // one too high,
        {4, 0, 0},    {4, 0, 4},    {4, 0, 9},               // and one with no area.
    };
    scene* ground = scene_of_navmesh(navmesh_of(corners, 16, (uint32_t[]){4, 3, 3, 3, 3}, 5));
    assert_int_equal(path_between(ground, (vec3){7, 0, 2}, (vec3){7, 0.5F, 4}).status, FOE_PATH_COMPLETE);
    assert_int_equal(path_between(ground, (vec3){1, 0, 7}, (vec3){7, 0.6F, 7}).status, FOE_PATH_PARTIAL);
    assert_false(
        ground->ground->methods->walk(ground->ground, stand_at(ground, (vec3){1, 0, 0.5F}), (vec3){5, 0, 0.5F}, NULL));
    scene_free(ground);
}

TEST(height_follows_the_detail)
{
    static const vec3 corners[] = {{0, 0, 0}, {8, 0, 0}, {8, 0, 8}, {0, 0, 8}, {4, 2, 4}};
    foe_navmesh_def navmesh = navmesh_of(corners, 4, (uint32_t[]){4}, 1);
    navmesh.detail = (foe_triangles){corners, (uint32_t[]){0, 1, 4, 1, 2, 4, 4, 3, 2, 3, 0, 4}, 5, 4};
    navmesh.detail_counts = (uint32_t[]){4};
    scene* hill = scene_of_navmesh(navmesh);
    nav_point at = stand_at(hill, (vec3){0, 0, 4});
    for (int step = 1; step <= 16; step++) {
        at = hill->ground->methods->slide(hill->ground, at, (vec3){(float)step / 2, 0, 4});
        assert_near(at.at.y, 2 - fabsf(at.at.x - 4) / 2, 1e-5);
    }
    assert_near(stand_at(hill, (vec3){1.5F, 2, 4}).at.x, 2, 1e-5);
    scene_free(hill);
}

TEST(a_path_up_a_spiral_goes_round_every_turn)
{
    enum { STEPS = 36 };
    vec3 corners[4 * STEPS];
    for (int i = 0; i < 4 * STEPS; i++) {
        int spoke = i / 4 + (i % 4 >= 2);
        float radius = i % 4 == 0 || i % 4 == 3 ? 1 : 4;
        corners[i] = flat_rotate((vec3){radius, 0, 0}, foe_rotation((float)(spoke % 12) * (PI / 6)));
        corners[i].y = (float)spoke / 4;
    }
    uint32_t counts[STEPS];
    for (int i = 0; i < STEPS; i++) counts[i] = 4;
    scene* tower = scene_of_navmesh(navmesh_of(corners, 4 * STEPS, counts, STEPS));
    assert_int_equal(path_between(tower, (vec3){1, 0, 0}, (vec3){1, 9, 0}).count, STEPS);

    uint32_t drawn = 0;
    check_paths(tower, (random_stream){1, &drawn}, 3000);
    scene_free(tower);
}

/// Squares with holes among them, some cut in four so that their corners lie along their neighbours' edges, all turned
/// off the axes so that no three points are exactly in line.
static scene* random_tiles(vec3 origin, random_stream dice)
{
    enum { ACROSS = 14 };
    static vec3 corners[16 * ACROSS * ACROSS];
    static uint32_t counts[4 * ACROSS * ACROSS];
    rotation turn = foe_rotation(random_between(dice, 0, 7));
    int count = 0;
    for (int tile = 0; tile < ACROSS * ACROSS; tile++) {
        int side = 1 + (int)random_below(dice, 2);
        for (int part = 0; part < 4; part += side * side) {
            if (random_chance(dice, 0.2F)) continue;
            for (int i = 0; i < 4; i++) {
                int x = tile % ACROSS * 2 + part % 2 + (i == 1 || i == 2) * side;
                int z = tile / ACROSS * 2 + part / 2 + (i >= 2) * side;
                corners[4 * count + i] = vec3_add(origin, flat_rotate((vec3){(float)x, 0, (float)z}, turn));
            }
            counts[count++] = 4;
        }
    }
    return scene_of_navmesh(navmesh_of(corners, 4 * count, counts, count));
}

enum { SEEDS = 40 };

TEST(every_promise_holds_on_turned_tiles_near_the_origin_and_far_from_it)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint32_t drawn = 0;
        random_stream dice = {seed, &drawn};
        scene* tiles = random_tiles(seed % 2 ? (vec3){5000, 0, -5000} : (vec3){0}, dice);
        check_paths(tiles, dice, 500);
        check_moves(tiles, dice, 100);
        check_round_trip(tiles, 0.4F, dice, 20);
        scene_free(tiles);
    }
}

static void assert_refused(foe_navmesh_def navmesh, const char* words)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_error error;
    const foe_navmesh_def* navmeshes[] = {&navmesh};
    assert_int_not_equal(foe_level_from_polygons(&def, NULL, navmeshes, 1, &level, &error), FOE_OK);
    if (!strstr(error.message, words)) fail_msg("%s", error.message);
}

// Unity gives a navmesh as loose triangles, and Godot winds them the other way.
TEST(an_export_of_loose_flipped_and_empty_triangles_has_the_ways_of_its_source)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        uint32_t drawn = 0;
        random_stream dice = {seed, &drawn};
        scene* source = random_map_scene(STOCK_BODY, 16, 0.25F, dice);
        static vec3 corners[4096];
        int count = 0;
        assert_in_range(source->walkable.triangle_count, 1, 4096 / 6);
        for (int i = 0; i < 3 * source->walkable.triangle_count; i += 3) {
            bool is_flipped = random_chance(dice, 0.5F);
            for (int c = 0; c < 3; c++)
                corners[count++] = source->walkable.vertices[source->walkable.indices[i + (is_flipped ? 2 - c : c)]];
            for (int c = 0; c < 3; c++, count++) corners[count] = corners[count - 2];
        }
        scene* exported = scene_of_navmesh(navmesh_of(corners, count, NULL, count / 3));
        float lengths[2] = {0};
        for (int i = 0; i < 100; i++) {
            vec3 from = random_stand(source, dice).at;
            vec3 to = random_stand(source, dice).at;
            nav_path paths[] = {path_between(source, from, to), path_between(exported, from, to)};
            assert_int_equal(paths[0].status, paths[1].status);
            for (int side = 0; side < 2 && paths[0].status == FOE_PATH_COMPLETE; side++)
                lengths[side] += paths[side].length;
        }
        assert_near(lengths[1] / lengths[0], 1, 0.01);
        scene_free(source);
        scene_free(exported);
    }
}

TEST(bad_polygons_are_refused_with_the_cause)
{
    static const vec3 dart[] = {{0, 0, 0}, {4, 0, 0}, {1, 0, 1}, {0, 0, 4}, {NAN, 0, 0}};
    static const vec3 upright[] = {{0, 0, 0}, {4, 0, 0}, {0, 4, 0}};
    assert_refused(navmesh_of(dart, 4, (uint32_t[]){4}, 1), "polygon 0 of the navmesh is not convex");
    assert_refused(navmesh_of(dart, 5, (uint32_t[]){5}, 1), "vertex 4 of the navmesh");
    assert_refused(navmesh_of(dart, 4, (uint32_t[]){2, 2}, 2), "from 3 to");
    assert_refused(navmesh_of(dart, 4, NULL, 2), "do not add up");
    assert_refused(navmesh_of(upright, 3, NULL, 1), "is Y up?");
    static const vec3 ramp_with_z_up[] = {{0, 0, 0}, {4, 0, 0}, {0, 9, 1}};
    assert_refused(navmesh_of(ramp_with_z_up, 3, NULL, 1), "lies on its side");
    static const vec3 line[] = {{0, 0, 0}, {4, 0, 0}, {9, 0, 0}};
    assert_refused(navmesh_of(line, 3, NULL, 1), "no polygon with any area");
    assert_refused((foe_navmesh_def){0}, "not initialised");

    foe_navmesh_def navmesh = navmesh_of(dart, 3, NULL, 1);
    navmesh.vertex_count = 2;
    assert_refused(navmesh, "index 2 of the navmesh is 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_joins_all_that_run_along_it_within_a_step),
        cmocka_unit_test(height_follows_the_detail),
        cmocka_unit_test(a_path_up_a_spiral_goes_round_every_turn),
        cmocka_unit_test(every_promise_holds_on_turned_tiles_near_the_origin_and_far_from_it),
        cmocka_unit_test(an_export_of_loose_flipped_and_empty_triangles_has_the_ways_of_its_source),
        cmocka_unit_test(bad_polygons_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
