// Patrol paths, territories, hotspots and leashes.
#include "world/tactics.h"

#define WALKER(idle) "types: {walker: {extends: melee_cultist, idle: {route: beat, pause: 0.5, " idle "}}}\n"
#define CUED(x, z, letter) STOP(x, z), .cue = foe_name_of(letter)

/// The letters of the next few stops that it comes to.
static const char* next_stops(scene* s, foe_actor agent, int count)
{
    static char letters[128];
    for (int i = 0; i < count; i++) {
        foe_name cue = run_until(s, FOE_EVENT_CUE, agent, 30).cue.cue;
        char letter[2] = "0";
        while (foe_name_of(letter) != cue) letter[0]++;
        letters[i] = letter[0];
    }
    letters[count] = 0;
    return letters;
}

static foe_route add_triangle(scene* s, bool is_spline)
{
    return add_route(s, "beat", STOPS({CUED(50, 50, "0")}, {CUED(58, 50, "1")}, {CUED(54, 57, "2")}), is_spline);
}

static foe_stop_info stop_of(const scene* s, foe_actor agent)
{
    foe_stop_info stop;
    assert_ok(foe_actor_read_stop(s->world, agent, &stop, sizeof stop));
    return stop;
}

TEST(a_path_is_walked_in_a_loop_back_and_forth_or_at_random)
{
    scene s = open_scene((scene_def){.yaml = "types:\n"
                                             "  looper: {extends: melee_cultist, idle: {route: beat}}\n"
                                             "  pacer: {extends: looper, idle: {order: back_and_forth}}\n"
                                             "  rover: {extends: looper, idle: {order: random}}\n"});
    add_triangle(&s, false);
    const char* const types[] = {"looper", "pacer", "rover"};
    for (int i = 0; i < 3; i++) {
        foe_actor agent = spawn(&s, types[i], 48, 50);
        const char* stops = next_stops(&s, agent, i < 2 ? 6 : 40);
        assert_named(info(&s, agent).state, "patrol");
        if (i < 2) assert_string_equal(stops, i == 0 ? "012012" : "012101");
        if (i == 2)
            assert_true(strstr(stops, "02") && strstr(stops, "01") && !strstr(stops, "00") && !strstr(stops, "22"));
        assert_ok(foe_actor_despawn(s.world, agent));
    }
    close_scene(&s);
}

TEST(a_point_has_its_own_wait_and_facing_and_the_warden_waits_two_and_a_half_seconds)
{
    scene s = open_scene((scene_def){.yaml = "types: {warden: {idle: {route: beat}}}"});
    add_route(&s, "beat",
              STOPS({CUED(50, 50, "0"), .facing = {0, 0, -3}, .wait = {4, 4}, .has_wait = true}, {CUED(55, 50, "1")}),
              false);
    foe_actor agent = spawn(&s, "warden", 48, 50);
    for (int i = 0; i < 2; i++) {
        double arrived = run_until(&s, FOE_EVENT_CUE, agent, 5).time;
        run_for(&s, 2);
        if (i == 0) assert_near(pose(&s, agent).facing.z, -1, 1e-3);
        while (speed_of(&s, agent) == 0) step(&s);
        assert_near(now(&s) - arrived, i == 0 ? 4 : 2.5, 0.04);
    }
    close_scene(&s);
}

TEST(a_spline_is_walked_along_its_curve_without_halting)
{
    scene s = open_scene((scene_def){.yaml = WALKER("")});
    add_route(&s, "beat", STOPS({CUED(60, 50, "0")}, {CUED(50, 60, "1")}, {CUED(40, 50, "2")}, {CUED(50, 40, "3")}),
              true);
    foe_actor agent = spawn(&s, "walker", 60, 49);
    run_until(&s, FOE_EVENT_CUE, agent, 2);
    for (int i = 0; i < 60 * 30; i++) {
        step(&s);
        assert_between(distance_to(&s, agent, 50, 50), 9.2, 10.1); // Straight lines would come within 7.1.
        assert_near(speed_of(&s, agent), 1.5, 0.01);
    }
    assert_int_equal(count_cues(&s, "1"), 2);
    close_scene(&s);
}

TEST(agents_who_share_a_point_each_have_a_spot_of_their_own)
{
    scene s = open_scene((scene_def){.yaml = WALKER("")});
    add_route(&s, "beat", STOPS({STOP(50, 50)}), false);
    foe_actor agents[9];
    for (int i = 0; i < 9; i++) agents[i] = spawn(&s, "walker", 40, 41 + 2 * (float)i);
    run_for(&s, 1);
    foe_vec3 goals[9];
    for (int i = 0; i < 9; i++) goals[i] = intent(&s, agents[i]).next_corner;
    run_for(&s, 29);
    for (int i = 0; i < 9; i++) {
        assert_between(distance_to(&s, agents[i], 50, 50), 0, 2.6);
        assert_near(speed_of(&s, agents[i]), 0, 0);
        for (int j = 0; j < i; j++) {
            assert_between(distance_between(&s, agents[i], agents[j]), 0.79, 6);
            assert_between(flat_gap(goals[i], goals[j]), 0.8, 6);
        }
    }
    close_scene(&s);
}

TEST(one_point_makes_a_statue_who_watches_players_go_by)
{
    scene s = open_scene((scene_def){.yaml = "types: {civilian: {idle: {route: stall}}}"});
    add_route(&s, "stall", STOPS({STOP(50, 50)}), false);
    foe_actor statue = spawn(&s, "civilian", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 46, 44);
    order_to(&s, hero, 46, 58, 2);
    run_for(&s, 7.5);
    assert_near(pose(&s, statue).facing.z, 0.894, 0.02);
    assert_near(distance_to(&s, statue, 50, 50), 0, 0);
    teleport(&s, hero, 80, 50);
    run_for(&s, 1);
    assert_near(pose(&s, statue).facing.x, -1, 1e-3);
    close_scene(&s);
}

TEST(without_a_usable_route_agents_wander_with_one_warning_until_it_is_made)
{
    for (int fault = 0; fault < 3; fault++) {
        scene s = open_scene((scene_def){
            .yaml = fault == 2 ? "types: {walker: {extends: melee_cultist, idle: {mode: path}}}" : WALKER("")});
        foe_route empty = fault == 1 ? add_route(&s, "beat", NULL, 0, false) : 0;
        foe_actor agent = spawn(&s, "walker", 40, 50);
        spawn(&s, "walker", 30, 50);
        run_for(&s, 20);
        assert_between(distance_to(&s, agent, 40, 50), 0.01, 6.01);
        assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);
        assert_int_equal(last_event(&s, FOE_EVENT_WARNING, 0).warning.code, FOE_WARNING_NO_ROUTE);
        assert_named(last_event(&s, FOE_EVENT_WARNING, 0).warning.subject, fault == 2 ? "walker" : "beat");

        if (empty) assert_ok(foe_route_destroy(s.world, empty));
        foe_route made = add_triangle(&s, false);
        if (fault == 2) assert_ok(foe_actor_set_route(s.world, agent, made, FOE_NEAREST_STOP));
        assert_string_equal(next_stops(&s, agent, 2), "01");
        close_scene(&s);
    }
}

TEST(the_game_reads_and_advances_the_next_stop_and_can_take_the_route_away)
{
    scene s = open_scene((scene_def){0});
    foe_route first = add_route(&s, NULL, STOPS({STOP(1, 1)}, {STOP(2, 2)}), false);
    foe_route beat = add_triangle(&s, false);
    foe_actor agent = spawn(&s, "sentry", 48, 50);
    assert_int_equal(foe_actor_advance_stop(s.world, agent), FOE_REFUSED);
    assert_int_equal(foe_actor_set_route(s.world, agent, beat, 3), FOE_INVALID_ARGUMENT);
    assert_ok(foe_actor_set_route(s.world, agent, beat, 1));
    assert_ok(foe_route_destroy(s.world, first));
    run_for(&s, 1);
    assert_near(stop_of(&s, agent).position.x, 58, 0);
    assert_ok(foe_actor_advance_stop(s.world, agent));
    assert_int_equal(stop_of(&s, agent).index, 2);
    assert_string_equal(next_stops(&s, agent, 1), "2");

    assert_ok(foe_route_destroy(s.world, beat));
    run_for(&s, 12);
    assert_int_equal(stop_of(&s, agent).route, 0);
    assert_between(distance_to(&s, agent, 48, 50), 0, 0.2);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 0);
    close_scene(&s);
}

TEST(after_a_search_it_returns_to_where_it_left_off_and_goes_on)
{
    scene s = open_scene((scene_def){.yaml = WALKER("")});
    add_triangle(&s, false);
    foe_actor agent = spawn(&s, "walker", 50, 50);
    assert_string_equal(next_stops(&s, agent, 1), "0");
    run_for(&s, 3);
    foe_vec3 left = pose(&s, agent).position;
    make_noise(&s, 0, 54, 38);
    run_until_state(&s, agent, "return", 20);
    run_until_state(&s, agent, "patrol", 20);
    assert_between(distance_to(&s, agent, left.x, left.z), 0, 1.6);
    assert_string_equal(next_stops(&s, agent, 1), "1");
    close_scene(&s);
}

TEST(a_point_in_a_post_is_the_nearest_or_the_farthest_of_those_that_can_be_reached)
{
    for (int is_far = 0; is_far < 2; is_far++) {
        scene s = open_scene(
            (scene_def){is_far ? WALKER("pick: farthest, samples: 64") : WALKER("pick: nearest, samples: 64"),
                        BOXES({{56, 0, 0}, {57, 3, 100}})});
        add_route(&s, "beat", STOPS({.area = {.centre = {55, 0, 50}, .half_size = {10, 0, 1}}, .cue = 1}), false);
        foe_actor agent = spawn(&s, "walker", 30, 50);
        run_until(&s, FOE_EVENT_CUE, agent, 20);
        assert_near(pose(&s, agent).position.x, is_far ? 55 : 45.5, 0.9);
        close_scene(&s);
    }
}

TEST(a_post_can_be_an_actor_and_stays_when_that_is_gone)
{
    scene s = open_scene((scene_def){.yaml = WALKER("")});
    foe_actor cart = spawn(&s, "post", 40, 50);
    add_route(&s, "beat", STOPS({.area.radius = 3, .actor = cart}), false);
    foe_actor agent = spawn(&s, "walker", 42, 50);
    order_to(&s, cart, 60, 50, 1);
    run_for(&s, 25);
    assert_ok(foe_actor_despawn(s.world, cart));
    spawn(&s, "post", 10, 10);
    for (int i = 0; i < 600; i++, step(&s)) assert_between(distance_to(&s, agent, 60, 50), 0, 3.1);
    close_scene(&s);
}

static void pick_the_east_edge(void* context, foe_actor agent, const foe_stop* post, foe_vec3* point)
{
    (void)context, (void)agent;
    *point = (foe_vec3){post->area.centre.x + post->area.radius, 0, post->area.centre.z};
}

static void let_the_game_pick(foe_world_def* def)
{
    def->pick_point = pick_the_east_edge;
}

TEST(the_game_can_pick_the_point_and_with_none_found_it_stands_on_the_post)
{
    scene s = open_scene((scene_def){WALKER(""), .adjust = let_the_game_pick});
    assert_ok(foe_world_record_to_memory(s.world));
    add_route(&s, "beat", STOPS({.area = {{50, 0, 50}, .radius = 5}}), false);
    foe_actor agent = spawn(&s, "walker", 50, 50);
    run_for(&s, 8);
    assert_between(distance_to(&s, agent, 55, 50), 0, 0.3);
    assert_replays(&s);
    close_scene(&s);

    s = open_scene((scene_def){.yaml = WALKER("samples: 2")});
    add_route(&s, "beat", STOPS({.area = {{50, 0, 50}, .radius = 50000}}), false);
    agent = spawn(&s, "walker", 45, 50);
    run_for(&s, 8);
    assert_between(distance_to(&s, agent, 50, 50), 0, 0.3);
    close_scene(&s);
}

TEST(hotspots_are_visited_by_weight_and_apply_their_tags)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {bot: {extends: melee_cultist, idle: {mode: hotspots, pause: 0.2}}}"});
    foe_actor bot = spawn(&s, "bot", 50, 50);
    run_for(&s, 1);
    assert_int_equal(last_event(&s, FOE_EVENT_WARNING, bot).warning.code, FOE_WARNING_NO_HOTSPOTS);

    const char* const tags[] = {"spot.a", "spot.b", "spot.c", "spot.d"};
    for (int i = 0; i < 4; i++) {
        foe_volume_def def = volume_at(i % 2 ? 46 : 54, i / 2 ? 46 : 54, 1);
        def.weight = i == 0 ? 0.2F : 2;
        def.tag = tags[i];
        assert_ok(foe_volume_create(s.world, &def, NULL));
    }
    int steps_at[4] = {0};
    for (int n = 0; n < 600 * 30; n++, step(&s)) {
        for (int i = 0; i < 4; i++) steps_at[i] += foe_actor_has_tag(s.world, bot, foe_name_of(tags[i]));
    }
    assert_between((double)steps_at[0] / steps_at[3], 0.05, 0.3);
    assert_between((double)steps_at[1] / steps_at[3], 0.7, 1.4);
    close_scene(&s);
}

/// The player draws the agent, whose home is at x = 80, away along -X.
static foe_actor lure(scene* s, foe_actor* hero)
{
    *hero = spawn(s, "dummy", 72, 50);
    foe_actor agent = spawn(s, "tied", 80, 50);
    order_to(s, *hero, 40, 50, 4);
    run_until(s, FOE_EVENT_TARGET, agent, 1);
    return agent;
}

TEST(a_leash_ends_a_fight_two_seconds_after_it_strays_and_the_agent_returns)
{
    scene s = open_scene((scene_def){.yaml = "types: {tied: {extends: sentry, leash: {enabled: true}}}"});
    foe_actor hero = 0;
    foe_actor agent = lure(&s, &hero);
    while (distance_to(&s, agent, 80, 50) <= 20) step(&s);
    double strayed = now(&s);
    foe_event dropped = run_until(&s, FOE_EVENT_TARGET, agent, 3);
    assert_named(dropped.target.reason, "leashed");
    assert_between(dropped.time - strayed, 2, 2.25);
    assert_named(info(&s, agent).state, "return");

    run_for(&s, 30);
    assert_between(distance_to(&s, agent, 80, 50), 0, 0.2);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, agent), 2);
    teleport(&s, hero, 70, 50);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, agent, 1).target.target, hero);
    close_scene(&s);
}

TEST(one_who_settles_stays_and_with_no_leash_it_never_gives_up)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {tied: {extends: sentry, leash: {radius: 6, grace: 0, then: settle}}}"});
    foe_actor hero = 0;
    foe_actor agent = lure(&s, &hero);
    run_until(&s, FOE_EVENT_TARGET, agent, 5);
    run_for(&s, 20);
    assert_between(distance_to(&s, agent, 80, 50), 6, 7);
    close_scene(&s);

    s = open_scene((scene_def){.yaml = "types: {tied: {extends: sentry}}"});
    agent = lure(&s, &hero);
    run_for(&s, 20);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, agent), 1);
    close_scene(&s);
}

TEST(a_defender_holds_one_post_on_a_leash)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {tied: {extends: melee_cultist, idle: {mode: defend, route: gate}}}"});
    add_route(&s, "gate", STOPS({STOP(20, 20)}, {STOP(82, 50)}), false);
    foe_actor hero = 0;
    foe_actor agent = lure(&s, &hero);
    assert_named(run_until(&s, FOE_EVENT_TARGET, agent, 10).target.reason, "leashed");
    run_for(&s, 40);
    assert_named(info(&s, agent).state, "defend");
    assert_between(distance_to(&s, agent, 82, 50), 0, 0.3);
    close_scene(&s);
}

TEST(a_leash_that_is_negative_or_no_number_is_zero_with_one_warning)
{
    assert_says(diagnostics_of("types: {sentry: {leash: {radius: -3}}}"),
                "test.yaml:1: warning: `radius` is -3, and is read as 0");
    assert_says(diagnostics_of("types: {sentry: {leash: {radius: .nan}}}"),
                "warning: `radius` is .nan, and is read as 0");
    assert_string_equal(strchr(diagnostics_of("types: {sentry: {leash: {radius: -3}}}"), '\n'), "\n");

    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    set_number(&s, agent, "leash.radius", NAN);
    set_number(&s, agent, "leash.radius", -1);
    step(&s);
    assert_near(setting_of(&s, agent, "leash.radius"), 0, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, agent), 1);
    close_scene(&s);
}

TEST(a_route_that_is_wrong_or_does_not_fit_is_refused)
{
    scene s = open_scene((scene_def){0});
    add_triangle(&s, false);
    uint64_t hash = foe_world_hash(s.world);
    static foe_stop many[3000];
    foe_route_def def = {sizeof def, foe_name_of("beat"), many, 1, false};
    assert_int_equal(foe_route_create(s.world, &def, NULL), FOE_REFUSED);
    def = (foe_route_def){sizeof def, 0, many, 3000, false};
    assert_int_equal(foe_route_create(s.world, &def, NULL), FOE_FULL);
    assert_says(foe_world_error(s.world), "max_stops");
    def = (foe_route_def){sizeof def, 0, STOPS({STOP(1, 1)}, {STOP(NAN, 1)}), false};
    assert_int_equal(foe_route_create(s.world, &def, NULL), FOE_INVALID_ARGUMENT);
    assert_says(foe_world_error(s.world), "stop 1");
    assert_int_equal(foe_world_hash(s.world), hash);
    close_scene(&s);
}

TEST(it_pauses_from_one_and_a_half_to_three_and_a_half_seconds_at_each_stop_and_looks_around)
{
    scene s = open_scene((scene_def){.yaml = "types: {melee_cultist: {idle: {route: beat}}}"});
    add_triangle(&s, false);
    foe_actor agent = spawn(&s, "melee_cultist", 48, 50);
    double shortest = 100;
    double longest = 0;
    for (int i = 0; i < 40; i++) {
        double arrived = run_until(&s, FOE_EVENT_CUE, agent, 10).time;
        int glancing_steps = 0;
        while (speed_of(&s, agent) == 0 || now(&s) < arrived + 0.5) glancing_steps += step_turns_on_the_spot(&s, agent);
        assert_true(glancing_steps > 5);
        shortest = fmin(shortest, now(&s) - arrived);
        longest = fmax(longest, now(&s) - arrived);
    }
    assert_between(shortest, 1.5, 1.8);
    assert_between(longest, 3.2, 3.54);
    close_scene(&s);
}

TEST(a_stationary_agent_keeps_its_place_and_facing_in_a_later_phase)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {phases: [{name: calm}, {name: angry, health: 0.5}]}}"});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    hurt(&s, agent, 0, 60);
    run_for(&s, 20);
    assert_int_equal(info(&s, agent).phase, 1);
    assert_near(distance_to(&s, agent, 50, 50), 0, 0);
    assert_near(pose(&s, agent).facing.x, -1, 1e-3);
    close_scene(&s);
}

static foe_range offered_x;

static void note_the_offer(void* context, foe_actor agent, const foe_stop* post, foe_vec3* point)
{
    (void)context, (void)agent, (void)post;
    offered_x = (foe_range){fminf(offered_x.min, point->x), fmaxf(offered_x.max, point->x)};
    point->x = 44; // So that each pick is made from one place.
}

static void watch_the_picks(foe_world_def* def)
{
    def->pick_point = note_the_offer;
}

TEST(a_random_pick_or_a_single_sample_falls_anywhere_in_a_post_that_the_body_can_get_to)
{
    for (int is_random = 0; is_random < 2; is_random++) {
        scene s = open_scene((scene_def){is_random ? WALKER("") : WALKER("pick: nearest, samples: 1"),
                                         BOXES({{56, 0, 0}, {57, 3, 100}}), .adjust = watch_the_picks});
        add_route(&s, "beat", STOPS({.area = {.centre = {53, 0, 50}, .half_size = {8, 0, 1}}}), false);
        spawn(&s, "walker", 44, 50);
        offered_x = (foe_range){100, 0};
        run_for(&s, 120);
        assert_between(offered_x.min, 45, 46);
        assert_between(offered_x.max, 54.6, 55.61);
        close_scene(&s);
    }
}

TEST(a_leash_is_measured_from_the_nearest_part_of_the_route)
{
    scene s = open_scene((scene_def){
        .yaml = "types: {tied: {extends: melee_cultist, idle: {route: beat}, leash: {radius: 6, grace: 0}}}"});
    add_route(&s, "beat", STOPS({STOP(79, 50)}, {STOP(55, 50)}), false);
    foe_actor hero = 0;
    foe_actor agent = lure(&s, &hero);
    assert_named(run_until(&s, FOE_EVENT_TARGET, agent, 15).target.reason, "leashed");
    assert_between(distance_to(&s, agent, 55, 50), 6, 7);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_walked_in_a_loop_back_and_forth_or_at_random),
        cmocka_unit_test(a_point_has_its_own_wait_and_facing_and_the_warden_waits_two_and_a_half_seconds),
        cmocka_unit_test(a_spline_is_walked_along_its_curve_without_halting),
        cmocka_unit_test(agents_who_share_a_point_each_have_a_spot_of_their_own),
        cmocka_unit_test(one_point_makes_a_statue_who_watches_players_go_by),
        cmocka_unit_test(without_a_usable_route_agents_wander_with_one_warning_until_it_is_made),
        cmocka_unit_test(the_game_reads_and_advances_the_next_stop_and_can_take_the_route_away),
        cmocka_unit_test(after_a_search_it_returns_to_where_it_left_off_and_goes_on),
        cmocka_unit_test(a_point_in_a_post_is_the_nearest_or_the_farthest_of_those_that_can_be_reached),
        cmocka_unit_test(a_post_can_be_an_actor_and_stays_when_that_is_gone),
        cmocka_unit_test(the_game_can_pick_the_point_and_with_none_found_it_stands_on_the_post),
        cmocka_unit_test(hotspots_are_visited_by_weight_and_apply_their_tags),
        cmocka_unit_test(a_leash_ends_a_fight_two_seconds_after_it_strays_and_the_agent_returns),
        cmocka_unit_test(one_who_settles_stays_and_with_no_leash_it_never_gives_up),
        cmocka_unit_test(a_defender_holds_one_post_on_a_leash),
        cmocka_unit_test(a_leash_that_is_negative_or_no_number_is_zero_with_one_warning),
        cmocka_unit_test(a_route_that_is_wrong_or_does_not_fit_is_refused),
        cmocka_unit_test(it_pauses_from_one_and_a_half_to_three_and_a_half_seconds_at_each_stop_and_looks_around),
        cmocka_unit_test(a_stationary_agent_keeps_its_place_and_facing_in_a_later_phase),
        cmocka_unit_test(a_random_pick_or_a_single_sample_falls_anywhere_in_a_post_that_the_body_can_get_to),
        cmocka_unit_test(a_leash_is_measured_from_the_nearest_part_of_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
