#include "base/memory.h"
#include "promises.h"
#include "space/geometry.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 40 };

static const foe_box partition = {{9, 0, 0}, {11, 3, 15}};

static void assert_at(vec3 point, float x, float y, float z)
{
    assert_near(point.x, x, 1e-4);
    assert_near(point.y, y, 1e-4);
    assert_near(point.z, z, 1e-4);
}

static nav_point slide(const scene* self, vec3 from, vec3 to)
{
    return self->ground->methods->slide(self->ground, stand_at(self, from), to);
}

static bool walk(const scene* self, vec3 from, vec3 to, nav_point* reached)
{
    return self->ground->methods->walk(self->ground, stand_at(self, from), to, reached);
}

TEST(a_walk_stops_at_the_first_wall)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    nav_point reached;
    assert_false(walk(room, (vec3){1, 0, 1}, (vec3){17, 0, 5}, &reached));
    assert_at(reached.at, 9, 0, 3);
    scene_free(room);
}

TEST(a_walk_may_graze_a_wall_or_a_corner)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    assert_true(walk(room, (vec3){9, 0, 0}, (vec3){9, 0, 20}, NULL));
    assert_true(walk(room, (vec3){1, 0, 15}, (vec3){19, 0, 15}, NULL));
    assert_true(walk(room, (vec3){6, 0, 12}, (vec3){12, 0, 18}, NULL));
    assert_false(walk(room, (vec3){6, 0, 11.98F}, (vec3){12, 0, 17.98F}, NULL));
    scene_free(room);
}

TEST(a_slide_keeps_the_part_of_the_move_that_is_along_the_wall)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    assert_at(slide(room, (vec3){8, 0, 1}, (vec3){15, 0, 12}).at, 9, 0, 12);
    assert_at(slide(room, (vec3){8, 0, 1}, (vec3){15, 0, -5}).at, 9, 0, 0);
    assert_at(slide(room, (vec3){9, 0, 14.9F}, (vec3){9.2F, 0, 15.1F}).at, 9.2F, 0, 15.1F);
    scene_free(room);
}

/// Walls are cut wherever polygons meet, and a body must not catch on the joins.
TEST(a_body_pressed_against_a_wall_never_snags)
{
    foe_box pillars[9];
    for (int i = 0; i < 9; i++) pillars[i] = (foe_box){{(float)(5 + 5 * i), 0, 2}, {(float)(6 + 5 * i), 3, 3}};
    scene* hall = scene_of_boxes(STOCK_BODY, 50, 10, pillars, 9);
    for (int pressure = 0; pressure < 40; pressure++) {
        nav_point at = stand_at(hall, (vec3){1, 0, 0});
        for (int step = 0; step < 380; step++) {
            vec3 move = {0.125F, 0, -1e-4F * (float)(pressure * pressure * pressure)};
            at = hall->ground->methods->slide(hall->ground, at, vec3_add(at.at, move));
        }
        assert_at(at.at, 48.5F, 0, 0.4F);
    }
    scene_free(hall);
}

TEST(walls_come_nearest_first_and_face_the_ground)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    nav_point at = stand_at(room, (vec3){8, 0, 2});
    nav_wall walls[8];
    assert_int_equal(room->ground->methods->walls(room->ground, at, 0.9F, walls, 8), 0);
    assert_int_equal(room->ground->methods->walls(room->ground, at, 3.5F, walls, 8), 2); // Not the far side, at 3 m.
    for (int i = 0; i < 2; i++) {
        assert_near(plan_gap_squared(walls[i].from, walls[i].to, at.at), (i + 1) * (i + 1), 1e-4);
        assert_true(flat_cross(vec3_sub(walls[i].to, walls[i].from), vec3_sub(at.at, walls[i].from)) > 0);
    }
    assert_int_equal(room->ground->methods->walls(room->ground, at, 50, walls, 1), 1);
    assert_near(walls[0].from.x, 9, 0);
    scene_free(room);
}

TEST(a_path_turns_only_at_the_corners_that_it_must)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    nav_path path = path_between(room, (vec3){6, 0, 11}, (vec3){14, 0, 11});
    assert_int_equal(path.status, FOE_PATH_COMPLETE);
    assert_int_equal(path.count, 3);
    assert_at(room->corners[0].at, 9, 0, 15);
    assert_at(room->corners[1].at, 11, 0, 15);
    assert_near(path.length, 12, 1e-4);
    assert_int_equal(path_between(room, (vec3){1, 0, 15}, (vec3){19, 0, 15}).count, 1);
    scene_free(room);
}

TEST(a_path_that_does_not_fit_still_gives_its_length_and_end)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    for (uint32_t capacity = 0; capacity <= 3; capacity++) {
        nav_path path = room->ground->methods->find_path(room->ground, room->scratch, stand_at(room, (vec3){6, 0, 11}),
                                                         (vec3){14, 0, 11}, room->corners, capacity);
        assert_int_equal(path.count, capacity);
        assert_int_equal(path.is_cut_short, capacity < 3);
        assert_near(path.length, 12, 1e-4);
        assert_at(path.end.at, 14, 0, 11);
    }
    scene_free(room);
}

TEST(a_goal_out_of_reach_gives_a_partial_path_to_the_nearest_point)
{
    scene* rooms = scene_of_boxes(POINT_BODY, 20, 15, &partition, 1);
    nav_path path = path_between(rooms, (vec3){1, 0, 1}, (vec3){15, 0, 7});
    assert_int_equal(path.status, FOE_PATH_PARTIAL);
    assert_at(path.end.at, 9, 0, 7);
    assert_int_equal(path_between(rooms, (vec3){1, 0, 1}, (vec3){-1.9F, 0, 7}).status, FOE_PATH_COMPLETE);
    assert_int_equal(path_between(rooms, (vec3){1, 0, 1}, (vec3){-2.1F, 0, 7}).status, FOE_PATH_PARTIAL);
    assert_int_equal(path_between(rooms, (vec3){1, 0, 1}, (vec3){1, 2.1F, 7}).status, FOE_PATH_PARTIAL);
    scene_free(rooms);
}

TEST(a_point_that_is_not_on_the_ground_goes_nowhere)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, NULL, 0);
    const navigator* ground = room->ground;
    nav_point adrift = {{5, 0, 5}, 0};
    assert_int_equal(ground->methods->find_path(ground, room->scratch, adrift, (vec3){0}, NULL, 0).status,
                     FOE_PATH_NONE);
    assert_int_equal(ground->methods->slide(ground, adrift, (vec3){0}).polygon, 0);
    assert_false(ground->methods->walk(ground, adrift, (vec3){0}, NULL));
    assert_false(ground->methods->reachable(ground, adrift, adrift));
    scene_free(room);
}

TEST(a_move_to_what_is_not_a_number_goes_nowhere)
{
    scene* room = scene_of_boxes(POINT_BODY, 20, 20, &partition, 1);
    assert_at(slide(room, (vec3){1, 0, 1}, (vec3){NAN, 0, 1}).at, 1, 0, 1);
    assert_false(walk(room, (vec3){1, 0, 1}, (vec3){INFINITY, 0, 1}, NULL));
    scene_free(room);
}

TEST(a_path_does_not_depend_on_what_the_scratch_held)
{
    uint32_t drawn = 0;
    random_stream dice = {1, &drawn};
    scene* maze = random_map_scene(POINT_BODY, 40, 0.25F, dice);
    for (int i = 0; i < 100; i++) {
        vec3 from = random_stand(maze, dice).at;
        vec3 to = random_stand(maze, dice).at;
        nav_point first[MOST_TEST_CORNERS];
        uint32_t count = path_between(maze, from, to).count;
        memcpy(first, maze->corners, sizeof first);
        for (size_t word = 0; word < maze->ground->scratch_size / sizeof(uint32_t); word++) {
            ((uint32_t*)maze->scratch)[word] = random_below(dice, 64) - 1;
        }
        assert_int_equal(path_between(maze, from, to).count, count);
        assert_memory_equal(first, maze->corners, count * sizeof *first);
    }
    scene_free(maze);
}

TEST(a_longer_path_is_expected_to_cost_more)
{
    uint32_t drawn = 0;
    scene* maze = random_map_scene(POINT_BODY, 40, 0.2F, (random_stream){1, &drawn});
    nav_point from = stand_at(maze, (vec3){1, 0, 1});
    assert_int_equal(maze->ground->methods->path_cost(maze->ground, from, from.at), 1);
    assert_in_range(maze->ground->methods->path_cost(maze->ground, from, (vec3){39, 0, 39}), 30, 300);
    scene_free(maze);
}

TEST(open_ground_is_walkable_everywhere)
{
    scene* plain = scene_of(NULL, 0.4F);
    assert_at(stand_at(plain, (vec3){-500, 7, 3}).at, -500, 7, 3);
    assert_at(slide(plain, (vec3){0, 7, 0}, (vec3){3, 0, 4}).at, 3, 7, 4);
    nav_path path = path_between(plain, (vec3){0, 0, 0}, (vec3){3, 0, 4});
    assert_true(path.status == FOE_PATH_COMPLETE && path.count == 1 && path.length == 5);
    assert_false(foe_level_blocks(NULL, (vec3){0, 1, 0}, (vec3){0, -1, 0}));
    scene_free(plain);
}

static void check_all(scene* self, float radius, random_stream dice)
{
    check_paths(self, dice, 400);
    check_moves(self, dice, 100);
    check_nearest(self, dice, 30);
    check_round_trip(self, radius, dice, 20);
    scene_free(self);
}

TEST(every_promise_holds_among_random_boxes)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint32_t drawn = 0;
        random_stream dice = {seed, &drawn};
        // Not 0: a line along the very edge of a platform is then on the floor beside it as well.
        foe_body_size body = {seed % 3 ? 0.4F : 0.01F, 1.8F, 0.5F};
        check_all(random_box_scene(body, dice), body.radius, dice);
    }
}

TEST(every_promise_holds_on_random_grids)
{
    static const float radii[] = {0, 0.4F, 0.5F, 0.55F};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint32_t drawn = 0;
        random_stream dice = {seed, &drawn};
        foe_body_size body = {radii[seed % COUNT_OF(radii)], 1.8F, 0.5F};
        check_all(random_map_scene(body, 32, random_between(dice, 0.02F, 0.35F), dice), body.radius, dice);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_stops_at_the_first_wall),
        cmocka_unit_test(a_walk_may_graze_a_wall_or_a_corner),
        cmocka_unit_test(a_slide_keeps_the_part_of_the_move_that_is_along_the_wall),
        cmocka_unit_test(a_body_pressed_against_a_wall_never_snags),
        cmocka_unit_test(walls_come_nearest_first_and_face_the_ground),
        cmocka_unit_test(a_path_turns_only_at_the_corners_that_it_must),
        cmocka_unit_test(a_path_that_does_not_fit_still_gives_its_length_and_end),
        cmocka_unit_test(a_goal_out_of_reach_gives_a_partial_path_to_the_nearest_point),
        cmocka_unit_test(a_point_that_is_not_on_the_ground_goes_nowhere),
        cmocka_unit_test(a_move_to_what_is_not_a_number_goes_nowhere),
        cmocka_unit_test(a_path_does_not_depend_on_what_the_scratch_held),
        cmocka_unit_test(a_longer_path_is_expected_to_cost_more),
        cmocka_unit_test(open_ground_is_walkable_everywhere),
        cmocka_unit_test(every_promise_holds_among_random_boxes),
        cmocka_unit_test(every_promise_holds_on_random_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
