// Opening a recording, and replaying it.
#include "world/recording.h"

#include "base/errors.h"
#include "base/sized.h"
#include "world/commands.h"
#include "world/saving.h"

#include <inttypes.h>

foe_status foe_recording_adopt(buffer* bytes, foe_recording** recording, foe_error* error)
{
    chunked_file file;
    foe_status status = foe_chunks_open(bytes->bytes, bytes->size, FILE_RECORDING, &file, error);
    if (status != FOE_OK) return status;

    // A step counts once its frame is whole, and whatever follows the last of a broken recording is dropped.
    int frames = 0;
    size_t after_last_frame = 0;
    wire_reader contents;
    wire_reader chunks = file.chunks;
    for (chunk_tag tag = CHUNK_NOTES; tag != CHUNK_END && frames < INT32_MAX;) {
        tag = foe_chunks_next(&chunks, &contents);
        frames += tag == CHUNK_FRAME;
        if (tag == CHUNK_FRAME) after_last_frame = chunks.left;
    }
    if (frames == 0) return foe_fail(error, FOE_BAD_DATA, "the recording is cut short before it has begun");
    if (file.is_cut_short) file.chunks.left -= after_last_frame;

    *recording = foe_allocate(&bytes->allocator, 1, sizeof **recording);
    if (!*recording) return foe_fail_memory(error);
    **recording = (foe_recording){*bytes, file, frames - 1};
    *bytes = (buffer){.allocator = bytes->allocator};
    return FOE_OK;
}

foe_status foe_recording_load(const void* bytes, size_t size, const foe_allocator* allocator, foe_recording** recording,
                              foe_error* error)
{
    if (recording) *recording = NULL;
    if (!recording || (!bytes && size > 0) || (allocator && !foe_allocator_is_valid(allocator))) {
        return foe_fail(error, FOE_INVALID_ARGUMENT,
                        "the bytes or the place for the recording are null, or the allocator has only one function");
    }
    buffer copy = {.allocator = allocator ? *allocator : (foe_allocator){0}};
    bool is_copied = size == 0 || foe_buffer_append(&copy, bytes, size);
    foe_status status = is_copied ? foe_recording_adopt(&copy, recording, error) : foe_fail_memory(error);
    foe_buffer_free(&copy);
    return status;
}

void foe_recording_destroy(foe_recording* recording)
{
    if (!recording) return;
    foe_allocator allocator = recording->bytes.allocator;
    foe_buffer_free(&recording->bytes);
    foe_release(&allocator, recording);
}

foe_status foe_recording_read(const foe_recording* recording, foe_recording_info* info, size_t size)
{
    if (!recording || !info) return FOE_INVALID_ARGUMENT;
    foe_recording_info ours = {recording->bytes.bytes, recording->bytes.size, recording->steps,
                               (int)(recording->file.simulation_version & INT32_MAX), recording->file.is_cut_short};
    foe_sized_write(info, size, &ours, sizeof ours);
    return FOE_OK;
}

foe_status foe_replay_create(const foe_recording* recording, foe_world** world, foe_error* error)
{
    if (world) *world = NULL;
    if (!recording || !world)
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the recording or the place for the world is null");
    if (recording->file.simulation_version != (uint32_t)foe_simulation_version()) {
        return foe_fail(error, FOE_UNSUPPORTED,
                        "the recording is of simulation version %u and this release has %d, so the same calls would "
                        "not give the same fight; it can still be viewed",
                        (unsigned)recording->file.simulation_version, foe_simulation_version());
    }
    wire_reader chunks = recording->file.chunks;
    foe_status status = foe_saving_revive(&chunks, &recording->bytes.allocator, world, error);
    if (status != FOE_OK) return status;

    (*world)->journal.chunks = chunks;
    return FOE_OK;
}

/// False if there are none.
static bool read_calls(journal* reader)
{
    wire_reader contents;
    reader->swaps = reader->chunks;
    for (chunk_tag tag = CHUNK_NOTES; tag != CHUNK_CALLS;) {
        tag = foe_chunks_next(&reader->chunks, &contents);
        if (tag == CHUNK_END) return false;
        if (tag == CHUNK_FRAME) reader->swaps = reader->chunks;
    }
    reader->cursor = 0;
    foe_wire_sparse(&contents, &reader->entries);
    reader->has_diverged = contents.has_failed || reader->entries.failed;
    return true;
}

static foe_status report_difference(foe_world* world, const step_hashes* recorded)
{
    step_hashes found = foe_journal_hashes(world);
    char systems[HASHED_SYSTEMS * 12] = "";
    size_t length = 0;
    for (int i = 0; i < HASHED_SYSTEMS; i++) {
        if (found.systems[i] == recorded->systems[i]) continue;
        for (const char* part = length > 0 ? ", " : " in: "; *part; part++) systems[length++] = *part;
        for (const char* part = foe_hashed_systems[i]; *part; part++) systems[length++] = *part;
    }
    return foe_fail(&world->error, FOE_DIVERGED,
                    "step %" PRIu64 " of the replay, at %g s, differs from its recording%s",
                    world->journal.steps_read + 1, foe_world_time(world), systems);
}

foe_status foe_replay_step(foe_world* world)
{
    if (!world || !world->journal.reading) return foe_reject(world, "the world is not a replay");
    journal* reader = &world->journal;
    if (reader->has_diverged) return FOE_DIVERGED;
    if (!read_calls(reader)) return FOE_FINISHED;
    foe_status status = reader->entries.failed ? foe_fail_memory(&world->error) : foe_replay_commands(world);
    if (foe_journal_peek(reader) == ENTRY_END && !reader->has_diverged) return status == FOE_OK ? FOE_FINISHED : status;

    step_hashes recorded;
    bool is_in_step = foe_journal_read(reader, ENTRY_HASH, &recorded, sizeof recorded);
    if (is_in_step && recorded.whole == foe_world_hash(world)) {
        reader->steps_read++;
        return status;
    }
    reader->has_diverged = true;
    if (status != FOE_OK) return status;
    if (is_in_step) return report_difference(world, &recorded);
    return foe_fail(&world->error, FOE_DIVERGED,
                    "step %" PRIu64 " of the replay differs from its recording in: the questions put to the game",
                    reader->steps_read + 1);
}
