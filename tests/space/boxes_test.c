#include "scenes.h"
#include "space/geometry.h"
#include "testing.h"

#include <string.h>

static foe_path_status status_between(scene* self, vec3 from, vec3 to)
{
    return path_between(self, from, to).status;
}

TEST(the_floor_is_at_zero_and_eroded_by_exactly_the_radius)
{
    scene* room = scene_of_boxes(STOCK_BODY, 20, 10, &(foe_box){{8, 0, 4}, {9, 3, 6}}, 1);
    assert_true(stand_at(room, (vec3){-1, 1, 5}).at.x == 0.4F);
    assert_true(stand_at(room, (vec3){-1, 1, 5}).at.y == 0);
    assert_true(stand_at(room, (vec3){7.9F, 0, 5}).at.x == 8 - 0.4F);
    assert_true(stand_at(room, (vec3){3, 0, 11}).at.z == 10 - 0.4F);
    scene_free(room);
}

/// Any point of the floor is walkable just if it is more than a radius from every box, on one axis or the other.
TEST(the_ground_among_walls_is_all_that_is_clear_of_them)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        uint32_t drawn = 0;
        random_stream dice = {seed, &drawn};
        foe_box boxes[40];
        for (foe_box* box = boxes; box < boxes + 40; box++) {
            box->min = (vec3){random_between(dice, -2, 30), 0, 0};
            box->min.z = random_between(dice, -2, 30);
            box->max = vec3_add(box->min, (vec3){random_between(dice, 0.1F, 4), 3, 0});
            box->max.z += random_between(dice, 0.1F, 4);
        }
        scene* yard = scene_of_boxes(STOCK_BODY, 30, 30, boxes, 40);
        for (int i = 0; i < 5000; i++) {
            vec3 point = {random_between(dice, 0.4F, 29.6F), 0, 0};
            point.z = random_between(dice, 0.4F, 29.6F);
            float distance = INFINITY;
            float axis_distance = INFINITY;
            for (const foe_box* box = boxes; box < boxes + 40; box++) {
                vec3 gap = {fabsf(point.x - clamp(point.x, box->min.x, box->max.x)), 0,
                            fabsf(point.z - clamp(point.z, box->min.z, box->max.z))};
                distance = min_float(distance, flat_length(gap));
                axis_distance = min_float(axis_distance, max_float(gap.x, gap.z));
            }
            if (distance < 0.399F) assert_false(is_ground(yard, point));
            if (axis_distance > 0.401F) assert_true(is_ground(yard, point));
        }
        scene_free(yard);
    }
}

static bool gap_is_open(float across, float along)
{
    foe_box walls[] = {{{0, 0, 4}, {5, 3, 5}}, {{5 + across, 0, 5 + along}, {12, 3, 6 + along}}};
    scene* rooms = scene_of_boxes(STOCK_BODY, 12, 12, walls, 2);
    bool is_open = status_between(rooms, (vec3){9, 0, 1}, (vec3){1, 0, 10}) == FOE_PATH_COMPLETE;
    scene_free(rooms);
    return is_open;
}

TEST(a_gap_of_2_4_radii_is_open_at_any_angle_and_one_under_2_is_not)
{
    for (int degrees = 0; degrees <= 90; degrees += 3) {
        rotation angle = foe_rotation(radians((float)degrees));
        assert_true(gap_is_open(2.4F * 0.4F * angle.cos, 2.4F * 0.4F * angle.sin));
        assert_false(gap_is_open(1.99F * 0.4F * angle.cos, 1.99F * 0.4F * angle.sin));
    }
}

TEST(a_step_is_climbed_only_up_to_the_bodys_limit)
{
    foe_box blocks[] = {{{2, 0, 2}, {5, 0.5F, 5}}, {{10, 0, 2}, {13, 0.51F, 5}}};
    scene* yard = scene_of_boxes(STOCK_BODY, 20, 10, blocks, 2);
    nav_path path = path_between(yard, (vec3){1, 0, 1}, (vec3){3, 0.5F, 3});
    assert_true(path.status == FOE_PATH_COMPLETE && path.count == 1 && path.end.at.y == 0.5F);
    assert_int_equal(status_between(yard, (vec3){1, 0, 1}, (vec3){11, 0.51F, 3}), FOE_PATH_PARTIAL);
    scene_free(yard);
}

/// Ten treads, each shorter than the radius, with sides that are only nearly equal; then a bridge at a height of 3.
static scene* stairs_and_bridge(bool are_floating)
{
    foe_box boxes[11] = {[10] = {{5, 2.8F, 4}, {25, 3, 7}}};
    for (int i = 0; i < 10; i++) {
        float start = 2 + (float)i * 0.3F;
        float top = (float)(i + 1) * 0.3F;
        boxes[i] = (foe_box){{start, are_floating ? top - 0.05F : 0, 4}, {start + 0.3F, top, 7}};
    }
    return scene_of_boxes(STOCK_BODY, 20, 12, boxes, 11);
}

TEST(stairs_lead_to_a_bridge_that_can_be_walked_under)
{
    for (int are_floating = 0; are_floating < 2; are_floating++) {
        scene* yard = stairs_and_bridge(are_floating);
        assert_int_equal(path_between(yard, (vec3){10, 0, 1}, (vec3){10, 0, 11}).count, 1);
        nav_path path = path_between(yard, (vec3){1, 0, 5.5F}, (vec3){24, 3, 5.5F});
        assert_true(path.status == FOE_PATH_COMPLETE && path.count == 1);
        assert_false(is_ground(yard, (vec3){10, 3, 4.39F}));
        scene_free(yard);
    }
}

TEST(the_way_to_a_point_straight_overhead_is_by_the_stairs)
{
    scene* yard = stairs_and_bridge(false);
    nav_path path = path_between(yard, (vec3){15, 0, 5.5F}, (vec3){15, 3, 5.5F});
    assert_int_equal(path.status, FOE_PATH_COMPLETE);
    assert_near(path.end.at.y, 3, 0);
    assert_between(path.length, 25, 29);
    scene_free(yard);
}

TEST(each_body_walks_on_the_smallest_navmesh_that_it_fits)
{
    foe_body_size bodies[] = {{1, 3, 0.5F}, {0.2F, 0.8F, 0.2F}, {0.4F, 1.8F, 0.5F}};
    foe_level_def def = plain_def();
    def.bodies = bodies;
    def.body_count = 3;
    foe_level* level = NULL;
    assert_int_equal(foe_level_from_boxes(&def, 20, 20, &(foe_box){{9, 1, 0}, {10, 5, 20}}, 1, &level, NULL), FOE_OK);

    static const float cases[][3] = {{0.1F, 0.5F, 0.2F}, {0.2F, 1, 0.4F}, {0.4F, 1.8F, 0.4F}, {0.5F, 1, 1}, {5, 9, 1}};
    for (int i = 0; i < 5; i++) {
        const navigator* ground = foe_level_navigator(level, cases[i][0], cases[i][1]);
        nav_point edge;
        assert_true(ground->methods->nearest(ground, (vec3){0, 0, 5}, 2, &edge));
        assert_near(edge.at.x, cases[i][2], 0);
    }
    assert_true(foe_level_reachable(level, 0.2F, (vec3){2, 0, 5}, (vec3){18, 0, 5}));
    assert_false(foe_level_reachable(level, 0.4F, (vec3){2, 0, 5}, (vec3){18, 0, 5}));
    foe_level_release(level);
}

TEST(a_field_of_pillars_has_no_long_slivers)
{
    foe_box pillars[100];
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        vec3 corner = {(float)(i % 10) * 10 + 4.5F, 0, (float)row * 10 + 4.5F};
        pillars[i] = (foe_box){corner, vec3_add(corner, (vec3){1, 3, 1})};
    }
    scene* field = scene_of_boxes(STOCK_BODY, 100, 100, pillars, 100);
    for (int i = 0; i < field->walkable.vertex_count; i += 3) {
        foe_box box = triangle_box(&field->walkable.vertices[i]);
        assert_between(flat_distance(box.min, box.max), 0, 25);
    }
    scene_free(field);
}

static void assert_refused(float width, foe_box box, foe_status status, const char* words)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_error error;
    assert_int_equal(foe_level_from_boxes(&def, width, 10, &box, 1, &level, &error), status);
    assert_null(level);
    assert_non_null(strstr(error.message, words));
}

TEST(bad_boxes_are_refused_with_the_cause)
{
    foe_box fine = {{1, 0, 1}, {2, 1, 2}};
    assert_refused(0, fine, FOE_INVALID_ARGUMENT, "width");
    assert_refused(NAN, fine, FOE_INVALID_ARGUMENT, "width");
    assert_refused(10, (foe_box){fine.max, fine.min}, FOE_INVALID_ARGUMENT, "box 0 is inside out");
    assert_refused(10, (foe_box){fine.min, {INFINITY, 1, 2}}, FOE_INVALID_ARGUMENT, "box 0 has a corner");
    assert_refused(0.7F, (foe_box){{1, 0, 1}, {1.5F, 1, 2}}, FOE_BAD_DATA, "radius 0.4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_is_at_zero_and_eroded_by_exactly_the_radius),
        cmocka_unit_test(the_ground_among_walls_is_all_that_is_clear_of_them),
        cmocka_unit_test(a_gap_of_2_4_radii_is_open_at_any_angle_and_one_under_2_is_not),
        cmocka_unit_test(a_step_is_climbed_only_up_to_the_bodys_limit),
        cmocka_unit_test(stairs_lead_to_a_bridge_that_can_be_walked_under),
        cmocka_unit_test(the_way_to_a_point_straight_overhead_is_by_the_stairs),
        cmocka_unit_test(each_body_walks_on_the_smallest_navmesh_that_it_fits),
        cmocka_unit_test(a_field_of_pillars_has_no_long_slivers),
        cmocka_unit_test(bad_boxes_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
