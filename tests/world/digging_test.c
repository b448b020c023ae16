// A tile grid that is dug into while a fight goes on.
#include "world/scene.h"

enum { SIDE = 128, PACK = 50, TUNNEL_ROW = 64 };

static uint8_t cells[SIDE][SIDE];

static foe_level* level_of_cells(void)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_grid(&def, (const uint8_t*)cells, SIDE * SIDE, SIDE, &level, NULL));
    return level;
}

static void dig(scene* s, int column, int row)
{
    cells[row][column] = 0;
    foe_level* level = level_of_cells();
    assert_ok(foe_world_set_level(s->world, level));
    foe_level_release(level);
}

static int count_past(const scene* s, const foe_actor* pack, float x)
{
    int count = 0;
    for (int i = 0; i < PACK; i++) {
        foe_vec3 at = pose(s, pack[i]).position;
        assert_int_equal(cells[(int)at.z][(int)at.x], 0);
        count += at.x > x;
    }
    return count;
}

TEST(a_pack_comes_through_a_tunnel_that_is_dug_tile_by_tile)
{
    // Two chambers, with rock from x = 60 to 68 between them.
    memset(cells, 1, sizeof cells);
    for (int row = 50; row < 80; row++) {
        memset(&cells[row][40], 0, 20);
        memset(&cells[row][68], 0, 30);
    }
    foe_level* level = level_of_cells();
    scene s = open_scene(
        (scene_def){"types: {hound: {extends: sentry, sight: {radius: 60, through_walls: true}}}", .level = level});
    foe_level_release(level);
    foe_actor hero = spawn(&s, "dummy", 84, 70);
    foe_actor pack[PACK];
    for (int i = 0; i < PACK; i++) {
        int row = i / 10;
        pack[i] = spawn_at(&s, "hound", (foe_vec3){45 + (float)(i % 10), 0, 60 + (float)row}, (foe_vec3){1, 0, 0});
    }
    assert_ok(foe_world_record_to_memory(s.world));

    for (int column = 67; column > 60; column--) {
        dig(&s, column, TUNNEL_ROW + 1);
        run_for(&s, 0.3);
        dig(&s, column, TUNNEL_ROW);
        run_for(&s, 0.3);
    }
    assert_int_equal(count_past(&s, pack, 60), 0);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, hero), 0);

    // The tunnel is widened while they are in it.
    dig(&s, 60, TUNNEL_ROW);
    dig(&s, 60, TUNNEL_ROW + 1);
    for (int column = 60; column < 68; column++) {
        run_for(&s, 1);
        dig(&s, column, TUNNEL_ROW - 1);
    }
    assert_between(count_past(&s, pack, 60), 1, PACK);
    run_for(&s, 20);
    assert_int_equal(count_past(&s, pack, 68), PACK);
    assert_between(count_events(&s, FOE_EVENT_DAMAGE, hero), 1, 100);
    assert_replays(&s);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_comes_through_a_tunnel_that_is_dug_tile_by_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
