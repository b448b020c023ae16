// Phases, scaling, and what death and revival do to them.
#include "world/fighting.h"

#define BOSS(more)                                                                                                     \
    "abilities:\n"                                                                                                     \
    "  second: {cooldown: 60}\n"                                                                                       \
    "  third: {}\n"                                                                                                    \
    "  roar: {active: 1, effects: [{invulnerable: true}]}\n"                                                           \
    "  howl: {extends: roar}\n"                                                                                        \
    "types:\n"                                                                                                         \
    "  boss:\n"                                                                                                        \
    "    extends: watcher\n"                                                                                           \
    "    health: 1000\n"                                                                                               \
    "    phases:\n"                                                                                                    \
    "      - {name: calm}\n"                                                                                           \
    "      - {name: angry, health: 0.66, abilities: [second], transition: roar, combat: {attack_range: 3}}\n"          \
    "      - {name: wild, health: 0.33, abilities: [third], transition: howl, cue: music.wild}\n" more

static bool has_ability(const scene* s, foe_actor actor, const char* name)
{
    return foe_ability_ready_in(s->world, actor, foe_name_of(name)) >= 0;
}

TEST(a_phase_begins_at_its_threshold_and_swaps_its_abilities_and_settings_at_once)
{
    scene s = open_scene((scene_def){.yaml = BOSS("")});
    foe_actor boss = spawn(&s, "boss", 50, 50);
    hurt(&s, boss, 0, 339);
    assert_int_equal(info(&s, boss).phase, 0);
    hurt(&s, boss, 0, 1);
    assert_named(info(&s, boss).state, "transition");
    assert_true(has_ability(&s, boss, "second") && has_ability(&s, boss, "cultist_slash"));
    assert_near(setting_of(&s, boss, "combat.attack_range"), 3, 0);
    step(&s);
    assert_true(strike(&s, blow(boss, 0, 500)).flags & FOE_HIT_DODGED);
    assert_ok(foe_actor_stun(s.world, boss, 5));
    run_for(&s, 1.1);
    assert_named(info(&s, boss).state, "passive");

    assert_ok(foe_actor_set_vital(s.world, boss, foe_name_of("health"), 330));
    assert_true(has_ability(&s, boss, "third") && has_ability(&s, boss, "cultist_slash"));
    assert_false(has_ability(&s, boss, "second"));
    assert_ok(foe_actor_set_vital(s.world, boss, foe_name_of("health"), 1000));
    assert_ok(foe_actor_enter_phase(s.world, boss, 1));
    assert_int_equal(info(&s, boss).phase, 2);
    assert_invalid(foe_actor_enter_phase(s.world, boss, 3));
    assert_invalid(foe_actor_enter_phase(s.world, boss, -1));
    close_scene(&s);
}

TEST(phases_that_are_passed_together_each_have_an_event_and_only_the_last_plays)
{
    scene s = open_scene((scene_def){.yaml = BOSS("")});
    foe_actor boss = spawn(&s, "boss", 50, 50);
    hurt(&s, boss, 0, 900);
    assert_named(run_until(&s, FOE_EVENT_PHASE, boss, 0.01).phase.name, "angry");
    assert_int_equal(last_event(&s, FOE_EVENT_PHASE, boss).phase.index, 2);
    run_for(&s, 3);
    assert_int_equal(count_cues(&s, "music.wild"), 1);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, boss), 1);
    assert_int_equal(count_starts(&s, boss, "howl"), 1);
    close_scene(&s);
}

TEST(the_blow_that_starts_a_transition_cannot_be_followed_by_another_before_it_protects)
{
    scene s = open_scene((scene_def){.yaml = BOSS("")});
    foe_actor boss = spawn(&s, "boss", 50, 50);
    for (int i = 0; i < 3; i++) hurt(&s, boss, 0, 400);
    assert_near(info(&s, boss).health, 600, 0);
    close_scene(&s);
}

TEST(a_phase_can_begin_on_a_condition)
{
    scene s = open_scene((scene_def){.yaml = BOSS("      - {name: cornered, when: distance < 3}\n")});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    foe_actor boss = spawn(&s, "boss", 50, 50);
    run_for(&s, 1);
    assert_int_equal(info(&s, boss).phase, 0);
    teleport(&s, hero, 48, 50);
    run_for(&s, 0.2);
    assert_int_equal(count_events(&s, FOE_EVENT_PHASE, boss), 3);
    close_scene(&s);
}

TEST(a_phase_with_no_transition_still_ends_an_ability_that_it_takes_away)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {chant: {active: 9}}\n"
                                             "types: {post: {phases: [{abilities: [chant]}, {}]}}"});
    foe_actor boss = spawn(&s, "post", 50, 50);
    use(&s, boss, "chant", 0);
    assert_ok(foe_actor_enter_phase(s.world, boss, 1));
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, boss, 0.01).ability_end.reason, FOE_ABILITY_INTERRUPTED);
    close_scene(&s);
}

TEST(death_wins_over_a_phase_and_over_its_transition)
{
    scene s = open_scene((scene_def){.yaml = BOSS("")});
    foe_actor bosses[] = {spawn(&s, "boss", 50, 50), spawn(&s, "boss", 50, 60)};
    hurt(&s, bosses[0], 0, 1000);
    hurt(&s, bosses[1], 0, 400);
    run_for(&s, 0.5);
    foe_damage_def def = blow(bosses[1], 0, 600);
    def.flags = FOE_HIT_EXACT;
    assert_true(strike(&s, def).flags & FOE_HIT_KILLED);
    run_for(&s, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(count_events(&s, FOE_EVENT_PHASE, bosses[i]), i);
        assert_named(info(&s, bosses[i]).state, "dead");
        assert_int_equal(foe_actor_runs(s.world, bosses[i], NULL, 0), 0);
        assert_refused(foe_actor_enter_phase(s.world, bosses[i], 2));
    }
    close_scene(&s);
}

TEST(a_revival_or_a_reset_starts_again_with_no_phase_cooldown_or_memory_and_its_event_is_last)
{
    for (int is_reset = 0; is_reset < 2; is_reset++) {
        scene s = open_scene((scene_def){.yaml = BOSS("")});
        foe_actor hero = spawn(&s, "dummy", 45, 50);
        foe_actor boss = spawn(&s, "boss", 50, 50);
        hurt(&s, boss, hero, 400);
        run_for(&s, 2);
        use(&s, boss, "second", 0);
        const foe_vec3 home = {75, 0, 70};
        assert_refused(foe_actor_revive(s.world, boss, &home));
        if (!is_reset) assert_ok(foe_actor_kill(s.world, boss));
        assert_int_equal(foe_actor_reset(s.world, boss, &home), is_reset ? FOE_OK : FOE_REFUSED);
        if (!is_reset) assert_ok(foe_actor_revive(s.world, boss, &home));
        run_for(&s, 0.1);

        assert_int_equal(s.log[s.log_count - 1].kind, FOE_EVENT_REVIVE);
        assert_int_equal(s.log[s.log_count - 1].revive.is_reset, is_reset);
        assert_near(info(&s, boss).health, 1000, 0);
        assert_near(key_of(&s, boss, "home").vector.x, 75, 0);
        assert_int_equal(awareness_of(&s, boss, hero), FOE_AWARENESS_UNKNOWN);
        assert_false(has_ability(&s, boss, "second"));
        assert_ok(foe_actor_enter_phase(s.world, boss, 1));
        assert_near(foe_ability_ready_in(s.world, boss, foe_name_of("second")), 0, 0);
        close_scene(&s);
    }
}

#define OGRE(growth)                                                                                                   \
    "balance: {health: {growth: " growth "}, poise: {exponent: 2}}\n"                                                  \
    "types: {ogre: {extends: post, level: 10, tier: elite, archetype: brute, armour: 10, abilities: [sword],\n"        \
    "               guard: {enabled: true}},\n"                                                                        \
    "        plain: {extends: ogre, poise: {scales: false}, guard: {scales: false}}}"

TEST(a_stat_is_base_times_growth_tier_and_archetype_and_a_reload_keeps_the_share_of_health)
{
    scene s = open_scene((scene_def){.yaml = OGRE("0.1")});
    foe_actor ogre = spawn(&s, "ogre", 50, 50);
    foe_actor plain = spawn(&s, "plain", 20, 20);
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    assert_near(info(&s, ogre).max_health, 600, 1e-3);
    assert_near(info(&s, ogre).armour, 10 * 2 * 1.5, 1e-3);
    assert_near(vital_of(&s, ogre, "poise").max, 60 * 11 * 2 * 1.5, 0.01);
    assert_near(vital_of(&s, ogre, "guard").max, 180, 1e-3);
    assert_near(vital_of(&s, plain, "poise").max, 60, 0);
    assert_near(vital_of(&s, plain, "guard").max, 30, 1e-3);
    use(&s, ogre, "sword", hero);
    assert_near(run_until(&s, FOE_EVENT_DAMAGE, hero, 1).damage.amount, 25 * 2 * 1.25 * 1.25, 0.07);

    assert_ok(foe_actor_set_vital(s.world, ogre, foe_name_of("health"), 150));
    assert_ok(foe_actor_kill(s.world, plain));
    reload(&s, OGRE("0.3"));
    assert_near(info(&s, ogre).health, 300, 1e-3);
    assert_near(info(&s, plain).health, 0, 0);
    close_scene(&s);
}

TEST(a_brute_is_hardier_and_a_skirmisher_frailer_than_a_balanced_type)
{
    scene s = open_scene((scene_def){.yaml = "types: {even: {extends: post, archetype: balanced},\n"
                                             "        big: {extends: post, archetype: brute},\n"
                                             "        light: {extends: post, archetype: skirmisher}}"});
    assert_near(info(&s, spawn(&s, "even", 50, 50)).max_health, 100, 0);
    assert_between(info(&s, spawn(&s, "big", 50, 52)).max_health, 110, 200);
    assert_between(info(&s, spawn(&s, "light", 50, 54)).max_health, 50, 90);
    close_scene(&s);
}

TEST(attributes_add_to_the_base_and_a_spawn_can_give_a_level)
{
    scene s = open_scene(
        (scene_def){.yaml = "attributes: {vigour: {health: 10}}\ntypes: {post: {attributes: {vigour: 5}, level: 1}}"});
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("post");
    def.position = (foe_vec3){50, 0, 50};
    def.level = 20;
    foe_actor post = 0;
    assert_ok(foe_actor_spawn(s.world, &def, &post));
    assert_near(info(&s, post).max_health, 450, 1e-3);
    def.tier = foe_name_of("legend");
    assert_int_equal(foe_actor_spawn(s.world, &def, NULL), FOE_UNKNOWN_NAME);
    close_scene(&s);
}

TEST(death_drops_weapon_and_loot_and_sets_off_its_blast_and_revival_gives_no_weapon_back)
{
    scene s =
        open_scene((scene_def){.yaml = "loadouts: {axe: {weapon: true, tags: [weapon.axe]}, cloak: {tags: [cloak]}}\n"
                                       "abilities: {blast: {hits_allies: true, effects: [{burst: {damage: 100}}]}}\n"
                                       "types: {bomb: {extends: post, loadouts: [axe, cloak],\n"
                                       "               death: {drops_weapon: true, loot: coins, ability: blast}}}"});
    foe_actor bombs[] = {spawn(&s, "bomb", 50, 50), spawn(&s, "bomb", 52.5F, 50), spawn(&s, "bomb", 55, 50)};
    assert_ok(foe_actor_kill(s.world, bombs[0]));
    foe_drop_event weapon = run_until(&s, FOE_EVENT_DROP, bombs[0], 0.01).drop;
    assert_named(weapon.item, "axe");
    assert_near(weapon.seconds, 10, 0);
    assert_named(last_event(&s, FOE_EVENT_DROP, bombs[0]).drop.item, "coins");
    run_for(&s, 1);
    assert_int_equal(last_event(&s, FOE_EVENT_DEATH, bombs[2]).death.killer, bombs[1]);

    assert_ok(foe_actor_revive(s.world, bombs[0], NULL));
    assert_false(foe_actor_has_tag(s.world, bombs[0], foe_name_of("weapon")));
    assert_true(foe_actor_has_tag(s.world, bombs[0], foe_name_of("cloak")));
    close_scene(&s);
}

TEST(the_dead_keep_their_weapon_unless_their_type_drops_it)
{
    scene s = open_scene((scene_def){.yaml = "loadouts: {axe: {weapon: true, tags: [weapon.axe]}}\n"
                                             "types: {post: {loadouts: [axe]}}"});
    foe_actor post = spawn(&s, "post", 50, 50);
    assert_ok(foe_actor_kill(s.world, post));
    step(&s);
    assert_int_equal(count_events(&s, FOE_EVENT_DROP, post), 0);
    assert_true(foe_actor_has_tag(s.world, post, foe_name_of("weapon.axe")));
    close_scene(&s);
}

TEST(a_game_can_take_death_over)
{
    scene s = open_scene((scene_def){0});
    foe_actor post = spawn_for_game(&s, "post", 50, 50, FOE_GAME_DECIDES_DEATH);
    assert_false(strike(&s, blow(post, 0, 500)).flags & FOE_HIT_KILLED);
    assert_named(last_event(&s, FOE_EVENT_VITAL_EMPTIED, post).vital_emptied.vital, "poise");
    assert_int_equal(count_events(&s, FOE_EVENT_VITAL_EMPTIED, post), 2);
    assert_false(info(&s, post).is_dead);
    assert_ok(foe_actor_kill(s.world, post));
    assert_true(info(&s, post).is_dead);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phase_begins_at_its_threshold_and_swaps_its_abilities_and_settings_at_once),
        cmocka_unit_test(phases_that_are_passed_together_each_have_an_event_and_only_the_last_plays),
        cmocka_unit_test(the_blow_that_starts_a_transition_cannot_be_followed_by_another_before_it_protects),
        cmocka_unit_test(a_phase_can_begin_on_a_condition),
        cmocka_unit_test(a_phase_with_no_transition_still_ends_an_ability_that_it_takes_away),
        cmocka_unit_test(death_wins_over_a_phase_and_over_its_transition),
        cmocka_unit_test(a_revival_or_a_reset_starts_again_with_no_phase_cooldown_or_memory_and_its_event_is_last),
        cmocka_unit_test(a_stat_is_base_times_growth_tier_and_archetype_and_a_reload_keeps_the_share_of_health),
        cmocka_unit_test(a_brute_is_hardier_and_a_skirmisher_frailer_than_a_balanced_type),
        cmocka_unit_test(attributes_add_to_the_base_and_a_spawn_can_give_a_level),
        cmocka_unit_test(death_drops_weapon_and_loot_and_sets_off_its_blast_and_revival_gives_no_weapon_back),
        cmocka_unit_test(the_dead_keep_their_weapon_unless_their_type_drops_it),
        cmocka_unit_test(a_game_can_take_death_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
