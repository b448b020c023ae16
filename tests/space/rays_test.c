#include "scenes.h"
#include "testing.h"

enum { SOUP_TRIANGLES = 600, SIDE = 12 };

static foe_level* level_of(const vec3* vertices, int vertex_count, const uint32_t* indices, int triangle_count)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_triangles solid = {vertices, indices, vertex_count, triangle_count};
    assert_int_equal(foe_level_from_polygons(&def, &solid, NULL, 0, &level, NULL), FOE_OK);
    return level;
}

static vec3 random_near(random_stream dice, vec3 centre, float range)
{
    centre.x += random_between(dice, -range, range);
    centre.y += random_between(dice, -range, range);
    centre.z += random_between(dice, -range, range);
    return centre;
}

/// Six times the signed volume.
static double volume(vec3 apex, vec3 a, vec3 b, vec3 c)
{
    double m[3][3];
    const vec3 rows[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        m[i][0] = (double)rows[i].x - (double)apex.x;
        m[i][1] = (double)rows[i].y - (double)apex.y;
        m[i][2] = (double)rows[i].z - (double)apex.z;
    }
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
           m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}

static double first_hit_by_brute_force(const vec3* corners, vec3 from, vec3 to)
{
    double first = 1;
    for (const vec3* at = corners; at < corners + 3 * (size_t)SOUP_TRIANGLES; at += 3) {
        double before = volume(from, at[0], at[1], at[2]);
        double after = volume(to, at[0], at[1], at[2]);
        if (before * after >= 0) continue;
        int turns = 0;
        for (int i = 0; i < 3; i++) turns += volume(from, to, at[i], at[(i + 1) % 3]) > 0;
        if (turns % 3 == 0) first = fmin(first, before / (before - after));
    }
    return first;
}

TEST(rays_agree_with_brute_force)
{
    uint32_t drawn = 0;
    random_stream dice = {3, &drawn};
    vec3 corners[3 * SOUP_TRIANGLES];
    uint32_t indices[3 * SOUP_TRIANGLES];
    for (uint32_t i = 0; i < 3 * SOUP_TRIANGLES; i++) {
        corners[i] = i % 3 ? random_near(dice, corners[i - 1], 4) : random_near(dice, (vec3){0}, 20);
        if (i % 90 == 2) corners[i] = corners[i - 1];
        indices[i] = i;
    }
    foe_level* level = level_of(corners, 3 * SOUP_TRIANGLES, indices, SOUP_TRIANGLES);
    int hits = 0;
    for (int i = 0; i < 5000; i++) {
        vec3 from = random_near(dice, (vec3){0}, 25);
        vec3 to = random_near(dice, (vec3){0}, 25);
        if (i % 3 == 0) to.y = from.y;
        if (i % 5 == 0) to.x = from.x;
        double expected = first_hit_by_brute_force(corners, from, to);
        assert_near(foe_level_cast_ray(level, from, to), expected, 1e-4);
        assert_int_equal(foe_level_blocks(level, from, to), expected < 1);
        hits += expected < 1;
    }
    assert_in_range(hits, 1000, 4000);
    foe_level_release(level);
}

static void shoot_at_seams(vec3 origin, random_stream dice)
{
    vec3 vertices[SIDE * SIDE];
    uint32_t indices[6 * SIDE * SIDE];
    size_t count = 0;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t row = i / SIDE;
        vec3 place = {(float)(i % SIDE), (float)row, 0.3F * (float)row};
        vertices[i] = random_near(dice, vec3_add(origin, place), 0.05F);
        if (row == 0 || i % SIDE == 0) continue;
        const uint32_t square[6] = {i, i - 1, i - SIDE, i - 1, i - SIDE, i - SIDE - 1};
        for (int corner = 0; corner < 6; corner++) indices[count++] = square[corner];
    }
    foe_level* wall = level_of(vertices, SIDE * SIDE, indices, (int)count / 3);
    for (int i = 0; i < 50000; i++) {
        uint32_t vertex = SIDE * (2 + random_below(dice, SIDE - 4));
        vertex += 2 + random_below(dice, SIDE - 4);
        vec3 target = vec3_lerp(vertices[vertex], vertices[vertex + 1], i % 2 ? random_unit(dice) : 0);
        vec3 way = random_near(dice, (vec3){0, 0, i % 4 < 2 ? 9 : -9}, 3);
        assert_true(foe_level_blocks(wall, vec3_sub(target, way), vec3_add(target, way)));
        assert_near(foe_level_cast_ray(wall, vec3_sub(target, way), vec3_add(target, way)), 0.5, 1e-3);
    }
    foe_level_release(wall);
}

TEST(no_ray_slips_through_the_edges_and_vertices_of_a_wall)
{
    uint32_t drawn = 0;
    shoot_at_seams((vec3){-6, -6, 0}, (random_stream){1, &drawn});
    shoot_at_seams((vec3){5000, 0, 5000}, (random_stream){2, &drawn});
}

TEST(a_shot_that_stops_exactly_at_a_wall_hits_it_on_its_next_step)
{
    scene* room = scene_of_boxes(STOCK_BODY, 20, 20, &(foe_box){{10, 0, 0}, {15, 3, 20}}, 1);
    assert_near(foe_level_cast_ray(room->level, (vec3){9, 1, 5}, (vec3){10, 1, 5.3F}), 1, 0);
    assert_near(foe_level_cast_ray(room->level, (vec3){10, 1, 5.3F}, (vec3){11, 1, 5.6F}), 0, 0);
    assert_false(foe_level_blocks(room->level, (vec3){1, 0, 1}, (vec3){8, 0, 7}));
    assert_false(foe_level_blocks(room->level, (vec3){10, 1, 5}, (vec3){10, 1, 5}));
    scene_free(room);
}

TEST(triangles_of_wildly_different_sizes_do_not_make_the_tree_too_deep)
{
    vec3 corners[3 * SOUP_TRIANGLES];
    uint32_t indices[3 * SOUP_TRIANGLES];
    float size = 9e5F;
    for (uint32_t i = 0; i < 3 * SOUP_TRIANGLES; i++) {
        if (i % 30 == 0) size /= 2;
        corners[i] = (vec3){size, i % 3 == 1 ? size : 0, i % 3 == 2 ? size : 0};
        indices[i] = i;
    }
    foe_level* level = level_of(corners, 3 * SOUP_TRIANGLES, indices, SOUP_TRIANGLES);
    assert_near(foe_level_cast_ray(level, (vec3){9e5F, 1e-9F, 1e-9F}, (vec3){0, 1e-9F, 1e-9F}), 0.5, 1e-6);
    assert_near(foe_level_cast_ray(level, (vec3){-1, -1e-9F, -1e-9F}, (vec3){9e5F, -1e-3F, -1e-3F}), 1, 0);
    foe_level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_agree_with_brute_force),
        cmocka_unit_test(no_ray_slips_through_the_edges_and_vertices_of_a_wall),
        cmocka_unit_test(a_shot_that_stops_exactly_at_a_wall_hits_it_on_its_next_step),
        cmocka_unit_test(triangles_of_wildly_different_sizes_do_not_make_the_tree_too_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
