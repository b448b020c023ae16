// Recordings as files: written while a game runs, replayed and watched without it, and broken in every way.
#include "saves.h"

#include <stdio.h>

static bool write_bytes(void* context, const void* more, size_t size)
{
    keep_bytes(context, more, size);
    return true;
}

static bytes record_fight(int steps, uint64_t* hash)
{
    bytes file = {0};
    scene s = open_scene((scene_def){PILLARS});
    assert_ok(foe_world_record_to(s.world, write_bytes, &file));
    start_melee(&s);
    for (int i = 0; i < steps; i++) step(&s);
    *hash = foe_world_hash(s.world);
    close_scene(&s);
    return file;
}

static foe_recording* open_recording(bytes file, foe_recording_info* found)
{
    foe_recording* recording = NULL;
    foe_error error;
    if (foe_recording_load(file.at, file.size, NULL, &recording, &error) != FOE_OK) fail_msg("%s", error.message);
    assert_ok(foe_recording_read(recording, found, sizeof *found));
    return recording;
}

typedef struct verdict {
    foe_status status;
    int steps;
    uint64_t hash;
    foe_error error;
} verdict;

static verdict replay(const foe_recording* recording)
{
    verdict found = {0};
    foe_world* world = NULL;
    found.status = foe_replay_create(recording, &world, &found.error);
    if (found.status != FOE_OK) return found;
    while ((found.status = foe_replay_step(world)) == FOE_OK) found.steps++;
    found.hash = foe_world_hash(world);
    (void)snprintf(found.error.message, sizeof found.error.message, "%s", foe_world_error(world));
    foe_world_destroy(world);
    return found;
}

static int count_frames(const foe_recording* recording, foe_status* status)
{
    foe_playback* playback = NULL;
    foe_frame frame;
    int count = 0;
    *status = foe_playback_create(recording, &playback, NULL);
    while (*status == FOE_OK && (*status = foe_playback_next(playback, &frame, sizeof frame, NULL)) == FOE_OK) count++;
    foe_playback_destroy(playback);
    return count;
}

static bytes read_file(const char* path)
{
    bytes file = {0};
    FILE* stream = fopen(path, "rb");
    char block[4096];
    for (size_t size = sizeof block; stream && size == sizeof block;) {
        size = fread(block, 1, sizeof block, stream);
        if (size > 0) keep_bytes(&file, block, size);
    }
    if (stream) assert_int_equal(fclose(stream), 0);
    return file;
}

TEST(one_call_records_to_a_file_that_is_playable_at_every_moment)
{
    const char* path = "recording_test.foerec";
    scene s = open_scene((scene_def){PILLARS});
    start_melee(&s);
    run_for(&s, 2);
    assert_int_equal(foe_world_record_to_file(s.world, "no/such/folder/fight"), FOE_CANNOT_WRITE);
    assert_ok(foe_world_record_to_file(s.world, path));
    for (int is_stopped = 0; is_stopped < 2; is_stopped++) {
        run_for(&s, 1);
        if (is_stopped) assert_ok(foe_world_stop_recording(s.world, NULL));
        bytes file = read_file(path);
        foe_recording_info found;
        foe_recording* recording = open_recording(file, &found);
        assert_int_equal(found.is_cut_short, !is_stopped);
        assert_int_equal(found.steps, 30 + 30 * is_stopped);
        verdict result = replay(recording);
        assert_true(result.status == FOE_FINISHED && result.hash == foe_world_hash(s.world));
        foe_recording_destroy(recording);
        free(file.at);
    }
    assert_int_equal(remove(path), 0);
    close_scene(&s);
}

TEST(a_recording_cut_anywhere_plays_up_to_the_cut)
{
    uint64_t hash = 0;
    bytes file = record_fight(40, &hash);
    int last_steps = 40;
    for (size_t size = file.size - 1; last_steps > 0; size -= size + 12 > file.size ? 1 : 701) {
        // Some file systems leave zeros where the data never arrived.
        if (size % 2) memset(file.at + size, 0, file.size - size);
        foe_recording_info found;
        foe_recording* recording = open_recording((bytes){file.at, size % 2 ? file.size : size}, &found);
        assert_true(found.is_cut_short && found.steps <= last_steps);
        last_steps = found.steps;
        verdict result = replay(recording);
        assert_true(result.status == FOE_FINISHED && result.steps == found.steps);
        assert_int_equal(count_frames(recording, &result.status), found.steps + 1);
        foe_recording_destroy(recording);
    }
    foe_recording* recording = NULL;
    foe_error error;
    assert_int_equal(foe_recording_load(file.at, 1000, NULL, &recording, &error), FOE_BAD_DATA);
    assert_says(error.message, "before it has begun");
    free(file.at);
}

TEST(damage_is_not_taken_for_a_cut)
{
    uint64_t hash = 0;
    bytes file = record_fight(20, &hash);
    for (size_t at = 16; at<file.size - 6; at += at + 3000> file.size ? 3 : 503) {
        file.at[at] ^= 0x84;
        foe_recording* recording = NULL;
        foe_error error;
        assert_int_equal(foe_recording_load(file.at, file.size, NULL, &recording, &error), FOE_BAD_DATA);
        assert_says(error.message, "damaged");
        file.at[at] ^= 0x84;
    }
    free(file.at);
}

TEST(frames_show_what_the_game_saw_even_in_another_simulation_version)
{
    scene s = open_scene((scene_def){PILLARS});
    foe_actor hero = start_melee(&s);
    run_for(&s, 1);
    foe_actor late = spawn(&s, "hound", 40, 40);
    int present = foe_world_actors(s.world, NULL, 0);
    clear_log(&s);
    bytes file = {0};
    assert_ok(foe_world_record_to(s.world, write_bytes, &file));
    assert_ok(foe_world_record_note(s.world, "the hound is loose"));
    run_for(&s, 4);
    assert_ok(foe_world_stop_recording(s.world, NULL));

    file.at[12]++;
    foe_recording_info found;
    foe_recording* recording = open_recording(file, &found);
    verdict result = replay(recording);
    assert_int_equal(result.status, FOE_UNSUPPORTED);
    assert_says(result.error.message, "simulation version");

    foe_playback* playback = NULL;
    foe_frame frame;
    assert_ok(foe_playback_create(recording, &playback, NULL));
    assert_ok(foe_playback_next(playback, &frame, sizeof frame, NULL));
    assert_true(frame.pose_count == present && frame.event_count == 2 * (present - 1) && frame.level);
    assert_int_equal(frame.events[0].actor, hero);
    assert_string_equal(foe_catalogue_text(frame.catalogue, frame.events[0].spawn.type), "dummy");
    for (int i = 0, logged = 0; i < found.steps; i++) {
        assert_ok(foe_playback_next(playback, &frame, sizeof frame, NULL));
        assert_string_equal(frame.notes, i == 0 ? "the hound is loose\n" : "");
        for (int j = 0; j < frame.event_count; j++)
            assert_memory_equal(&frame.events[j], &s.log[logged++], sizeof(foe_event));
    }
    assert_between(frame.time, now(&s) - 1e-9, now(&s) + 1e-9);
    assert_int_equal(frame.poses[present - 1].actor, late);
    for (int i = 0; i < frame.pose_count; i++)
        assert_between(distance_to(&s, frame.poses[i].actor, frame.poses[i].position.x, frame.poses[i].position.z), 0,
                       0.001);
    assert_int_equal(foe_playback_next(playback, &frame, sizeof frame, NULL), FOE_FINISHED);
    foe_playback_destroy(playback);
    foe_recording_destroy(recording);
    free(file.at);
    close_scene(&s);
}

static bool fill_up(void* context, const void* more, size_t size)
{
    const bytes* file = context;
    return file->size < 1000 && write_bytes(context, more, size);
}

TEST(a_full_disk_ends_the_recording_and_not_the_game)
{
    bytes file = {0};
    scene s = open_scene((scene_def){PILLARS});
    start_melee(&s);
    assert_ok(foe_world_record_to(s.world, fill_up, &file));
    run_for(&s, 1);
    assert_int_equal(foe_world_stop_recording(s.world, NULL), FOE_CANNOT_WRITE);
    foe_recording_info found;
    foe_recording_destroy(open_recording(file, &found));
    assert_true(found.is_cut_short && found.steps == 0);
    free(file.at);
    close_scene(&s);
}

static foe_status record_and_play(scene* s, foe_catalogue* other)
{
    foe_recording* recording = NULL;
    foe_status status = foe_world_record_to_memory(s->world);
    if (status != FOE_OK) return status;
    foe_world_reload(s->world, foe_world_catalogue(s->world) == other ? s->catalogue : other);
    foe_world_step(s->world, 0.1);
    status = foe_world_stop_recording(s->world, &recording);
    if (status != FOE_OK) return status;
    // An allocation that failed only while it was recorded makes it differ.
    if (allocations_left >= 0) status = replay(recording).status;
    if (status == FOE_FINISHED) count_frames(recording, &status);
    foe_recording_destroy(recording);
    return status;
}

TEST(any_one_allocation_may_fail)
{
    scene s = open_scene((scene_def){PILLARS, .adjust = ration_memory});
    foe_catalogue* other = load_definitions("types: {hound: {health: 7}}");
    spawn(&s, "hound", 10, 10);
    // Nearly all past the first hundred are made in loading definitions, which has a test of its own.
    for (int failing = 0; failing == 0 || allocations_left < 0; failing += failing < 100 ? 1 : 97) {
        allocations_left = failing;
        foe_status status = record_and_play(&s, other);
        assert_true(status == FOE_FINISHED ||
                    (allocations_left < 0 && (status == FOE_OUT_OF_MEMORY || status == FOE_OK)));
    }
    allocations_left = -1;
    foe_catalogue_release(other);
    close_scene(&s);
    assert_int_equal(blocks_out, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_records_to_a_file_that_is_playable_at_every_moment),
        cmocka_unit_test(a_recording_cut_anywhere_plays_up_to_the_cut),
        cmocka_unit_test(damage_is_not_taken_for_a_cut),
        cmocka_unit_test(frames_show_what_the_game_saw_even_in_another_simulation_version),
        cmocka_unit_test(a_full_disk_ends_the_recording_and_not_the_game),
        cmocka_unit_test(any_one_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
