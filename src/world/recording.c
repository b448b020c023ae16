// Recording a world, and replaying it.
#include "base/errors.h"
#include "world/commands.h"

#include <inttypes.h>

/// A copy that needs nothing of the game: no callbacks, and no threads.
static foe_world* clone(const foe_world* world)
{
    foe_world_def def = world->def;
    def.level = world->overlay.ground.level;
    def.cast_rays = NULL;
    def.pick_point = NULL;
    def.classify_contact = NULL;
    def.adjust_hit = NULL;
    def.spends_swing = NULL;
    def.start_jobs = NULL;
    def.finish_jobs = NULL;
    def.context = NULL;
    def.thread_count = 1;

    float_mode mode = foe_float_mode_enter();
    foe_world* copy = foe_world_build(&def, world->hooks);
    foe_float_mode_restore(mode);
    if (copy && foe_world_assign(copy, world)) return copy;
    foe_world_destroy(copy);
    return NULL;
}

foe_status foe_recording_start(foe_world* world)
{
    if (!world) return FOE_INVALID_ARGUMENT;
    if (world->is_busy) return foe_fail(&world->error, FOE_IN_CALLBACK, "a recording cannot start inside a callback");
    if (world->journal.writing || world->journal.reading) {
        return foe_fail(&world->error, FOE_REFUSED, "the world is already being recorded, or is a replay");
    }

    foe_recording* recording = foe_allocate(&world->def.allocator, 1, sizeof *recording);
    if (!recording) return foe_fail_memory(&world->error);
    recording->entries.allocator = recording->catalogues.allocator = recording->levels.allocator = world->def.allocator;
    recording->start = clone(world);
    if (!recording->start) {
        foe_recording_destroy(recording);
        return foe_fail_memory(&world->error);
    }
    world->journal.writing = recording;
    return FOE_OK;
}

foe_status foe_recording_stop(foe_world* world, foe_recording** recording)
{
    if (!world || !recording) return foe_reject(world, "there is nowhere to put the recording");
    *recording = NULL;
    if (world->is_busy) return foe_fail(&world->error, FOE_IN_CALLBACK, "a recording cannot stop inside a callback");
    foe_recording* finished = world->journal.writing;
    if (!finished) return foe_fail(&world->error, FOE_REFUSED, "the world is not being recorded");

    world->journal.writing = NULL;
    if (finished->entries.failed) {
        foe_recording_destroy(finished);
        return foe_fail_memory(&world->error);
    }
    *recording = finished;
    return FOE_OK;
}

void foe_recording_destroy(foe_recording* recording)
{
    if (!recording) return;
    foe_allocator allocator = recording->entries.allocator;
    foe_world_destroy(recording->start);
    foe_catalogue** catalogues = (foe_catalogue**)(void*)recording->catalogues.bytes;
    for (size_t i = 0; i < recording->catalogues.size / sizeof(foe_catalogue*); i++)
        foe_catalogue_release(catalogues[i]);
    foe_buffer_free(&recording->catalogues);
    foe_level** levels = (foe_level**)(void*)recording->levels.bytes;
    for (size_t i = 0; i < recording->levels.size / sizeof(foe_level*); i++) foe_level_release(levels[i]);
    foe_buffer_free(&recording->levels);
    foe_buffer_free(&recording->entries);
    foe_release(&allocator, recording);
}

foe_status foe_replay_create(const foe_recording* recording, foe_world** world, foe_error* error)
{
    if (world) *world = NULL;
    if (!recording || !world)
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the recording or the place for the world is null");
    *world = clone(recording->start);
    if (!*world) return foe_fail_memory(error);
    (*world)->journal.reading = recording;
    return FOE_OK;
}

foe_status foe_replay_step(foe_world* world)
{
    if (!world || !world->journal.reading) return foe_reject(world, "the world is not a replay");
    journal* reader = &world->journal;
    foe_status status = foe_replay_commands(world);
    if (!reader->has_diverged && foe_journal_peek(reader) == ENTRY_END) return FOE_FINISHED;

    uint64_t hash = 0;
    if (foe_journal_read(reader, ENTRY_HASH, &hash, sizeof hash) && hash == foe_world_hash(world)) {
        reader->steps_read++;
        return status;
    }
    reader->has_diverged = true;
    if (status != FOE_OK) return status;
    return foe_fail(&world->error, FOE_DIVERGED, "step %" PRIu64 " of the replay differs from its recording",
                    reader->steps_read + 1);
}
