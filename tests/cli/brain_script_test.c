// The script's actions that talk to a brain.
#include "sandbox.h"

#include <stdio.h>

static const char definitions[] = "include: s.yaml\n"
                                  "nodes: {dance: {stand_in: {time: 1}}}\n"
                                  "loadouts: {archer: {abilities: [bow], tags: [weapon.ranged]}}\n"
                                  "types:\n"
                                  "  talker: {brain: talk}\n"
                                  "  quick: {brain: none, speed: {run: 10}}\n"
                                  "brains:\n"
                                  "  other: {keys: {mood: calm}, sequence: [dance, {cue: danced}, {wait: forever}]}\n"
                                  "  talk:\n"
                                  "    keys: {anger: 0}\n"
                                  "    machine:\n"
                                  "      states: {idle: {}, roused: {enter: {cue: shout}}}\n"
                                  "      transitions:\n"
                                  "        - {on: alarm, if: [event_number > 2, event_actor], to: roused}\n"
                                  "        - {if: anger > 1, to: roused}\n"
                                  "        - {if: attack_range < 1, to: roused}\n"
                                  "        - {if: {has_tag: weapon}, to: roused}\n"
                                  "        - {if: {world_has_tag: weather}, to: roused}\n";

static outcome run_with(const char* script)
{
    char body[1024];
    snprintf(body, sizeof body, "  duration: 5\n  actors: [{name: a, type: talker, at: [0, 0, 0]}]\n  script: [%s]\n",
             script);
    write_scenario(body);
    write_text("all.yaml", definitions);
    return foeman("run all.yaml --events -");
}

/// When the cue came, or -1.
static double cue_time(const char* script)
{
    outcome result = run_with(script);
    if (result.status != 0) fail_msg("%s", result.err);
    assert_lacks(result.err, "did nothing");
    if (count_lines_with(result.out, "\"event\":\"cue\"", "") == 0) return -1;
    return number_after(line_with(result.out, "\"event\":\"cue\"", ""), "\"time\":");
}

#define assert_cue_at(script, time) assert_float_equal((float)cue_time(script), time, 0.3F)

TEST(an_event_arrives_with_its_payload)
{
    assert_cue_at("{time: 1, actor: a, send: alarm, payload: {number: 1, actor: a}}", -1.0F);
    const char* events = run_with("{time: 1, actor: a, send: alarm, payload: {number: 3, actor: a}}").out;
    line_with(events, "\"event\":\"transition\"", "\"from\":\"idle\",\"to\":\"roused\",\"reason\":\"alarm\"");
    line_with(events, "\"event\":\"cue\"", "\"actor\":\"a\",\"cue\":\"shout\",\"target\":null");
}

TEST(set_writes_a_key_or_a_setting)
{
    assert_cue_at("{time: 1, actor: a, set: {anger: 2}}", 1.0F);
    assert_cue_at("{time: 2, actor: a, set: {combat.attack_range: 0.5}}", 2.0F);
    assert_cue_at(
        "{time: 2, actor: a, set: {combat.attack_range: 0.5}}, {time: 2, actor: a, set: {combat.attack_range: ~}}",
        -1.0F);
}

TEST(a_lock_holds_the_brain_until_it_is_lifted)
{
    assert_cue_at(
        "{time: 0, actor: a, pause: scene}, {time: 1, actor: a, set: {anger: 2}}, {time: 3, actor: a, resume: scene}",
        3.0F);
}

TEST(tags_and_loadouts_come_and_go)
{
    assert_cue_at("{time: 1, actor: a, tag: weapon.axe}", 1.0F);
    assert_cue_at("{time: 1, tag: weather.rain, for: 2}", 1.0F);
    assert_cue_at("{time: 1, actor: a, equip: archer}", 1.0F);
    assert_cue_at("{time: 1, actor: a, tag: weapon.axe}, {time: 1, actor: a, untag: weapon}, "
                  "{time: 1, tag: weather.rain}, {time: 1, untag: weather}, "
                  "{time: 1, actor: a, equip: archer}, {time: 1, actor: a, unequip: archer}",
                  -1.0F);
}

TEST(a_brain_can_be_swapped_and_a_declared_node_stands_in)
{
    assert_cue_at("{time: 1, actor: a, brain: other}, {time: 1, actor: a, set: {mood: wild}}", 2.0F);
    assert_cue_at("{time: 1, actor: a, brain: other}, {time: 1.5, actor: a, do: own_brain}", -1.0F);
}

TEST(mistakes_are_found_before_the_run)
{
    outcome result = run_with("{time: 1, actor: a, set: {angr: 2, anger: high, distance: 1, combat.attack_range: -1}}");
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, "`angr` is not a key of its brain");
    assert_contains(result.err, "`anger` takes a number");
    assert_int_equal(count_lines_with(result.err, "s.yaml:6:", "error"), 4);

    assert_contains(run_with("{time: 1, actor: a, equip: archr}").err, "did you mean `archer`?");
    assert_contains(run_with("{time: 1, actor: a, brain: othr}").err, "did you mean `other`?");
    assert_contains(run_with("{time: 1, actor: a, send: alram}").err, "no brain reacts to `alram`");
    assert_contains(run_with("{time: 1, actor: a, resume: scene}").err, "no entry takes this lock");
}

TEST(a_whole_crowd_can_have_settings_of_its_own)
{
    write_scenario("  duration: 1\n"
                   "  actors: [{name: pack, type: melee_cultist, count: 200, at: [0, 0, 0]}]\n"
                   "  script: [{time: 0, actor: pack, set: {speed.run: 2}}]\n");
    outcome result = foeman("run s.yaml");
    assert_int_equal(result.status, 0);
    assert_lacks(result.err, "warning");
}

TEST(a_fallback_type_gives_what_a_type_leaves_out)
{
    run_with("{time: 0, actor: a, move_to: [100, 0, 0]}");
    const char* usual = foeman("run all.yaml --events - --poses").out;
    const char* quick = foeman("run all.yaml --events - --poses --set scenario.fallback_type=quick").out;
    assert_true(position_at(quick, "a", "4").x > position_at(usual, "a", "4").x + 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_event_arrives_with_its_payload),
        SANDBOXED(set_writes_a_key_or_a_setting),
        SANDBOXED(a_lock_holds_the_brain_until_it_is_lifted),
        SANDBOXED(tags_and_loadouts_come_and_go),
        SANDBOXED(a_brain_can_be_swapped_and_a_declared_node_stands_in),
        SANDBOXED(mistakes_are_found_before_the_run),
        SANDBOXED(a_whole_crowd_can_have_settings_of_its_own),
        SANDBOXED(a_fallback_type_gives_what_a_type_leaves_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
