// What a client is shown, and what it may do.
#include "world/caches.h"
#include "world/fighting.h"
#include "world/replication_rig.h"

static client watch(scene* authority, foe_actor viewer)
{
    client watcher = open_client(authority, viewer, feed_within(20, 5), (network){0});
    play_for(&watcher, 0.1);
    return watcher;
}

static void close_both(client* watcher)
{
    close_client(watcher);
    close_scene(watcher->authority);
}

static bool shows(const client* watcher, foe_actor actor)
{
    return foe_actor_exists(watcher->mirror.world, actor);
}

static void move_to(client* watcher, foe_actor actor, float x)
{
    teleport(watcher->authority, actor, x, 50);
    play_for(watcher, 0.1);
}

TEST(a_client_sees_a_bomber_die_though_its_brain_was_paused)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {act: {kind: passive, windup: 0.5, effects: [{die: true}]}}\n"
                                             "types: {bomber: {abilities: [act]}}"});
    foe_actor bomber = spawn(&s, "bomber", 20, 50);
    client watcher = watch(&s, spawn(&s, "dummy", 10, 50));
    use(&s, bomber, "act", 0);
    assert_ok(foe_actor_pause(s.world, bomber, foe_name_of("scene")));
    play_for(&watcher, 1);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_DEATH, bomber), 1);
    assert_mirrored(&watcher, bomber);
    close_both(&watcher);
}

TEST(an_actor_is_shown_from_the_radius_until_it_is_past_the_margin)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_actor post = spawn(&s, "post", 31, 50);
    client watcher = watch(&s, hero);
    assert_true(shows(&watcher, hero));
    assert_false(shows(&watcher, post));
    hurt(&s, post, hero, 30);

    play_for(&watcher, 0.1);
    move_to(&watcher, post, 29);
    assert_mirrored(&watcher, post);
    assert_true(last_event(&watcher.mirror, FOE_EVENT_SPAWN, post).spawn.came_into_range);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_DAMAGE, post), 0);
    for (int i = 0; i < 6; i++) move_to(&watcher, post, i % 2 ? 29 : 34);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_DESPAWN, post), 0);

    move_to(&watcher, post, 36);
    assert_true(last_event(&watcher.mirror, FOE_EVENT_DESPAWN, post).despawn.went_out_of_range);
    move_to(&watcher, post, 34);
    assert_false(shows(&watcher, post));
    move_to(&watcher, hero, 20);
    assert_mirrored(&watcher, post);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_SPAWN, post), 2);
    close_both(&watcher);
}

TEST(the_view_stays_where_a_despawned_viewer_was_and_moves_to_a_new_one)
{
    scene s = open_scene((scene_def){0});
    foe_actor near = spawn(&s, "post", 15, 50);
    foe_actor far = spawn(&s, "post", 85, 50);
    client watcher = watch(&s, spawn(&s, "dummy", 10, 50));
    assert_ok(foe_actor_despawn(s.world, watcher.viewer));
    play_for(&watcher, 0.1);
    assert_false(last_event(&watcher.mirror, FOE_EVENT_DESPAWN, watcher.viewer).despawn.went_out_of_range);
    assert_true(shows(&watcher, near) && !shows(&watcher, far));

    watcher.viewer = spawn(&s, "dummy", 90, 50);
    play_for(&watcher, 0.1);
    assert_true(!shows(&watcher, near) && shows(&watcher, far) && shows(&watcher, watcher.viewer));
    close_both(&watcher);
}

TEST(what_the_game_does_between_steps_is_told_as_the_authority_tells_it)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_actor doomed = spawn(&s, "post", 12, 50);
    step(&s);
    int first = s.log_count;
    client watcher = open_client(&s, hero, feed_within(20, 5), (network){0});
    exchange(&watcher);

    // All three have the same slot, and a packet is written before the step that reports them.
    assert_ok(foe_actor_kill(s.world, doomed));
    assert_ok(foe_actor_despawn(s.world, doomed));
    assert_ok(foe_actor_despawn(s.world, spawn(&s, "ghoul", 14, 50)));
    spawn(&s, "post", 16, 50);
    exchange(&watcher);
    play_for(&watcher, 0.1);
    assert_same_events(&watcher, first);
    assert_all_mirrored(&watcher);
    close_both(&watcher);
}

TEST(links_goals_and_spawners_raise_their_events_on_the_client_too)
{
    scene s = open_scene((scene_def){BOXES({{20, 0, 0}, {21, 3, 100}})});
    client watcher = open_client(&s, 0, feed_within(0, 0), (network){.lost = 20});
    exchange(&watcher);
    foe_link_def jump;
    foe_link_def_init(&jump, sizeof jump);
    jump.from = (foe_vec3){19, 0, 50};
    jump.to = (foe_vec3){22, 0, 50};
    foe_goal_def goal;
    foe_goal_def_init(&goal, sizeof goal);
    goal.goal = FOE_GOAL_GO_TO;
    goal.position = (foe_vec3){24, 0, 50};
    foe_spawner_def nest = spawner_of("post", 1, 60, 60, 1);
    assert_ok(foe_link_create(s.world, &jump, NULL));
    assert_ok(foe_actor_set_goal(s.world, spawn(&s, "sentry", 17, 50), &goal));
    assert_ok(foe_spawner_create(s.world, &nest, NULL));
    play_for(&watcher, 6);
    assert_ok(foe_actor_kill(s.world, last_event(&s, FOE_EVENT_SPAWN, 0).actor));
    play_for(&watcher, 1);

    assert_same_events(&watcher, 0);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_LINK, 0), 2);
    assert_true(count_events(&watcher.mirror, FOE_EVENT_GOAL, 0) > 0);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_SPAWNER_CLEARED, 0), 1);
    close_both(&watcher);
}

TEST(noises_are_events_only_on_the_authority)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_actor guard = spawn_at(&s, "guard", (foe_vec3){20, 0, 50}, (foe_vec3){1, 0, 0});
    client watcher = watch(&s, hero);
    make_noise(&s, hero, 12, 50);
    play_for(&watcher, 0.3);
    assert_int_equal(count_events(&s, FOE_EVENT_NOISE, hero), 1);
    assert_int_equal(count_events(&watcher.mirror, FOE_EVENT_NOISE, 0), 0);
    assert_named(last_event(&watcher.mirror, FOE_EVENT_STATE, guard).state.to, "investigate");
    close_both(&watcher);
}

static void never_receive(void* context, const void* bytes, size_t size)
{
    (void)context, (void)bytes;
    fail_msg("it was given %zu bytes", size);
}

TEST(a_mirror_decides_nothing_and_its_tokens_never_block)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_actor foe = spawn(&s, "sentry", 12, 50);
    foe_token_cost cost = {foe_name_of("melee"), 1};
    assert_ok(foe_tokens_set_budget(s.world, hero, cost.pool, 0));
    client watcher = watch(&s, hero);
    foe_world* world = watcher.mirror.world;
    assert_true(foe_world_is_mirror(world) && !foe_world_is_mirror(s.world));
    assert_false(foe_tokens_available(s.world, foe, hero, &cost, 1));
    assert_true(foe_tokens_available(world, foe, hero, &cost, 1));

    uint64_t hash = foe_world_hash(world);
    foe_damage_def damage = blow(hero, foe, 10);
    foe_pose moved = {.actor = foe, .position = {30, 0, 30}};
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("ghoul");
    foe_feed* feed = NULL;
    foe_feed_def feed_def = feed_within(1, 1);
    assert_int_equal(claim_tokens(world, foe, hero, &cost, 1), 0);
    assert_says(foe_world_error(world), "only the authority decides");
    assert_refused(foe_actor_damage(world, &damage));
    assert_refused(foe_ability_start(world, hero, foe_name_of("sword"), foe, NULL));
    assert_refused(foe_world_report_impact(world, hero, moved.position, 6));
    assert_refused(foe_actor_alert(world, foe, FOE_RESPONSE_ENGAGE, hero, moved.position));
    assert_refused(foe_world_write_poses(world, &moved, 1));
    assert_refused(foe_actor_spawn(world, &def, NULL));
    assert_refused(foe_actor_despawn(world, foe));
    assert_refused(foe_world_reload(world, s.catalogue));
    assert_refused(foe_world_copy(world, s.world));
    assert_refused(foe_world_copy(s.world, world));
    assert_refused(foe_world_save(world, NULL, never_receive, NULL));
    assert_refused(foe_world_load(world, "", 0));
    assert_refused(foe_world_record_to_memory(world));
    assert_refused(foe_feed_create(world, &feed_def, &feed, NULL));

    clear_log(&watcher.mirror);
    run_for(&watcher.mirror, 5);
    assert_ok(foe_world_flush_caches(world));
    assert_int_equal(watcher.mirror.log_count, 0);
    assert_int_equal(foe_world_hash(world), hash);
    read_everything(world);
    close_both(&watcher);
}

TEST(each_end_has_user_data_of_its_own)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    assert_ok(foe_actor_attach(s.world, hero, 111, 0));
    client watcher = watch(&s, hero);
    assert_int_equal(info(&watcher.mirror, hero).user_data, 0);
    assert_ok(foe_actor_attach(watcher.mirror.world, hero, 222, FOE_GAME_MOVES));
    assert_ok(foe_actor_despawn(s.world, hero));
    play_for(&watcher, 0.1);
    assert_int_equal(last_event(&watcher.mirror, FOE_EVENT_DESPAWN, hero).user_data, 222);
    close_both(&watcher);
}

TEST(a_state_tier_and_faction_of_the_games_own_reach_the_client)
{
    scene s = open_scene((scene_def){.yaml = "brains: {muse: {state: musing, wait: forever}}\n"
                                             "types: {sage: {brain: muse, tier: elite, level: 7}}"});
    foe_actor sage = spawn(&s, "sage", 10, 50);
    client watcher = watch(&s, sage);
    assert_ok(foe_actor_set_faction(s.world, sage, foe_name_of("players")));
    play_for(&watcher, 0.3);
    assert_named(info(&watcher.mirror, sage).state, "musing");
    assert_named(info(&watcher.mirror, sage).tier, "elite");
    assert_mirrored(&watcher, sage);
    close_both(&watcher);
}

TEST(a_body_is_within_a_centimetre_after_any_leap_far_from_the_origin)
{
    scene s = open_scene((scene_def){0});
    foe_actor body = spawn_for_game(&s, "post", 10, 50, FOE_GAME_MOVES);
    client watcher = open_client(&s, body, feed_within(1, 0), (network){.lost = 30, .delay = 1, .jitter = 3});
    for (int power = 0; power < 20; power++) {
        float far = ldexpf(power % 2 ? -1.7F : 1.9F, power);
        assert_ok(foe_world_write_poses(s.world, &(foe_pose){body, .position = {far, -far / 3, far / 7}}, 1));
        play_for(&watcher, power % 3 ? 0.03 : 0.6);
        if (power % 3 == 0) assert_mirrored(&watcher, body);
    }
    close_both(&watcher);
}

TEST(nothing_is_sent_again_once_it_is_acknowledged)
{
    scene s = open_scene((scene_def){0});
    for (int i = 0; i < 100; i++) spawn(&s, "post", 1 + (float)i * 0.9F, 50);
    client watcher = open_client(&s, 0, feed_within(0, 0), (network){.lost = 20, .delay = 2, .packet_size = 600});
    step(&s);
    settle(&watcher, 90);
    assert_all_mirrored(&watcher);
    assert_in_range(write_packet(&watcher).size, 0, 32);
    close_both(&watcher);
}

TEST(small_packets_starve_nobody_and_a_spawn_comes_with_its_whole_actor)
{
    enum { CROWD = 400, LONGEST_WAIT = 16 };
    scene s = open_scene((scene_def){0});
    foe_pose poses[CROWD];
    for (int i = 0; i < CROWD; i++) {
        poses[i] = (foe_pose){spawn_for_game(&s, "post", 50, 50, FOE_GAME_MOVES), .position = {0, 0, (float)i}};
        hurt(&s, poses[i].actor, 0, 1);
    }
    step(&s);
    foe_actor viewer = poses[CROWD / 2].actor;
    client watcher = open_client(&s, viewer, feed_within(1000, 0), (network){.packet_size = FOE_MIN_PACKET_SIZE});

    // Each goes a metre in each step, so how far behind it is says how many packets have left it out.
    for (int update = 1; update < 200; update++) {
        for (int i = 0; i < CROWD; i++) poses[i].position.x = (float)update;
        assert_ok(foe_world_write_poses(s.world, poses, CROWD));
        clear_log(&watcher.mirror);
        step(&s);
        exchange(&watcher);
        for (int i = 0; i < watcher.mirror.log_count; i++) {
            if (watcher.mirror.log[i].kind == FOE_EVENT_SPAWN) assert_mirrored(&watcher, watcher.mirror.log[i].actor);
        }
        assert_mirrored(&watcher, viewer);
        for (int i = 0; i < CROWD && update > 150; i++)
            assert_between(pose(&watcher.mirror, poses[i].actor).position.x, update - LONGEST_WAIT, update);
    }
    close_both(&watcher);
}

TEST(a_crowd_larger_than_the_queue_comes_into_view_by_turns)
{
    scene s = open_scene((scene_def){0});
    foe_feed_def def = feed_within(0, 0);
    def.max_events = 16;
    client watcher = open_client(&s, 0, def, (network){.delay = 1});
    exchange(&watcher);
    for (int i = 0; i < 60; i++) spawn(&s, "post", 1 + (float)i, 50);
    step(&s);
    settle(&watcher, 30);
    assert_all_mirrored(&watcher);
    close_both(&watcher);
}

TEST(a_client_that_stops_answering_is_lost_and_can_start_again)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_feed_def def = feed_within(20, 5);
    def.max_events = 16;
    client watcher = open_client(&s, hero, def, (network){0});
    play_for(&watcher, 0.1);
    for (int i = 0; i < 20; i++) hurt(&s, hero, 0, 1);
    step(&s);

    packet written;
    foe_error error;
    assert_int_equal(foe_feed_write_packet(watcher.feed, hero, written.bytes, PACKET_ROOM, &written.size, &error),
                     FOE_FULL);
    assert_says(error.message, "max_events");
    close_client(&watcher);
    watcher = watch(&s, hero);
    assert_mirrored(&watcher, hero);
    close_both(&watcher);
}

TEST(a_mirror_follows_an_authority_that_is_rewound)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    foe_actor foe = spawn(&s, "sentry", 14, 50);
    client watcher = watch(&s, hero);
    foe_world* earlier = NULL;
    assert_ok(foe_world_create(&s.def, &earlier, NULL));
    assert_ok(foe_world_copy(earlier, s.world));

    for (int round = 0; round < 3; round++) {
        spawn(&s, round == 1 ? "ghoul" : "post", 12, 52); // The same id each time.
        assert_ok(foe_actor_despawn(s.world, foe));
        play_for(&watcher, 2);
        assert_all_mirrored(&watcher);
        assert_ok(foe_world_copy(s.world, earlier));
        if (round == 0) continue;
        exchange(&watcher);
        assert_all_mirrored(&watcher);
    }
    foe_world_destroy(earlier);
    close_both(&watcher);
}

static foe_suspicion_arc arcs[4];

static int count_arcs(foe_world* world, foe_actor player)
{
    int count = -1;
    assert_ok(foe_actor_suspicion_arcs(world, player, arcs, 4, &count));
    return count;
}

TEST(an_arc_shows_only_while_the_meter_is_between_empty_and_full)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "guard", 25, 50);
    foe_actor hero = spawn(&s, "dummy", 30, 50);
    client watcher = watch(&s, hero);
    assert_int_equal(count_arcs(s.world, hero), 0);

    teleport(&s, hero, 10, 50);
    int shown = 0;
    while (awareness_of(&s, guard, hero) != FOE_AWARENESS_DETECTED) {
        float meter = memory_of(&s, guard, hero).suspicion;
        assert_int_equal(count_arcs(watcher.mirror.world, hero), meter > 0);
        if (meter > 0) assert_near(arcs[0].suspicion, meter, 1.0 / 64);
        assert_int_equal(count_arcs(s.world, hero), meter > 0);
        if (meter > 0) assert_true(arcs[0].agent == guard && arcs[0].suspect == hero && arcs[0].suspicion == meter);
        shown += meter > 0;
        play_for(&watcher, 1 / s.rate);
    }
    assert_true(shown > 10);
    assert_int_equal(count_arcs(s.world, hero), 0);
    assert_int_equal(count_arcs(watcher.mirror.world, hero), 0);

    set_number(&s, guard, "sight.radius", 0);
    set_number(&s, guard, "sight.lose_radius", 0);
    play_for(&watcher, 3);
    assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_LOST);
    assert_int_equal(count_arcs(s.world, hero), 0);
    assert_int_equal(count_arcs(watcher.mirror.world, hero), 0);
    close_both(&watcher);
}

TEST(an_arc_shows_only_to_players_who_can_see_the_agent)
{
    scene s = open_scene((scene_def){BOXES({{20, 0, 54}, {30, 3, 55}})});
    spawn(&s, "guard", 25, 50);
    foe_actor seen = spawn(&s, "dummy", 10, 50);
    foe_actor behind = spawn(&s, "dummy", 35, 50);
    foe_actor walled_off = spawn(&s, "dummy", 25, 60);
    client watcher = watch(&s, behind);
    play_for(&watcher, 0.3);

    foe_world* const worlds[] = {s.world, watcher.mirror.world};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(count_arcs(worlds[i], walled_off), 0);
        assert_int_equal(count_arcs(worlds[i], behind), 1);
        assert_int_equal(arcs[0].suspect, seen);

        assert_ok(foe_actor_set_camera(worlds[i], walled_off, (foe_vec3){25, 12, 60}, (foe_vec3){0, -1, -1}));
        assert_int_equal(count_arcs(worlds[i], walled_off), 1);
        assert_ok(foe_actor_set_camera(worlds[i], walled_off, (foe_vec3){25, 12, 60}, (foe_vec3){0, 0, 1}));
        assert_int_equal(count_arcs(worlds[i], walled_off), 0);

        foe_blocker_def smoke;
        foe_blocker_def_init(&smoke, sizeof smoke);
        smoke.area = (foe_area){.centre = {30, 0, 50}, .radius = 2};
        assert_ok(foe_blocker_create(worlds[i], &smoke, NULL));
        assert_int_equal(count_arcs(worlds[i], behind), 0);
        assert_stale(foe_actor_suspicion_arcs(worlds[i], 0, arcs, 4, NULL));
    }
    assert_mirrored(&watcher, behind);
    close_both(&watcher);
}

TEST(a_player_is_shown_the_meter_for_itself_before_a_fuller_one)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "guard", 25, 50);
    foe_actor first = spawn(&s, "dummy", 12, 50);
    run_for(&s, 0.3);
    foe_actor second = spawn(&s, "dummy", 12, 52);
    client watcher = watch(&s, second);
    play_for(&watcher, 0.2);
    assert_true(count_arcs(s.world, first) == 1 && arcs[0].suspect == first);
    assert_true(count_arcs(s.world, second) == 1 && arcs[0].suspect == second);
    assert_true(count_arcs(watcher.mirror.world, second) == 1 && arcs[0].suspect == second);
    close_both(&watcher);
}

static void hide_agents_from_players(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    for (int i = 0; i < count; i++) fractions[i] = rays[i].from.x < rays[i].to.x ? 0.5F : 1;
}

static void cast_own_rays(foe_world_def* def)
{
    def->cast_rays = hide_agents_from_players;
}

TEST(arcs_ask_the_game_for_its_rays_and_a_recording_keeps_the_answers)
{
    scene s = open_scene((scene_def){.adjust = cast_own_rays});
    assert_ok(foe_world_record_to_memory(s.world));
    foe_actor guard = spawn(&s, "guard", 25, 50);
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    run_for(&s, 0.4);
    assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_SUSPICIOUS);
    assert_int_equal(count_arcs(s.world, hero), 0);
    run_for(&s, 1);
    assert_replays(&s);
    close_scene(&s);
}

TEST(a_tier_that_is_given_at_spawn_reaches_the_client)
{
    scene s = open_scene((scene_def){0});
    client watcher = watch(&s, spawn(&s, "post", 10, 50));
    foe_spawner_def def = spawner_of("post", 1, 14, 50, 0);
    def.tier = foe_name_of("champion");
    assert_ok(foe_spawner_create(s.world, &def, NULL));
    play_for(&watcher, 0.3);
    assert_named(info(&watcher.mirror, last_event(&s, FOE_EVENT_SPAWN, 0).actor).tier, "champion");
    close_both(&watcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_sees_a_bomber_die_though_its_brain_was_paused),
        cmocka_unit_test(an_actor_is_shown_from_the_radius_until_it_is_past_the_margin),
        cmocka_unit_test(the_view_stays_where_a_despawned_viewer_was_and_moves_to_a_new_one),
        cmocka_unit_test(what_the_game_does_between_steps_is_told_as_the_authority_tells_it),
        cmocka_unit_test(links_goals_and_spawners_raise_their_events_on_the_client_too),
        cmocka_unit_test(noises_are_events_only_on_the_authority),
        cmocka_unit_test(a_mirror_decides_nothing_and_its_tokens_never_block),
        cmocka_unit_test(each_end_has_user_data_of_its_own),
        cmocka_unit_test(a_state_tier_and_faction_of_the_games_own_reach_the_client),
        cmocka_unit_test(a_body_is_within_a_centimetre_after_any_leap_far_from_the_origin),
        cmocka_unit_test(nothing_is_sent_again_once_it_is_acknowledged),
        cmocka_unit_test(small_packets_starve_nobody_and_a_spawn_comes_with_its_whole_actor),
        cmocka_unit_test(a_crowd_larger_than_the_queue_comes_into_view_by_turns),
        cmocka_unit_test(a_client_that_stops_answering_is_lost_and_can_start_again),
        cmocka_unit_test(a_mirror_follows_an_authority_that_is_rewound),
        cmocka_unit_test(an_arc_shows_only_while_the_meter_is_between_empty_and_full),
        cmocka_unit_test(an_arc_shows_only_to_players_who_can_see_the_agent),
        cmocka_unit_test(a_player_is_shown_the_meter_for_itself_before_a_fuller_one),
        cmocka_unit_test(arcs_ask_the_game_for_its_rays_and_a_recording_keeps_the_answers),
        cmocka_unit_test(a_tier_that_is_given_at_spawn_reaches_the_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
