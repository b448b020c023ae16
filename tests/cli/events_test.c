#include "sandbox.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/// Expects none of each enumerator of events.h that has this prefix, by its name in lower case.
static int assert_each_has_a_word(const char* prefix, const char* opening)
{
    char body[8192] = "  expect:\n";
    int count = 0;
    for (const char* at = read_text(FOEMAN_SOURCE_DIR "/include/foeman/events.h"); (at = strstr(at, prefix)); count++) {
        char word[64] = "";
        at += strlen(prefix);
        for (int i = 0; isupper((unsigned char)*at) || *at == '_'; i++) word[i] = (char)tolower((unsigned char)*at++);
        size_t length = strlen(body);
        snprintf(body + length, sizeof(body) - length, "    - never: {%s%s}\n", opening, word);
    }
    write_scenario(body);
    outcome result = foeman("check s.yaml");
    if (result.status != 0) fail_msg("add these to cli/scenario/event_types.c:\n%s", result.err);
    return count;
}

TEST(every_event_and_warning_of_the_library_has_a_word)
{
    assert_true(assert_each_has_a_word("\n    FOE_EVENT_", "event: ") > 30);
    assert_true(assert_each_has_a_word("\n    FOE_WARNING_", "event: warning, code: ") > 10);
}

TEST(the_events_of_a_fight_are_printed_and_matched)
{
    write_text("s.yaml", "foeman: 1\n"
                         "types:\n"
                         "  dummy: {extends: player, health: 1000}\n"
                         "  boss: {extends: melee_cultist, health: 100, death: {loot: gold},\n"
                         "         phases: [{}, {name: angry, health: 0.5}]}\n"
                         "scenario:\n"
                         "  duration: 12\n"
                         "  actors:\n"
                         "    - {name: hero, type: dummy, at: [0, 0, 0]}\n"
                         "    - {name: boss, type: boss, at: [0, 0, -3]}\n"
                         "  script:\n"
                         "    - {time: 4, actor: boss, stun: 0.5}\n"
                         "    - {time: 5, actor: boss, damage: 60}\n"
                         "    - {time: 6, actor: hero, use: bow, target: boss}\n"
                         "    - {time: 11, actor: boss, do: kill}\n"
                         "  expect:\n"
                         "    - {happens: {event: phase, phase: 1, name: angry}, times: 1}\n"
                         "    - {never: {event: phase, phase: {above: 1}}}\n"
                         "    - {happens: {event: reeling, actor: boss, kind: stunned}}\n");
    outcome result = foeman("run s.yaml --events -");
    if (result.status != 0) fail_msg("%s", result.err);
    line_with(result.out, "\"event\":\"phase\"", "\"actor\":\"boss\",\"phase\":1,\"name\":\"angry\"}");
    line_with(result.out, "\"event\":\"telegraph\"",
              "\"ability\":\"cultist_slash\",\"target\":\"hero\",\"seconds\":0.");
    line_with(result.out, "\"event\":\"window\"", "\"ability\":\"cultist_slash\",\"open\":true}");
    line_with(result.out, "\"event\":\"tokens\"", "\"actor\":\"hero\",\"pool\":\"melee\",\"free\":2,\"budget\":3}");
    line_with(result.out, "\"event\":\"shot\"", "\"actor\":\"hero\",\"ability\":\"bow\",\"target\":\"boss\"");
    line_with(result.out, "\"event\":\"drop\"", "\"item\":\"gold\"");
}

TEST(a_script_and_an_ending_can_wait_for_an_event)
{
    const char* events = events_of("  actors:\n"
                                   "    - {name: a, type: dummy, at: [0, 0, 0]}\n"
                                   "    - {name: b, type: dummy, at: [5, 0, 0]}\n"
                                   "  until: {all: [{happened: death}, {happened: {event: damage, amount: 7}}]}\n"
                                   "  script:\n"
                                   "    - {time: 1, actor: a, damage: 5}\n"
                                   "    - {time: 2, actor: a, damage: 50}\n"
                                   "    - {when: {happened: {event: damage, amount: {above: 9}}}, actor: b, do: kill}\n"
                                   "    - {time: 4, actor: a, damage: 7}\n"
                                   "  expect: [{metric: ticks, is: 121}]\n");
    assert_near(number_after(line_with(events, "\"death\"", ""), "\"time\":"), 2 + 1.0 / 30, 0.001);
    assert_fault(faults_of("  until: {happened: deth}\n"), "4:21", "did you mean `death`?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(every_event_and_warning_of_the_library_has_a_word),
        SANDBOXED(the_events_of_a_fight_are_printed_and_matched),
        SANDBOXED(a_script_and_an_ending_can_wait_for_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
