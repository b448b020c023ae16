#include "sandbox.h"

#include <stdio.h>
#include <string.h>

#define PAIR                                                                                                           \
    "  duration: 6\n"                                                                                                  \
    "  level: {size: [40, 40]}\n"                                                                                      \
    "  actors:\n"                                                                                                      \
    "    - {name: a, type: player, at: [5, 0, 5]}\n"                                                                   \
    "    - {name: b, type: player, count: 2, at: [20, 0, 5], spread: 1, faction: enemies}\n"

static double time_of(const char* events, const char* first, const char* second)
{
    return number_after(line_with(events, first, second), "\"time\":");
}

TEST(an_entry_fires_before_the_first_step_at_or_after_its_time)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 2, actor: a, teleport: [7, 0, 5]}\n"
                                        "    - {time: 2, actor: a, teleport: [8, 0, 5]}\n"
                                        "    - {time: 0.1, actor: a, teleport: [6, 0, 5]}\n"
                                        "    - {time: 2.99, actor: a, teleport: [9, 0, 5]}\n");
    assert_near(position_at(events, "a", "0.1").x, 5, 0);
    assert_near(position_at(events, "a", "0.133333").x, 6, 0);
    assert_near(position_at(events, "a", "2").x, 6, 0);
    assert_near(position_at(events, "a", "2.033333").x, 8, 0);
    assert_near(position_at(events, "a", "3").x, 8, 0);
    assert_near(position_at(events, "a", "3.033333").x, 9, 0);
}

TEST(a_move_goes_at_its_speed_until_a_teleport_or_resume_cancels_it)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 0, actor: a, move_to: [5, 0, 35], speed: 2}\n"
                                        "    - {time: 2, actor: a, teleport: [9, 0, 5]}\n"
                                        "    - {time: 3, actor: a, move_to: [9, 0, 35]}\n"
                                        "    - {time: 4, actor: a, do: resume}\n");
    assert_near(position_at(events, "a", "2").z - position_at(events, "a", "1").z, 2, 0.05);
    assert_near(distance_from(position_at(events, "a", "3"), 9, 5), 0, 0.01);
    assert_between(position_at(events, "a", "5").z, 8, 10);
    assert_near(position_at(events, "a", "6").z, position_at(events, "a", "5").z, 0);
}

TEST(damage_is_exact_and_stops_at_the_friendly_fire_gate)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 1, actor: b, damage: 12.5, source: a}\n"
                                        "    - {time: 2, actor: b.0, damage: 7, source: b.1}\n"
                                        "    - {time: 3, actor: a, damage: 3}\n");
    assert_int_equal(count_lines_with(events, "\"damage\",\"actor\":\"b.", "\"source\":\"a\",\"amount\":12.5,"), 2);
    assert_contains(events, "\"actor\":\"a\",\"source\":null,\"amount\":3,");
    assert_lacks(events, "\"amount\":7");
}

TEST(actors_die_revive_and_despawn_and_a_refusal_is_a_warning)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 1, actor: a, do: kill}\n"
                                        "    - {time: 2, actor: a, do: revive}\n"
                                        "    - {time: 2.5, actor: a, do: revive}\n"
                                        "    - {time: 3, actor: a, do: despawn}\n"
                                        "    - {time: 4, actor: a, stun: 1}\n");
    assert_near(time_of(events, "\"death\"", "\"actor\":\"a\""), 1, 0.034);
    assert_near(time_of(events, "\"revive\"", "\"actor\":\"a\""), 2, 0.034);
    assert_near(time_of(events, "\"despawn\"", "\"actor\":\"a\""), 3, 0.034);
    assert_int_equal(count_lines_with(events, "\"pose\"", "\"actor\":\"a\""), 90);

    const char* warnings = foeman("run s.yaml").err;
    assert_contains(warnings, "s.yaml:12:7: warning: at 2.50 s this entry did nothing for `a`");
    line_with(warnings, "s.yaml:14:7: warning: ", "it has been despawned");
}

TEST(an_actor_can_be_turned_stunned_and_made_to_strike)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 0, actor: b.0, teleport: [6.5, 0, 5]}\n"
                                        "    - {time: 0, actor: a, face: [2, 0, 0]}\n"
                                        "    - {time: 1, actor: a, use: sword, target: b.0}\n"
                                        "    - {time: 4, actor: a, use: bow, target: b.1}\n"
                                        "    - {time: 4.1, actor: a, stun: 1}\n");
    assert_contains(line_with(events, "\"pose\"", "\"actor\":\"a\""), "\"facing\":[1,0,0]");
    assert_contains(events, "\"actor\":\"a\",\"ability\":\"sword\",\"target\":\"b.0\",\"tokens\":{}}");
    line_with(events, "\"damage\",\"actor\":\"b.0\"", "\"ability\":\"sword\"");
    assert_contains(events, "\"ability\":\"bow\",\"reason\":\"interrupted\"");
}

TEST(crouching_from_the_start_or_by_script_changes_the_world)
{
    write_scenario(PAIR);
    const char* standing = foeman("run s.yaml --json").out;
    const char* crouched = foeman("run s.yaml --json --set 'scenario.script=[{time: 0, actor: a, do: crouch}]'").out;
    assert_string_not_equal(crouched, standing);
    assert_string_equal(foeman("run s.yaml --json --set 'scenario.script=[{time: 0, actor: a, do: crouch}, "
                               "{time: 0, actor: a, do: stand}]'")
                            .out,
                        standing);
}

TEST(a_noise_is_an_event_and_one_that_nobody_can_hear_is_a_warning)
{
    write_scenario(PAIR "  script: [{time: 1, noise: {at: [9, 0, 9], loudness: 2, tag: whistle}}]\n");
    outcome result = foeman("run s.yaml --events -");
    assert_contains(result.out, "\"actor\":null,\"at\":[9,0,9],\"loudness\":2,\"max_range\":25,\"tag\":\"whistle\"}");
    assert_contains(result.out, "\"code\":\"noise_unheard\",\"subject\":\"whistle\"");
    line_with(result.err, "s.yaml:9:63: warning: ", "`whistle`");
}

TEST(a_condition_fires_once_when_it_first_holds)
{
    const char* events = events_of(PAIR "  script:\n"
                                        "    - {time: 0, actor: a, move_to: [18, 0, 5], speed: 5}\n"
                                        "    - {when: {actor: a, within: 5, of: b}, actor: a, damage: 1}\n"
                                        "    - {time: 4, actor: b.1, damage: 60}\n"
                                        "    - {when: {actor: b, health_below: 0.5}, actor: b.1, stun: 1}\n"
                                        "    - when: {all: [{actor: b, state: reaction}, {not: {dead: a}}]}\n"
                                        "      actor: a\n"
                                        "      do: kill\n");
    assert_int_equal(count_lines_with(events, "\"damage\"", "\"amount\":1,"), 1);
    assert_between(time_of(events, "\"damage\"", "\"amount\":1,"), 1.7, 2.5);
    assert_between(time_of(events, "\"death\"", "\"actor\":\"a\""), 4, 4.11);
}

TEST(until_ends_the_run_when_a_whole_group_is_dead)
{
    write_scenario(PAIR "  until: {any: [{dead: a}, {dead: b}]}\n"
                        "  script: [{time: 1, actor: b.0, do: kill}, {time: 2, actor: b.1, do: despawn}]\n");
    const char* json = foeman("run s.yaml --json").out;
    assert_contains(json, "\"ticks\":61,");
    assert_contains(json, "\"ended_by\":\"until\"");
}

TEST(a_group_starts_apart_within_its_spread_and_on_its_side_of_a_wall)
{
    const char* events = events_of("  duration: 0.1\n"
                                   "  level: {size: [20, 20], boxes: [{min: [11, 0, 2], max: [11.2, 3, 18]}]}\n"
                                   "  actors: [{name: g, type: dummy, count: 20, at: [10.9, 0, 10], spread: 5}]\n");
    point places[20];
    for (int i = 0; i < 20; i++) {
        char name[16];
        snprintf(name, sizeof(name), "\"g.%d\"", i);
        places[i] = point_after(line_with(events, "\"spawn\"", name), "\"at\":");
        assert_between(distance_from(places[i], 10.9, 10), 0, 5.001);
        assert_between(places[i].x, 0, 10.601);
        for (int j = 0; j < i; j++) assert_between(distance_from(places[i], places[j].x, places[j].z), 0.799, 10);
    }
}

TEST(each_body_is_snapped_clear_of_a_wall_by_its_own_radius)
{
    write_text("s.yaml",
               "foeman: 1\ntypes: {giant: {extends: player, body: {radius: 2.5}}}\nscenario:\n"
               "  duration: 0.1\n"
               "  level: {size: [20, 20]}\n"
               "  actors: [{name: a, type: player, at: [0, 0, 0]}, {name: b, type: giant, at: [20, 0, 20]}]\n");
    const char* events = foeman("run s.yaml --events -").out;
    assert_near(distance_from(point_after(line_with(events, "spawn", "\"a\""), "\"at\":"), 0.4, 0.4), 0, 0.01);
    assert_near(distance_from(point_after(line_with(events, "spawn", "\"b\""), "\"at\":"), 17.5, 17.5), 0, 0.01);
}

TEST(a_wanderer_walks_to_places_within_twenty_metres_and_yields_to_the_script)
{
    const char* events = events_of("  duration: 90\n"
                                   "  tick_rate: 10\n"
                                   "  level: {size: [60, 60]}\n"
                                   "  actors: [{name: a, type: dummy, at: [30, 0, 30], pilot: wander}]\n"
                                   "  script: [{time: 60, actor: a, move_to: [1, 0, 1], speed: 8}]\n");
    assert_between(distance_from(position_at(events, "a", "1"), 30, 30), 1, 1.51);
    point from = {30, 0, 30};
    int legs = 0;
    const char* arrival = strstr(events, "\"arrived\"");
    for (; distance_from(point_after(arrival, "\"goal\":"), 1, 1) > 0; arrival = strstr(arrival + 1, "\"arrived\"")) {
        assert_between(distance_from(point_after(arrival, "\"goal\":"), from.x, from.z), 0, 20.01);
        from = point_after(arrival, "\"at\":");
        legs++;
    }
    assert_true(legs >= 4);
    assert_true(distance_from(position_at(events, "a", "90"), 1, 1) > 1);
    assert_lacks(events, "ability_start");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_entry_fires_before_the_first_step_at_or_after_its_time),
        SANDBOXED(a_move_goes_at_its_speed_until_a_teleport_or_resume_cancels_it),
        SANDBOXED(damage_is_exact_and_stops_at_the_friendly_fire_gate),
        SANDBOXED(actors_die_revive_and_despawn_and_a_refusal_is_a_warning),
        SANDBOXED(an_actor_can_be_turned_stunned_and_made_to_strike),
        SANDBOXED(crouching_from_the_start_or_by_script_changes_the_world),
        SANDBOXED(a_noise_is_an_event_and_one_that_nobody_can_hear_is_a_warning),
        SANDBOXED(a_condition_fires_once_when_it_first_holds),
        SANDBOXED(until_ends_the_run_when_a_whole_group_is_dead),
        SANDBOXED(a_group_starts_apart_within_its_spread_and_on_its_side_of_a_wall),
        SANDBOXED(each_body_is_snapped_clear_of_a_wall_by_its_own_radius),
        SANDBOXED(a_wanderer_walks_to_places_within_twenty_metres_and_yields_to_the_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
