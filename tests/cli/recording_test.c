#include "forgery.h"

#include <foeman/foeman.h>

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <zstd.h>

static const char* const fight = "  duration: 10\n"
                                 "  seed: 7\n"
                                 "  level: {size: [30, 30]}\n"
                                 "  routes: {wall: {points: [[2, 0, 2], [9, 0, 2]]}}\n"
                                 "  volumes: {shade: {at: [8, 0, 8], radius: 2, later: true}}\n"
                                 "  spawners: {pit: {type: ghoul, count: 2, interval: 2, at: [20, 0, 9]}}\n"
                                 "  actors:\n"
                                 "    - {name: \"our\\nhero\", type: dummy, at: [9, 0, 9], pilot: average}\n"
                                 "    - {name: pack, type: melee_cultist, count: 2, at: [15, 0, 9]}\n"
                                 "  script:\n"
                                 "    - {time: 1, create: shade}\n"
                                 "    - {time: 3, actor: pack.0, teleport: [12.375, 0, 20]}\n";

/// Writes fight.foerec, and returns the same recording as a game would have written it.
static blob record_fight(void)
{
    static unsigned char plain[1 << 21];
    write_scenario(fight);
    assert_int_equal(foeman("run s.yaml --record fight.foerec").status, 0);
    blob packed = read_bytes("fight.foerec");
    size_t size = ZSTD_decompress(plain, sizeof(plain), packed.bytes, packed.size);
    assert_false(ZSTD_isError(size));
    return (blob){plain, size};
}

TEST(a_recording_replays_to_the_runs_hash_with_no_other_file)
{
    blob plain = record_fight();
    char hash[32];
    snprintf(hash, sizeof(hash), "%.21s", strstr(foeman("run s.yaml").out, "hash "));
    assert_int_equal(remove("s.yaml"), 0);
    assert_true(read_bytes("fight.foerec").size < plain.size / 2);

    write_bytes("plain.foerec", plain);
    outcome results[] = {foeman("replay fight.foerec"), foeman("replay plain.foerec")};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(results[i].status, 0);
        line_with(results[i].out, "verified 300 steps, to 10.00 s", hash);
        assert_lacks(results[i].out, "cut");
    }
}

TEST(a_recording_names_its_actors_and_places_as_they_appear)
{
    blob plain = record_fight();
    foe_recording* recording = NULL;
    foe_playback* playback = NULL;
    assert_int_equal(foe_recording_open(plain.bytes, plain.size, NULL, &recording, NULL), FOE_OK);
    assert_int_equal(foe_playback_create(recording, &playback, NULL), FOE_OK);
    char notes[1024] = "";
    foe_actor last_spawned = 0;
    foe_frame frame;
    for (int step = 0; foe_playback_next(playback, &frame, sizeof(frame), NULL) == FOE_OK; step++) {
        for (int i = 0; i < frame.event_count; i++) {
            if (frame.events[i].kind == FOE_EVENT_SPAWN) last_spawned = frame.events[i].actor;
        }
        if (*frame.notes) snprintf(notes + strlen(notes), sizeof(notes) - strlen(notes), "%d:%s", step, frame.notes);
    }
    foe_playback_destroy(playback);
    foe_recording_destroy(recording);

    assert_contains(notes, "1:title s.yaml\nseed 7\nname ");
    const char* const names[] = {" our hero", " pack.0", " pack.1", " pit.0", " pit.1", " wall", " shade"};
    for (size_t i = 0; i < sizeof(names) / sizeof(names[0]); i++) {
        assert_int_equal(count_lines_with(notes, "name ", names[i]), 1);
    }
    line_with(notes, "31:name ", " shade");
    char latecomer[64];
    snprintf(latecomer, sizeof(latecomer), ":name %" PRIu64 " pit.1\n", last_spawned);
    assert_contains(notes, latecomer);
}

TEST(a_difference_exits_with_1_and_names_its_step_and_system)
{
    blob plain = record_fight();
    forge(plain, 'C', &(float){12.375F}, &(float){13}, sizeof(float));
    write_bytes("forged.foerec", plain);
    outcome result = foeman("replay forged.foerec");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    line_with(result.err, "forged.foerec: error: step 91 of the replay", "differs from its recording in: ");
    assert_contains(result.err, "motion");
}

TEST(another_simulation_version_cannot_be_verified_and_is_told_why)
{
    blob plain = record_fight();
    plain.bytes[12] = 200;
    write_bytes("later.foerec", plain);
    assert_refused("replay later.foerec", "cannot verify it: the recording is of simulation version 200");
}

TEST(a_cut_recording_is_verified_up_to_the_cut)
{
    blob plain = record_fight();
    blob files[] = {plain, read_bytes("fight.foerec")};
    for (int i = 0; i < 2; i++) {
        write_bytes("cut.foerec", (blob){files[i].bytes, files[i].size - 1000});
        outcome result = foeman("replay cut.foerec");
        assert_int_equal(result.status, 0);
        assert_contains(result.out, "where it is cut short");
        assert_in_range((int)number_after(result.out, "verified "), 250, 299);

        write_bytes("cut.foerec", (blob){files[i].bytes, 100});
        assert_refused("replay cut.foerec", "cut.foerec: error: the recording is ");
    }
}

TEST(a_damaged_or_foreign_file_is_refused_with_its_cause)
{
    blob plain = record_fight();
    blob files[] = {plain, read_bytes("fight.foerec")};
    for (int i = 0; i < 2; i++) {
        files[i].bytes[files[i].size / 2] ^= 0x55;
        write_bytes("damaged.foerec", files[i]);
        assert_refused("replay damaged.foerec", "the recording is damaged");
    }
    assert_refused("replay s.yaml", "this is not a Foeman recording");
    assert_refused("replay none.foerec", "none.foerec: error: cannot read this file");
    assert_refused("run s.yaml --record a --events a", "`--events` and `--record` both name this file");
    assert_refused("run s.yaml --record s.yaml", "this is the scenario itself");
}

/// Past the limit, a write fails as on a full disk if the signal is ignored, and otherwise it kills the writer.
static outcome with_room_for(rlim_t bytes, void (*on_signal)(int), const char* arguments)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_int_equal(setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}), 0);
    signal(SIGXFSZ, on_signal);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, limit.rlim_max}), 0);
    outcome result = foeman(arguments);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return result;
}

TEST(a_full_disk_or_a_kill_leaves_the_old_file_whole)
{
    const char* const commands[] = {
        "run s.yaml --record old; exit $?", "run s.yaml --events old; exit $?",
        "run s.yaml --html old; exit $?",   "pack s.yaml -o old; exit $?",
        "schema -o old; exit $?",           "run s.yaml --save old --save-at 5; exit $?",
    };
    write_scenario(fight);
    for (size_t i = 0; i < sizeof(commands) / sizeof(commands[0]); i++) {
        assert_int_equal(foeman(commands[i]).status, 0);
        rlim_t whole = read_bytes("old").size;
        const rlim_t rooms[] = {whole / 2, whole - 1};
        write_text("old", "precious");
        for (int j = 0; j < 2; j++) {
            outcome full = with_room_for(rooms[j], SIG_IGN, commands[i]);
            assert_int_equal(full.status, 2);
            assert_contains(full.err, "old: error: cannot write this file: File too large");
            assert_int_equal(with_room_for(rooms[j], SIG_DFL, commands[i]).status, 128 + SIGXFSZ);
            assert_string_equal(read_text("old"), "precious");
            assert_string_equal(listing(), "old s.yaml ");
        }
    }
}

TEST(a_run_that_one_output_stops_replaces_no_other)
{
    write_scenario(fight);
    write_text("old", "precious");
    assert_refused("run s.yaml --events old --record /dev/full", "No space left on device");
    assert_string_equal(read_text("old"), "precious");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_recording_replays_to_the_runs_hash_with_no_other_file),
        SANDBOXED(a_recording_names_its_actors_and_places_as_they_appear),
        SANDBOXED(a_difference_exits_with_1_and_names_its_step_and_system),
        SANDBOXED(another_simulation_version_cannot_be_verified_and_is_told_why),
        SANDBOXED(a_cut_recording_is_verified_up_to_the_cut),
        SANDBOXED(a_damaged_or_foreign_file_is_refused_with_its_cause),
        SANDBOXED(a_full_disk_or_a_kill_leaves_the_old_file_whole),
        SANDBOXED(a_run_that_one_output_stops_replaces_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
