// Paths on the Moving AI benchmarks, against their true shortest lengths.
#include "promises.h"
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char* read_grid_file(const char* name, const char* ending)
{
    char path[256];
    snprintf(path, sizeof path, "grids/%s.%s", name, ending);
    return read_data(path);
}

/// A row is: bucket, map, width, height, start x and z, goal x and z, and the length on the grid.
static void read_ends(char* row, vec3 ends[2])
{
    for (int field = 0; field < 4; field++) row = strpbrk(row, " \t") + 1;
    for (int i = 0; i < 2; i++) {
        ends[i] = (vec3){strtof(row, &row) + 0.5F, 0, 0};
        ends[i].z = strtof(row, &row) + 0.5F;
    }
}

static void check_grid(const char* name)
{
    char* map = read_grid_file(name, "map");
    char* rows = read_grid_file(name, "map.scen");
    char* lengths = read_grid_file(name, "anyangle.txt");
    scene* grid = scene_of_map(POINT_BODY, map);

    double total = 0;
    double worst = 0;
    int count = 0;
    char* next_length = lengths;
    for (char* row = strchr(rows, '\n'); row && row[1] > ' '; row = strchr(row + 1, '\n'), count++) {
        vec3 ends[2];
        read_ends(row, ends);
        double shortest = strtod(next_length, &next_length);
        nav_path path = path_between(grid, ends[0], ends[1]);
        assert_int_equal(path.status, FOE_PATH_COMPLETE);
        assert_between(path.length, shortest - 0.01, shortest * 1.05);
        double ratio = shortest > 0 ? (double)path.length / shortest : 1;
        total += ratio;
        worst = fmax(worst, ratio);
    }
    print_message("%s: %d paths, over the shortest by %.4f on average and %.4f at worst\n", name, count, total / count,
                  worst);
    assert_between(total / count, 0.9999, 1.005);

    uint32_t drawn = 0;
    check_paths(grid, (random_stream){1, &drawn}, 1000);
    check_moves(grid, (random_stream){2, &drawn}, 200);
    scene_free(grid);
    free(map);
    free(rows);
    free(lengths);
}

TEST(paths_are_always_finished_and_nearly_the_shortest)
{
    check_grid("den520d");
    check_grid("brc202d");
    check_grid("AR0602SR");
    check_grid("aurora");
}

int main(void)
{
    if (!getenv("FOEMAN_DATA")) return TESTS_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_always_finished_and_nearly_the_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
