#include "forgery.h"

#include <foeman/foeman.h>

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <zlib.h>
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
    assert_int_equal(foe_recording_load(plain.bytes, plain.size, NULL, &recording, NULL), FOE_OK);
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

/// Whether the feed inside a page holds the text.
static bool page_tells(const char* path, const char* text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static unsigned char deflated[1 << 18];
    static unsigned char feed[1 << 20];
    const char* at = strchr(strstr(read_text(path), "id=\"feed\""), '>') + 1;
    uLong count = 0;
    for (unsigned bits = 0, held = 0; *at != '<' && *at != '=' && count < sizeof(deflated); at++) {
        bits = bits << 6 | (unsigned)(strchr(digits, *at) - digits);
        held += 6;
        if (held >= 8) deflated[count++] = (unsigned char)(bits >> (held -= 8));
    }
    uLong size = sizeof(feed);
    assert_int_equal(uncompress(feed, &size, deflated, count), Z_OK);
    for (size_t i = 0; i + strlen(text) <= size; i++) {
        if (memcmp(feed + i, text, strlen(text)) == 0) return true;
    }
    return false;
}

TEST(what_cannot_be_replayed_is_viewed_from_its_frames_and_says_so)
{
    blob plain = record_fight();
    assert_string_equal(foeman("view fight.foerec -o whole.html").err, "");
    assert_false(page_tells("whole.html", "cannot be replayed"));

    forge(plain, 'C', &(float){12.375F}, &(float){13}, sizeof(float));
    write_bytes("forged.foerec", plain);
    outcome result = foeman("view forged.foerec -o forged.html");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "warning: From 3.03 s on there are only positions");
    assert_true(page_tells("forged.html", "From 3.03 s on") && page_tells("forged.html", "selector"));
    assert_int_equal(foeman("why forged.foerec pack.0 --at 2").status, 0);
    assert_int_equal(foeman("why forged.foerec pack.0 --at 4").status, 1);

    plain.bytes[12] = 200;
    write_bytes("later.foerec", plain);
    assert_int_equal(foeman("view later.foerec -o later.html").status, 0);
    assert_true(page_tells("later.html", "simulation version 200") && page_tells("later.html", "pack.1"));
    assert_true(page_tells("later.html", "melee_cultist"));
    assert_false(page_tells("later.html", "selector"));
    assert_refused("why later.foerec pack.0", "reasons need a replay: the recording is of simulation version 200");
}

TEST(view_needs_a_recording_and_a_page_that_is_not_it)
{
    record_fight();
    assert_refused("view fight.foerec", "needs `-o FILE`");
    assert_refused("view fight.foerec -o ./fight.foerec", "this is the recording itself");
    assert_refused("view s.yaml -o p.html", "this is not a Foeman recording");
    assert_string_equal(listing(), "fight.foerec s.yaml ");
}

TEST(why_gives_the_sentence_and_then_what_it_knew_wanted_and_was_refused)
{
    write_scenario("  duration: 6\n"
                   "  actors:\n"
                   "    - {name: hero, type: dummy, at: [0, 0, 0]}\n"
                   "    - {name: guard, type: melee_cultist, at: [12, 0, 0], facing: [-1, 0, 0]}\n"
                   "  script: [{time: 5, actor: guard, do: kill}]\n");
    assert_int_equal(foeman("run s.yaml --record f").status, 0);
    const char* out = foeman("why f guard --at 1").out;
    line_with(out, "guard is chasing hero at ", "It is out of range");
    line_with(out, "  hero: detected", "at [0.0, 0.0, 0.0]");
    line_with(out, "> guard", "[has_target: yes]");
    line_with(out, "- guard", "[can_attack: no]");
    line_with(out, "> hero: ", "+ visibility 1.00");
    assert_contains(out, "- cultist_slash (too far)");
    assert_string_equal(foeman("why f guard").out, "guard has been dead since 5.0 s.\n");
}

TEST(why_says_when_an_ability_lost_only_by_being_listed_later)
{
    write_text("s.yaml",
               "types: {boss: {abilities: [first, tied, weaker]}}\n"
               "abilities:\n"
               "  first: {windup: 5, effects: [{sweep: {}}]}\n"
               "  tied: {extends: first}\n"
               "  weaker: {extends: first, weight: 0.5}\n"
               "scenario:\n"
               "  duration: 4\n"
               "  actors: [{name: hero, type: player, at: [0, 0, 2]}, {name: boss, type: boss, at: [0, 0, 0]}]\n");
    assert_int_equal(foeman("run s.yaml --record f").status, 0);
    const char* out = foeman("why f boss").out;
    line_with(out, "- tied: 1.00", "a tie goes to the first");
    assert_contains(out, "- weaker: 0.50");
    assert_int_equal(count_lines_with(out, "a tie", ""), 1);
}

TEST(a_recording_a_save_or_a_level_given_as_definitions_is_called_what_it_is)
{
    write_bytes("plain.foerec", record_fight());
    write_text("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
    assert_int_equal(foeman("bake a.map -o a.level").status, 0);
    assert_int_equal(foeman("run s.yaml --save a.foesave --save-at 1").status, 0);
    assert_refused("run fight.foerec", "fight.foerec: error: this is a recording, not definitions");
    assert_refused("run plain.foerec", "give it to `foeman replay`");
    assert_refused("run a.foesave", "--resume FILE");
    assert_refused("show player s.yaml a.level", "a.level: error: this is a baked level");
}

TEST(why_refuses_an_actor_or_a_time_that_is_not_in_the_recording)
{
    record_fight();
    assert_refused("why fight.foerec wall", "no actor is called `wall`; it has our hero, pack.0, pack.1, pit.0");
    assert_refused("why fight.foerec pit.1 --at 0.5", "`pit.1` is not in the world at 0.50 s");
    assert_refused("why fight.foerec pack.0 --at 10.1", "outside the recording, which runs from 0.000 s to 10.000 s");
    assert_refused("why fight.foerec pack.0 --at=-1", "-1 s is outside the recording");
    assert_refused("why fight.foerec pack.0 --at nan", "`--at` takes a number of seconds, not `nan`");
    assert_refused("why fight.foerec", "takes a recording and one actor");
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

TEST(a_lock_or_a_tag_that_only_the_scenario_names_is_shown_by_name)
{
    write_scenario(
        "  duration: 1\n"
        "  actors: [{name: guard, type: melee_cultist, at: [0, 0, 0]}]\n"
        "  script: [{time: 0, actor: guard, tag: mood.wistful}, {time: 0, actor: guard, pause: tea_break}]\n");
    assert_int_equal(foeman("run s.yaml --record f").status, 0);
    assert_contains(foeman("why f guard").out, "the lock `tea_break`");
    assert_int_equal(foeman("view f -o f.html").status, 0);
    assert_true(page_tells("f.html", "tea_break") && page_tells("f.html", "mood.wistful"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_recording_replays_to_the_runs_hash_with_no_other_file),
        SANDBOXED(a_recording_names_its_actors_and_places_as_they_appear),
        SANDBOXED(a_difference_exits_with_1_and_names_its_step_and_system),
        SANDBOXED(another_simulation_version_cannot_be_verified_and_is_told_why),
        SANDBOXED(what_cannot_be_replayed_is_viewed_from_its_frames_and_says_so),
        SANDBOXED(view_needs_a_recording_and_a_page_that_is_not_it),
        SANDBOXED(why_gives_the_sentence_and_then_what_it_knew_wanted_and_was_refused),
        SANDBOXED(why_says_when_an_ability_lost_only_by_being_listed_later),
        SANDBOXED(a_recording_a_save_or_a_level_given_as_definitions_is_called_what_it_is),
        SANDBOXED(why_refuses_an_actor_or_a_time_that_is_not_in_the_recording),
        SANDBOXED(a_cut_recording_is_verified_up_to_the_cut),
        SANDBOXED(a_damaged_or_foreign_file_is_refused_with_its_cause),
        SANDBOXED(a_full_disk_or_a_kill_leaves_the_old_file_whole),
        SANDBOXED(a_run_that_one_output_stops_replaces_no_other),
        SANDBOXED(a_lock_or_a_tag_that_only_the_scenario_names_is_shown_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
