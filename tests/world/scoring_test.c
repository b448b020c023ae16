// Scored and sticky choice, of foes and of friends.
#include "world/scene.h"

TEST(threat_is_kept_for_each_attacker_and_halves_in_four_seconds)
{
    scene s = open_scene((scene_def){0});
    foe_actor near = spawn(&s, "dummy", 46, 50);
    foe_actor far = spawn(&s, "dummy", 40, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 2);
    assert_int_equal(info(&s, agent).target, near);
    hurt(&s, agent, far, 40);
    hurt(&s, agent, near, 2);
    run_for(&s, 4);
    assert_int_equal(info(&s, agent).target, far);
    assert_near(memory_of(&s, agent, far).threat, 20, 0.4);
    assert_near(memory_of(&s, agent, near).threat, 1, 0.02);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, agent, 40).target.target, near);
    close_scene(&s);
}

TEST(a_crowd_cannot_keep_an_attacker_out_of_mind)
{
    scene s = open_scene((scene_def){0});
    for (int i = 0; i < 12; i++) spawn(&s, "dummy", 45, 45 + (float)i);
    foe_actor sniper = spawn(&s, "dummy", 90, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 1);
    hurt(&s, agent, sniper, 60);
    run_for(&s, 1);
    assert_between(memory_of(&s, agent, sniper).threat, 45, 55);
    close_scene(&s);
}

typedef struct raid {
    scene scene;
    foe_actor hero, raiders[12], civilians[6];
} raid;

/// The civilians stand in a row, all about as far from the raiders; the player is behind them.
static raid open_raid(const char* type, uint64_t seed, bool with_player)
{
    raid self = {open_scene((scene_def){"types:\n"
                                        "  civilian: {health: 1000000}\n"
                                        "  grunt: {extends: ghoul, targeting: {prefers: {players: 5}}}\n",
                                        .seed = seed}),
                 .hero = 0};
    if (with_player) self.hero = spawn(&self.scene, "dummy", 38, 50);
    for (int i = 0; i < 6; i++) self.civilians[i] = spawn(&self.scene, "civilian", 42, 47.5F + (float)i);
    for (int i = 0; i < 12; i++)
        self.raiders[i] = spawn(&self.scene, type, 51 + (float)(i % 3), 48.5F + (float)(i % 4));
    return self;
}

static int civilians_hunted(const raid* self)
{
    int hunted = 0;
    for (int i = 0; i < 6; i++) hunted += foe_actor_hunters(self->scene.world, self->civilians[i], NULL, 0) > 0;
    return hunted;
}

TEST(twelve_ghouls_spread_over_six_civilians_and_seldom_switch)
{
    int least_hunted = 6;
    int most_switches = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        raid r = open_raid("ghoul", seed, false);
        run_for(&r.scene, 0.5);
        clear_log(&r.scene);
        for (int second = 0; second < 30; second++, run_for(&r.scene, 1)) {
            if (civilians_hunted(&r) < least_hunted) least_hunted = civilians_hunted(&r);
        }
        for (int i = 0; i < 12; i++) {
            int switches = count_events(&r.scene, FOE_EVENT_TARGET, r.raiders[i]);
            if (switches > most_switches) most_switches = switches;
        }
        close_scene(&r.scene);
    }
    print_message("at least %d civilians hunted, and at most %d switches in 30 s\n", least_hunted, most_switches);
    assert_in_range(least_hunted, 4, 6);
    assert_in_range(most_switches, 0, 5);
}

TEST(grunts_in_their_place_stay_on_the_player)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        raid r = open_raid("grunt", seed, true);
        run_for(&r.scene, 30);
        foe_actor hunters[12];
        assert_int_equal(foe_actor_hunters(r.scene.world, r.hero, hunters, 12), 12);
        for (int i = 0; i < 12; i++) assert_int_equal(count_events(&r.scene, FOE_EVENT_TARGET, hunters[i]), 1);
        close_scene(&r.scene);
    }
}

TEST(a_preferred_player_is_seen_through_a_crowd_of_nearer_foes)
{
    scene s = open_scene((scene_def){
        .yaml = "types: {picky: {extends: watcher, targeting: {players_only: false, prefers: {players: 5}}},\n"
                "        bystander: {brain: none, faction: civilians}}"});
    foe_actor agent = spawn(&s, "picky", 50, 50);
    for (int i = 0; i < 40; i++) spawn(&s, "bystander", 46 - (float)(i % 5), 46 + (float)(i % 8));
    run_for(&s, 2);
    foe_actor hero = spawn(&s, "dummy", 34, 50);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, agent, 0.11).target.target, hero);
    close_scene(&s);
}

TEST(one_that_does_not_engage_on_sight_fights_only_those_who_provoke_it)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {boar: {extends: sentry, responses: {sight: ignore, noise: ignore}}}"});
    spawn(&s, "dummy", 47, 50);
    foe_actor hunter = spawn(&s, "dummy", 42, 53);
    foe_actor boar = spawn(&s, "boar", 50, 50);
    run_for(&s, 3);
    assert_named(info(&s, boar).state, "passive");
    hurt(&s, boar, hunter, 1);
    assert_int_equal(run_until(&s, FOE_EVENT_DAMAGE, hunter, 8).damage.source, boar);
    close_scene(&s);
}

TEST(a_support_agent_chooses_the_most_hurt_friend_and_others_remember_no_friends)
{
    scene s =
        open_scene((scene_def){.yaml = "abilities: {bless: {active: 0.5}}\n"
                                       "brains: {tend: {selector: [{if: supported_health < 0.5, abort: both, use: "
                                       "{ability: bless, on: $supported}}, {wait: forever}]}}\n"
                                       "types: {medic: {brain: tend, abilities: [bless], sight: {friends: true}}}"});
    foe_actor friends[20];
    for (int i = 0; i < 20; i++) friends[i] = spawn(&s, "post", 48 - 0.8F * (float)i, 50);
    foe_actor medic = spawn(&s, "medic", 50, 50);
    foe_actor plain = spawn(&s, "watcher", 50, 52);
    run_for(&s, 2);
    hurt(&s, friends[3], 0, 20);
    hurt(&s, friends[19], 0, 70);
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_START, medic, 0.2).ability_start.target, friends[19]);
    assert_int_equal(info(&s, medic).target, 0);
    assert_int_equal(foe_actor_memories(s.world, plain, NULL, 0), 0);

    assert_ok(foe_actor_kill(s.world, friends[19]));
    assert_int_equal(run_until(&s, FOE_EVENT_SUPPORT, medic, 0.2).support.target, friends[3]);
    close_scene(&s);
}

TEST(a_lasting_liking_spreads_those_who_stand_alike_over_equal_targets)
{
    scene s = open_scene((scene_def){0});
    foe_actor left = spawn(&s, "dummy", 40, 47);
    foe_actor right = spawn(&s, "dummy", 40, 53);
    for (int i = 0; i < 12; i++) spawn(&s, "watcher", 45 + (float)i, 50);
    run_for(&s, 10);
    assert_in_range(foe_actor_hunters(s.world, left, NULL, 0), 3, 9);
    assert_in_range(foe_actor_hunters(s.world, right, NULL, 0), 3, 9);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, 0), 12);
    close_scene(&s);
}

TEST(the_target_is_remembered_however_many_nearer_foes_come)
{
    scene s = open_scene((scene_def){.yaml = "types: {watcher: {targeting: {hold_time: 100}}}"});
    foe_actor far = spawn(&s, "dummy", 32, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 0.5);
    for (int i = 0; i < 12; i++) spawn(&s, "dummy", 47, 44.5F + (float)i);
    run_for(&s, 2);
    assert_int_equal(foe_actor_memories(s.world, agent, NULL, 0), 8);
    assert_int_equal(info(&s, agent).target, far);
    assert_int_equal(awareness_of(&s, agent, far), FOE_AWARENESS_DETECTED);
    assert_near(info(&s, agent).last_known_position.x, 32, 0);
    close_scene(&s);
}

TEST(a_target_that_vanishes_loses_its_weight_for_visibility_but_is_as_near_as_it_was)
{
    scene s = open_scene((scene_def){.yaml = "types: {dogged: {extends: watcher, targeting: {visibility: 0}}}"});
    foe_actor near = spawn(&s, "dummy", 45, 50);
    foe_actor far = spawn(&s, "dummy", 38, 50);
    foe_actor fickle = spawn(&s, "watcher", 50, 49);
    foe_actor dogged = spawn(&s, "dogged", 50, 51);
    run_for(&s, 2);
    assert_int_equal(foe_actor_hunters(s.world, near, NULL, 0), 2);
    teleport(&s, near, 99, 99);
    run_for(&s, 1);
    assert_int_equal(info(&s, fickle).target, far);
    assert_int_equal(info(&s, dogged).target, near);
    close_scene(&s);
}

TEST(with_no_weight_on_threat_the_nearest_wins_whoever_attacks)
{
    scene s = open_scene((scene_def){.yaml = "types: {watcher: {targeting: {threat: 0}}}"});
    foe_actor near = spawn(&s, "dummy", 46, 50);
    foe_actor far = spawn(&s, "dummy", 40, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 2);
    hurt(&s, agent, far, 40);
    run_for(&s, 2);
    assert_int_equal(info(&s, agent).target, near);
    close_scene(&s);
}

TEST(a_support_agent_never_chooses_a_foe_however_hurt)
{
    scene s = open_scene((scene_def){.yaml = "types: {watcher: {sight: {friends: true}}}"});
    foe_actor ally = spawn(&s, "post", 40, 50);
    hurt(&s, spawn(&s, "player", 47, 51), 0, 70);
    foe_actor medic = spawn(&s, "watcher", 50, 50);
    run_for(&s, 2);
    assert_int_equal(info(&s, medic).supported, ally);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threat_is_kept_for_each_attacker_and_halves_in_four_seconds),
        cmocka_unit_test(a_crowd_cannot_keep_an_attacker_out_of_mind),
        cmocka_unit_test(twelve_ghouls_spread_over_six_civilians_and_seldom_switch),
        cmocka_unit_test(grunts_in_their_place_stay_on_the_player),
        cmocka_unit_test(a_preferred_player_is_seen_through_a_crowd_of_nearer_foes),
        cmocka_unit_test(one_that_does_not_engage_on_sight_fights_only_those_who_provoke_it),
        cmocka_unit_test(a_support_agent_chooses_the_most_hurt_friend_and_others_remember_no_friends),
        cmocka_unit_test(a_lasting_liking_spreads_those_who_stand_alike_over_equal_targets),
        cmocka_unit_test(the_target_is_remembered_however_many_nearer_foes_come),
        cmocka_unit_test(a_target_that_vanishes_loses_its_weight_for_visibility_but_is_as_near_as_it_was),
        cmocka_unit_test(with_no_weight_on_threat_the_nearest_wins_whoever_attacks),
        cmocka_unit_test(a_support_agent_never_chooses_a_foe_however_hurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
