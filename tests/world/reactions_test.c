// Telegraphs, and the trigger rules that answer them.
#include "world/fighting.h"

#define FENCER(rules)                                                                                                  \
    "abilities:\n"                                                                                                     \
    "  parry: {kind: reaction, active: 0.4, tokens: {melee: 1}, effects: [{parry: {}}]}\n"                             \
    "  riposte: {extends: cultist_slash, kind: reaction, windup: 0.1}\n"                                               \
    "  sword: {windup: 0.6}\n"                                                                                         \
    "types:\n"                                                                                                         \
    "  fencer: {extends: watcher, health: 100000, poise: {max: 0}, abilities: [parry, riposte, dodge, "                \
    "cultist_slash],\n"                                                                                                \
    "           reactions: [" rules "]}\n"                                                                             \
    "  eager: {extends: fencer, brain: melee}\n"

typedef struct bout {
    scene scene;
    foe_actor hero, fencer;
} bout;

static bout open_bout(const char* yaml)
{
    bout self = {open_scene((scene_def){.yaml = yaml, .rate = 100}), 0, 0};
    self.hero = spawn_at(&self.scene, "dummy", (foe_vec3){48.5F, 0, 50}, (foe_vec3){1, 0, 0});
    self.fencer = spawn(&self.scene, "fencer", 50, 50);
    run_for(&self.scene, 1);
    return self;
}

TEST(an_attack_announces_its_windup_and_a_rule_parries_it_in_time)
{
    bout b = open_bout(FENCER("{use: parry, lead: 0.1}"));
    use(&b.scene, b.hero, "sword", b.fencer);
    foe_telegraph_event warning = run_until(&b.scene, FOE_EVENT_TELEGRAPH, b.hero, 0.01).telegraph;
    assert_int_equal(warning.target, b.fencer);
    assert_near(warning.seconds, 0.6, 1e-6);

    foe_event start = run_until(&b.scene, FOE_EVENT_ABILITY_START, b.fencer, 1);
    assert_near(start.time, 1.5, 0.021);
    assert_int_equal(start.ability_start.token_count, 0);
    foe_hit result = run_until(&b.scene, FOE_EVENT_DAMAGE, b.fencer, 1).damage;
    assert_int_equal(result.flags, FOE_HIT_PARRIED);
    assert_near(damage_taken(&b.scene, b.fencer), 0, 0);
    assert_named(info(&b.scene, b.hero).state, "reaction.stagger");
    close_scene(&b.scene);
}

TEST(a_reaction_takes_the_agents_reaction_time_scaled_by_the_difficulty)
{
    static const char* const presets[] = {"easy", "normal", "hard"};
    static const double delays[] = {0.2625, 0.15, 0.09};
    for (int i = 0; i < 3; i++) {
        bout b = open_bout(FENCER("{use: parry}"));
        assert_ok(foe_world_set_difficulty(b.scene.world, foe_name_of(presets[i])));
        use(&b.scene, b.hero, "sword", b.fencer);
        assert_near(run_until(&b.scene, FOE_EVENT_ABILITY_START, b.fencer, 1).time, 1.01 + delays[i], 0.011);
        close_scene(&b.scene);
    }
}

TEST(the_game_announces_its_own_attacks_and_rules_go_by_tag_and_priority)
{
    bout b = open_bout(FENCER("{use: parry, interval: 0}, {use: dodge, against: attack.heavy, priority: 1}"));
    static const char* const cases[][2] = {{"attack.light", "parry"}, {"attack.heavy.axe", "dodge"}};
    for (int i = 0; i < 2; i++) {
        assert_ok(foe_actor_telegraph(b.scene.world, b.hero, i ? b.fencer : 0, cases[i][0], 0.5F));
        assert_named(run_until(&b.scene, FOE_EVENT_ABILITY_START, b.fencer, 1).ability_start.ability, cases[i][1]);
        run_for(&b.scene, 1);
    }
    assert_invalid(foe_actor_telegraph(b.scene.world, b.hero, 0, NULL, NAN));
    assert_invalid(foe_actor_telegraph(b.scene.world, b.hero, 0, "attack..heavy", 1));
    close_scene(&b.scene);
}

static int parries_of_200_threats(const char* yaml)
{
    bout b = open_bout(yaml);
    b.scene.rate = 10;
    for (int i = 0; i < 200; i++) {
        assert_ok(foe_actor_telegraph(b.scene.world, b.hero, b.fencer, NULL, 0.5F));
        run_for(&b.scene, 1);
    }
    int count = count_starts(&b.scene, b.fencer, "parry");
    close_scene(&b.scene);
    return count;
}

TEST(a_rule_keeps_to_its_chance_interval_condition_and_scorers)
{
    assert_int_equal(parries_of_200_threats(FENCER("{use: parry, interval: 0}")), 200);
    assert_in_range(parries_of_200_threats(FENCER("{use: parry, interval: 0, chance: 0.3}")), 42, 78);
    assert_int_equal(parries_of_200_threats(FENCER("{use: parry, interval: 3.5}")), 50);
    assert_int_equal(parries_of_200_threats(FENCER("{use: parry, if: stimulus_amount > 0.6}")), 0);
    assert_in_range(parries_of_200_threats(FENCER("{use: parry, interval: 0, scorers: [{factor: 0.5}]}")), 80, 120);
}

TEST(nobody_reacts_to_an_attacker_whom_it_cannot_see)
{
    scene s = open_scene((scene_def){.yaml = FENCER("{use: parry}")});
    foe_actor hero = spawn(&s, "dummy", 51.5F, 50);
    foe_actor fencer = spawn(&s, "fencer", 50, 50);
    use(&s, hero, "sword", fencer);
    assert_near(run_until(&s, FOE_EVENT_DAMAGE, fencer, 1).damage.amount, 25, 0);
    assert_int_equal(count_starts(&s, fencer, "parry"), 0);
    close_scene(&s);
}

TEST(a_parry_or_damage_can_draw_a_counter)
{
    static const char* const yamls[] = {FENCER("{use: parry, lead: 0.1}, {on: parried, use: riposte}"),
                                        FENCER("{on: damage, use: riposte}")};
    for (int i = 0; i < 2; i++) {
        bout b = open_bout(yamls[i]);
        use(&b.scene, b.hero, "sword", b.fencer);
        assert_named(run_until(&b.scene, FOE_EVENT_DAMAGE, b.hero, 2).damage.ability, "riposte");
        close_scene(&b.scene);
    }
}

TEST(a_reaction_cancels_the_action_and_one_runs_at_a_time)
{
    scene s = open_scene((scene_def){.yaml = FENCER("{use: parry}")});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_actor fencer = spawn(&s, "eager", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, fencer, 3);
    assert_ok(foe_actor_telegraph(s.world, hero, fencer, NULL, 0.3F));
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, fencer, 0.3).ability_end.reason, FOE_ABILITY_CANCELLED);
    assert_named(info(&s, fencer).ability, "parry");
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    assert_refused(try_to_use(&s, fencer, "dodge", hero));
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, fencer, 1).ability_end.reason, FOE_ABILITY_COMPLETED);
    assert_named(run_until(&s, FOE_EVENT_ABILITY_START, fencer, 5).ability_start.ability, "cultist_slash");
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_announces_its_windup_and_a_rule_parries_it_in_time),
        cmocka_unit_test(a_reaction_takes_the_agents_reaction_time_scaled_by_the_difficulty),
        cmocka_unit_test(the_game_announces_its_own_attacks_and_rules_go_by_tag_and_priority),
        cmocka_unit_test(a_rule_keeps_to_its_chance_interval_condition_and_scorers),
        cmocka_unit_test(nobody_reacts_to_an_attacker_whom_it_cannot_see),
        cmocka_unit_test(a_parry_or_damage_can_draw_a_counter),
        cmocka_unit_test(a_reaction_cancels_the_action_and_one_runs_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
