#include "world/scene.h"

static const char blinker[] = "brains: {blink: {sequence: [{state: on, wait: 2}, {state: off, wait: 0.5}]}}\n"
                              "types: {blinker: {brain: blink}}";

static void room_for_a_thousand(foe_world_def* def)
{
    def->max_actors = 1000;
}

TEST(thinks_are_spread_across_steps_and_a_wait_keeps_its_length)
{
    scene s = open_scene((scene_def){blinker, .rate = 50, .adjust = room_for_a_thousand});
    for (int i = 0; i < 1000; i++) spawn(&s, "blinker", 2 + (float)(i % 40), 2 + (float)(i % 31));
    for (int i = 0; i < 5; i++) {
        clear_log(&s);
        step(&s);
        assert_near(count_events(&s, FOE_EVENT_STATE, 0), 200, 3);
    }
    clear_log(&s);
    run_for(&s, 1.9);
    assert_int_equal(count_events(&s, FOE_EVENT_STATE, 0), 0);
    run_for(&s, 0.1);
    assert_int_equal(count_events(&s, FOE_EVENT_STATE, 0), 1000);
    close_scene(&s);
}

TEST(an_agent_attacks_as_often_at_any_step_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene(
            (scene_def){"types: {tower_archer: {combat: {cooldown: 2, attack_probability: 1}}}", .rate = rates[i]});
        spawn(&s, "dummy", 40, 50);
        spawn(&s, "tower_archer", 50, 50);
        run_for(&s, 66);
        assert_in_range(count_events(&s, FOE_EVENT_ABILITY_START, 0), 20, 21);
        close_scene(&s);
    }
}

TEST(steps_add_up_exactly_and_may_vary_or_be_zero)
{
    scene s = open_scene((scene_def){.yaml = blinker});
    foe_actor agent = spawn(&s, "blinker", 50, 50);
    run_for(&s, 100);
    assert_true(now(&s) == 100);

    uint64_t hash = foe_world_hash(s.world);
    assert_ok(foe_world_step(s.world, 0));
    assert_true(now(&s) == 100);
    assert_int_equal(foe_world_step(s.world, -1), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_world_step(s.world, (double)NAN), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_world_step(s.world, 1e9), FOE_INVALID_ARGUMENT);
    assert_ok(foe_actor_kill(s.world, agent));
    assert_int_not_equal(foe_world_hash(s.world), hash);

    assert_ok(foe_world_step(s.world, 0));
    int count = 0;
    const foe_event* events = foe_world_events(s.world, &count);
    assert_int_equal(events[count - 1].kind, FOE_EVENT_DEATH);
    close_scene(&s);
}

TEST(a_long_step_is_the_same_as_many_short_ones)
{
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        scene s = open_scene((scene_def){.rate = run == 0 ? 10 : 0.2});
        spawn(&s, "dummy", 40, 50);
        for (int i = 0; i < 4; i++) spawn(&s, "melee_cultist", 50, 48 + (float)i);
        run_for(&s, 10);
        assert_between(count_events(&s, FOE_EVENT_DAMAGE, 0), 5, 20);
        hashes[run] = foe_world_hash(s.world);
        close_scene(&s);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(hit_stop_freezes_an_agent_in_mid_swing)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 47.6F, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    double started = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 3).time;
    foe_vec3 frozen = pose(&s, cultist).position;
    assert_ok(foe_actor_set_time_scale(s.world, cultist, 0));
    run_for(&s, 3);
    assert_near(distance_to(&s, cultist, frozen.x, frozen.z), 0, 0);
    assert_near(intent(&s, cultist).velocity.x, 0, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 0);

    assert_ok(foe_actor_set_time_scale(s.world, cultist, 2));
    assert_near(run_until(&s, FOE_EVENT_ABILITY_END, cultist, 2).time - started, 3 + 1.2 / 2, 0.04);
    close_scene(&s);
}

TEST(a_brain_that_loops_for_ever_yields_and_is_reported_once)
{
    scene s =
        open_scene((scene_def){.yaml = "brains: {spin: {retry: forever, fail: {}}}\ntypes: {top: {brain: spin}}"});
    spawn(&s, "top", 50, 50);
    spawn(&s, "top", 52, 50);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);
    assert_named(last_event(&s, FOE_EVENT_WARNING, 0).warning.subject, "spin");
    close_scene(&s);
}

/// It emits a cue at each think.
static const char ticker[] = "brains: {tick: {cue: tick}}\ntypes: {ticker: {brain: tick, flinch: {enabled: false}}}";

TEST(an_agent_thinks_ten_times_a_second_at_any_step_rate)
{
    static const double rates[] = {10, 35, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){ticker, .rate = rates[i]});
        spawn(&s, "ticker", 50, 50);
        run_for(&s, 10);
        assert_int_equal(count_cues(&s, "tick"), 100);
        close_scene(&s);
    }
}

TEST(damage_and_the_end_of_a_stun_bring_a_think_forward)
{
    scene s = open_scene((scene_def){ticker, .rate = 100});
    foe_actor agent = spawn(&s, "ticker", 50, 50);
    run_until(&s, FOE_EVENT_CUE, agent, 0.11);
    hurt(&s, agent, 0, 1);
    run_until(&s, FOE_EVENT_CUE, agent, 0.02);

    double stunned_at = run_until(&s, FOE_EVENT_CUE, agent, 0.11).time;
    assert_ok(foe_actor_stun(s.world, agent, 0.23F));
    assert_near(run_until(&s, FOE_EVENT_CUE, agent, 1).time - stunned_at, 0.23, 0.011);
    close_scene(&s);
}

TEST(a_brain_goes_on_within_a_step_of_an_abilitys_end_or_a_moves)
{
    scene s = open_scene((scene_def){"abilities: {wave: {active: 0.23}}\n"
                                     "types: {busy: {brain: busy, abilities: [wave]}}\n"
                                     "brains: {busy: {sequence: [{use: wave}, {cue: waved}, {move_to: [50, 0, 50]}, "
                                     "{cue: arrived}, {wait: forever}]}}",
                                     .rate = 100});
    for (int i = 0; i < 4; i++) {
        foe_actor agent = spawn(&s, "busy", 51 + 0.04F * (float)i, 50);
        double waved = run_until(&s, FOE_EVENT_CUE, agent, 1).time;
        assert_between(waved - last_event(&s, FOE_EVENT_ABILITY_END, agent).time, 0, 0.011);
        while (info(&s, agent).move_status == FOE_MOVE_UNDER_WAY) step(&s);
        step(&s);
        assert_named(last_event(&s, FOE_EVENT_CUE, agent).cue.cue, "arrived");
        assert_ok(foe_actor_despawn(s.world, agent));
    }
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thinks_are_spread_across_steps_and_a_wait_keeps_its_length),
        cmocka_unit_test(an_agent_attacks_as_often_at_any_step_rate),
        cmocka_unit_test(steps_add_up_exactly_and_may_vary_or_be_zero),
        cmocka_unit_test(a_long_step_is_the_same_as_many_short_ones),
        cmocka_unit_test(hit_stop_freezes_an_agent_in_mid_swing),
        cmocka_unit_test(a_brain_that_loops_for_ever_yields_and_is_reported_once),
        cmocka_unit_test(an_agent_thinks_ten_times_a_second_at_any_step_rate),
        cmocka_unit_test(damage_and_the_end_of_a_stun_bring_a_think_forward),
        cmocka_unit_test(a_brain_goes_on_within_a_step_of_an_abilitys_end_or_a_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
