#include "world/recorder.h"

#include "base/errors.h"
#include "defs/embedding.h"
#include "world/commands.h"
#include "world/frames.h"
#include "world/recording.h"
#include "world/saving.h"

#include <stdio.h>
#include <string.h>

struct recorder {
    buffer out; ///< What has not been handed on. In memory, that is all of it.
    buffer scratch, notes;
    frame_pose* poses;
    /// The addresses of the definitions and the level that it wrote last. They may have been freed since.
    uintptr_t catalogue, level;

    bool (*write)(void* context, const void* bytes, size_t size);
    void* context;
    FILE* file;
    bool cannot_write;
};

static bool write_to_file(void* context, const void* bytes, size_t size)
{
    return fwrite(bytes, 1, size, context) == size && fflush(context) == 0;
}

static void hand_on(recorder* self)
{
    if (!self->write) return;
    if (!self->out.failed && !self->cannot_write)
        self->cannot_write = !self->write(self->context, self->out.bytes, self->out.size);
    self->out.size = 0;
}

void foe_recorder_add_definitions(recorder* self, const foe_catalogue* catalogue)
{
    self->catalogue = (uintptr_t)catalogue;
    foe_catalogue_embed(catalogue, &self->scratch);
    foe_catalogue_embed_words(catalogue, &self->scratch);
    foe_chunks_put(&self->out, CHUNK_DEFINITIONS, &self->scratch);
}

void foe_recorder_add_level(recorder* self, const foe_level* level)
{
    self->level = (uintptr_t)level;
    foe_saving_put_level(level, &self->out, &self->scratch);
}

static void add_calls(recorder* self, buffer* entries)
{
    foe_wire_put_sparse(&self->scratch, entries->bytes, entries->size);
    self->scratch.failed |= entries->failed;
    foe_buffer_clear(entries);
    foe_chunks_put(&self->out, CHUNK_CALLS, &self->scratch);
}

static void add_frame(recorder* self, const foe_world* world, const buffer* events)
{
    foe_frames_put(world, &self->notes, events, self->poses, &self->scratch);
    self->scratch.failed |= self->notes.failed || events->failed;
    foe_buffer_clear(&self->notes);
    foe_chunks_put(&self->out, CHUNK_FRAME, &self->scratch);
}

void foe_recorder_add_step(foe_world* world)
{
    recorder* self = world->journal.writing;
    step_hashes hashes = foe_journal_hashes(world);
    foe_journal_write(&world->journal, ENTRY_HASH, &hashes, sizeof hashes);
    // A change that was refused is in the file, for a replay to be refused too. A playback must be put right.
    if (self->catalogue != (uintptr_t)world->def.catalogue) foe_recorder_add_definitions(self, world->def.catalogue);
    if (self->level != (uintptr_t)world->overlay.ground.level)
        foe_recorder_add_level(self, world->overlay.ground.level);
    add_calls(self, &world->journal.entries);
    add_frame(self, world, &world->actors.events.published);
    hand_on(self);
}

/// Those whose spawn is still to be announced are left to that.
static void introduce_actors(const foe_world* world, buffer* events)
{
    const actors* cast = &world->actors;
    bool* is_new = foe_allocate(&world->def.allocator, cast->slots.counts.used, sizeof *is_new);
    events->failed = !is_new;
    for (size_t at = 0; is_new && at < cast->events.pending.size; at += sizeof(foe_event)) {
        const foe_event* waiting = (const void*)(cast->events.pending.bytes + at);
        uint32_t slot = waiting->kind == FOE_EVENT_SPAWN ? world_slot(world, waiting->actor) : NO_SLOT;
        if (slot != NO_SLOT) is_new[slot] = true;
    }
    for (uint32_t slot = 0; is_new && slot < cast->slots.counts.used; slot++) {
        foe_event* pair =
            slot_in_use(&cast->slots, slot) && !is_new[slot] ? foe_buffer_extend(events, 2 * sizeof *pair) : NULL;
        for (int i = 0; pair && i < 2; i++) {
            pair[i].kind = i == 0 ? FOE_EVENT_SPAWN : FOE_EVENT_STATE;
            pair[i].time = foe_world_time(world);
            pair[i].actor = actor_id(cast, slot);
            pair[i].user_data = cast->records[slot].user_data;
        }
        if (!pair) continue;
        pair[0].spawn.type = world_type_name(world, slot);
        pair[0].spawn.position = cast->bodies[slot].position;
        pair[1].state.to = cast->records[slot].state;
    }
    foe_release(&world->def.allocator, is_new);
}

static void destroy(recorder* self)
{
    foe_allocator allocator = self->scratch.allocator;
    foe_buffer_free(&self->out);
    foe_buffer_free(&self->scratch);
    foe_buffer_free(&self->notes);
    foe_release(&allocator, self->poses);
    foe_release(&allocator, self);
}

/// With the start of the recording in `out`.
static foe_status create(foe_world* world, recorder** made)
{
    foe_status status = foe_require_idle(world, "a recording cannot start");
    if (status != FOE_OK) return status;
    if (world->mirror) return foe_fail(&world->error, FOE_REFUSED, "a mirror cannot be recorded; record the authority");
    if (world->journal.writing || world->journal.reading)
        return foe_fail(&world->error, FOE_REFUSED, "the world is already being recorded, or is a replay");

    recorder* self = foe_allocate(&world->def.allocator, 1, sizeof *self);
    if (!self) return foe_fail_memory(&world->error);
    buffer events = {.allocator = world->def.allocator};
    self->out = self->scratch = self->notes = events;
    self->catalogue = (uintptr_t)world->def.catalogue;
    self->level = (uintptr_t)world->overlay.ground.level;
    self->poses = foe_allocate(&world->def.allocator, (size_t)world->def.max_actors, sizeof *self->poses);
    if (self->poses) {
        float_mode mode = foe_float_mode_enter();
        foe_chunks_put_header(&self->out, FILE_RECORDING);
        foe_saving_put_world(world, true, &self->out, &self->scratch);
        introduce_actors(world, &events);
        add_frame(self, world, &events);
        foe_float_mode_restore(mode);
        foe_buffer_free(&events);
    }
    if (self->poses && !self->out.failed) {
        *made = self;
        return FOE_OK;
    }
    destroy(self);
    return foe_fail_memory(&world->error);
}

foe_status foe_world_record_to_memory(foe_world* world)
{
    return world ? create(world, &world->journal.writing) : FOE_INVALID_ARGUMENT;
}

foe_status foe_world_record_to(foe_world* world, bool (*write)(void* context, const void* bytes, size_t size),
                               void* context)
{
    if (!write) return foe_reject(world, "there is no function to write the recording");
    recorder* self = NULL;
    foe_status status = create(world, &self);
    if (!self) return status;
    self->write = write;
    self->context = context;
    hand_on(self);
    if (self->cannot_write) {
        destroy(self);
        return foe_fail(&world->error, FOE_CANNOT_WRITE, "the start of the recording could not be written");
    }
    world->journal.writing = self;
    return FOE_OK;
}

/// The start goes to a file beside it, which takes the name only once that is whole. Null on failure.
static FILE* begin_file(const buffer* start, const char* path, const char* draft)
{
    FILE* file = fopen(draft, "wb");
    if (!file) return NULL;
    bool is_whole = write_to_file(file, start->bytes, start->size);
    is_whole &= fclose(file) == 0;
#ifdef _WIN32
    if (is_whole) (void)remove(path); // Its rename replaces nothing.
#endif
    if (is_whole && rename(draft, path) == 0) return fopen(path, "ab");
    (void)remove(draft);
    return NULL;
}

foe_status foe_world_record_to_file(foe_world* world, const char* path)
{
    static const char suffix[] = ".part";
    if (!path || !*path) return foe_reject(world, "the recording's path is empty");
    recorder* self = NULL;
    foe_status status = create(world, &self);
    if (!self) return status;

    buffer* draft = &self->scratch;
    bool has_name = foe_buffer_append(draft, path, strlen(path)) && foe_buffer_append(draft, suffix, sizeof suffix);
    self->file = has_name ? begin_file(&self->out, path, (const char*)draft->bytes) : NULL;
    if (!self->file) {
        destroy(self);
        if (!has_name) return foe_fail_memory(&world->error);
        return foe_fail(&world->error, FOE_CANNOT_WRITE, "cannot write `%s`; check its folder, and the disk's space",
                        path);
    }
    draft->size = self->out.size = 0;
    self->write = write_to_file;
    self->context = self->file;
    world->journal.writing = self;
    return FOE_OK;
}

foe_status foe_world_record_note(foe_world* world, const char* text)
{
    if (!world || !text) return foe_reject(world, "the note is null");
    recorder* self = world->journal.writing;
    if (!self) return FOE_OK;
    bool is_kept =
        (!*text || foe_buffer_append(&self->notes, text, strlen(text))) && foe_buffer_append(&self->notes, "\n", 1);
    return is_kept ? FOE_OK : foe_fail_memory(&world->error);
}

foe_status foe_recorder_finish(journal* entries, foe_recording** recording, foe_error* error)
{
    recorder* self = entries->writing;
    entries->writing = NULL;
    add_calls(self, &entries->entries);

    foe_chunks_put(&self->out, CHUNK_END, &self->scratch);
    hand_on(self);
    if (self->file && fclose(self->file) != 0) self->cannot_write = true;

    foe_status status = FOE_OK;
    if (self->out.failed) {
        status = foe_fail_memory(error);
    } else if (self->cannot_write) {
        status =
            foe_fail(error, FOE_CANNOT_WRITE, "the recording stops early, since a write failed; is the disk full?");
    } else if (recording && !self->write) {
        status = foe_recording_adopt(&self->out, recording, error);
    }
    destroy(self);
    return status;
}

foe_status foe_world_stop_recording(foe_world* world, foe_recording** recording)
{
    if (recording) *recording = NULL;
    foe_status status = foe_require_idle(world, "a recording cannot stop");
    if (status != FOE_OK) return status;
    if (!world->journal.writing) return foe_fail(&world->error, FOE_REFUSED, "the world is not being recorded");
    if (!recording && !world->journal.writing->write) return foe_reject(world, "there is nowhere to put the recording");
    return foe_recorder_finish(&world->journal, recording, &world->error);
}
