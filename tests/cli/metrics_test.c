#include "sandbox.h"

#include <stdio.h>
#include <string.h>

#define HERO "    - {name: hero, type: dummy, at: [0, 0, 0], facing: [1, 0, 0]}\n"

static const char* results_of(const char* body)
{
    write_scenario(body);
    outcome result = foeman("run s.yaml --json");
    if (result.status != 0) fail_msg("%s", result.err);
    return result.out;
}

TEST(a_side_wins_when_the_last_of_its_foes_falls_and_neutrals_do_not_count)
{
    const char* json = results_of(
        "  duration: 4\n  actors:\n" HERO "    - {name: pack, type: melee_cultist, count: 2, at: [60, 0, 0]}\n"
        "    - {name: deer, type: dummy, faction: wildlife, at: [-60, 0, 0]}\n"
        "  script: [{time: 1, actor: pack.0, do: kill}, {time: 2, actor: pack.1, do: despawn}]\n"
        "  expect: [{metric: winner, is: players}, {metric: won, is: true}]\n");
    assert_near(number_after(json, "\"decided_at\":"), 2, 0.05);
    assert_contains(foeman("run s.yaml").out, "Won by players, at 2.0 s.");

    outcome cut_short = foeman("run s.yaml --set scenario.script.1.actor=pack.0");
    assert_int_equal(cut_short.status, 1);
    assert_contains(cut_short.err, "`winner` to be players, but there was none");
}

TEST(the_players_lose_with_the_last_player_though_a_companion_lives)
{
    results_of(
        "  duration: 2\n  actors:\n" HERO
        "    - {name: squire, type: healer_companion, faction: players, at: [-2, 0, 0]}\n"
        "    - {name: foe, type: melee_cultist, at: [60, 0, 0]}\n"
        "  script: [{time: 1, actor: hero, do: kill}]\n"
        "  expect: [{metric: winner, is: enemies}, {metric: won, is: false}, {metric: decided_at, is: [1, 1.1]}]\n");
}

TEST(a_fight_is_not_won_between_waves_or_once_the_fallen_are_revived)
{
    results_of("  duration: 3\n  actors:\n" HERO
               "  spawners: {pit: {type: melee_cultist, count: 2, max_alive: 1, interval: 30, at: [9, 0, 0]}}\n"
               "  script: [{time: 1, actor: pit.0, do: kill}]\n"
               "  expect: [{metric: deaths, is: 1}, {metric: winner, is: none}, {metric: decided_at, is: none}]\n");
    results_of("  duration: 3\n  actors:\n" HERO "    - {name: foe, type: melee_cultist, at: [60, 0, 0]}\n"
               "  script: [{time: 1, actor: foe, do: kill}, {time: 2, actor: foe, do: revive}]\n"
               "  expect: [{metric: winner, is: none}]\n");
}

TEST(foes_who_have_left_no_body_still_count_as_beaten)
{
    results_of("  duration: 4\n  actors:\n" HERO
               "    - {name: foe, type: melee_cultist, at: [8, 0, 0], facing: [-1, 0, 0]}\n"
               "  script: [{time: 3, actor: foe, do: despawn}]\n"
               "  expect: [{metric: won, is: true}]\n");
}

TEST(a_winner_must_be_a_faction)
{
    assert_contains(faults_of("  actors:\n" HERO "  expect: [{metric: winner, is: playrs}]\n"), "takes a faction");
}

TEST(attacks_from_behind_are_unseen_and_each_agent_has_its_share)
{
    const char* json =
        results_of("  duration: 15\n  actors:\n" HERO
                   "    - {name: ahead, type: tower_archer, at: [10, 0, 3], facing: [-1, 0, 0]}\n"
                   "    - {name: behind, type: tower_archer, at: [-10, 0, 0], facing: [1, 0, 0]}\n"
                   "  expect: [{metric: by_actor.ahead.unseen_attacks, is: 0}, {metric: stuck, is: 0}]\n");
    double all = number_after(json, "\"attacks\":");
    const char* behind = strstr(json, "\"behind\":{");
    double own = number_after(behind, "\"attacks\":");
    assert_between(own, 1, all - 1);
    assert_near(number_after(json, "\"attacks_on_players\":"), all, 0);
    assert_near(number_after(json, "\"unseen_attacks\":"), own, 0);
    assert_near(number_after(behind, "\"attack_share\":"), own / all, 1e-6);
    assert_near(number_after(json, "\"player_damage_taken\":"), number_after(json, "\"damage_dealt\":"), 0);
    assert_near(number_after(json, "\"player_damage_dealt\":"), 0, 0);
}

TEST(gaps_and_detection_agree_with_the_events)
{
    const char* events =
        events_of("  duration: 15\n  actors:\n" HERO
                  "    - {name: pack, type: melee_cultist, count: 3, at: [8, 0, 0], facing: [-1, 0, 0]}\n");
    double first = -1;
    double last = -1;
    double longest = 0;
    int count = 0;
    for (const char* line = events; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(strchr(line, ','), ",\"event\":\"ability_start\"", 24) != 0) continue;
        double time = number_after(line, ":");
        if (count++ == 0) first = time;
        if (last >= 0 && time - last > longest) longest = time - last;
        last = time;
    }
    const char* json = foeman("run s.yaml --json").out;
    assert_between(count, 5, 50);
    assert_near(number_after(json, "\"mean_attack_gap\":"), (last - first) / (count - 1), 1e-5);
    assert_near(number_after(json, "\"longest_attack_gap\":"), longest, 1e-5);
    assert_near(number_after(json, "\"most_attackers\":"), number_after(json, "_at_once\":{\"melee\":"), 0);
    assert_near(number_after(json, "\"time_to_detection\":"),
                number_after(line_with(events, "\"awareness\"", "\"to\":\"detected\""), ":"), 0);
}

TEST(a_boss_attacks_without_a_token_and_a_reload_is_no_attack)
{
    results_of("  duration: 10\n  actors:\n" HERO
               "    - {name: lord, type: cult_lord, at: [3, 0, 0], facing: [-1, 0, 0]}\n"
               "  expect: [{metric: most_attackers, is: 1}, {metric: most_attacks_at_once.melee, is: 0}]\n");
    results_of("  duration: 3\n  actors:\n" HERO
               "    - {name: bot, type: arena_bot, faction: enemies, at: [30, 0, 0], facing: [-1, 0, 0]}\n"
               "  script:\n"
               "    - {time: 0, actor: hero, budget: {pool: ranged, tokens: 0}}\n"
               "    - {time: 1, actor: bot, use: bot_reload, target: hero}\n"
               "  expect: [{happens: {event: ability_start, actor: bot}}, {metric: attacks, is: 0}, {metric: "
               "first_attack, is: none},\n"
               "           {metric: attacks_on_players, is: 0}, {metric: never_attacked, is: 1}]\n");
}

TEST(a_boss_that_never_reaches_its_harmful_phase_never_attacked)
{
    write_text("s.yaml", "foeman: 1\nabilities: {roar: {effects: [{cue: roar}]}}\n"
                         "types:\n  dummy: {extends: player}\n  crier: {abilities: [roar]}\n"
                         "  sleeper: {extends: crier, phases: [{}, {health: 0.5, abilities: [cultist_slash]}]}\n"
                         "scenario:\n  duration: 3\n  actors:\n" HERO
                         "    - {name: boss, type: sleeper, at: [2, 0, 0], facing: [-1, 0, 0]}\n"
                         "    - {name: crier, type: crier, at: [0, 0, 2]}\n");
    assert_contains(foeman("run s.yaml --json").out, "\"never_attacked\":[\"boss\"]");
}

TEST(an_agent_is_denied_only_when_tokens_are_short)
{
    results_of("  duration: 10\n  actors:\n" HERO
               "    - {name: foe, type: melee_cultist, at: [2, 0, 0], facing: [-1, 0, 0]}\n"
               "  expect: [{metric: time_denied, is: 0}]\n");
    const char* json = foeman("run s.yaml --json --set tokens.pools.melee.budget=0").out;
    assert_between(number_after(json, "\"time_denied\":"), 5, 10);
}

TEST(turning_to_another_foe_is_a_switch_unless_the_first_has_fallen)
{
    results_of(
        "  duration: 8\n  actors:\n" HERO "    - {name: other, type: dummy, at: [12, 0, 9]}\n"
        "    - {name: foe, type: melee_cultist, at: [3, 0, 0], facing: [-1, 0, 0]}\n"
        "  script: [{time: 3, actor: foe, damage: 60, source: other}, {time: 3, actor: hero, teleport: [-300, 0, 0]}]\n"
        "  expect: [{happens: {event: target, target: other}}, {metric: by_actor.foe.target_switches, is: 1}]\n");
    outcome fallen = foeman("run s.yaml --json --set scenario.script.1.teleport=~ --set scenario.script.1.do=kill");
    assert_contains(fallen.out, "\"target_switches\":0,");
    assert_contains(fallen.out, "\"expectations\":[{\"name\":null,\"passed\":true");
}

static double time_stuck_with(const char* script)
{
    char body[1024];
    snprintf(body, sizeof(body),
             "  duration: 9\n"
             "  level: {size: [20, 20], boxes: [{min: [4, 0, 4], max: [5, 1, 5]}]}\n"
             "  actors:\n"
             "    - {name: hero, type: dummy, at: [10, 0, 6]}\n"
             "    - {name: marooned, type: melee_cultist, at: [4.5, 1, 4.5], facing: [1, 0, 0]}\n"
             "  script: [%s]\n",
             script);
    const char* json = results_of(body);
    assert_between(number_after(json, "\"time_idle\":"), 0.5, 9);
    return number_after(json, "\"time_stuck\":");
}

TEST(only_one_who_is_free_to_move_is_stuck_and_the_whole_spell_is_counted)
{
    assert_between(time_stuck_with(""), 8, 9);
    assert_near(time_stuck_with("{time: 2, actor: marooned, pause: staged}"), 0, 0);
    assert_near(time_stuck_with("{time: 2, actor: marooned, stun: 6}"), 0, 0);
    assert_near(time_stuck_with("{time: 2, actor: marooned, set: {combat.movement: stationary}}"), 0, 0);
}

#define PACK                                                                                                           \
    "  duration: 12\n  actors:\n" HERO                                                                                 \
    "    - {name: pack, type: melee_cultist, count: 8, at: [3, 0, 0], facing: [-1, 0, 0]}\n"

TEST(no_budget_is_broken_by_starts_that_are_just_the_gap_apart_or_by_lowering_it)
{
    write_scenario(PACK "  script: [{time: 8, actor: hero, budget: {pool: melee, tokens: 1}}]\n");
    const char* rows = foeman("sweep s.yaml --seeds 2 -o - --vary tokens.start_gap=0,0.1,0.4,1.23").err;
    line_with(rows, "Broke a budget", "no run");
}

/// The library keeps its budgets, so these change a rule between a start and the check of it.
TEST(holding_more_tokens_than_the_pool_has_breaks_a_budget)
{
    write_scenario("  duration: 2\n  actors:\n" HERO "    - {name: foe, type: melee_cultist, at: [30, 0, 0]}\n"
                   "  script:\n"
                   "    - {time: 1, actor: foe, use: cultist_slash, target: hero}\n"
                   "    - {time: 1, actor: hero, budget: {pool: melee, tokens: 0}}\n");
    line_with(foeman("run s.yaml").out, "Attacks that broke a budget", "1, the first at 1.0 s");
    line_with(foeman("sweep s.yaml --seeds 2 -o a.csv").out, "Broke a budget", "2 runs, such as");
}

TEST(starting_within_the_gap_breaks_a_budget)
{
    write_scenario(PACK);
    assert_contains(foeman("run s.yaml --json --save a.save --save-at 4").out, "\"budget_breaks\":0,");
    assert_contains(foeman("run s.yaml --json --resume a.save --set tokens.start_gap=6").out, "\"budget_breaks\":1,");
}

/// It has that brain, and is teleported that far after 3 s.
static bool gets_stuck(const char* brain, double duration, double shift)
{
    char body[1024];
    snprintf(body, sizeof(body),
             "  duration: %g\n  actors:\n" HERO
             "    - {name: foe, type: ranged_cultist, at: [8, 0, 0], facing: [-1, 0, 0]}\n"
             "  script: [{time: 3, actor: foe, teleport: [8, 0, %g]}]\n"
             "abilities: {cultist_shot: {can_move: true}}\n"
             "brains: {still: %s}\n",
             duration, shift, brain);
    write_scenario(body);
    outcome result = foeman("run s.yaml --json --set types.ranged_cultist.brain=still");
    return number_after(result.out, "\"time_stuck\":") > 0;
}

TEST(one_who_is_fighting_is_stuck_after_five_seconds_within_half_a_metre_with_nothing_started)
{
    assert_false(gets_stuck("{wait: forever}", 4.9, 0.45));
    assert_true(gets_stuck("{wait: forever}", 5.3, 0.45));
    assert_false(gets_stuck("{wait: forever}", 7, 0.55));
    assert_false(gets_stuck("{state: passive, wait: forever}", 7, 0));
    assert_false(gets_stuck("{sequence: [{wait: 3}, {use: cultist_shot}, {wait: forever}]}", 7, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_side_wins_when_the_last_of_its_foes_falls_and_neutrals_do_not_count),
        SANDBOXED(the_players_lose_with_the_last_player_though_a_companion_lives),
        SANDBOXED(a_fight_is_not_won_between_waves_or_once_the_fallen_are_revived),
        SANDBOXED(foes_who_have_left_no_body_still_count_as_beaten),
        SANDBOXED(a_winner_must_be_a_faction),
        SANDBOXED(attacks_from_behind_are_unseen_and_each_agent_has_its_share),
        SANDBOXED(gaps_and_detection_agree_with_the_events),
        SANDBOXED(a_boss_attacks_without_a_token_and_a_reload_is_no_attack),
        SANDBOXED(a_boss_that_never_reaches_its_harmful_phase_never_attacked),
        SANDBOXED(an_agent_is_denied_only_when_tokens_are_short),
        SANDBOXED(turning_to_another_foe_is_a_switch_unless_the_first_has_fallen),
        SANDBOXED(only_one_who_is_free_to_move_is_stuck_and_the_whole_spell_is_counted),
        SANDBOXED(no_budget_is_broken_by_starts_that_are_just_the_gap_apart_or_by_lowering_it),
        SANDBOXED(holding_more_tokens_than_the_pool_has_breaks_a_budget),
        SANDBOXED(starting_within_the_gap_breaks_a_budget),
        SANDBOXED(one_who_is_fighting_is_stuck_after_five_seconds_within_half_a_metre_with_nothing_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
