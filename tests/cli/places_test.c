#include "sandbox.h"

#define YARD                                                                                                           \
    "  duration: 30\n"                                                                                                 \
    "  level: {size: [40, 40]}\n"

static int warnings_in(const char* err)
{
    return count_lines_with(err, "warning: ", "");
}

/// It must warn once, and still meet its expectations.
static const char* only_warning(void)
{
    outcome result = foeman("run s.yaml");
    if (result.status != 0 || warnings_in(result.err) != 1) fail_msg("status %d:\n%s", result.status, result.err);
    return line_with(result.err, "warning: ", "");
}

TEST(an_agent_walks_its_route_in_order_from_the_stop_given)
{
    const char* events = events_of(YARD "  routes:\n"
                                        "    beat:\n"
                                        "      stops:\n"
                                        "        - {at: [5, 0, 5], wait: 0.5, cue: gate}\n"
                                        "        - {at: [12, 0, 5], wait: 0.5, cue: well}\n"
                                        "  actors: [{name: w, type: warden, at: [6, 0, 5], route: beat, stop: 1}]\n");
    double well = number_after(line_with(events, "\"cue\":\"well\"", ""), "\"time\":");
    double gate = number_after(line_with(events, "\"cue\":\"gate\"", ""), "\"time\":");
    assert_between(gate - well, 3, 8);
}

TEST(a_shadow_hides_until_it_is_destroyed)
{
    const char* events = events_of(YARD "  volumes: {smoke: {at: [5, 0, 20], radius: 2, visibility: 0}}\n"
                                        "  actors:\n"
                                        "    - {name: hero, type: dummy, at: [5, 0, 20]}\n"
                                        "    - {name: w, type: warden, at: [5, 0, 10]}\n"
                                        "  script:\n"
                                        "    - {time: 0, actor: w, set: {idle.mode: stationary}}\n"
                                        "    - {time: 5, destroy: smoke}\n");
    assert_between(number_after(line_with(events, "\"actor\":\"w\"", "\"to\":\"detected\""), "\"time\":"), 5.7, 5.9);
}

TEST(a_spawner_names_its_actors_and_keeps_to_its_cap)
{
    const char* events = events_of(
        YARD "  spawners: {pit: {type: ghoul, count: 3, max_alive: 2, at: [9, 0, 9], radius: 3, later: true}}\n"
             "  until: {dead: pit}\n"
             "  script:\n"
             "    - {time: 2, create: pit}\n"
             "    - {time: 4, actor: pit, do: kill}\n"
             "    - {time: 6, actor: pit.2, do: kill}\n"
             "  expect: [{metric: time, is: [6, 6.1]}, {metric: spawned, is: 3}]\n");
    assert_between(number_after(line_with(events, "\"pit.1\"", "\"spawner\":\"pit\""), "\"time\":"), 2, 2.1);
    assert_between(number_after(line_with(events, "\"pit.2\"", "\"spawner\":\"pit\""), "\"time\":"), 4, 4.1);
    assert_int_equal(count_lines_with(events, "spawner_cleared", ""), 1);
}

TEST(a_lookout_is_named_after_its_maker)
{
    const char* events = events_of(YARD "  actors: [{name: gun, type: artillery, at: [20, 0, 20]}]\n"
                                        "  script: [{time: 1, actor: gun.spotter, do: kill}]\n");
    line_with(events, "\"actor\":\"gun.spotter.0\"", "\"summoner\":\"gun\"");
    line_with(events, "\"actor\":\"gun.spotter.0\"", "\"death\"");
}

TEST(a_missing_route_warns_once_and_its_walkers_wander)
{
    write_text("s.yaml", "foeman: 1\n"
                         "types: {walker: {extends: warden, idle: {mode: path, route: raunds}}}\n"
                         "scenario:\n" YARD "  routes: {rounds: {points: [[5, 0, 5]]}}\n"
                         "  actors: [{name: w, type: walker, count: 3, at: [20, 0, 20]}]\n"
                         "  expect: [{eventually: {every: w, state: patrol}}]\n");
    const char* warning = only_warning();
    assert_contains(warning, "s.yaml:7:28: warning: there is no route `raunds`");
    assert_contains(warning, "did you mean `rounds`?");
}

TEST(an_empty_territory_warns_once_and_its_users_wander)
{
    write_scenario(YARD "  routes: {range: {stops: []}}\n"
                        "  actors: [{name: w, type: warden, count: 3, at: [20, 0, 20], route: range}]\n"
                        "  expect: [{eventually: {every: w, state: patrol}}]\n");
    assert_contains(only_warning(), "s.yaml:6:12: warning: the route `range` has no stops");
}

TEST(a_noise_that_nobody_hears_warns_once_at_its_tag)
{
    write_scenario(YARD "  actors: [{name: w, type: warden, at: [20, 0, 20]}]\n"
                        "  script:\n"
                        "    - {time: 1, noise: {at: [21, 0, 20], tag: whistle}}\n"
                        "    - {time: 2, noise: {at: [21, 0, 20], tag: whistle}}\n"
                        "  expect: [{never: notice}, {happens: {event: warning, code: noise_unheard}, times: 1}]\n");
    assert_contains(only_warning(), "s.yaml:8:47: warning: at 1.00 s, `whistle`: no type hears");
}

TEST(mistakes_in_places_are_refused)
{
    const char* faults = faults_of(YARD "  routes: {beat: {points: [[5, 0, 5], [50, 0, 5]]}}\n"
                                        "  volumes: {fog: {at: [5, 0, 5]}}\n"
                                        "  spawners: {pit: {type: ghoul}}\n"
                                        "  actors:\n"
                                        "    - {name: v, type: warden, at: [9, 0, 9], route: baet}\n"
                                        "    - {name: w, type: warden, at: [9, 0, 9], route: beat, stop: 2}\n"
                                        "  script: [{time: 1, destroy: fgo}]\n");
    assert_fault(faults, "6:39", "off the level");
    assert_fault(faults, "7:13", "this volume covers no ground");
    assert_fault(faults, "8:14", "this spawner is nowhere");
    assert_fault(faults, "10:53", "did you mean `beat`?");
    assert_fault(faults, "11:65", "run from 0 to 1");
    assert_fault(faults, "12:31", "did you mean `fog`?");
}

/// A warden, and a player 30 m in front of it, which is beyond its sight.
#define STANDOFF                                                                                                       \
    YARD "  routes: {beat: {stops: [{at: [9, 0, 2], wait: 99}, {at: [14, 0, 2], wait: 99}]}}\n"                        \
         "  actors:\n"                                                                                                 \
         "    - {name: hero, type: dummy, at: [5, 0, 35]}\n"                                                           \
         "    - {name: w, type: warden, at: [5, 0, 5]}\n"                                                              \
         "  script:\n"                                                                                                 \
         "    - {time: 0, actor: w, set: {idle.mode: stationary}}\n"

/// The script's `entries` start at 2 s, and `outcome` must come about after them and not before.
#define assert_brings_about(entries, outcome)                                                                          \
    events_of(STANDOFF entries "  expect: [{always: {not: " outcome "}, before: 2}, {eventually: " outcome "}]\n")

TEST(a_script_alerts_scares_and_sharpens_an_agent)
{
    assert_brings_about("    - {time: 2, actor: w, alert: {at: [20, 0, 5]}}\n",
                        "{actor: w, within: 2, near: [20, 0, 5]}");
    assert_brings_about("    - {time: 2, actor: w, alert: {source: hero, response: engage}}\n",
                        "{actor: w, target: hero}");
    assert_brings_about("    - {time: 2, impact: {at: [15, 0, 5]}}\n", "{actor: w, state: investigate}");
    assert_brings_about("    - {time: 2, actor: w, scare: {from: [4, 0, 4]}}\n", "{actor: w, state: scared}");
    assert_brings_about("    - {time: 2, actor: w, boost: {range: 2}}\n", "{actor: w, aware_of: hero}");
}

TEST(a_script_changes_where_an_agent_belongs)
{
    assert_brings_about("    - {time: 2, actor: w, home: [20, 0, 5]}\n", "{actor: w, within: 1, near: [20, 0, 5]}");
    assert_brings_about("    - {time: 2, actor: w, route: beat, stop: 0}\n"
                        "    - {time: 9, actor: w, do: next_stop}\n",
                        "{actor: w, within: 1, near: [14, 0, 2]}");
}

TEST(a_script_changes_who_is_seen_as_a_foe)
{
    assert_brings_about("    - {time: 0, actor: hero, teleport: [5, 0, 15]}\n"
                        "    - {time: 0, attitude: {of: enemies, towards: players, is: neutral}}\n"
                        "    - {time: 2, actor: hero, faction: civilians}\n",
                        "{actor: w, suspicion_above: 0.5}");
    assert_brings_about("    - {time: 0, actor: hero, teleport: [5, 0, 15]}\n"
                        "    - {time: 0, actor: hero, visibility: 0}\n"
                        "    - {time: 2, actor: hero, visibility: 1}\n",
                        "{actor: w, has_target: true}");
}

TEST(a_sleeper_wakes_for_as_long_as_the_script_says)
{
    events_of("  duration: 20\n"
              "  actors:\n"
              "    - {name: hero, type: dummy, at: [0, 0, 0]}\n"
              "    - {name: far, type: melee_cultist, at: [200, 0, 0]}\n"
              "  script: [{time: 5, actor: far, wake: 6}]\n"
              "  expect:\n"
              "    - {holds: {actor: far, hibernating: true}, at: 4.9}\n"
              "    - {always: {actor: far, hibernating: false}, after: 5.1, before: 11}\n"
              "    - {happens: {event: hibernation, actor: far, hibernating: true}, after: 11, before: 13}\n");
}

TEST(an_agent_goes_back_to_its_types_route)
{
    write_text("s.yaml", "foeman: 1\n"
                         "types: {walker: {extends: warden, idle: {mode: path, route: north}}}\n"
                         "scenario:\n" YARD "  routes:\n"
                         "    north: {points: [[5, 0, 5]]}\n"
                         "    south: {points: [[5, 0, 15]]}\n"
                         "  actors: [{name: w, type: walker, at: [5, 0, 10], route: south}]\n"
                         "  script: [{time: 10, actor: w, do: own_route}]\n"
                         "  expect:\n"
                         "    - {holds: {actor: w, within: 1.5, near: [5, 0, 15]}, at: 10}\n"
                         "    - {holds: {actor: w, within: 1.5, near: [5, 0, 5]}, at: end}\n");
    assert_int_equal(foeman("run s.yaml").status, 0);
}

TEST(a_boost_lasts_until_the_script_ends_it)
{
    events_of(YARD "  actors:\n"
                   "    - {name: hero, type: dummy, at: [2, 0, 38]}\n"
                   "    - {name: eye, type: tower_archer, at: [2, 0, 1]}\n"
                   "  script: [{time: 2, actor: eye, boost: {range: 2}}, {time: 10, actor: eye, do: end_boost}]\n"
                   "  expect:\n"
                   "    - {never: awareness, before: 2}\n"
                   "    - {happens: {event: awareness, to: detected}, after: 2, before: 3}\n"
                   "    - {never: {event: awareness, to: lost}, before: 10}\n"
                   "    - {happens: {event: awareness, to: lost}, after: 10, before: 16}\n");
}

TEST(a_camera_gives_attention_to_whoever_its_actor_faces)
{
    write_text("s.yaml",
               "foeman: 1\n"
               "types: {shy: {brain: blush}}\n"
               "brains:\n"
               "  blush:\n"
               "    selector:\n"
               "      - {if: attention > 0.5, abort: lower_priority, sequence: [{cue: blush}, {wait: forever}]}\n"
               "      - {wait: forever}\n"
               "scenario:\n"
               "  duration: 8\n"
               "  actors:\n"
               "    - {name: hero, type: player, at: [0, 0, 0], facing: [1, 0, 0], camera: true}\n"
               "    - {name: shy, type: shy, at: [0, 0, 8]}\n"
               "  script: [{time: 4, actor: hero, face: [0, 0, 1]}]\n");
    assert_between(number_after(line_with(foeman("run s.yaml --events -").out, "\"blush\"", "\"cue\""), "\"time\":"),
                   5.4, 5.9);
    assert_lacks(foeman("run s.yaml --events - --set scenario.actors.0.camera=false").out, "\"cue\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_agent_walks_its_route_in_order_from_the_stop_given),
        SANDBOXED(a_shadow_hides_until_it_is_destroyed),
        SANDBOXED(a_spawner_names_its_actors_and_keeps_to_its_cap),
        SANDBOXED(a_lookout_is_named_after_its_maker),
        SANDBOXED(a_missing_route_warns_once_and_its_walkers_wander),
        SANDBOXED(an_empty_territory_warns_once_and_its_users_wander),
        SANDBOXED(a_noise_that_nobody_hears_warns_once_at_its_tag),
        SANDBOXED(mistakes_in_places_are_refused),
        SANDBOXED(a_script_alerts_scares_and_sharpens_an_agent),
        SANDBOXED(a_script_changes_where_an_agent_belongs),
        SANDBOXED(a_script_changes_who_is_seen_as_a_foe),
        SANDBOXED(a_sleeper_wakes_for_as_long_as_the_script_says),
        SANDBOXED(an_agent_goes_back_to_its_types_route),
        SANDBOXED(a_boost_lasts_until_the_script_ends_it),
        SANDBOXED(a_camera_gives_attention_to_whoever_its_actor_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
