// Kinds of ability, their costs and endings, facing locks, aim and difficulty.
#include "world/fighting.h"

static foe_ability_end ending_of(scene* s, foe_actor user, double seconds)
{
    return run_until(s, FOE_EVENT_ABILITY_END, user, seconds).ability_end.reason;
}

TEST(only_a_blocking_ability_makes_its_user_busy_and_only_a_passive_one_outlasts_a_stun)
{
    scene s =
        open_scene((scene_def){.yaml = "abilities: {toss: {kind: fire_and_forget, active: 5}, aura: {kind: passive, "
                                       "active: 5}}\ntypes: {player: {abilities: [sword, bow, toss, aura]}}"});
    foe_actor hero = spawn(&s, "player", 50, 50);
    use(&s, hero, "toss", 0);
    foe_ability_run aura = use(&s, hero, "aura", 0);
    use(&s, hero, "sword", 0);
    assert_refused(try_to_use(&s, hero, "bow", 0));
    foe_ability_run runs[4];
    assert_int_equal(foe_actor_runs(s.world, hero, runs, 4), 3);
    assert_ok(foe_actor_stun(s.world, hero, 1));
    assert_int_equal(foe_actor_runs(s.world, hero, runs, 4), 1);
    assert_int_equal(runs[0], aura);
    assert_ok(foe_actor_kill(s.world, hero));
    assert_int_equal(foe_actor_runs(s.world, hero, runs, 4), 0);
    close_scene(&s);
}

TEST(an_ability_roots_its_user_unless_it_can_move)
{
    static const char* const yamls[] = {HERO_WITH("{active: 1}"), HERO_WITH("{active: 1, can_move: true}")};
    for (int can_move = 0; can_move < 2; can_move++) {
        scene s = open_scene((scene_def){.yaml = yamls[can_move]});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        order_to(&s, hero, 10, 50, 4);
        use(&s, hero, "act", 0);
        run_for(&s, 0.9);
        assert_near(speed_of(&s, hero), can_move ? 4 : 0, 0.01);
        close_scene(&s);
    }
}

TEST(costs_are_paid_all_or_nothing_and_a_failed_start_sets_no_cooldown)
{
    scene s =
        open_scene((scene_def){.yaml = "abilities: {act: {cooldown: 9, costs: {mana: 30, stamina: 60}}}\n"
                                       "types: {hero: {extends: player, abilities: [act], vitals: {mana: {}, stamina: "
                                       "{}}}}"});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    assert_ok(foe_actor_spend(s.world, hero, foe_name_of("stamina"), 50));
    assert_refused(try_to_use(&s, hero, "act", 0));
    assert_near(vital_of(&s, hero, "mana").value, 100, 0);
    assert_near(foe_ability_ready_in(s.world, hero, foe_name_of("act")), 0, 0);

    assert_ok(foe_actor_set_vital(s.world, hero, foe_name_of("stamina"), 60));
    use(&s, hero, "act", 0);
    assert_near(vital_of(&s, hero, "mana").value, 70, 0);
    assert_near(foe_ability_ready_in(s.world, hero, foe_name_of("act")), 9, 0);
    assert_named(run_until(&s, FOE_EVENT_VITAL_EMPTIED, hero, 0.01).vital_emptied.vital, "stamina");
    close_scene(&s);
}

TEST(an_ability_of_no_length_starts_and_ends_like_any_other)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {cultist_slash: {windup: 0, active: 0, recovery: 0}}"});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 20);
    int starts = count_events(&s, FOE_EVENT_ABILITY_START, cultist);
    assert_in_range(starts, 7, 20);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_END, cultist), starts);
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    close_scene(&s);
}

TEST(a_subtree_holds_the_active_time_open_and_decides_the_ending)
{
    static const struct {
        const char* yaml;
        foe_ability_end ending;
        double time;
    } cases[] = {
#define WITH_SUBTREE(tree)                                                                                             \
    "brains: {part: " tree "}\n" HERO_WITH("{windup: 0.5, recovery: 0.5, timeout: 5, subtree: part}")
        {WITH_SUBTREE("{sequence: [{cue: begun}, {wait: 2}]}"), FOE_ABILITY_COMPLETED, 3},
        {WITH_SUBTREE("{sequence: [{cue: begun}, {wait: 1}, fail]}"), FOE_ABILITY_FAILED, 1.5},
        {WITH_SUBTREE("{sequence: [{cue: begun}, {wait: forever}]}"), FOE_ABILITY_TIMED_OUT, 5},
    };
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){.yaml = cases[i].yaml});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        use(&s, hero, "act", 0);
        assert_int_equal(ending_of(&s, hero, 6), cases[i].ending);
        assert_near(now(&s), cases[i].time, 0.11);
        assert_int_equal(count_cues(&s, "begun"), 1);
        close_scene(&s);
    }
}

static foe_ability_part part_of(const scene* s, foe_ability_run run)
{
    foe_ability_run_info result;
    assert_ok(foe_ability_read_run(s->world, run, &result, sizeof result));
    return result.part;
}

TEST(the_games_animation_times_each_part)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn_for_game(&s, "player", 50, 50, FOE_GAME_ANIMATES);
    foe_actor victim = spawn(&s, "post", 48.5F, 50);
    foe_ability_run run = use(&s, hero, "sword", victim);
    run_for(&s, 2);
    assert_int_equal(part_of(&s, run), FOE_PART_WINDUP);
    assert_near(damage_taken(&s, victim), 0, 0);
    for (int i = 0; i < 2; i++) {
        assert_ok(foe_ability_report(s.world, run, FOE_REPORT_ACTIVE));
        run_for(&s, 1);
    }
    assert_int_equal(part_of(&s, run), FOE_PART_ACTIVE);
    assert_int_equal(foe_actor_windows(s.world, hero, NULL, 0), 1);
    assert_ok(foe_ability_report(s.world, run, FOE_REPORT_RECOVERY));
    run_for(&s, 2);
    assert_int_equal(part_of(&s, run), FOE_PART_RECOVERY);
    assert_int_equal(foe_actor_windows(s.world, hero, NULL, 0), 0);
    assert_ok(foe_ability_report(s.world, run, FOE_REPORT_COMPLETED));
    assert_int_equal(ending_of(&s, hero, 0.01), FOE_ABILITY_COMPLETED);
    assert_near(damage_taken(&s, victim), 25, 0);
    close_scene(&s);
}

TEST(an_animation_that_never_reports_times_out_and_its_late_report_is_ignored)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_actor cultist = spawn_for_game(&s, "sentry", 50, 50, FOE_GAME_ANIMATES);
    foe_event first = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 3);
    assert_int_equal(ending_of(&s, cultist, 31), FOE_ABILITY_TIMED_OUT);
    assert_near(now(&s) - first.time, 30, 0.1);
    assert_int_equal(pool(&s, hero, "melee").held, 0);

    foe_ability_run second = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 5).ability_start.run;
    assert_stale(foe_ability_report(s.world, first.ability_start.run, FOE_REPORT_COMPLETED));
    assert_stale(foe_ability_cancel(s.world, first.ability_start.run));
    assert_invalid(foe_ability_report(s.world, second, (foe_report)9));
    assert_int_equal(info(&s, cultist).ability_run, second);
    close_scene(&s);
}

TEST(an_animation_that_fails_before_the_next_step_ends_the_task_and_the_agent_fights_on)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_actor cultist = spawn_for_game(&s, "sentry", 50, 50, FOE_GAME_ANIMATES);
    for (int i = 0; i < 5; i++) {
        foe_ability_run run = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 5).ability_start.run;
        assert_ok(foe_ability_report(s.world, run, FOE_REPORT_FAILED));
        assert_int_equal(pool(&s, hero, "melee").held, 0);
        assert_int_equal(ending_of(&s, cultist, 0.01), FOE_ABILITY_FAILED);
        assert_false(is_in_state(&s, cultist, "combat.attack"));
    }
    close_scene(&s);
}

TEST(every_exit_closes_windows_returns_tokens_and_lifts_locks)
{
#define SLOW_SWING(active, abilities)                                                                                  \
    "abilities: {slow: {extends: cultist_slash, active: " active "}, roar: {active: 1}}\n"                             \
    "types: {sentry: {abilities: " abilities ", phases: [{}, {transition: roar}]}}"
    for (int way = 0; way < 9; way++) {
        scene s = open_scene((scene_def){.yaml = SLOW_SWING("5", "[slow]")});
        foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
        foe_actor cultist = spawn(&s, "sentry", 50, 50);
        foe_ability_run run = run_until(&s, FOE_EVENT_WINDOW, cultist, 3).window.run;
        foe_window_def extra;
        foe_window_def_init(&extra, sizeof extra);
        extra.actor = cultist;
        extra.run = run;
        assert_ok(foe_window_open(s.world, &extra, NULL));
        assert_ok(foe_actor_lock_facing(s.world, cultist, run));

        switch (way) {
        case 0: assert_ok(foe_actor_stun(s.world, cultist, 1)); break;
        case 1: assert_ok(foe_actor_launch(s.world, cultist, (foe_vec3){3, 0, 0}, 1)); break;
        case 2: assert_ok(foe_actor_kill(s.world, cultist)); break;
        case 3: assert_ok(foe_actor_enter_phase(s.world, cultist, 1)); break;
        case 4: reload(&s, SLOW_SWING("5", "[cultist_slash]")); break;
        case 5: assert_ok(foe_ability_cancel(s.world, run)); break;
        case 6: assert_ok(foe_actor_reset(s.world, cultist, NULL)); break;
        case 7: reload(&s, SLOW_SWING("6", "[slow]")); break;
        default: assert_ok(foe_actor_pause(s.world, cultist, foe_name_of("cutscene"))); break;
        }
        assert_int_equal(foe_actor_windows(s.world, cultist, NULL, 0), 0);
        assert_int_equal(pool(&s, hero, "melee").held, 0);
        if (way != 3) assert_false(info(&s, cultist).is_facing_locked); // A transition holds it afresh.
        assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, cultist, 0.01).ability_end.run, run);
        close_scene(&s);
    }
}

TEST(facing_follows_the_focus_at_the_turn_rate_unless_it_is_locked)
{
    scene s = open_scene((scene_def){0});
    foe_actor post = spawn(&s, "post", 50, 50);
    assert_ok(foe_actor_set_focus(s.world, post, &(foe_vec3){50, 0, 90}));
    for (int i = 0; i < 2; i++) assert_ok(foe_actor_lock_facing(s.world, post, 0));
    assert_ok(foe_actor_unlock_facing(s.world, post, false));
    run_for(&s, 1);
    assert_true(info(&s, post).is_facing_locked);
    assert_int_equal(intent(&s, post).facing_mode, FOE_FACE_LOCKED);
    assert_near(pose(&s, post).facing.x, -1, 0);

    for (int i = 0; i < 3; i++) assert_ok(foe_actor_unlock_facing(s.world, post, false));
    run_for(&s, 0.2);
    assert_near(pose(&s, post).facing.z, sin(33 * 3.14159265 / 180), 1e-3);
    close_scene(&s);
}

TEST(a_committed_attack_holds_the_facing_until_the_game_forces_it)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{windup: 0.2, active: 3}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor victim = spawn(&s, "post", 48, 50);
    foe_ability_run run = use(&s, hero, "act", victim);
    assert_false(info(&s, hero).is_facing_locked);
    assert_stale(foe_actor_lock_facing(s.world, victim, run));
    run_for(&s, 0.3);
    teleport(&s, victim, 50, 53);
    run_for(&s, 0.5);
    assert_near(pose(&s, hero).facing.x, -1, 1e-6);
    assert_ok(foe_actor_unlock_facing(s.world, hero, true));
    run_for(&s, 0.5);
    assert_false(info(&s, hero).is_facing_locked);
    assert_near(pose(&s, hero).facing.z, 1, 1e-3);
    close_scene(&s);
}

TEST(a_forced_unlock_or_death_lifts_every_lock_on_the_facing)
{
    for (int dies = 0; dies < 2; dies++) {
        scene s = open_scene((scene_def){.yaml = HERO_WITH("{active: 3, can_move: true}")});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        assert_ok(foe_actor_lock_facing(s.world, hero, use(&s, hero, "act", 0)));
        for (int i = 0; i < 3; i++) assert_ok(foe_actor_lock_facing(s.world, hero, 0));
        assert_ok(dies ? foe_actor_kill(s.world, hero) : foe_actor_unlock_facing(s.world, hero, true));
        assert_false(info(&s, hero).is_facing_locked);
        close_scene(&s);
    }
}

/// In degrees, of an archer at (50, 50) who shoots along -X.
static double error_of(foe_event shot)
{
    return atan2((double)shot.shot.velocity.z, (double)-shot.shot.velocity.x) * 180 / 3.14159265;
}

/// The widest that an archer's first shot, or else its later ones, go over many fights.
static double widest_shot(const char* yaml, const char* difficulty, bool is_first)
{
    double widest = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        scene s = open_scene((scene_def){.yaml = yaml, .seed = seed});
        assert_ok(foe_world_set_difficulty(s.world, foe_name_of(difficulty)));
        spawn(&s, "dummy", 40, 50);
        foe_actor archer = spawn(&s, "tower_archer", 50, 50);
        if (!is_first) run_for(&s, 3);
        widest = fmax(widest, fabs(error_of(run_until(&s, FOE_EVENT_SHOT, archer, 10))));
        close_scene(&s);
    }
    return widest;
}

TEST(aim_settles_sways_and_is_scaled_by_the_difficulty)
{
    static const char unsettled[] = "types: {tower_archer: {aim: {error: 10, settle_time: 2, sway: 0}}}";
    static const char swaying[] = "types: {tower_archer: {aim: {error: 0, sway: 2}}}";
    assert_between(widest_shot(unsettled, "normal", true), 4, 6.6);
    assert_near(widest_shot(unsettled, "normal", false), 0, 1e-3);
    assert_between(widest_shot(swaying, "normal", false), 1.8, 2.001);
    assert_between(widest_shot(swaying, "easy", false), 3.6, 4.001);
    assert_between(widest_shot(swaying, "hard", false), 0.9, 1.001);
}

TEST(aim_lags_a_moving_target)
{
    scene s = open_scene((scene_def){.yaml = "types: {tower_archer: {aim: {error: 0, sway: 0, lag: 0.5}}}"});
    foe_actor hero = spawn(&s, "dummy", 40, 46);
    foe_actor archer = spawn(&s, "tower_archer", 50, 50);
    order_to(&s, hero, 40, 90, 2);
    foe_event shot = run_until(&s, FOE_EVENT_SHOT, archer, 5);
    double aimed_at = 50 + 10 * tan(error_of(shot) * 3.14159265 / 180);
    assert_between((double)pose(&s, hero).position.z - aimed_at, 0.95, 1.25);
    close_scene(&s);
}

TEST(difficulty_scales_budgets_and_aggression)
{
    static const char* const presets[] = {"easy", "normal", "hard"};
    static const int budgets[] = {2, 3, 4};
    int attacks[3];
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){0});
        foe_actor hero = spawn(&s, "dummy", 48, 50);
        foe_actor cultist = spawn(&s, "sentry", 50, 50);
        assert_ok(foe_world_set_difficulty(s.world, foe_name_of(presets[i])));
        assert_int_equal(foe_world_set_difficulty(s.world, foe_name_of("brutal")), FOE_UNKNOWN_NAME);
        assert_int_equal(pool(&s, hero, "melee").budget, budgets[i]);
        run_for(&s, 200);
        attacks[i] = count_events(&s, FOE_EVENT_ABILITY_START, cultist);
        close_scene(&s);
    }
    assert_true(attacks[0] * 1.1 < attacks[1] && attacks[1] * 1.1 < attacks[2]);
}

TEST(a_vital_gates_and_scores_the_choice_of_an_ability)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities:\n"
                "  fresh: {extends: cultist_slash, weight: 9, gates: [{has_vital: {vital: stamina, at_least: 0.8}}]}\n"
                "  weary: {extends: cultist_slash, scorers: [{vital_curve: {vital: stamina, points: [[0, 5], [0.5, "
                "0.5]]}}]}\n"
                "types: {sentry: {abilities: [cultist_slash, fresh, weary], vitals: {stamina: {}}}}"});
    spawn(&s, "dummy", 48.5F, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    static const char* const expected[] = {"fresh", "cultist_slash", "weary"};
    for (int i = 0; i < 3; i++) {
        assert_named(run_until(&s, FOE_EVENT_ABILITY_START, cultist, 6).ability_start.ability, expected[i]);
        assert_ok(foe_actor_set_vital(s.world, cultist, foe_name_of("stamina"), i == 0 ? 60 : 10));
    }
    close_scene(&s);
}

TEST(an_agent_fights_on_under_a_passive_ability_that_it_chose)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities: {rage: {kind: passive, weight: 2, active: 20, effects: [{buff: {damage: 2}}]}}\n"
                "types: {berserker: {extends: sentry, abilities: [cultist_slash, rage]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor foe = spawn(&s, "berserker", 51.5F, 50);
    run_for(&s, 15);
    assert_int_equal(count_starts(&s, foe, "rage"), 1);
    assert_true(count_starts(&s, foe, "cultist_slash") >= 3);
    assert_true(last_event(&s, FOE_EVENT_DAMAGE, hero).damage.amount == 20);
    assert_refused(try_to_use(&s, foe, "rage", 0));
    run_for(&s, 12);
    assert_int_equal(count_starts(&s, foe, "rage"), 2);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_blocking_ability_makes_its_user_busy_and_only_a_passive_one_outlasts_a_stun),
        cmocka_unit_test(an_ability_roots_its_user_unless_it_can_move),
        cmocka_unit_test(costs_are_paid_all_or_nothing_and_a_failed_start_sets_no_cooldown),
        cmocka_unit_test(an_ability_of_no_length_starts_and_ends_like_any_other),
        cmocka_unit_test(a_subtree_holds_the_active_time_open_and_decides_the_ending),
        cmocka_unit_test(the_games_animation_times_each_part),
        cmocka_unit_test(an_animation_that_never_reports_times_out_and_its_late_report_is_ignored),
        cmocka_unit_test(an_animation_that_fails_before_the_next_step_ends_the_task_and_the_agent_fights_on),
        cmocka_unit_test(every_exit_closes_windows_returns_tokens_and_lifts_locks),
        cmocka_unit_test(facing_follows_the_focus_at_the_turn_rate_unless_it_is_locked),
        cmocka_unit_test(a_committed_attack_holds_the_facing_until_the_game_forces_it),
        cmocka_unit_test(a_forced_unlock_or_death_lifts_every_lock_on_the_facing),
        cmocka_unit_test(aim_settles_sways_and_is_scaled_by_the_difficulty),
        cmocka_unit_test(aim_lags_a_moving_target),
        cmocka_unit_test(difficulty_scales_budgets_and_aggression),
        cmocka_unit_test(a_vital_gates_and_scores_the_choice_of_an_ability),
        cmocka_unit_test(an_agent_fights_on_under_a_passive_ability_that_it_chose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
