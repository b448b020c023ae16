// An engine that offers only the nearest point and paths, and finds those in the background, as Unity and Godot do.
#include "world/caches.h"
#include "world/engine.h"
#include "world/tactics.h"

static uint64_t hunt(int delay, bool is_moved_by_game)
{
    scene s = open_game((scene_def){MAZE}, delay);
    foe_actor hero = spawn(&s, "dummy", 56, 50);
    foe_actor pack[PACK];
    for (int i = 0; i < PACK; i++)
        pack[i] = (is_moved_by_game ? spawn_moved_by_game : spawn)(&s, "hound", 30 - (float)(i % 2), 46 + (float)i);
    order_to(&s, hero, 62, 58, 0.7F);
    for (int i = 0; i < PACK; i++)
        assert_ok(foe_actor_alert(s.world, pack[i], FOE_RESPONSE_ENGAGE, hero, pose(&s, hero).position));

    for (int frame = 0; frame < 30 * 40; frame++) {
        step(&s);
        if (is_moved_by_game) move_bodies(&s, pack, PACK);
        for (int i = 0; i < PACK; i++) {
            if (frame == 30 * 14) assert_between(distance_between(&s, pack[i], hero), 0, 9);
            if (!is_moved_by_game) assert_on_the_ground(&s, pack[i]);
        }
    }
    int attackers = 0;
    for (int i = 0; i < PACK; i++) attackers += count_events(&s, FOE_EVENT_ABILITY_START, pack[i]) > 0;
    assert_between(attackers, PACK - 2, PACK);
    assert_between(count_events(&s, FOE_EVENT_DAMAGE, hero), 10, 100);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 0);
    assert_between(game.largest_path_batch, PACK, PACK + 1);
    assert_between(game.path_batches, 1, 30 * 40);
    uint64_t hash = foe_world_hash(s.world);
    close_game(&s);
    return hash;
}

TEST(a_pack_chases_round_walls_and_fights_however_late_the_paths_are)
{
    hunt(0, false);
    hunt(4, false);
    hunt(12, false); // Longer than a chase keeps one goal.
}

TEST(so_does_a_pack_that_the_game_moves)
{
    hunt(4, true);
}

static uint64_t march(int threads)
{
    thread_count = threads;
    scene s = open_game((scene_def){MAZE}, 0);
    thread_count = 0;
    for (int i = 0; i < 300; i++) {
        int row = i / 15;
        order_to(&s, spawn(&s, "walker", 10 + (float)(i % 15), 40 + (float)row), 70, 50, 6);
    }
    for (int frame = 0; frame < 90; frame++) {
        step(&s);
        if (threads > 1) assert_ok(foe_world_flush_caches(s.world));
    }
    assert_int_equal(game.largest_path_batch, 300);
    uint64_t hash = foe_world_hash(s.world);
    close_game(&s);
    return hash;
}

TEST(threads_and_caches_change_nothing)
{
    assert_int_equal(march(1), march(3));
}

TEST(bodies_are_grounded_together)
{
    scene s = open_game((scene_def){0}, 0);
    foe_actor own[PACK];
    for (int i = 0; i < PACK; i++) {
        order_to(&s, spawn(&s, "walker", 10, 10 + 3 * (float)i), 90, 10 + 3 * (float)i, 4);
        own[i] = spawn_moved_by_game(&s, "post", 10, 60 + 3 * (float)i);
    }
    step(&s);
    game.nearest_batches = game.largest_nearest_batch = 0;
    step(&s);
    assert_int_equal(game.nearest_batches, 1);
    assert_int_equal(game.largest_nearest_batch, PACK);
    move_bodies(&s, own, PACK);
    assert_int_equal(game.nearest_batches, 2);
    close_game(&s);
}

TEST(one_who_waits_stands_and_then_takes_the_short_way_round_every_corner)
{
    static const float speeds[] = {1, 6, 20};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        scene s = open_game((scene_def){MAZE}, 6);
        foe_path best;
        assert_ok(foe_path_find(game.finder, (foe_vec3){30, 0, 50}, (foe_vec3){56, 0, 56}, &best, sizeof best));
        double time = (double)(best.length / speeds[i]);
        foe_actor walker = spawn(&s, "walker", 30, 50);
        order_to(&s, walker, 56, 56, speeds[i]);
        for (int frame = 0; frame < 6; frame++) step(&s);
        assert_near(distance_to(&s, walker, 30, 50), 0, 0);

        foe_event end = run_until(&s, FOE_EVENT_MOVE, walker, 60);
        assert_int_equal(end.move.status, FOE_MOVE_ARRIVED);
        assert_near(end.time, 0.2 + time, 0.07);
        assert_int_equal(game.searches_begun, 1);
        close_game(&s);
    }
}

TEST(a_body_that_the_game_moves_is_not_led_across_a_corner)
{
    scene s = open_game((scene_def){MAZE}, 3);
    foe_actor walker = spawn_moved_by_game(&s, "walker", 30, 50);
    order_to(&s, walker, 56, 56, 4);
    while (count_events(&s, FOE_EVENT_MOVE, walker) == 0) {
        step(&s);
        move_bodies(&s, &walker, 1);
        foe_vec3 ground;
        assert_ok(foe_level_nearest(game.level, 0.4F, pose(&s, walker).position, 0.15F, &ground));
        assert_between(now(&s), 0, 13);
    }
    assert_int_equal(last_event(&s, FOE_EVENT_MOVE, walker).move.status, FOE_MOVE_ARRIVED);
    close_game(&s);
}

TEST(a_chaser_keeps_running_while_it_waits_for_its_next_path)
{
    scene s = open_game((scene_def){0}, 10);
    foe_actor hero = spawn(&s, "dummy", 50, 10);
    foe_actor hound = spawn(&s, "hound", 10, 10);
    order_to(&s, hero, 90, 90, 4);
    assert_ok(foe_actor_alert(s.world, hound, FOE_RESPONSE_ENGAGE, hero, pose(&s, hero).position));
    run_for(&s, 2);
    for (int frame = 0; frame < 150; frame++) {
        float gap = distance_between(&s, hound, hero);
        step(&s);
        assert_between(speed_of(&s, hound), 5.9, 6.1);
        assert_between(distance_between(&s, hound, hero), 0, gap);
    }
    close_game(&s);
}

TEST(a_short_plain_walk_does_not_wait)
{
    scene s = open_game((scene_def){MAZE}, 60);
    foe_actor walker = spawn(&s, "walker", 30, 30);
    assert_int_equal(go(&s, walker, 33, 0, 30), FOE_MOVE_ARRIVED);
    assert_near(now(&s), 0.5, 0.04);
    order_to(&s, walker, 37, 30, 6);
    run_for(&s, 1.9);
    assert_near(distance_to(&s, walker, 33, 30), 0, 0.01);
    close_game(&s);
}

TEST(an_answer_to_an_older_request_is_never_used)
{
    for (int wait = 1; wait <= 6; wait++) {
        scene s = open_game((scene_def){MAZE}, 6);
        foe_actor walker = spawn(&s, "walker", 30, 30);
        foe_actor traveller = spawn(&s, "walker", 30, 20);
        order_to(&s, walker, 10, 30, 6);
        order_to(&s, traveller, 10, 20, 6);
        for (int frame = 0; frame < wait; frame++) step(&s);
        order_to(&s, walker, 30, 50, 6);
        teleport(&s, traveller, 38, 20);
        run_for(&s, 1);
        assert_near(pose(&s, walker).position.x, 30, 1e-3);
        assert_between(pose(&s, traveller).position.z, 24, 26);
        foe_event end = run_until(&s, FOE_EVENT_MOVE, walker, 5);
        assert_int_equal(end.move.status, FOE_MOVE_ARRIVED);
        assert_near(end.move.position.z, 50, 0.02);
        assert_int_equal(game.searches_begun, 4);
        close_game(&s);
    }
}

TEST(a_path_with_more_corners_than_fit_is_asked_for_in_parts)
{
    foe_box baffles[20];
    for (int i = 0; i < 20; i++) {
        float x = 10 + 3 * (float)i;
        baffles[i] = i % 2 ? (foe_box){{x, 0, 0}, {x + 1, 3, 51}} : (foe_box){{x, 0, 49}, {x + 1, 3, 100}};
    }
    scene s = open_game((scene_def){.boxes = baffles, .box_count = 20}, 5);
    assert_int_equal(go(&s, spawn(&s, "walker", 5, 50), 80, 0, 50), FOE_MOVE_ARRIVED);
    assert_between(game.searches_begun, 3, 8);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 0);
    close_game(&s);
}

TEST(a_goal_on_an_island_is_a_partial_move_though_the_engine_does_not_say_so)
{
    scene s = open_game((scene_def){BOXES({{50, 0, 0}, {51, 3, 100}})}, 3);
    foe_actor walker = spawn(&s, "walker", 40, 50);
    assert_int_equal(go(&s, walker, 60, 0, 50), FOE_MOVE_PARTIAL);
    assert_near(distance_to(&s, walker, 49.6F, 50), 0, 0.02);
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("walker");
    def.position = (foe_vec3){-5, 0, 50};
    assert_int_equal(foe_actor_spawn(s.world, &def, NULL), FOE_OFF_LEVEL);
    close_game(&s);
}

TEST(a_door_that_shuts_unannounced_is_noticed_and_gone_round)
{
    scene s = open_game((scene_def){BOXES(WALL_WITH_DOORWAY)}, 4);
    foe_actor walker = spawn(&s, "walker", 40, 50);
    order_to(&s, walker, 60, 50, 6);
    run_for(&s, 0.5);
    use_level(level_of((scene_def){BOXES({{49.95F, 0, 0}, {50.05F, 3, 60}})}));
    foe_event end = run_until(&s, FOE_EVENT_MOVE, walker, 8);
    assert_int_equal(end.move.status, FOE_MOVE_ARRIVED);
    assert_between(end.time, 5, 6.5);
    close_game(&s);
}

TEST(height_follows_steps_and_a_ramp_at_full_speed)
{
    scene s = open_game((scene_def){BOXES({{40, 0, 0}, {60, 0.4F, 100}}, {{42, 0, 0}, {58, 0.8F, 100}})}, 2);
    foe_actor walker = spawn(&s, "walker", 35, 50);
    assert_int_equal(go(&s, walker, 50, 0.8F, 50), FOE_MOVE_ARRIVED);
    assert_near(pose(&s, walker).position.y, 0.8, 1e-4);
    assert_int_equal(go(&s, walker, 65, 0, 50), FOE_MOVE_ARRIVED);
    assert_near(pose(&s, walker).position.y, 0, 1e-4);
    assert_between(now(&s), 5, 5.25);
    close_game(&s);

    static const foe_vec3 hill[] = {{0, 0, 0}, {0, 0, 20}, {10, 8, 20}, {10, 8, 0}, {20, 0, 0}, {20, 0, 20}};
    foe_navmesh_def mesh;
    foe_navmesh_def_init(&mesh, sizeof mesh);
    mesh.vertices = hill;
    mesh.vertex_count = 6;
    mesh.indices = (const uint32_t[]){0, 1, 2, 0, 2, 3, 3, 2, 5, 3, 5, 4};
    mesh.index_count = 12;
    mesh.polygon_count = 4;
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_polygons(&def, NULL, &(const foe_navmesh_def*){&mesh}, 1, &level, NULL));
    start_engine(level, 2);
    s = open_world();
    walker = spawn(&s, "walker", 0, 2);
    order_to(&s, walker, 20, 17, 5);
    for (int frame = 0; frame < 153; frame++) {
        step(&s);
        assert_on_the_ground(&s, walker);
    }
    assert_int_equal(last_event(&s, FOE_EVENT_MOVE, walker).move.status, FOE_MOVE_ARRIVED);
    assert_int_equal(game.searches_begun, 1);
    close_game(&s);
}

static void reachable(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    const engine* self = context;
    for (int i = 0; i < count; i++)
        answers[i].is_found =
            foe_level_reachable(self->level, requests[i].body.radius, requests[i].from, requests[i].to);
}

static foe_query_info find_refuge(scene* s, foe_query_point* points)
{
    foe_actor walker = spawn(s, "walker", 45, 50);
    foe_query_def def;
    foe_query_def_init(&def, sizeof def);
    def.query = foe_name_of("refuge");
    def.target = spawn(s, "dummy", 37, 50);
    assert_ok(foe_query_start(s->world, walker, &def, NULL));
    run_until(s, FOE_EVENT_QUERY, walker, 1);
    foe_query_info found;
    assert_ok(foe_query_read(s->world, walker, FOE_LATEST_QUERY, &found, sizeof found));
    assert_int_equal(foe_query_points(s->world, walker, FOE_LATEST_QUERY, points, 256), found.tried);
    return found;
}

TEST(a_position_query_finds_what_it_would_on_a_navmesh_of_our_own)
{
    // The nearest cover is walled off.
    scene_def level = {WALKER, BOXES({{48, 0, 0}, {49, 3, 100}}, {{41, 0, 55}, {46, 3, 59}})};
    static foe_query_point points[2][256];
    scene own = open_scene(level);
    foe_query_info expected = find_refuge(&own, points[0]);
    close_scene(&own);

    start_engine(level_of(level), 4);
    ways.reachable = reachable;
    scene s = open_world();
    foe_query_info found = find_refuge(&s, points[1]);
    assert_int_equal(found.status, FOE_QUERY_FOUND);
    assert_between(found.position.x, 33, 48);
    assert_memory_equal(&found.position, &expected.position, sizeof found.position);
    for (int i = 0; i < found.tried; i++) assert_int_equal(points[0][i].dropped_by, points[1][i].dropped_by);
    assert_int_equal(game.largest_nearest_batch, found.tried);
    close_game(&s);
}

typedef struct file {
    char bytes[1 << 20];
    size_t size;
} file;

static void keep_bytes(void* context, const void* bytes, size_t size)
{
    file* self = context;
    assert_in_range(self->size + size, 0, sizeof self->bytes);
    memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
}

TEST(a_move_that_was_saved_goes_on_whichever_ground_it_was_saved_on)
{
    for (int had_provider = 0; had_provider < 2; had_provider++) {
        start_engine(level_of((scene_def){MAZE}), 6);
        scene first = open_scene((scene_def){WALKER, MAZE, .adjust = had_provider ? leave_it_to_the_engine : NULL});
        foe_actor walker = spawn(&first, "walker", 30, 50);
        order_to(&first, walker, 56, 56, 6);
        run_for(&first, 0.1);
        static file saved;
        saved.size = 0;
        assert_ok(foe_world_save(first.world, NULL, keep_bytes, &saved));
        close_scene(&first);

        scene s = open_scene((scene_def){WALKER, .adjust = leave_it_to_the_engine});
        assert_ok(foe_world_load(s.world, saved.bytes, saved.size));
        assert_int_equal(run_until(&s, FOE_EVENT_MOVE, walker, 10).move.status, FOE_MOVE_ARRIVED);
        assert_int_equal(game.searches_begun, 1);
        use_level(NULL);
        close_scene(&s);
    }
}

enum { ROPE = 77 };

static void offer_rope(const foe_nav_request* request, foe_path_answer* answer)
{
    if (request->from.x > 50) return;
    answer->corners[0] = (foe_corner){{48, 0, 40}, FOE_LINK_GLIDE, .link = ROPE};
    answer->corners[1].position = (foe_vec3){53, 0, 40};
    answer->corners[2].position = request->to;
    answer->corner_count = 3;
}

TEST(the_games_own_link_is_crossed_like_any_other)
{
    scene s = open_game((scene_def){BOXES({{50, 0, 0}, {51, 3, 100}})}, 4);
    game.tamper = offer_rope;
    foe_actor carried = spawn(&s, "walker", 40, 50);
    order_to(&s, carried, 60, 50, 6);
    foe_link_event start = run_until(&s, FOE_EVENT_LINK, carried, 3).link;
    assert_true(start.link == ROPE && start.kind == FOE_LINK_GLIDE && start.stage == FOE_LINK_STAGE_STARTED);
    assert_near(start.to.x, 53, 0);
    assert_true(foe_actor_has_tag(s.world, carried, foe_name_of("gliding")));
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, carried, 4).move.status, FOE_MOVE_ARRIVED);
    assert_int_equal(last_event(&s, FOE_EVENT_LINK, carried).link.stage, FOE_LINK_STAGE_FINISHED);
    assert_int_equal(count_events(&s, FOE_EVENT_LINK, carried), 2);

    foe_actor animated = spawn_moved_by_game(&s, "walker", 45, 40);
    order_to(&s, animated, 70, 40, 6);
    for (int frame = 0; frame < 90; frame++) {
        step(&s);
        move_bodies(&s, &animated, 1);
    }
    assert_int_equal(intent(&s, animated).link, ROPE);
    assert_ok(foe_actor_finish_link(s.world, animated));
    for (int frame = 0; frame < 100; frame++) {
        step(&s);
        move_bodies(&s, &animated, 1);
    }
    assert_int_equal(last_event(&s, FOE_EVENT_LINK, animated).link.stage, FOE_LINK_STAGE_FINISHED);
    assert_int_equal(last_event(&s, FOE_EVENT_MOVE, animated).move.status, FOE_MOVE_ARRIVED);

    foe_link_def own = link_between(FOE_LINK_JUMP, (foe_vec3){48, 0, 9}, (foe_vec3){53, 0, 9});
    assert_int_equal(foe_link_create(s.world, &own, NULL), FOE_UNSUPPORTED);
    close_game(&s);
}

TEST(a_query_is_answered_in_batches_and_a_bot_takes_cover_however_late_paths_come)
{
    for (int delay = 0; delay <= 3; delay += 3) {
        const foe_box wall[] = {{{53, 0, 47}, {55.2F, 3, 53}}};
        scene s = open_game((scene_def){.boxes = wall, .box_count = 1}, delay);
        foe_actor shooter = spawn(&s, "dummy", 50, 50);
        foe_actor asker = spawn(&s, "post", 44, 44);
        foe_query_info answer = ask(&s, asker, "cover", shooter);
        assert_true(is_screened(wall, 1, pose(&s, shooter).position, answer.position));
        assert_int_equal(game.largest_nearest_batch, 49);
        assert_int_equal(game.largest_path_batch, answer.passed);

        foe_actor bot = spawn(&s, "arena_bot", 50, 57);
        hurt(&s, bot, shooter, 120);
        run_for(&s, 4);
        assert_true(is_screened(wall, 1, pose(&s, shooter).position, pose(&s, bot).position));
        assert_true(foe_spot_read(s.world, bot, NULL));
        assert_on_the_ground(&s, bot);
        close_game(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_chases_round_walls_and_fights_however_late_the_paths_are),
        cmocka_unit_test(so_does_a_pack_that_the_game_moves),
        cmocka_unit_test(threads_and_caches_change_nothing),
        cmocka_unit_test(bodies_are_grounded_together),
        cmocka_unit_test(one_who_waits_stands_and_then_takes_the_short_way_round_every_corner),
        cmocka_unit_test(a_body_that_the_game_moves_is_not_led_across_a_corner),
        cmocka_unit_test(a_chaser_keeps_running_while_it_waits_for_its_next_path),
        cmocka_unit_test(a_short_plain_walk_does_not_wait),
        cmocka_unit_test(an_answer_to_an_older_request_is_never_used),
        cmocka_unit_test(a_path_with_more_corners_than_fit_is_asked_for_in_parts),
        cmocka_unit_test(a_goal_on_an_island_is_a_partial_move_though_the_engine_does_not_say_so),
        cmocka_unit_test(a_door_that_shuts_unannounced_is_noticed_and_gone_round),
        cmocka_unit_test(height_follows_steps_and_a_ramp_at_full_speed),
        cmocka_unit_test(a_position_query_finds_what_it_would_on_a_navmesh_of_our_own),
        cmocka_unit_test(a_move_that_was_saved_goes_on_whichever_ground_it_was_saved_on),
        cmocka_unit_test(the_games_own_link_is_crossed_like_any_other),
        cmocka_unit_test(a_query_is_answered_in_batches_and_a_bot_takes_cover_however_late_paths_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
