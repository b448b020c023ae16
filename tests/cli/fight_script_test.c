// The keys, actions and conditions of a scenario that are about fighting.
#include "sandbox.h"

#include <stdio.h>

/// Runs a scenario that has types of its own. It must meet its expectations with no warning.
static const char* run_with(const char* definitions, const char* body)
{
    char text[4096];
    snprintf(text, sizeof(text), "foeman: 1\n%sscenario:\n%s", definitions, body);
    write_text("s.yaml", text);
    outcome result = foeman("run s.yaml --events events.jsonl --poses");
    if (result.status != 0) fail_msg("exit status %d:\n%s", result.status, result.err);
    assert_lacks(result.err, "warning: ");
    return read_text("events.jsonl");
}

TEST(a_level_or_a_tier_replaces_the_types_only_where_it_is_written)
{
    run_with("types: {veteran: {extends: melee_cultist, level: 10, tier: elite}}\n",
             "  duration: 1\n"
             "  actors:\n"
             "    - {name: own, type: veteran, at: [0, 0, 0]}\n"
             "    - {name: green, type: veteran, at: [3, 0, 0], level: 0}\n"
             "    - {name: chief, type: veteran, at: [6, 0, 0], level: 20, tier: champion}\n"
             "  spawners:\n"
             "    pit: {type: veteran, at: [9, 0, 0]}\n"
             "    den: {type: veteran, at: [12, 0, 0], level: 5, tier: normal}\n"
             "  expect:\n"
             "    - {metric: by_actor.own.health, is: 400}\n"
             "    - {metric: by_actor.green.health, is: 200}\n"
             "    - {metric: by_actor.chief.health, is: 900}\n"
             "    - {metric: by_actor.pit.health, is: 400}\n"
             "    - {metric: by_actor.den.health, is: 150}\n");
}

#define MOB                                                                                                            \
    "  actors:\n"                                                                                                      \
    "    - {name: hero, type: dummy, at: [0, 0, 0]}\n"                                                                 \
    "    - {name: pack, type: melee_cultist, count: 10, at: [0, 0, -6]}\n"

TEST(a_difficulty_scales_the_budget_from_the_start_or_from_its_entry)
{
    events_of("  difficulty: easy\n" MOB "  script: [{time: 30, difficulty: hard}]\n"
              "  expect:\n"
              "    - {happens: {event: tokens, pool: melee, budget: 2}, before: 30}\n"
              "    - {never: {event: tokens, pool: melee, budget: {not: 2}}, before: 30}\n"
              "    - {happens: {event: tokens, pool: melee, budget: 4}, after: 30}\n");
}

TEST(a_budget_holds_until_it_is_given_back)
{
    events_of(MOB "  script:\n"
                  "    - {time: 0, actor: hero, budget: {pool: melee, tokens: 0}}\n"
                  "    - {time: 10, actor: hero, budget: {pool: melee}}\n"
                  "  expect: [{metric: first_attack, is: [10, 13]}, {metric: most_attacks_at_once.melee, is: 3}]\n");
}

TEST(any_number_of_actors_can_be_given_a_budget)
{
    run_with("", "  duration: 1\n"
                 "  actors: [{name: folk, type: civilian, count: 40, at: [0, 0, 0]}]\n"
                 "  script: [{time: 0, actor: folk, budget: {pool: melee, tokens: 1}}]\n");
}

TEST(scripted_damage_passes_armour_a_raised_guard_and_a_dodge)
{
    run_with("types: {knight: {extends: player, armour: 100}}\n",
             "  duration: 5\n"
             "  actors:\n"
             "    - {name: knight, type: knight, at: [0, 0, 0]}\n"
             "    - {name: foe, type: player, faction: enemies, at: [0, 0, 1.5], facing: [0, 0, -1]}\n"
             "  script:\n"
             "    - {time: 0, actor: knight, guard: true}\n"
             "    - {time: 0, actor: foe, use: sword, target: knight}\n"
             "    - {time: 1, actor: knight, damage: 25, source: foe}\n"
             "    - {time: 2, actor: knight, guard: false}\n"
             "    - {time: 3, actor: knight, use: dodge}\n"
             "    - {time: 3.1, actor: knight, damage: 30, source: foe}\n"
             "  expect:\n"
             "    - {happens: {event: damage, ability: sword, amount: 2.5, blocked: true}}\n"
             "    - {always: {actor: knight, guarding: true}, after: 0.1, before: 1.9}\n"
             "    - {happens: {event: damage, amount: 25, blocked: false}}\n"
             "    - {always: {actor: knight, guarding: false}, after: 2.1}\n"
             "    - {happens: {event: damage, amount: 30, dodged: false}}\n");
}

TEST(a_launch_throws_an_actor_for_its_time)
{
    const char* events = events_of("  duration: 3\n"
                                   "  actors: [{name: a, type: dummy, at: [0, 0, 0]}]\n"
                                   "  script: [{time: 1, actor: a, launch: {velocity: [5, 0, 0], for: 0.8}}]\n"
                                   "  expect: [{happens: {event: reeling, kind: launched, seconds: 0.8}}]\n");
    assert_near(distance_from(position_at(events, "a", "3"), 4, 0), 0, 0.2);
}

TEST(a_phase_is_entered_by_script_and_a_reset_or_a_revival_starts_again_at_home)
{
    const char* events = events_of("  duration: 9\n"
                                   "  actors: [{name: lord, type: cult_lord, at: [0, 0, 0]}]\n"
                                   "  script:\n"
                                   "    - {time: 1, actor: lord, phase: 2}\n"
                                   "    - {when: {actor: lord, phase: 1}, actor: lord, damage: 7}\n"
                                   "    - {time: 4, actor: lord, do: reset, home: [20, 0, 0], facing: [1, 0, 0]}\n"
                                   "    - {time: 5, actor: lord, do: kill}\n"
                                   "    - {time: 6, actor: lord, do: revive, home: [0, 0, 0]}\n"
                                   "    - {time: 8, actor: lord, do: reset}\n"
                                   "  expect:\n"
                                   "    - {happens: phase, times: 2}\n"
                                   "    - {happens: {event: damage, amount: 7}, after: 1, before: 1.2}\n"
                                   "    - {holds: {actor: lord, phase: 2}, at: 3.9}\n"
                                   "    - {always: {not: {actor: lord, phase: 1}}, after: 4.1}\n"
                                   "    - {happens: {event: revive, reset: true}, times: 2}\n"
                                   "    - {happens: {event: revive, reset: false}, times: 1}\n");
    assert_near(distance_from(position_at(events, "lord", "4.033333"), 20, 0), 0, 0.2);
    assert_near(point_after(line_with(events, "\"time\":4.033333,", "\"pose\""), "\"facing\":").x, 1, 0.02);
    assert_near(distance_from(position_at(events, "lord", "6.033333"), 0, 0), 0, 0.2);
}

TEST(a_vital_is_set_added_to_and_resized)
{
    const char* events = events_of("  duration: 6\n"
                                   "  actors: [{name: d, type: duelist, at: [0, 0, 0]}]\n"
                                   "  script:\n"
                                   "    - {time: 1, actor: d, vital: {name: stamina, set: 0}}\n"
                                   "    - {time: 2, actor: d, vital: {add: -65}}\n"
                                   "    - {time: 3, actor: d, vital: {max: 400}}\n"
                                   "    - {time: 4, actor: d, vital: {add: 10}}\n"
                                   "  expect:\n"
                                   "    - {always: {not: {actor: d, vital: stamina, below: 1}}, before: 1}\n"
                                   "    - {always: {actor: d, vital: stamina, below: 0.5}, after: 1.1, before: 3.9}\n"
                                   "    - {always: {not: {actor: d, vital: stamina, below: 0.5}}, after: 4.2}\n"
                                   "    - {always: {not: {actor: d, vital: guard, below: 1}}}\n"
                                   "    - {metric: by_actor.d.health, is: 210}\n"
                                   "    - {never: reeling}\n");
    line_with(events, "\"event\":\"vital_emptied\"", "\"actor\":\"d\",\"vital\":\"stamina\"}");
}

TEST(a_role_is_kept_until_it_is_given_back)
{
    const char* events =
        events_of("  duration: 12\n"
                  "  actors:\n"
                  "    - {name: hero, type: dummy, at: [0, 0, 6]}\n"
                  "    - {name: d, type: duelist, at: [0, 0, 0]}\n"
                  "  script: [{time: 3, actor: d, role: supporter}, {time: 8, actor: d, do: own_role}]\n"
                  "  expect:\n"
                  "    - {always: {actor: d, role: supporter}, after: 3.2, before: 8}\n"
                  "    - {holds: {actor: d, role: attacker}, at: end}\n");
    line_with(events, "\"event\":\"role\"", "\"actor\":\"d\",\"from\":null,\"to\":\"attacker\"}");
    line_with(events, "\"event\":\"role\"", "\"to\":\"supporter\"}");
}

TEST(heals_guards_and_contacts_are_printed_with_their_fields)
{
    const char* events =
        run_with("types:\n"
                 "  monk: {extends: player, abilities: [sword, mend], guard: {share: 0.2}}\n"
                 "  pillar: {brain: none, body: {contact: scenery, surface: stone, parts: {shaft: {height: [0, 1]}}}}\n"
                 "abilities: {mend: {effects: [{heal: {amount: 30}}]}}\n",
                 "  duration: 6\n"
                 "  actors:\n"
                 "    - {name: monk, type: monk, at: [0, 0, 0]}\n"
                 "    - {name: foe, type: player, faction: enemies, at: [0, 0, 1.5], facing: [0, 0, -1]}\n"
                 "    - {name: mason, type: player, at: [20, 0, 0]}\n"
                 "    - {name: pillar, type: pillar, at: [20, 0, 1.5]}\n"
                 "  script:\n"
                 "    - {time: 0, actor: monk, guard: true}\n"
                 "    - {time: 1, actor: foe, use: sword, target: monk}\n"
                 "    - {time: 1, actor: mason, use: sword, target: pillar}\n"
                 "    - {time: 4, actor: monk, use: mend}\n"
                 "  expect: [{happens: {event: contact, at: {near: [20, 1.6, 1.5], within: 1}}}]\n");
    line_with(events, "\"event\":\"guard\"", "\"actor\":\"monk\",\"raised\":true,\"broken\":false}");
    line_with(events, "\"event\":\"guard\"", "\"actor\":\"monk\",\"raised\":false,\"broken\":true}");
    line_with(events, "\"event\":\"heal\"",
              "\"actor\":\"monk\",\"source\":\"monk\",\"vital\":\"health\",\"amount\":5}");
    line_with(events, "\"actor\":\"mason\",\"victim\":\"pillar\",\"kind\":\"scenery\"",
              "\"socket\":null,\"part\":\"shaft\",\"surface\":\"stone\"}");
}

TEST(a_failed_condition_says_what_it_found)
{
    write_scenario("  duration: 1\n"
                   "  actors: [{name: d, type: duelist, at: [0, 0, 0]}]\n"
                   "  expect:\n"
                   "    - {holds: {actor: d, vital: stamina, below: 0.5}, at: end}\n"
                   "    - {holds: {actor: d, vital: guard, below: 0.5}, at: end}\n"
                   "    - {holds: {actor: d, phase: 1}, at: end}\n"
                   "    - {holds: {actor: d, guarding: true}, at: end}\n"
                   "    - {holds: {actor: d, role: flanker}, at: end}\n");
    const char* failures = foeman("run s.yaml").err;
    line_with(failures, "has under 50% `stamina`", "had 100% `stamina`");
    line_with(failures, "has under 50% `guard`", "has no `guard`");
    line_with(failures, "has reached phase 1", "in phase 0");
    line_with(failures, "has its guard up", "its guard was down");
    line_with(failures, "has the role `flanker`", "its role was none");
}

TEST(mistakes_in_them_are_errors_before_the_run)
{
    const char* faults = faults_of("  difficulty: haard\n"
                                   "  actors: [{name: d, type: duelist, at: [0, 0, 0], tier: elyte}]\n"
                                   "  script:\n"
                                   "    - {time: 1, actor: d, vital: {name: stamna, set: 1}}\n"
                                   "    - {time: 1, actor: d, vital: {name: stamina}}\n"
                                   "    - {time: 1, actor: d, vital: {set: 1, add: 1}}\n"
                                   "    - {time: 1, actor: d, role: flankr}\n"
                                   "    - {time: 1, actor: d, budget: {pool: mele, tokens: -1}}\n"
                                   "    - {time: 1, actor: d, do: kill, home: [0, 0, 0]}\n"
                                   "    - {when: {actor: d, vital: poise}, actor: d, do: kill}\n");
    line_with(faults, "s.yaml:4:", "did you mean `hard`?");
    line_with(faults, "s.yaml:5:", "did you mean `elite`?");
    line_with(faults, "s.yaml:7:", "no vital called `stamna`");
    line_with(faults, "s.yaml:8:", "needs one of `set`");
    line_with(faults, "s.yaml:9:", "`add` goes only with");
    line_with(faults, "s.yaml:10:", "no role called `flankr`");
    line_with(faults, "s.yaml:11:", "no pool called `mele`");
    line_with(faults, "s.yaml:11:", "`tokens`");
    line_with(faults, "s.yaml:12:", "`home` cannot go with `do`");
    line_with(faults, "s.yaml:13:", "needs `below`");
}

TEST(summons_can_be_named_whichever_phase_brings_them)
{
    run_with("types: {lich: {extends: caster, phases: [{}, {health: 0.5, transition: lord_roar, abilities: "
             "[raise_ghoul]}]}}\n",
             "  duration: 20\n"
             "  actors:\n"
             "    - {name: hero, type: player, at: [0, 0, 12]}\n"
             "    - {name: lich, type: lich, at: [0, 0, 0]}\n"
             "  script: [{time: 1, actor: lich, phase: 1}]\n"
             "  expect: [{happens: {event: spawn, actor: lich.ghoul, summoner: lich}}]\n");
    write_scenario("  actors: [{name: s, type: summoner, at: [0, 0, 0]}]\n  until: {dead: s.hound}\n");
    line_with(foeman("check s.yaml").err, "warning: ", "a `summoner` makes no `hound`");
}

TEST(only_the_armed_are_listed_as_never_attacking)
{
    write_scenario("  duration: 1\n"
                   "  actors:\n"
                   "    - {name: folk, type: civilian, at: [0, 0, 0]}\n"
                   "    - {name: gun, type: artillery, at: [200, 0, 0]}\n"
                   "  spawners: {herd: {type: deer, at: [400, 0, 0]}, pit: {type: ghoul, at: [600, 0, 0]}}\n");
    assert_contains(foeman("run s.yaml --json").out, "\"never_attacked\":[\"gun\",\"pit.0\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_level_or_a_tier_replaces_the_types_only_where_it_is_written),
        SANDBOXED(a_difficulty_scales_the_budget_from_the_start_or_from_its_entry),
        SANDBOXED(a_budget_holds_until_it_is_given_back),
        SANDBOXED(any_number_of_actors_can_be_given_a_budget),
        SANDBOXED(scripted_damage_passes_armour_a_raised_guard_and_a_dodge),
        SANDBOXED(a_launch_throws_an_actor_for_its_time),
        SANDBOXED(a_phase_is_entered_by_script_and_a_reset_or_a_revival_starts_again_at_home),
        SANDBOXED(a_vital_is_set_added_to_and_resized),
        SANDBOXED(a_role_is_kept_until_it_is_given_back),
        SANDBOXED(heals_guards_and_contacts_are_printed_with_their_fields),
        SANDBOXED(a_failed_condition_says_what_it_found),
        SANDBOXED(mistakes_in_them_are_errors_before_the_run),
        SANDBOXED(summons_can_be_named_whichever_phase_brings_them),
        SANDBOXED(only_the_armed_are_listed_as_never_attacking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
