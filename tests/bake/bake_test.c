#include "failing_allocator.h"
#include "space/promises.h"
#include "testing.h"

#include <foeman/bake.h>

#include <string.h>

typedef struct test_mesh {
    vec3 vertices[256];
    uint32_t indices[1024];
    int vertex_count, triangle_count;
} test_mesh;

static test_mesh mesh_of_boxes(float width, float depth, const foe_box* boxes, int count)
{
    scene* source = scene_of_boxes(POINT_BODY, width, depth, boxes, count);
    foe_triangles solid = foe_level_solid(source->level);
    test_mesh mesh = {.vertex_count = solid.vertex_count, .triangle_count = solid.triangle_count};
    memcpy(mesh.vertices, solid.vertices, (size_t)solid.vertex_count * sizeof(vec3));
    memcpy(mesh.indices, solid.indices, (size_t)solid.triangle_count * 3 * sizeof(uint32_t));
    scene_free(source);
    return mesh;
}

static foe_bake_def def_for(const test_mesh* mesh)
{
    foe_bake_def def;
    foe_bake_def_init(&def, sizeof def);
    def.vertices = mesh->vertices;
    def.indices = mesh->indices;
    def.vertex_count = mesh->vertex_count;
    def.triangle_count = mesh->triangle_count;
    return def;
}

static scene* bake(foe_bake_def def)
{
    foe_level* level = NULL;
    foe_error error;
    if (foe_bake(&def, &level, &error) != FOE_OK) fail_msg("%s", error.message);
    return scene_of(level, 0.4F);
}

static void assert_refused(foe_bake_def def, const char* words)
{
    foe_level* level = NULL;
    foe_error error;
    assert_int_not_equal(foe_bake(&def, &level, &error), FOE_OK);
    assert_null(level);
    if (!strstr(error.message, words)) fail_msg("%s", error.message);
}

TEST(the_ground_lies_on_the_real_surface_and_clear_of_walls)
{
    test_mesh mesh = mesh_of_boxes(12, 8, &(foe_box){{5, 0, 2}, {9, 1.234F, 6}}, 1);
    scene* yard = bake(def_for(&mesh));
    assert_near(stand_at(yard, (vec3){2, 0.5F, 4}).at.y, 0, 1e-5);
    assert_near(stand_at(yard, (vec3){7, 1.5F, 4}).at.y, 1.234, 1e-5);
    assert_between(stand_at(yard, (vec3){5, 0, 4}).at.x, 4.45, 4.601);
    assert_true(foe_level_blocks(yard->level, (vec3){1, 1, 4}, (vec3){11, 1, 4}));
    scene_free(yard);
}

TEST(a_step_is_climbed_only_up_to_the_bodys_limit)
{
    test_mesh mesh = mesh_of_boxes(16, 8, (foe_box[]){{{2, 0, 2}, {6, 0.5F, 6}}, {{9, 0, 2}, {13, 0.55F, 6}}}, 2);
    scene* yard = bake(def_for(&mesh));
    assert_true(foe_level_reachable(yard->level, 0.4F, (vec3){1, 0, 1}, (vec3){4, 0.5F, 4}));
    assert_false(foe_level_reachable(yard->level, 0.4F, (vec3){1, 0, 1}, (vec3){11, 0.55F, 4}));
    scene_free(yard);
}

static bool door_is_open(float start, float width, float cell_size)
{
    test_mesh mesh =
        mesh_of_boxes(5, 5, (foe_box[]){{{0, 0, 2}, {start, 3, 2.3F}}, {{start + width, 0, 2}, {5, 3, 2.3F}}}, 2);
    foe_bake_def def = def_for(&mesh);
    def.cell_size = cell_size;
    scene* rooms = bake(def);
    bool is_open = foe_level_reachable(rooms->level, 0.4F, (vec3){1, 0, 1}, (vec3){1, 0, 4});
    scene_free(rooms);
    return is_open;
}

TEST(a_door_is_open_if_it_is_three_cells_wider_than_the_body)
{
    for (int shift = 0; shift < 10; shift++) {
        float start = 2 + (float)shift * 0.011F;
        assert_true(door_is_open(start, 1.11F, 0));
        assert_true(door_is_open(start, 0.96F, 0.05F));
        assert_false(door_is_open(start, 0.79F, 0));
    }
}

TEST(each_body_gets_its_own_navmesh)
{
    test_mesh mesh = mesh_of_boxes(12, 6, &(foe_box){{5, 1, 0}, {6, 4, 6}}, 1);
    foe_bake_def def = def_for(&mesh);
    def.bodies = (foe_body_size[]){{0.4F, 1.8F, 0.5F}, {0, 0.6F, 0.2F}};
    def.body_count = 2;
    scene* rooms = bake(def);
    assert_true(foe_level_reachable(rooms->level, 0, (vec3){1, 0, 3}, (vec3){11, 0, 3}));
    assert_false(foe_level_reachable(rooms->level, 0.4F, (vec3){1, 0, 3}, (vec3){11, 0, 3}));
    scene_free(rooms);
}

TEST(flipped_and_degenerate_triangles_do_no_harm)
{
    test_mesh mesh = mesh_of_boxes(10, 10, NULL, 0);
    memcpy(mesh.indices + 3, (uint32_t[]){0, 1, 3, 0, 0, 0, 0, 3, 3}, 9 * sizeof(uint32_t));
    mesh.triangle_count = 4;
    scene* floor = bake(def_for(&mesh));
    nav_path path = path_between(floor, (vec3){1, 0, 9}, (vec3){9, 0, 1});
    assert_true(path.status == FOE_PATH_COMPLETE && path.count == 1);
    scene_free(floor);
}

TEST(ground_is_walkable_only_up_to_the_steepest_slope)
{
    test_mesh mesh = mesh_of_boxes(6, 6, NULL, 0);
    for (int i = 0; i < mesh.vertex_count; i++) mesh.vertices[i].y = mesh.vertices[i].x;
    foe_bake_def def = def_for(&mesh);
    scene* slope = bake(def);
    assert_near(vec3_distance(stand_at(slope, (vec3){3, 3, 3}).at, (vec3){3, 3, 3}), 0, 1e-4);
    scene_free(slope);
    def.max_slope = 40;
    assert_refused(def, "no triangle is within 40 degrees of level");
}

TEST(a_mesh_in_the_wrong_units_or_on_its_side_is_refused_with_the_fix)
{
    test_mesh mesh = mesh_of_boxes(4000, 3000, NULL, 0);
    assert_refused(def_for(&mesh), "--scale 0.01");
    mesh = mesh_of_boxes(830, 830, NULL, 0); // Only once it is sampled does it prove to have too much ground.
    assert_refused(def_for(&mesh), "--scale 0.01");
    mesh = mesh_of_boxes(0.4F, 0.3F, NULL, 0);
    assert_refused(def_for(&mesh), "check its units");
    mesh = mesh_of_boxes(40, 30, &(foe_box){{5, 0, 10}, {15, 3, 11}}, 1);
    for (vec3* at = mesh.vertices; at < mesh.vertices + mesh.vertex_count; at++) *at = (vec3){at->x, -at->z, at->y};
    assert_refused(def_for(&mesh), "faces along Z; if it has Z up");

    foe_bake_def def = def_for(&mesh);
    def.is_known_upright = true;
    scene_free(bake(def));
}

TEST(a_high_room_on_its_side_is_known_by_its_one_floor)
{
    static const foe_box walls[] = {{{0, 0, 0}, {0.2F, 8, 12}},
                                    {{9.8F, 0, 0}, {10, 8, 12}},
                                    {{0, 0, 0}, {10, 8, 0.2F}},
                                    {{0, 0, 11.8F}, {10, 8, 12}}};
    test_mesh mesh = mesh_of_boxes(10, 12, walls, 4);
    scene_free(bake(def_for(&mesh)));
    for (vec3* at = mesh.vertices; at < mesh.vertices + mesh.vertex_count; at++) *at = (vec3){at->x, -at->z, at->y};
    assert_refused(def_for(&mesh), "--up z");

    // A stage with a roof and a back wall is upright.
    static const foe_box stage[] = {{{0, 0, 0}, {10, 4, 0.2F}}, {{0, 4, 0}, {10, 4, 12}}};
    mesh = mesh_of_boxes(10, 12, stage, 2);
    scene_free(bake(def_for(&mesh)));
}

TEST(a_bad_def_is_refused)
{
    test_mesh mesh = mesh_of_boxes(10, 10, NULL, 0);
    foe_bake_def def = def_for(&mesh);
    assert_refused((foe_bake_def){0}, "not initialised");
    def.cell_size = NAN;
    assert_refused(def, "cell size");
    def = def_for(&mesh);
    def.body_count = FOE_MAX_BODIES + 1;
    assert_refused(def, "`bodies`");
    mesh.indices[4] = 4;
    assert_refused(def_for(&mesh), "index 4 of the solid mesh");
    mesh.triangle_count = 0;
    assert_refused(def_for(&mesh), "no triangles");
}

TEST(any_allocation_may_fail_without_a_leak)
{
    test_mesh mesh = mesh_of_boxes(4, 4, NULL, 0);
    foe_status status = FOE_OUT_OF_MEMORY;
    for (int fail_at = 1; status != FOE_OK; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        foe_bake_def def = def_for(&mesh);
        def.allocator = logged_allocator(&log);
        foe_level* level = NULL;
        status = foe_bake(&def, &level, NULL);
        assert_int_equal(status, log.calls < fail_at ? FOE_OK : FOE_OUT_OF_MEMORY);
        foe_level_release(level);
        assert_int_equal(log.live, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_lies_on_the_real_surface_and_clear_of_walls),
        cmocka_unit_test(a_step_is_climbed_only_up_to_the_bodys_limit),
        cmocka_unit_test(a_door_is_open_if_it_is_three_cells_wider_than_the_body),
        cmocka_unit_test(each_body_gets_its_own_navmesh),
        cmocka_unit_test(flipped_and_degenerate_triangles_do_no_harm),
        cmocka_unit_test(ground_is_walkable_only_up_to_the_steepest_slope),
        cmocka_unit_test(a_mesh_in_the_wrong_units_or_on_its_side_is_refused_with_the_fix),
        cmocka_unit_test(a_high_room_on_its_side_is_known_by_its_one_floor),
        cmocka_unit_test(a_bad_def_is_refused),
        cmocka_unit_test(any_allocation_may_fail_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
