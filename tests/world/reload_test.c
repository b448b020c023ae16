// New definitions for a world that is running.
#include "world/brawl.h"
#include "world/fighting.h"

#define ZEALOT(settings) "types: {zealot: {extends: sentry, " settings "}}\n"

TEST(an_agent_keeps_its_share_of_health_its_memory_and_its_swing_and_reads_new_settings)
{
    scene s = open_scene((scene_def){.yaml = ZEALOT("health: 100")});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor agent = spawn(&s, "zealot", 50, 50);
    hurt(&s, agent, hero, 25);
    set_number(&s, agent, "speed.run", 9);
    foe_ability_run swing = run_until(&s, FOE_EVENT_ABILITY_START, agent, 3).ability_start.run;

    reload(&s,
           "abilities: {added: {}}\ntypes: {a_first: {}, zealot: {extends: sentry, health: 400, speed: {walk: 1}}}");
    assert_near(info(&s, agent).health, 300, 0);
    assert_int_equal(info(&s, agent).target, hero);
    assert_int_equal(info(&s, agent).ability_run, swing);
    assert_near(setting_of(&s, agent, "speed.walk"), 1, 0);
    assert_near(setting_of(&s, agent, "speed.run"), 9, 0);
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, agent, 2).ability_end.reason, FOE_ABILITY_COMPLETED);
    close_scene(&s);
}

TEST(a_changed_brain_exits_its_tasks_returns_its_tokens_and_keeps_its_keys)
{
    scene s = open_scene((scene_def){
        .yaml =
            ZEALOT("brain: own") "brains: {own: {keys: {anger: 0}, sequence: [{set: {anger: 7}}, {subtree: melee}]}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor agent = spawn(&s, "zealot", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 3);
    assert_int_equal(pool(&s, hero, "melee").held, 1);

    reload(&s, ZEALOT("brain: own") "brains: {own: {keys: {calm: true, anger: 0}, state: sulking, wait: forever}}");
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    step(&s);
    assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_END, agent).ability_end.reason, FOE_ABILITY_INTERRUPTED);
    assert_named(info(&s, agent).state, "sulking");
    assert_near(key_of(&s, agent, "anger").number, 7, 0);
    close_scene(&s);
}

TEST(a_broken_file_or_one_without_a_type_in_use_leaves_the_old_definitions_running)
{
    scene s = open_scene((scene_def){.yaml = ZEALOT("health: 100")});
    spawn(&s, "dummy", 48, 50);
    foe_actor agent = spawn(&s, "zealot", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 3);
    uint64_t hash = foe_world_hash(s.world);

    foe_catalogue* broken = NULL;
    assert_int_equal(
        foe_catalogue_load(&(foe_catalogue_def){sizeof(foe_catalogue_def), .text = "types: {zealot: {helth: 1}}"},
                           &broken, NULL),
        FOE_BAD_DATA);
    assert_int_equal(foe_world_reload(s.world, broken), FOE_INVALID_ARGUMENT);
    foe_catalogue* lacking = load_definitions(NULL);
    assert_int_equal(foe_world_reload(s.world, lacking), FOE_UNKNOWN_NAME);
    assert_says(foe_world_error(s.world), "no type `zealot`");
    foe_catalogue_release(lacking);

    assert_int_equal(foe_world_hash(s.world), hash);
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 6);
    close_scene(&s);
}

TEST(an_attitude_that_the_game_set_stands_and_the_rest_follow_the_file)
{
    scene s = open_scene((scene_def){0});
    foe_actor player = spawn(&s, "dummy", 10, 50);
    foe_actor post = spawn(&s, "post", 50, 50);
    assert_ok(foe_faction_set_attitude(s.world, foe_name_of("enemies"), foe_name_of("players"), FOE_ATTITUDE_FRIENDLY));
    reload(&s, "factions: {bandits: {}, players: {towards: {enemies: neutral}}}");
    assert_int_equal(foe_actor_attitude(s.world, post, player), FOE_ATTITUDE_FRIENDLY);
    assert_int_equal(foe_actor_attitude(s.world, player, post), FOE_ATTITUDE_NEUTRAL);
    close_scene(&s);
}

TEST(a_cooldown_outlasts_a_reload_and_an_ability_that_is_taken_away_ends)
{
    static const char* const versions[] = {
        "abilities: {shout: {cooldown: 5}, pray: {active: 9}}\ntypes: {dummy: {abilities: [shout, pray]}}",
        "abilities: {first: {cooldown: 1}, pray: {}, shout: {cooldown: 5}}\ntypes: {dummy: {abilities: [first, "
        "shout]}}",
    };
    scene s = open_scene((scene_def){.yaml = versions[0]});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    assert_ok(foe_ability_start(s.world, hero, foe_name_of("shout"), 0, NULL));
    step(&s);
    assert_ok(foe_ability_start(s.world, hero, foe_name_of("pray"), 0, NULL));
    reload(&s, versions[1]);
    assert_int_equal(info(&s, hero).ability_run, 0);
    assert_int_equal(foe_ability_start(s.world, hero, foe_name_of("shout"), 0, NULL), FOE_REFUSED);
    run_for(&s, 5);
    assert_ok(foe_ability_start(s.world, hero, foe_name_of("shout"), 0, NULL));
    close_scene(&s);
}

#define BRAWL_TYPES "types: {veteran: {extends: player}, hermit: {extends: ghoul}, heavy: {extends: melee_cultist"

static int tokens_in_use(const brawl* fight)
{
    int tokens = 0;
    for (int i = 0; i < fight->scene.log_count; i++) {
        const foe_event* event = &fight->scene.log[i];
        if (event->kind != FOE_EVENT_ABILITY_START || !foe_actor_exists(fight->scene.world, event->actor)) continue;
        bool is_running = info(&fight->scene, event->actor).ability_run == event->ability_start.run;
        if (!is_running || !foe_actor_exists(fight->scene.world, event->ability_start.target)) continue;
        for (int t = 0; t < event->ability_start.token_count; t++) tokens += event->ability_start.tokens[t].count;
    }
    return tokens;
}

TEST(reloads_in_mid_fight_leak_no_token_and_are_replayed)
{
    static const char* const versions[] = {
        BRAWL_TYPES ", brain: ranged}}",
        BRAWL_TYPES ", body: {radius: 0.6}}}\ntokens: {pools: {melee: {budget: 1}}}",
        BRAWL_TYPES ", abilities: [smash]}}\nabilities: {smash: {extends: cultist_slash, cooldown: 2}}",
        BRAWL_TYPES ", brain: none}}\ntokens: {pools: {magic: {budget: 1}}}",
    };
    brawl fight = open_brawl(3, NULL);
    assert_ok(foe_world_record_to_memory(fight.scene.world));
    for (int i = 0; i < BRAWL_STEPS; i++) {
        if (i % 40 == 39) reload(&fight.scene, versions[i / 40 % 4]);
        brawl_step(&fight, i);
        if (i % 40 != 39) continue;
        int held = 0;
        for (int a = 0; a < BRAWLERS; a += 15) {
            held +=
                pool(&fight.scene, fight.actors[a], "melee").held + pool(&fight.scene, fight.actors[a], "ranged").held;
        }
        assert_int_equal(held, tokens_in_use(&fight));
    }
    assert_in_range(count_events(&fight.scene, FOE_EVENT_ABILITY_START, 0), 100, 10000);
    assert_replays(&fight.scene);
    close_scene(&fight.scene);
}

TEST(a_given_brain_that_a_reload_removes_does_not_come_back)
{
    static const char both[] = "brains: {own: {wait: 1}, given: {wait: 2}}\n" ZEALOT("brain: own");
    scene s = open_scene((scene_def){.yaml = both});
    foe_actor agent = spawn(&s, "zealot", 50, 50);
    assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of("given")));
    reload(&s, "brains: {own: {wait: 1}}\n" ZEALOT("brain: own"));
    assert_int_equal(run_until(&s, FOE_EVENT_WARNING, agent, 0.1).warning.code, FOE_WARNING_BRAIN_GONE);
    reload(&s, both);
    assert_named(info(&s, agent).brain, "own");
    close_scene(&s);
}

#define COUNTING(start)                                                                                                \
    "brains:\n"                                                                                                        \
    "  part: {keys: {given: 0, used: 0}, sequence: [{set: {used: 99}}, {wait: forever}]}\n"                            \
    "  own: {keys: {idle: " start ", busy: " start "}, sequence: [{set: {busy: 99}},\n"                                \
    "        {subtree: {brain: part, keys: {given: " start ", used: " start "}}}]}\n"                                  \
    "  other: {keys: {idle: 3, busy: 3}, subtree: {brain: part, keys: {given: 3, used: 3}}}\n" ZEALOT("brain: own")

TEST(a_key_that_was_never_changed_takes_its_new_initial_value_in_a_reload_or_a_swap)
{
    static const char* const keys[] = {"idle", "busy", "part/1/given", "part/1/used"};
    scene s = open_scene((scene_def){.yaml = COUNTING("1")});
    foe_actor agent = spawn(&s, "zealot", 50, 50);
    run_for(&s, 0.5);
    reload(&s, COUNTING("2"));
    for (int i = 0; i < 4; i++) assert_near(key_of(&s, agent, keys[i]).number, i % 2 ? 99 : 2, 0);
    assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of("other")));
    for (int i = 0; i < 4; i++) assert_near(key_of(&s, agent, keys[i]).number, i == 1 ? 99 : 3, 0);
    close_scene(&s);
}

#define BANDIT_WITH(effect)                                                                                            \
    "abilities: {act: {effects: [" effect "]}}\ntypes: {bandit: {extends: post, faction: bandits, abilities: "         \
    "[act]}}\n"
#define LATE_BURST BANDIT_WITH("{burst: {damage: 10, radius: 4, delay: 1}}")
#define SLOW_SHOT BANDIT_WITH("{projectile: {damage: 10, speed: 2}}")

TEST(a_burst_or_a_shot_on_its_way_still_spares_its_own_side_when_the_factions_move)
{
#define BEFORE_AND_AFTER(bandit)                                                                                       \
    {                                                                                                                  \
        bandit "factions: {bandits: {}}", bandit "factions: {added: {}, bandits: {}}"                                  \
    }
    static const char* const versions[][2] = {BEFORE_AND_AFTER(LATE_BURST), BEFORE_AND_AFTER(SLOW_SHOT)};
    for (int i = 0; i < 2; i++) {
        scene s = open_scene((scene_def){.yaml = versions[i][0]});
        foe_actor friend = spawn(&s, "bandit", 48.5F, 50);
        foe_actor stranger = spawn(&s, "post", 47, 50);
        use(&s, spawn(&s, "bandit", 50, 50), "act", stranger);
        run_for(&s, 0.2);
        reload(&s, versions[i][1]);
        run_for(&s, 2);
        assert_near(damage_taken(&s, friend), 0, 0);
        assert_near(damage_taken(&s, stranger), 10, 0);
        close_scene(&s);
    }
}

TEST(a_burst_or_a_shot_whose_faction_is_gone_spares_nobody)
{
    static const char* const versions[] = {LATE_BURST "factions: {bandits: {}}", SLOW_SHOT "factions: {bandits: {}}"};
    for (int i = 0; i < 4; i++) {
        scene s = open_scene((scene_def){.yaml = versions[i / 2]});
        foe_actor victim = spawn(&s, i % 2 ? "post" : "player", 47, 50);
        foe_actor bandit = spawn(&s, "bandit", 50, 50);
        use(&s, bandit, "act", victim);
        run_for(&s, 0.2);
        assert_ok(foe_actor_despawn(s.world, bandit));
        reload(&s, "types: {}");
        run_for(&s, 2);
        assert_near(damage_taken(&s, victim), 10, 0);
        close_scene(&s);
    }
}

#define REACTING(rules)                                                                                                \
    "abilities: {yelp: {kind: reaction}, curse: {kind: reaction}}\n"                                                   \
    "types: {touchy: {extends: watcher, poise: {max: 1000}, abilities: [yelp, curse], reactions: [" rules "]}}"

TEST(a_rules_interval_stays_with_it_when_another_is_put_before_it)
{
#define YELP "{on: damage, use: yelp, interval: 60}"
    scene s = open_scene((scene_def){.yaml = REACTING(YELP)});
    foe_actor agent = spawn(&s, "touchy", 50, 50);
    for (int i = 0; i < 3; i++) {
        if (i == 1) reload(&s, REACTING("{on: damage, use: curse, interval: 60}, " YELP));
        hurt(&s, agent, 0, 1);
        run_for(&s, 2);
    }
    assert_int_equal(count_starts(&s, agent, "yelp"), 1);
    assert_int_equal(count_starts(&s, agent, "curse"), 1);
    close_scene(&s);
}

TEST(a_boss_stays_in_its_named_phase_when_another_is_put_before_it)
{
#define WILD "{name: wild, health: 0.5, combat: {attack_range: 7}}"
    scene s = open_scene((scene_def){.yaml = ZEALOT("health: 100, phases: [{}, " WILD "]")});
    foe_actor boss = spawn(&s, "zealot", 50, 50);
    hurt(&s, boss, 0, 60);
    run_for(&s, 1);
    reload(&s, ZEALOT("health: 100, phases: [{}, {name: cross, health: 0.8}, " WILD "]"));
    assert_near(setting_of(&s, boss, "combat.attack_range"), 7, 0);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_keeps_its_share_of_health_its_memory_and_its_swing_and_reads_new_settings),
        cmocka_unit_test(a_changed_brain_exits_its_tasks_returns_its_tokens_and_keeps_its_keys),
        cmocka_unit_test(a_broken_file_or_one_without_a_type_in_use_leaves_the_old_definitions_running),
        cmocka_unit_test(an_attitude_that_the_game_set_stands_and_the_rest_follow_the_file),
        cmocka_unit_test(a_cooldown_outlasts_a_reload_and_an_ability_that_is_taken_away_ends),
        cmocka_unit_test(reloads_in_mid_fight_leak_no_token_and_are_replayed),
        cmocka_unit_test(a_given_brain_that_a_reload_removes_does_not_come_back),
        cmocka_unit_test(a_key_that_was_never_changed_takes_its_new_initial_value_in_a_reload_or_a_swap),
        cmocka_unit_test(a_burst_or_a_shot_on_its_way_still_spares_its_own_side_when_the_factions_move),
        cmocka_unit_test(a_burst_or_a_shot_whose_faction_is_gone_spares_nobody),
        cmocka_unit_test(a_rules_interval_stays_with_it_when_another_is_put_before_it),
        cmocka_unit_test(a_boss_stays_in_its_named_phase_when_another_is_put_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
