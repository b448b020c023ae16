#include "sandbox.h"

#include <stdio.h>

/// Two rooms, with a doorway at z = 10, and a walker who is sent from the first to the second at 1 s.
static const char* rooms(const char* places, const char* script, const char* expect)
{
    static char body[2048];
    snprintf(
        body, sizeof(body),
        "  duration: 12\n"
        "  level: {size: [30, 20], boxes: [{min: [14, 0, 0], max: [15, 3, 9]}, {min: [14, 0, 11], max: [15, 3, 20]}]}\n"
        "  actors: [{name: hero, type: dummy, at: [8, 0, 10]}]\n"
        "  %s\n"
        "  script: [{time: 1, actor: hero, move_to: [22, 0, 10]}, %s]\n"
        "  expect: [%s]\n",
        places, script, expect);
    return body;
}

#define GATE "blockers: {gate: {min: [14, 0, 9], max: [15, 3, 11]"
#define HOP "links: {hop: {from: [13, 0, 7], to: [16, 0, 7]"
#define ARRIVES "{happens: {event: move, status: arrived}}"
#define STAYS "{always: {actor: hero, within: 6, near: [8, 0, 10]}}"

TEST(a_blocker_stops_walking_while_it_is_there_and_closed)
{
    events_of(rooms(GATE "}}", "", STAYS));
    events_of(rooms(GATE ", open: true}}", "", ARRIVES));
    events_of(rooms(GATE ", stops: [sight, sound, shots]}}", "", ARRIVES));
    events_of(rooms(GATE "}}", "{time: 0.5, open: gate}", ARRIVES));
    events_of(rooms(GATE "}}", "{time: 0.5, destroy: gate}", ARRIVES));
    events_of(rooms(GATE ", open: true}}", "{time: 1.2, close: gate}", STAYS));
    events_of(rooms(GATE ", later: true}}", "{time: 1.2, create: gate}", STAYS));
}

TEST(a_link_is_crossed_while_it_is_open_and_its_events_name_it)
{
    const char* events = events_of(rooms(GATE "}}\n  " HOP ", kind: glide, tag: soaring, speed: 1}}", "",
                                         ARRIVES ", {happens: {event: link, link: hop}, times: 2}, "
                                                 "{eventually: {actor: hero, tag: soaring}}"));
    const char* started = line_with(events, "\"link\":\"hop\",\"kind\":\"glide\"", "started");
    assert_float_equal(number_after(started, "\"seconds\":"), 3, 0.1);

    events_of(rooms(GATE "}}\n  " HOP ", open: false}}", "", STAYS));
    events_of(rooms(GATE "}}\n  " HOP ", needs: glider}}", "", STAYS));
    events_of(rooms(GATE "}}\n  " HOP ", needs: glider}}", "{time: 0, actor: hero, tag: glider}", ARRIVES));
    events_of(rooms(GATE "}}\n  " HOP "}}", "{time: 0.5, close: hop}", STAYS));
    events_of(rooms(GATE "}}\n  " HOP "}}", "{time: 0.5, destroy: hop}", STAYS));
    events_of(rooms(GATE "}}\n  " HOP ", later: true}}", "{time: 0.5, create: hop}", ARRIVES));
    events_of(rooms(GATE "}}\n  links: {hop: {from: [16, 0, 7], to: [13, 0, 7], one_way: true}}", "", STAYS));
}

TEST(a_cost_decides_between_the_doorway_and_the_link)
{
    const char* hops = "{happens: link}, " ARRIVES;
    const char* walks = "{never: link}, " ARRIVES;
    events_of(rooms(GATE ", stops: []}}\n  " HOP "}}", "", walks));
    events_of(rooms(GATE ", stops: [], cost: 20}}\n  " HOP "}}", "", hops));
    events_of(rooms(GATE ", stops: []}}\n  " HOP "}}", "{time: 0, cost: {of: gate, is: 20}}", hops));
    events_of(rooms(GATE ", stops: [], cost: 20}}\n  " HOP "}}", "{time: 0, cost: {of: hop, is: 50}}", walks));
}

TEST(the_script_swaps_the_level_and_back)
{
    const char* sealed = "levels: {sealed: {size: [30, 40], boxes: [{min: [14, 0, 0], max: [15, 3, 40]}]}}";
    events_of(rooms(sealed, "{time: 1.2, level: sealed}", STAYS));
    events_of(rooms(sealed, "{time: 0, level: sealed}, {time: 0.5, level: start}", ARRIVES));
    // A point needs to be on only one of the levels.
    events_of(rooms(sealed, "{time: 1, level: sealed}, {time: 2, actor: hero, move_to: [8, 0, 35]}",
                    "{holds: {actor: hero, within: 0.5, near: [8, 0, 35]}, at: end}"));
}

TEST(neither_agents_nor_pilots_see_through_smoke)
{
    events_of("  duration: 6\n"
              "  blockers: {smoke: {min: [-1, 0, -20], max: [1, 0, 30], facing: [1, 0, 0], stops: sight}}\n"
              "  actors:\n"
              "    - {name: hero, type: dummy, at: [0, 0, 0], pilot: expert}\n"
              "    - {name: gun, type: auto_turret, at: [0, 0, 10]}\n"
              "  script: [{time: 0, actor: hero, set: {speed.walk: 0.01}}, {time: 0, actor: hero, stun: 0.1},\n"
              "           {time: 1, open: smoke}]\n"
              "  expect:\n"
              "    - {never: ability_start, before: 1}\n"
              "    - {happens: {event: ability_start, actor: hero}}\n"
              "    - {happens: {event: ability_start, actor: gun}}\n");
}

TEST(each_goal_reaches_the_agent_with_its_settings)
{
    events_of("  duration: 40\n"
              "  hibernation: false\n"
              "  actors:\n"
              "    - {name: hero, type: dummy, at: [0, 0, 90]}\n"
              "    - {name: chief, type: dummy, faction: enemies, at: [-10, 0, 0]}\n"
              "    - {name: guard, type: melee_cultist, at: [0, 0, 0]}\n"
              "  script:\n"
              "    - {time: 0, actor: guard, goal: hold}\n"
              "    - {time: 5, actor: guard, goal: go_to, at: [6, 0, 0], speed: 1}\n"
              "    - {time: 13, actor: guard, goal: follow, target: chief}\n"
              "    - {time: 20, actor: guard, goal: defend, at: [0, 0, 5], radius: 3}\n"
              "    - {time: 24, actor: hero, teleport: [0, 0, 14]}\n"
              "    - {time: 30, actor: guard, goal: attack, target: hero}\n"
              "    - {time: 39, actor: guard, goal: none}\n"
              "  expect:\n"
              "    - {always: {actor: guard, within: 0.1, near: [0, 0, 0]}, before: 5}\n"
              "    - {happens: {event: move, status: arrived, at: [6, 0, 0]}, after: 10.5, before: 13}\n"
              "    - {holds: {actor: guard, within: 4, of: chief}, at: 20}\n"
              "    - {holds: {actor: guard, within: 3, near: [0, 0, 5]}, at: 30}\n"
              "    - {never: {event: damage, actor: hero}, before: 30}\n"
              "    - {happens: {event: damage, actor: hero}}\n"
              "    - {happens: {event: goal, goal: none}, after: 39}\n");
}

TEST(mistakes_in_passages_and_goals_are_reported_with_their_fixes)
{
    const char* const cases[][3] = {
        {"blockers: {gate: {at: [3, 0, 3]}}", "", "this blocker has no size"},
        {GATE ", stops: [sigth]}}", "", "did you mean `sight`?"},
        {GATE "}}", "{time: 0, open: gat}", "`gat` is no blocker or link; did you mean `gate`?"},
        {"volumes: {v: {at: [3, 0, 3], radius: 1}}", "{time: 0, cost: {of: v, is: 2}}", "`v` is no blocker or link"},
        {GATE "}}\n  links: {gate: {from: [3, 0, 3], to: [5, 0, 5]}}", "", "a blocker is already called `gate`"},
        {GATE "}}\n  " HOP ", door: gat}}", "", "unknown blocker `gat`; did you mean `gate`?"},
        {GATE ", later: true}}\n  " HOP ", door: gate}}", "", "`gate` is not there at the start"},
        {HOP ", ability: glyde}}", "", "called `glyde`"},
        {"links: {hop: {from: [3, 0, 3], to: [50, 0, 5]}}", "", "[50, 0, 5] is off the level"},
        {"levels: {start: {size: [9, 9]}}", "", "`start` is what the script calls"},
        {"levels: {dug: {size: [9, 9]}}", "{time: 0, level: dog}", "unknown level `dog`"},
        {"", "{time: 0, actor: hero, goal: hold}", "`hero` has no brain, so it takes no goal"},
        {"", "{time: 0, actor: hero, goal: follow}", "the goal `follow` needs a `target`"},
        {"", "{time: 0, actor: hero, goal: defend}", "the goal `defend` needs `at`"},
        {"", "{time: 0, actor: hero, goal: hold, radius: 3}", "`radius` goes only with"},
    };
    for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
        line_with(faults_of(rooms(cases[i][0], cases[i][1], "")), ": error: ", cases[i][2]);
    }
    assert_contains(faults_of(rooms(HOP "}}", "", "{happens: {event: link, link: hip}}")), "unknown link `hip`");
    assert_contains(faults_of("  " HOP "}}\n"), "a link needs a level");

    write_scenario(rooms(GATE "}}", "{time: 0, destroy: gate}, {time: 1, open: gate}", ""));
    assert_contains(foeman("run s.yaml").err, "did nothing for `gate`: it is not in the world");
    write_scenario("  " GATE "}}\n");
    assert_contains(foeman("check s.yaml").err, "on open ground a blocker stops nobody walking");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_blocker_stops_walking_while_it_is_there_and_closed),
        SANDBOXED(a_link_is_crossed_while_it_is_open_and_its_events_name_it),
        SANDBOXED(a_cost_decides_between_the_doorway_and_the_link),
        SANDBOXED(the_script_swaps_the_level_and_back),
        SANDBOXED(neither_agents_nor_pilots_see_through_smoke),
        SANDBOXED(each_goal_reaches_the_agent_with_its_settings),
        SANDBOXED(mistakes_in_passages_and_goals_are_reported_with_their_fixes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
