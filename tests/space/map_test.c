#include "scenes.h"
#include "testing.h"

#include <string.h>

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

TEST(a_cell_covers_its_column_in_x_and_its_row_in_z)
{
    scene* grid = scene_of_map(POINT_BODY, HEADER ".GS\nT@.\n");
    for (int cell = 0; cell < 6; cell++) {
        vec3 centre = {(float)(cell % 3) + 0.5F, 0, cell < 3 ? 0.5F : 1.5F};
        assert_int_equal(is_ground(grid, centre), cell != 3 && cell != 4);
    }
    assert_near(foe_level_cast_ray(grid->level, (vec3){0.5F, 1, 0}, (vec3){0.5F, 1, 2}), 0.5, 0);
    assert_false(is_ground(grid, (vec3){0.5F, 3, 1.5F}));
    assert_int_equal(foe_level_solid(grid->level).triangle_count, 2 + 12); // The two blocked cells make one box.
    scene_free(grid);
}

TEST(cells_that_touch_only_at_a_corner_are_not_connected)
{
    scene* grid = scene_of_map(POINT_BODY, HEADER ".@@\n@..\n");
    vec3 from = {0.5F, 0, 0.5F};
    vec3 to = {1.5F, 0, 1.5F};
    assert_int_equal(path_between(grid, from, to).status, FOE_PATH_PARTIAL);
    assert_false(grid->ground->methods->walk(grid->ground, stand_at(grid, from), to, NULL));
    assert_near(grid->ground->methods->slide(grid->ground, stand_at(grid, from), to).at.x, 1, 0);
    assert_true(foe_level_blocks(grid->level, vec3_raised(from, 1), vec3_raised(to, 1)));
    scene_free(grid);
}

TEST(cell_size_and_wall_height_scale_the_level)
{
    foe_level_def def = plain_def();
    def.cell_size = 2.5F;
    def.wall_height = 7;
    foe_level* level = NULL;
    const char text[] = HEADER "...\n.@.";
    assert_int_equal(foe_level_from_map(&def, text, sizeof text - 1, &level, NULL), FOE_OK);
    foe_box bounds = foe_level_bounds(level);
    assert_memory_equal(&bounds, (&(foe_box){{0, 0, 0}, {7.5F, 7, 5}}), sizeof bounds);
    foe_level_release(level);
}

TEST(a_map_reads_the_same_however_it_was_saved)
{
    static const char* const texts[] = {
        HEADER "...\n.@.\n",
        HEADER "...\n.@.",
        HEADER "... \n.@.\t\n\n \n\n",
        "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n...\r\n.@.\r\n\r\n",
        "type octile\rheight 2\rwidth 3\rmap\r...\r.@.\r",
        "\nWidth\t3\n  HEIGHT  2 \n\nMap\n...\n.@.\n",
    };
    uint8_t files[2][2048];
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        scene* grid = scene_of_map(STOCK_BODY, texts[i]);
        size_t size = foe_level_save(grid->level, files[i > 0], sizeof files[0]);
        assert_in_range(size, 1, sizeof files[0]);
        assert_memory_equal(files[0], files[i > 0], size);
        scene_free(grid);
    }
}

TEST(an_array_of_cells_makes_the_same_level_as_its_map)
{
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    assert_int_equal(foe_level_from_grid(&def, (const uint8_t[]){0, 0, 0, 1, 255, 0}, 6, 3, &level, NULL), FOE_OK);
    scene* text = scene_of_map(STOCK_BODY, HEADER "...\n@@.\n");
    uint8_t files[2][2048];
    size_t size = foe_level_save(level, files[0], sizeof files[0]);
    assert_in_range(size, 1, sizeof files[0]);
    assert_int_equal(foe_level_save(text->level, files[1], sizeof files[1]), size);
    assert_memory_equal(files[0], files[1], size);
    scene_free(text);
    foe_level_release(level);
}

TEST(a_bad_array_of_cells_is_refused_with_the_fix)
{
    static const uint8_t cells[] = {1, 1, 1, 1, 0};
    static const struct {
        int count, columns;
        float cell_size;
        const char* words;
    } cases[] = {
        {5, 3, 1, "last row has 2 cells of 3; fill it out"},
        {4, 2, 1, "no cell is walkable; the ground is 0"},
        {5, 0, 1, "from 1 to 16384"},
        {-5, 5, 1, "from 1 to 16384"},
        {5, 5, 0.5F, "make the level larger or the body smaller"},
        {5, 5, 1e6F, "use a smaller cell size"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        foe_level_def def = plain_def();
        def.cell_size = cases[i].cell_size;
        foe_level* level = NULL;
        foe_error error;
        assert_int_not_equal(foe_level_from_grid(&def, cells, cases[i].count, cases[i].columns, &level, &error),
                             FOE_OK);
        assert_null(level);
        if (!strstr(error.message, cases[i].words)) fail_msg("%s", error.message);
    }
}

TEST(a_bad_map_is_refused_with_the_place_and_the_fix)
{
    static const char* const cases[][2] = {
        {HEADER "...\n..\n", "6:3: this row has 2 cells, but the width is 3; fill it out"},
        {HEADER "....\n...\n", "5:4: this row has 4 cells, but the width is 3; shorten it"},
        {HEADER "...\n", "6:1: the map stops after 1 of its 2 rows"},
        {HEADER "...\n...\n\n...\n", "8:1: the map has more rows"},
        {HEADER "@@@\nTTT\n", "5:1: no cell is walkable"},
        {HEADER ". .\n...\n", "5:2: a cell must be a visible ASCII character"},
        {"type octile\nheight two\n", "2:8: the height must be a whole number"},
        {"height 2\nwidth 99999999999\n", "2:7: the width must be a whole number"},
        {"height 2\nheight 2\n", "2:1: the height is given twice"},
        {"type octile\nheight 2\nmap\n...\n", "3:1: the header gives no width"},
        {"...\n...\n", "1:1: this is not a line of the header; a map starts with"},
        {"", "1:1: the file ends before the line `map`"},
        {"\xff\xfet", "1:1: the file is in UTF-16"},
    };
    foe_level_def def = plain_def();
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        foe_level* level = NULL;
        foe_error error;
        assert_int_equal(foe_level_from_map(&def, cases[i][0], strlen(cases[i][0]), &level, &error), FOE_BAD_DATA);
        error.message[strlen(cases[i][1])] = '\0';
        assert_string_equal(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_covers_its_column_in_x_and_its_row_in_z),
        cmocka_unit_test(cells_that_touch_only_at_a_corner_are_not_connected),
        cmocka_unit_test(cell_size_and_wall_height_scale_the_level),
        cmocka_unit_test(a_map_reads_the_same_however_it_was_saved),
        cmocka_unit_test(an_array_of_cells_makes_the_same_level_as_its_map),
        cmocka_unit_test(a_bad_array_of_cells_is_refused_with_the_fix),
        cmocka_unit_test(a_bad_map_is_refused_with_the_place_and_the_fix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
