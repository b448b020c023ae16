// Level files and grids. Those that load are searched, cut by a blocker, and walked on.
#include "meddling.h"
#include "space/level_file.h"

#include <foeman/foeman.h>

#include <string.h>

static vec3 any_point(foe_box bounds, uint64_t* dice)
{
    vec3 point = bounds.min;
    point.x = lerp(bounds.min.x, bounds.max.x, (float)roll(dice, 101) / 100);
    point.z = lerp(bounds.min.z, bounds.max.z, (float)roll(dice, 101) / 100);
    return point;
}

static void search(foe_level* level)
{
    foe_path_finder* finder = NULL;
    foe_path_finder_create(level, 0.4F, &finder, NULL);
    uint64_t dice = 1;
    for (int i = 0; i < 6; i++) {
        vec3 from = any_point(foe_level_bounds(level), &dice);
        vec3 to = any_point(foe_level_bounds(level), &dice);
        foe_path path;
        foe_level_nearest(level, 0.4F, from, 100, &from);
        foe_level_cast_ray(level, vec3_raised(from, 1), to);
        foe_level_reachable(level, 0.4F, from, to);
        foe_path_find(finder, from, to, &path, sizeof path);
    }
    foe_path_finder_destroy(finder);
}

static void walk(foe_level* level)
{
    foe_world_def def = yard_def(YARD_OPEN, yard_catalogue(false));
    def.level = level;
    def.path_budget = 1000;
    foe_world* world = NULL;
    if (foe_world_create(&def, &world, NULL) != FOE_OK) return;
    uint64_t dice = 1;
    populate(world, &dice);
    foe_blocker_def door = {sizeof door, {{5, 0, 4}, {0.2F, 0, 2}, 0, 0}, {1, 0, 2}, FOE_STOPS_ALL, 1, false};
    foe_link_def jump = {sizeof jump, .from = {2, 0, 2}, .to = {7, 0, 3}, .cost = 1, .capacity = 1, .is_open = true};
    foe_blocker_create(world, &door, NULL);
    foe_link_create(world, &jump, NULL);
    play_on(world, &dice, 4, 0);
    foe_world_destroy(world);
}

/// Takes the level.
static bool explore(foe_level* level)
{
    if (!level) return false;
    search(level);
    walk(level);
    foe_level_release(level);
    return true;
}

static foe_level_def rationed_def(void)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    def.allocator = rationed_allocator();
    return def;
}

static bool load_level(const uint8_t* bytes, size_t size)
{
    buffer file = {0};
    foe_buffer_append(&file, bytes, size);
    fit_exactly(&file);
    if (size >= HEADER_SIZE) {
        memcpy(file.bytes + FILE_SIZE_AT, &(uint64_t){size}, sizeof(uint64_t));
        memcpy(file.bytes + CHECKSUM_AT, &(uint64_t){level_checksum(file.bytes, size)}, sizeof(uint64_t));
    }
    foe_level_def def = rationed_def();
    foe_level* level = NULL;
    foe_level_load(&def, file.bytes, size, &level, NULL);
    foe_buffer_free(&file);
    return explore(level);
}

static const char* const grids[] = {
    "type octile\nheight 5\nwidth 9\nmap\n.........\n..@@.T...\n....@..G.\n.W.@.@...\nS........\n",
    "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@.\r\n...",
};

static void sow_level(seed_receiver* receive, const foe_level* level)
{
    buffer file = {0};
    size_t size = foe_level_save(level, NULL, 0);
    foe_level_save(level, foe_buffer_extend(&file, size), size);
    receive(file.bytes, size);
    foe_buffer_free(&file);
}

/// The third has a hill, as detail within a polygon.
static void sow_levels(seed_receiver* receive)
{
    static const vec3 points[] = {{0, 0, 0}, {20, 0, 0}, {20, 0, 20}, {0, 0, 20}, {10, 2, 10}};
    static const uint32_t corners[] = {0, 1, 2, 3};
    static const uint32_t slopes[] = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
    static const uint32_t four = 4;
    foe_navmesh_def hill = {sizeof hill, points, corners, &four, 5, 4, 1, {points, slopes, 5, 4}, &four};
    foe_level_def def = rationed_def();
    foe_level* levels[2] = {0};
    foe_level_from_map(&def, grids[0], strlen(grids[0]), &levels[0], NULL);
    foe_level_from_polygons(&def, &hill.detail, &(const foe_navmesh_def*){&hill}, 1, &levels[1], NULL);
    sow_level(receive, yard_level());
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        sow_level(receive, levels[i]);
        foe_level_release(levels[i]);
    }
}

const fuzz_target level_target = {"level", load_level, sow_levels, mutate_a_word};

static bool load_grid(const uint8_t* bytes, size_t size)
{
    foe_level_def def = rationed_def();
    foe_level* level = NULL;
    if (size > 0) foe_level_from_map(&def, (const char*)bytes, size, &level, NULL);
    return explore(level);
}

static void sow_grids(seed_receiver* receive)
{
    for (size_t i = 0; i < COUNT_OF(grids); i++) receive((const uint8_t*)grids[i], strlen(grids[i]));
}

const fuzz_target grid_target = {"grid", load_grid, sow_grids, NULL};
