// Recordings: whole, both watched and replayed; and their calls and answers alone, which reach every handler.
#include "entries.h"
#include "meddling.h"
#include "splicing.h"
#include "world/recording.h"
#include "world/saved_state.h"

#include <foeman/foeman.h>

#include <string.h>

enum { CALL_SEEDS = 90 };

/// A step may last an hour, which is slow and no finding.
static bool has_long_step(const buffer* entries)
{
    size_t cursor = 0;
    double seconds = 0;
    for (const entry* each = NULL; (each = next_entry(entries, &cursor));) {
        bool is_step = each->kind == ENTRY_COMMAND && each->command.kind == COMMAND_step;
        if (is_step && each->command.seconds > 0 && each->command.seconds <= 3600) seconds += each->command.seconds;
    }
    return seconds > 5;
}

static const buffer* model_recording(void)
{
    static buffer model;
    if (model.size > 0) return &model;
    uint64_t dice = 2;
    foe_world* world = open_yard(YARD_PROVIDED, false);
    populate(world, &dice);
    play_on(world, &dice, 20, 2);
    foe_world_record_to_memory(world);
    foe_world_record_note(world, "a note");
    play_on(world, &dice, 2, 3);
    foe_world_set_level(world, yard_level());
    play_on(world, &dice, 1, 3);
    foe_recording* recording = NULL;
    foe_world_stop_recording(world, &recording);
    foe_buffer_append(&model, recording->bytes.bytes, recording->bytes.size);
    foe_recording_destroy(recording);
    foe_world_destroy(world);
    return &model;
}

static bool watch_frames(const foe_recording* recording)
{
    foe_playback* playback = NULL;
    foe_status status = foe_playback_create(recording, &playback, NULL);
    for (foe_frame frame;
         status == FOE_OK && (status = foe_playback_next(playback, &frame, sizeof frame, NULL)) == FOE_OK;) {
        insist(strlen(frame.notes) <= recording->bytes.size, "a frame's notes do not end");
        for (const foe_event* event = frame.events; event && event < frame.events + frame.event_count; event++) {
            int count = event->kind == FOE_EVENT_ABILITY_START ? event->ability_start.token_count : 0;
            insist(count >= 0 && count <= FOE_MAX_TOKEN_POOLS, "an event lists more tokens than it holds");
        }
    }
    foe_playback_destroy(playback);
    return status == FOE_FINISHED;
}

static bool replay(const foe_recording* recording)
{
    buffer entries = {0};
    bool is_slow = false;
    wire_reader contents;
    for (wire_reader chunks = recording->file.chunks; chunks.left > 0;) {
        if (foe_chunks_next(&chunks, &contents) == CHUNK_CALLS) foe_wire_sparse(&contents, &entries);
        is_slow |= has_long_step(&entries);
    }
    foe_buffer_free(&entries);

    foe_world* world = NULL;
    foe_status status = is_slow ? FOE_REFUSED : foe_replay_create(recording, &world, NULL);
    while (status == FOE_OK) status = foe_replay_step(world);
    if (world) read_everything(world);
    foe_world_destroy(world);
    return status == FOE_FINISHED;
}

static bool open_recording(const uint8_t* bytes, size_t size)
{
    buffer file = splice(model_recording(), FILE_RECORDING, bytes, size);
    foe_allocator allocator = rationed_allocator();
    foe_recording* recording = NULL;
    bool is_whole = foe_recording_load(file.bytes, file.size, &allocator, &recording, NULL) == FOE_OK;
    if (recording) is_whole &= watch_frames(recording);
    if (recording) is_whole &= replay(recording);
    foe_recording_destroy(recording);
    foe_buffer_free(&file);
    return is_whole;
}

static void sow_recordings(seed_receiver* receive)
{
    sow_chunks(model_recording(), FILE_RECORDING, receive);
}

const fuzz_target recording_target = {"recording", open_recording, sow_recordings, NULL};

/// One of a few fights, each played once.
static foe_world* copy_of_fight(uint32_t number)
{
    static foe_world* fights[2 * YARD_KINDS];
    number %= COUNT_OF(fights);
    yard_kind kind = (yard_kind)(number % YARD_KINDS);
    if (!fights[number]) {
        uint64_t dice = number;
        foe_world_def def = yard_def(kind, yard_catalogue(true));
        def.allocator = (foe_allocator){0};
        foe_world_create(&def, &fights[number], NULL);
        populate(fights[number], &dice);
        play_on(fights[number], &dice, 40, 2);
    }
    foe_world* world = open_yard(kind, true);
    insist(foe_world_copy(world, fights[number]) == FOE_OK, "a fight cannot be copied");
    return world;
}

/// Whatever calls a world has taken, it can be saved and loaded.
static void insist_on_reloading(const foe_world* world, yard_kind kind)
{
    buffer state = {0};
    foe_state_save(world, &state);
    foe_world* loaded = open_yard(kind, true);
    foe_world_set_level(loaded, world->overlay.ground.level);
    foe_error error = {0};
    foe_status status = foe_state_load(loaded, (wire_reader){state.bytes, state.size, false}, true, &error);
    insist(status == FOE_OK || status == FOE_OUT_OF_MEMORY, error.message);
    foe_world_destroy(loaded);
    foe_buffer_free(&state);
}

/// The input is the number of a fight, in 8 bytes, and entries. A replay would stop at the first that is out of step;
/// this goes on to the next command.
static bool replay_calls(const uint8_t* bytes, size_t size)
{
    if (size <= 8) return false;
    foe_world* world = copy_of_fight(*bytes);
    journal* reader = &world->journal;
    foe_buffer_append(&reader->entries, bytes + 8, size - 8);
    fit_exactly(&reader->entries);
    reader->reading = true;
    bool is_in_step = !has_long_step(&reader->entries);
    for (bool goes_on = is_in_step; goes_on; goes_on = next_entry(&reader->entries, &reader->cursor)) {
        foe_replay_commands(world);
        is_in_step &= !reader->has_diverged;
        reader->has_diverged = false;
    }
    reader->reading = false;
    foe_world_step(world, 0.1);
    insist_on_reloading(world, (yard_kind)(*bytes % YARD_KINDS));
    put_through_its_paces(world);
    foe_world_destroy(world);
    return is_in_step;
}

static void sow_calls(seed_receiver* receive)
{
    for (uint32_t number = 0; number < CALL_SEEDS; number++) {
        uint64_t dice = 1000 + number;
        foe_world* world = copy_of_fight(number);
        foe_world_record_to_memory(world);
        for (int i = 0; i < 10; i++) meddle(world, &dice);
        if (number < 2 * YARD_KINDS) foe_world_step(world, 0.1);
        foe_world_reload(world, yard_catalogue(true));
        foe_world_set_level(world, world->overlay.ground.level);
        foe_recording* recording = NULL;
        foe_world_stop_recording(world, &recording);

        buffer seed = {0};
        buffer entries = {0};
        wire_reader calls = chunk_of(&recording->bytes, FILE_RECORDING, CHUNK_CALLS);
        foe_wire_sparse(&calls, &entries);
        foe_wire_put_fixed(&seed, number, 8);
        foe_buffer_append(&seed, entries.bytes, entries.size);
        receive(seed.bytes, seed.size);
        foe_buffer_free(&seed);
        foe_buffer_free(&entries);
        foe_recording_destroy(recording);
        foe_world_destroy(world);
    }
}

const fuzz_target calls_target = {"calls", replay_calls, sow_calls, mutate_a_word};
