#include "world/scene.h"

// It stands where it is, and does nothing but ask the gate.
#define ASKER(combat)                                                                                                  \
    "brains: {ask: {selector: [{if: can_attack, attack: {}}, succeed]}}\n"                                             \
    "abilities: {tap: {tags: [attack], tokens: {melee: 1}}}\n"                                                         \
    "types: {asker: {extends: watcher, brain: ask, abilities: [tap], combat: {movement: stationary, " combat "}}}\n"

static foe_attack_verdict verdict_after(scene* s, foe_actor agent, double seconds)
{
    run_for(s, seconds);
    return info(s, agent).attack_verdict;
}

TEST(the_gate_reports_the_first_check_that_fails)
{
    scene s = open_scene((scene_def){ASKER("min_attack_range: 2, attack_range: 10, attack_probability: 1, cooldown: 2"),
                                     BOXES({{45, 0, 52}, {46, 3, 60}})});
    foe_actor hero = spawn(&s, "dummy", 38, 50);
    foe_actor asker = spawn(&s, "asker", 50, 50);
    assert_int_equal(verdict_after(&s, asker, 0.2), FOE_ATTACK_TOO_FAR);
    teleport(&s, hero, 44, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, asker, 0.2);

    // From here on every later check would fail as well.
    run_for(&s, 0.4);
    foe_lease hogged =
        claim_tokens(s.world, spawn(&s, "post", 5, 5), hero, &(foe_token_cost){foe_name_of("melee"), 3}, 1);
    teleport(&s, hero, 49, 50);
    assert_int_equal(verdict_after(&s, asker, 0.2), FOE_ATTACK_TOO_CLOSE);
    teleport(&s, hero, 44, 50);
    run_for(&s, 0.2);
    teleport(&s, hero, 43, 56);
    assert_int_equal(verdict_after(&s, asker, 0.2), FOE_ATTACK_COOLING_DOWN);
    assert_int_equal(verdict_after(&s, asker, 1.5), FOE_ATTACK_NO_SIGHT);
    teleport(&s, hero, 44, 50);
    assert_int_equal(verdict_after(&s, asker, 0.2), FOE_ATTACK_NO_TOKEN);

    // A denial sets no cooldown.
    release_tokens(s.world, hogged);
    run_until(&s, FOE_EVENT_ABILITY_START, asker, 0.1);
    close_scene(&s);
}

#define EAGER "cooldown: 0.02, hesitation: 0.05, ignores_budget: true, "

/// The share of its thinks in which an eager asker attacks.
static double share_taken(const char* yaml, float distance, float aggression)
{
    scene s = open_scene((scene_def){yaml, .rate = 10});
    spawn(&s, "dummy", 50 - distance, 50);
    foe_actor asker = spawn(&s, "asker", 50, 50);
    set_number(&s, asker, "combat.aggression", aggression);
    run_for(&s, 300);
    double share = count_events(&s, FOE_EVENT_ABILITY_START, asker) / 3000.0;
    close_scene(&s);
    return share;
}

TEST(the_roll_passes_more_often_the_nearer_the_target)
{
    assert_near(share_taken(ASKER(EAGER), 0.01F, 0.5F), 1, 0.025);
    assert_near(share_taken(ASKER(EAGER), 1.25F, 0.5F), 0.7, 0.025);
    assert_near(share_taken(ASKER(EAGER), 2.499F, 0.5F), 0.4, 0.025);
}

TEST(the_rolls_distance_counts_from_the_minimum_range)
{
    assert_near(share_taken(ASKER(EAGER "min_attack_range: 6, attack_range: 10"), 8, 0.5F), 0.7, 0.025);
}

TEST(aggression_moves_the_chance_of_an_attack_both_ways)
{
    assert_between(share_taken(ASKER(EAGER), 2.499F, 0), 0.05, 0.3);
    assert_between(share_taken(ASKER(EAGER), 2.499F, 1), 0.6, 0.95);
}

TEST(a_failed_roll_waits_before_the_next)
{
    scene s = open_scene((scene_def){.yaml = ASKER("cooldown: 0.05, ignores_budget: true")});
    spawn(&s, "dummy", 47.6F, 50);
    foe_actor asker = spawn(&s, "asker", 50, 50);
    int hesitations = 0;
    for (int i = 0; i < 30; i++) {
        double last = run_until(&s, FOE_EVENT_ABILITY_START, asker, 10).time;
        double gap = run_until(&s, FOE_EVENT_ABILITY_START, asker, 10).time - last;
        assert_true(gap < 0.17 || gap > 0.4);
        hesitations += gap > 0.4;
    }
    assert_in_range(hesitations, 10, 25);
    close_scene(&s);
}

TEST(no_number_is_drawn_until_every_other_check_passes)
{
    // However long the target spends out of range first, the rolls that follow are the same.
    double gaps[2][10];
    for (int run = 0; run < 2; run++) {
        scene s = open_scene((scene_def){ASKER("cooldown: 0.05, ignores_budget: true"), .rate = 10});
        foe_actor hero = spawn(&s, "dummy", 40, 50);
        foe_actor asker = spawn(&s, "asker", 50, 50);
        run_for(&s, run == 0 ? 1 : 7.3);
        teleport(&s, hero, 47.6F, 50);
        for (int i = 0; i < 10; i++) {
            double before = now(&s);
            gaps[run][i] = run_until(&s, FOE_EVENT_ABILITY_START, asker, 10).time - before;
        }
        close_scene(&s);
    }
    for (int i = 0; i < 10; i++) assert_near(gaps[0][i], gaps[1][i], 1e-6);
}

TEST(no_number_is_drawn_while_it_is_denied_a_token)
{
    int attacks[2][20];
    for (int run = 0; run < 2; run++) {
        scene s =
            open_scene((scene_def){ASKER("cooldown: 0.05, retry_time: 0.05") "tokens: {start_gap: 0}", .rate = 10});
        foe_actor hero = spawn(&s, "dummy", 47.6F, 50);
        foe_actor asker = spawn(&s, "asker", 50, 50);
        assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), 0));
        run_for(&s, run == 0 ? 1 : 7.3);
        assert_ok(foe_tokens_clear_budget(s.world, hero, foe_name_of("melee")));
        for (int i = 0; i < 20; i++, run_for(&s, 0.5))
            attacks[run][i] = count_events(&s, FOE_EVENT_ABILITY_START, asker);
        close_scene(&s);
    }
    assert_true(attacks[0][19] > 5);
    assert_memory_equal(attacks[0], attacks[1], sizeof attacks[0]);
}

TEST(ranges_can_be_measured_edge_to_edge)
{
    scene s = open_scene((scene_def){.yaml = ASKER("edge_to_edge: true, attack_probability: 1")});
    foe_actor hero = spawn(&s, "dummy", 46.6F, 50);
    foe_actor asker = spawn(&s, "asker", 50, 50);
    assert_int_equal(verdict_after(&s, asker, 0.2), FOE_ATTACK_TOO_FAR);
    teleport(&s, hero, 46.8F, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, asker, 0.2);
    close_scene(&s);
}

TEST(an_attack_tag_with_no_ability_is_one_warning)
{
    scene s = open_scene((scene_def){.yaml = ASKER("primary_attack: bite")});
    spawn(&s, "dummy", 48, 50);
    assert_int_equal(verdict_after(&s, spawn(&s, "asker", 50, 50), 2), FOE_ATTACK_NO_ABILITY);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);
    assert_named(last_event(&s, FOE_EVENT_WARNING, 0).warning.subject, "bite");
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gate_reports_the_first_check_that_fails),
        cmocka_unit_test(the_roll_passes_more_often_the_nearer_the_target),
        cmocka_unit_test(the_rolls_distance_counts_from_the_minimum_range),
        cmocka_unit_test(aggression_moves_the_chance_of_an_attack_both_ways),
        cmocka_unit_test(a_failed_roll_waits_before_the_next),
        cmocka_unit_test(no_number_is_drawn_until_every_other_check_passes),
        cmocka_unit_test(no_number_is_drawn_while_it_is_denied_a_token),
        cmocka_unit_test(ranges_can_be_measured_edge_to_edge),
        cmocka_unit_test(an_attack_tag_with_no_ability_is_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
