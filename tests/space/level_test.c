#include "failing_allocator.h"
#include "scenes.h"
#include "testing.h"

static const foe_box boxes[] = {{{4, 0, 0}, {5, 3, 8}}, {{7, 0, 1}, {9, 0.4F, 5}}};

typedef foe_status level_maker(const foe_level_def* def, foe_level** level);

static foe_status from_boxes(const foe_level_def* def, foe_level** level)
{
    return foe_level_from_boxes(def, 12, 12, boxes, 2, level, NULL);
}

static foe_status from_map(const foe_level_def* def, foe_level** level)
{
    static const char text[] = "height 3\nwidth 5\nmap\n.....\n.@.@.\n...@.\n";
    return foe_level_from_map(def, text, sizeof text - 1, level, NULL);
}

static foe_status from_polygons(const foe_level_def* def, foe_level** level)
{
    static const vec3 vertices[] = {{0, 0, 0}, {8, 0, 0}, {8, 1, 8}, {0, 0, 8}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    foe_triangles triangles = {vertices, indices, 4, 2};
    foe_navmesh_def navmesh = {sizeof navmesh, vertices, indices, NULL, 4, 6, 2, triangles, (uint32_t[]){1, 1}};
    return foe_level_from_polygons(def, &triangles, (const foe_navmesh_def*[]){&navmesh}, 1, level, NULL);
}

static foe_status from_file(const foe_level_def* def, foe_level** level)
{
    scene* yard = scene_of_boxes(STOCK_BODY, 12, 12, boxes, 2);
    uint8_t bytes[4096];
    size_t size = foe_level_save(yard->level, bytes, sizeof bytes);
    scene_free(yard);
    return foe_level_load(def, bytes, size, level, NULL);
}

static foe_status from_grid(const foe_level_def* def, foe_level** level)
{
    return foe_level_from_grid(def, (const uint8_t[]){0, 0, 0, 0, 1, 0}, 6, 3, level, NULL);
}

TEST(any_allocation_may_fail_without_a_leak)
{
    level_maker* makers[] = {from_boxes, from_map, from_grid, from_polygons, from_file};
    for (int maker = 0; maker < 5; maker++) {
        foe_status status = FOE_OUT_OF_MEMORY;
        for (int fail_at = 1; status != FOE_OK; fail_at++) {
            allocation_log log = {.fail_at = fail_at};
            foe_level_def def = plain_def();
            def.allocator = logged_allocator(&log);
            foe_level* level = NULL;
            foe_path_finder* finder = NULL;
            status = makers[maker](&def, &level);
            if (status == FOE_OK) status = foe_path_finder_create(level, 0.4F, &finder, NULL);
            assert_int_equal(status, log.calls < fail_at ? FOE_OK : FOE_OUT_OF_MEMORY);
            foe_path_finder_destroy(finder);
            foe_level_release(level);
            assert_int_equal(log.live, 0);
        }
    }
}

TEST(a_finder_holds_its_level_and_searches_without_allocating)
{
    allocation_log log = {0};
    foe_level_def def = plain_def();
    def.allocator = logged_allocator(&log);
    foe_level* level = NULL;
    foe_path_finder* finder = NULL;
    assert_int_equal(from_boxes(&def, &level), FOE_OK);
    assert_int_equal(foe_path_finder_create(level, 0.4F, &finder, NULL), FOE_OK);
    foe_level_release(level);

    int calls = log.calls;
    foe_path path;
    assert_int_equal(foe_path_find(finder, (vec3){1, 1, 1}, (vec3){11, 0, 11}, &path, sizeof path), FOE_OK);
    assert_true(path.status == FOE_PATH_COMPLETE && path.corner_count == 3);
    assert_memory_equal(path.corners, ((vec3[]){{1, 0, 1}, {4 - 0.4F, 0, 8 + 0.4F}, {11, 0, 11}}), 3 * sizeof(vec3));
    assert_int_equal(foe_path_find(finder, (vec3){1, 9, 1}, (vec3){11, 0, 11}, &path, sizeof path), FOE_OK);
    assert_true(path.status == FOE_PATH_NONE && path.corner_count == 0);
    assert_int_equal(foe_path_find(finder, (vec3){1, 0, 1}, (vec3){NAN, 0, 1}, &path, sizeof path),
                     FOE_INVALID_ARGUMENT);
    assert_int_equal(log.calls, calls);

    foe_path_finder_destroy(finder);
    assert_int_equal(log.live, 0);
}

TEST(bad_arguments_are_refused)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    assert_int_equal(from_boxes(NULL, &level), FOE_INVALID_ARGUMENT);
    assert_int_equal(from_boxes(&def, NULL), FOE_INVALID_ARGUMENT);
    def.body_count = 1;
    assert_int_equal(from_boxes(&def, &level), FOE_INVALID_ARGUMENT);
    def.bodies = &(foe_body_size){NAN, 1, 0};
    assert_int_equal(from_boxes(&def, &level), FOE_INVALID_ARGUMENT);

    def = plain_def();
    assert_int_equal(from_boxes(&def, &level), FOE_OK);
    vec3 nearest;
    assert_int_equal(foe_level_nearest(level, 0.4F, (vec3){0, NAN, 0}, 1, &nearest), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_level_nearest(level, 0.4F, (vec3){-5, 0, 0}, 1, &nearest), FOE_OFF_LEVEL);
    assert_int_equal(foe_level_nearest(level, 0.4F, (vec3){-5, 0, 0}, INFINITY, &nearest), FOE_OK);
    assert_near(foe_level_cast_ray(level, (vec3){1, 1, 1}, (vec3){INFINITY, 1, 1}), 1, 0);
    assert_false(foe_level_reachable(NULL, 0.4F, nearest, nearest));
    foe_level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail_without_a_leak),
        cmocka_unit_test(a_finder_holds_its_level_and_searches_without_allocating),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
