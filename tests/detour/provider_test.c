// Foeman on a game's own dtNavMesh.
#include "detour/tiles.h"
#include "world/passages.h"

enum { PACK = 8 };

typedef struct game {
    scene scene;
    dtNavMesh* navmesh;
    foe_detour* detour;
    const connection* ladder;
} game;

static const foe_navigation_def* navigation;

static void use_detour(foe_world_def* def)
{
    def->navigation = navigation;
    def->hibernates = false;
}

static void stream_column(game* self, int column, bool is_in)
{
    for (int row = 0; row < TILES_ACROSS; row++) {
        assert_true(is_in ? stream_in(self->navmesh, self->scene.level, self->ladder, column, row)
                          : stream_out(self->navmesh, column, row));
    }
}

/// The scene's level stops rays, and its navmesh goes unused.
static game open_game(scene_def def, const connection* ladder, const dtQueryFilter* filter)
{
    game self = {.navmesh = create_navmesh(), .ladder = ladder};
    foe_detour_def detour;
    foe_detour_def_init(&detour, sizeof detour);
    detour.navmesh = self.navmesh;
    detour.filter = filter;
    detour.link_kinds[LADDER_AREA] = FOE_LINK_LADDER;
    assert_ok(foe_detour_create(&detour, &self.detour, NULL));

    navigation = foe_detour_navigation(self.detour);
    def.adjust = use_detour;
    def.yaml = "types: {walker: {extends: watcher, combat: {movement: free}},\n"
               "        hound: {extends: sentry, sight: {radius: 100, through_walls: true}}}";
    self.scene = open_scene(def);
    for (int column = 0; column < TILES_ACROSS; column++) stream_column(&self, column, true);
    assert_ok(foe_world_record_to_memory(self.scene.world));
    return self;
}

/// The replay runs with Detour gone.
static void close_game(game* self)
{
    assert_int_equal(count_events(&self->scene, FOE_EVENT_WARNING, 0), 0);
    foe_detour_destroy(self->detour);
    destroy_navmesh(self->navmesh);
    assert_replays(&self->scene);
    close_scene(&self->scene);
}

static void loose_pack(scene* s, foe_actor* pack, foe_actor hero)
{
    for (int i = 0; i < PACK; i++) {
        pack[i] = spawn(s, "hound", 10 + (float)(i % 2), 30 + (float)i);
        assert_ok(foe_actor_alert(s->world, pack[i], FOE_RESPONSE_ENGAGE, hero, pose(s, hero).position));
    }
}

static void assert_pack_fights(scene* s, const foe_actor* pack, foe_actor hero)
{
    run_for(s, 20);
    for (int i = 0; i < PACK; i++) assert_between(distance_between(s, pack[i], hero), 0, 9);
    assert_between(count_events(s, FOE_EVENT_DAMAGE, hero), 3, 100);
}

TEST(a_pack_stops_at_tiles_that_stream_out_and_comes_on_when_they_are_back)
{
    game g = open_game((scene_def){BOXES(WALL_WITH_DOORWAY)}, NULL, NULL);
    scene* s = &g.scene;
    foe_actor hero = spawn(s, "dummy", 70, 30);
    foe_actor pack[PACK];
    loose_pack(s, pack, hero);
    run_for(s, 2);
    stream_column(&g, 2, false);
    run_for(s, 8);
    for (int i = 0; i < PACK; i++) assert_between(pose(s, pack[i]).position.x, 34, 40.001);

    stream_column(&g, 2, true);
    assert_pack_fights(s, pack, hero);
    close_game(&g);
}

TEST(those_whose_own_tile_or_whose_targets_goes_carry_on_when_it_is_back)
{
    game g = open_game((scene_def){BOXES(WALL_WITH_DOORWAY)}, NULL, NULL);
    scene* s = &g.scene;
    foe_actor hero = spawn(s, "dummy", 70, 30);
    foe_actor pack[PACK];
    loose_pack(s, pack, hero);
    run_for(s, 4);
    foe_vec3 stranded = pose(s, pack[0]).position;
    assert_between(stranded.x, 23, 37);
    stream_column(&g, 1, false);
    run_for(s, 4);
    assert_near(distance_to(s, pack[0], stranded.x, stranded.z), 0, 0);

    stream_column(&g, 1, true);
    stream_column(&g, 3, false);
    run_for(s, 12);
    for (int i = 0; i < PACK; i++) assert_between(pose(s, pack[i]).position.x, 51, 60.001);
    stream_column(&g, 3, true);
    assert_pack_fights(s, pack, hero);
    close_game(&g);
}

TEST(a_walker_goes_round_a_tile_that_streams_out_ahead_of_it)
{
    game g = open_game((scene_def){0}, NULL, NULL);
    scene* s = &g.scene;
    foe_actor walker = spawn(s, "walker", 10, 50);
    order_to(s, walker, 90, 50, 6);
    run_for(s, 1);
    assert_true(stream_out(g.navmesh, 2, 2));
    while (count_events(s, FOE_EVENT_MOVE, walker) == 0) {
        step(s);
        foe_vec3 at = pose(s, walker).position;
        assert_between(fmaxf(fabsf(at.x - 50), fabsf(at.z - 50)), 9.999, 41);
        assert_between(now(s), 0, 16);
    }
    assert_int_equal(last_event(s, FOE_EVENT_MOVE, walker).move.status, FOE_MOVE_ARRIVED);
    close_game(&g);
}

TEST(walkers_reach_random_places_among_walls_and_steps_without_a_stumble)
{
    game g =
        open_game((scene_def){BOXES(WALL_WITH_DOORWAY, {{20, 0, 10}, {20.4F, 3, 80}}, {{60, 0, 39}, {95, 3, 39.4F}},
                                    {{60, 0, 60}, {90, 0.4F, 90}}, {{64, 0, 64}, {86, 0.8F, 86}})},
                  NULL, NULL);
    scene* s = &g.scene;
    foe_actor walker = spawn(s, "walker", 5, 5);
    uint64_t dice = 1;
    for (int i = 0; i < 60; i++) {
        dice = dice * 6364136223846793005U + 1442695040888963407U;
        foe_vec3 goal = {2.5F + 5 * (float)((dice >> 33) % 19), 0, 2.5F + 5 * (float)((dice >> 45) % 19)};
        goal.y = 2 - 2 * foe_level_cast_ray(s->level, (foe_vec3){goal.x, 2, goal.z}, goal);
        clear_log(s);
        assert_ok(foe_actor_move_to(s->world, walker, goal, 6));
        step(s);
        double due = now(s) + (double)intent(s, walker).distance_left / 6;
        foe_event end = run_until(s, FOE_EVENT_MOVE, walker, 60);
        assert_int_equal(end.move.status, FOE_MOVE_ARRIVED);
        assert_between(end.time, 0, due + 0.1);
        assert_near(end.move.position.y, goal.y, 0.45);
    }
    close_game(&g);
}

#define TOWER BOXES({{60, 0, 40}, {80, 1.7F, 60}})

static const connection ladder = {{59, 0, 45}, {61, 1.7F, 45}, 99};

TEST(an_off_mesh_connection_is_a_link)
{
    game g = open_game((scene_def){TOWER}, &ladder, NULL);
    scene* s = &g.scene;
    foe_actor walker = spawn(s, "walker", 50, 55);
    assert_int_equal(go(s, walker, 70, 1.7F, 50), FOE_MOVE_ARRIVED);
    foe_link_event crossed = last_event(s, FOE_EVENT_LINK, walker).link;
    assert_true(crossed.kind == FOE_LINK_LADDER && crossed.stage == FOE_LINK_STAGE_FINISHED);
    assert_int_equal(user_id_of(g.navmesh, crossed.link), 99);
    assert_near(pose(s, walker).position.y, 1.7, 0.11);
    assert_int_equal(go(s, walker, 50, 0, 55), FOE_MOVE_ARRIVED);
    assert_int_equal(count_events(s, FOE_EVENT_LINK, walker), 4);

    foe_actor hero = spawn_at(s, "dummy", (foe_vec3){70, 1.7F, 50}, (foe_vec3){1, 0, 0});
    foe_actor pack[PACK];
    loose_pack(s, pack, hero);
    run_for(s, 5);
    assert_pack_fights(s, pack, hero);

    assert_true(stream_out(g.navmesh, 3, 2));
    assert_int_equal(go(s, walker, 62, 1.7F, 45), FOE_MOVE_PARTIAL);
    close_game(&g);
}

TEST(the_games_filter_is_obeyed_and_an_island_is_out_of_reach)
{
    game g = open_game((scene_def){TOWER}, &ladder, filter_without_connections());
    scene* s = &g.scene;
    assert_int_equal(go(s, spawn(s, "walker", 50, 55), 70, 1.7F, 50), FOE_MOVE_PARTIAL);
    assert_int_equal(count_events(s, FOE_EVENT_LINK, 0), 0);

    foe_nav_request requests[] = {{{50, 0, 55}, {70, 1.7F, 50}, .reach = 2}, {{50, 0, 55}, {90, 0, 50}, .reach = 2}};
    foe_nav_answer answers[2] = {0};
    navigation->reachable(navigation->context, requests, answers, 2);
    assert_true(!answers[0].is_found && answers[1].is_found);
    close_game(&g);
}

TEST(a_bad_def_is_refused_with_the_cause)
{
    foe_detour_def def = {0};
    foe_detour* detour = NULL;
    foe_error error;
    assert_int_equal(foe_detour_create(&def, &detour, &error), FOE_INVALID_ARGUMENT);
    assert_says(error.message, "foe_detour_def_init");
    foe_detour_def_init(&def, sizeof def);
    assert_int_equal(foe_detour_create(&def, &detour, &error), FOE_INVALID_ARGUMENT);
    assert_says(error.message, "`navmesh`");

    dtNavMesh* navmesh = create_navmesh();
    def.navmesh = navmesh;
    def.max_nodes = 70000;
    assert_int_equal(foe_detour_create(&def, &detour, &error), FOE_INVALID_ARGUMENT);
    assert_says(error.message, "`max_nodes`");
    assert_null(detour);
    destroy_navmesh(navmesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_stops_at_tiles_that_stream_out_and_comes_on_when_they_are_back),
        cmocka_unit_test(those_whose_own_tile_or_whose_targets_goes_carry_on_when_it_is_back),
        cmocka_unit_test(a_walker_goes_round_a_tile_that_streams_out_ahead_of_it),
        cmocka_unit_test(walkers_reach_random_places_among_walls_and_steps_without_a_stumble),
        cmocka_unit_test(an_off_mesh_connection_is_a_link),
        cmocka_unit_test(the_games_filter_is_obeyed_and_an_island_is_out_of_reach),
        cmocka_unit_test(a_bad_def_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
