// A save is loaded into a world of its own, under the definitions that it holds. That is checked, given the game's
// definitions by an ordinary reload, and only then copied over the game's world.
#include "world/saving.h"

#include "base/errors.h"
#include "base/records.h"
#include "base/sized.h"
#include "defs/embedding.h"
#include "world/commands.h"
#include "world/ground.h"
#include "world/saved_fields.h"
#include "world/saved_state.h"

#include <foeman/saving.h>

#include <string.h>

typedef struct saved_world {
    wire_reader definitions, level, state;
    bool has_level;
    foe_world_def def;
    game_hooks hooks;
    uint64_t ground_digest;
} saved_world;

void foe_save_def_init(foe_save_def* def, size_t size)
{
    foe_sized_init(def, size, &(foe_save_def){0}, sizeof(foe_save_def));
}

static void put_setup(const foe_world* world, buffer* out)
{
    foe_wire_put_number(out, world->def.fallback_type);
    foe_wire_put_number(out, foe_ground_digest(world->overlay.ground.level));
    foe_wire_put_number(out, foe_world_limit_count);
    for (const world_limit* limit = foe_world_limits; limit < foe_world_limits + foe_world_limit_count; limit++) {
        foe_wire_put_text(out, limit->name);
        foe_wire_put_number(out, (uint64_t)limit_in(&world->def, limit));
    }
    record_writer records = {out, {.allocator = out->allocator}, {.allocator = out->allocator}, 0};
    foe_records_put_shape(&records, &foe_hooks_shape);
    foe_records_put(&records, &world->hooks);
    foe_records_end_writing(&records);
}

void foe_saving_put_level(const foe_level* level, buffer* out, buffer* scratch)
{
    size_t size = level ? foe_level_save(level, NULL, 0) : 0;
    void* bytes = size > 0 ? foe_buffer_extend(scratch, size) : NULL;
    if (bytes) foe_level_save(level, bytes, size);
    foe_chunks_put(out, CHUNK_LEVEL, scratch);
}

void foe_saving_put_world(const foe_world* world, bool includes_level, buffer* out, buffer* scratch)
{
    foe_catalogue_embed(world->def.catalogue, scratch);
    foe_catalogue_embed_words(world->def.catalogue, scratch);
    foe_chunks_put(out, CHUNK_DEFINITIONS, scratch);
    if (includes_level) foe_saving_put_level(world->overlay.ground.level, out, scratch);
    put_setup(world, scratch);
    foe_chunks_put(out, CHUNK_SETUP, scratch);
    foe_state_save(world, scratch);
    foe_chunks_put(out, CHUNK_STATE, scratch);
}

foe_status foe_world_save(foe_world* world, const foe_save_def* def, foe_receiver* receive, void* context)
{
    foe_save_def ours = {0};
    foe_status status = def ? foe_read_def(world, &ours, sizeof ours, def, "foe_save_def") : FOE_OK;
    if (status != FOE_OK) return status;
    if (!world || !receive || (!ours.notes && ours.notes_size > 0))
        return foe_reject(world, "there is no function to receive the save, or its notes are null");
    if (world->is_busy) return foe_fail(&world->error, FOE_IN_CALLBACK, "a world cannot be saved inside its callback");
    if (world->mirror) return foe_fail(&world->error, FOE_REFUSED, "a mirror cannot be saved; save the authority");

    buffer out = {.allocator = world->def.allocator};
    buffer scratch = out;
    foe_chunks_put_header(&out, FILE_SAVE);
    if (ours.notes_size > 0) foe_buffer_append(&scratch, ours.notes, ours.notes_size);
    foe_chunks_put(&out, CHUNK_NOTES, &scratch);
    foe_saving_put_world(world, ours.includes_level, &out, &scratch);
    foe_chunks_put(&out, CHUNK_END, &scratch);

    status = out.failed ? foe_fail_memory(&world->error) : FOE_OK;
    if (status == FOE_OK) receive(context, out.bytes, out.size);
    foe_buffer_free(&out);
    foe_buffer_free(&scratch);
    return status;
}

static foe_status read_setup(wire_reader in, saved_world* saved, foe_error* error)
{
    saved->def.fallback_type = foe_wire_count(&in, UINT32_MAX);
    saved->ground_digest = foe_wire_number(&in);
    for (uint32_t count = foe_wire_count(&in, in.left); count > 0; count--) {
        wire_reader name = foe_wire_bytes(&in);
        int value = (int)foe_wire_count(&in, INT32_MAX);
        for (const world_limit* limit = foe_world_limits; limit < foe_world_limits + foe_world_limit_count; limit++) {
            if (foe_wire_spells(name, limit->name)) memcpy((char*)&saved->def + limit->offset, &value, sizeof value);
        }
    }
    buffer empty = {.allocator = saved->def.allocator};
    record_reader records = {&in, empty, empty, 0};
    foe_records_shape(&records, &foe_hooks_shape);
    foe_records_read(&records, &saved->hooks);
    if (!foe_records_end_reading(&records)) return foe_fail_memory(error);
    return in.has_failed ? foe_fail(error, FOE_BAD_DATA, "the file does not say how its world was made") : FOE_OK;
}

static foe_status find_parts(wire_reader* chunks, const foe_allocator* allocator, saved_world* saved, foe_error* error)
{
    *saved = (saved_world){0};
    foe_world_def_init(&saved->def, sizeof saved->def);
    saved->def.allocator = *allocator;
    wire_reader setup = {0};
    for (chunk_tag tag = CHUNK_NOTES; tag != CHUNK_STATE;) {
        wire_reader contents;
        tag = foe_chunks_next(chunks, &contents);
        if (tag == CHUNK_END)
            return foe_fail(error, FOE_BAD_DATA, "the file ends before the world that it should hold");
        if (tag == CHUNK_DEFINITIONS) saved->definitions = contents;
        if (tag == CHUNK_LEVEL) saved->level = contents;
        if (tag == CHUNK_SETUP) setup = contents;
        if (tag == CHUNK_STATE) saved->state = contents;
        saved->has_level |= tag == CHUNK_LEVEL;
    }
    return read_setup(setup, saved, error);
}

foe_status foe_saving_read_level(wire_reader contents, const foe_allocator* allocator, foe_level** level,
                                 foe_error* error)
{
    *level = NULL;
    foe_level_def def = {.size = sizeof def, .allocator = *allocator};
    return contents.left > 0 ? foe_level_load(&def, contents.next, contents.left, level, error) : FOE_OK;
}

/// A navigation provider may be asked for ground. Its callback sees a world that is busy, and the game's own floats.
static foe_status load_state(foe_world* world, const saved_world* saved, float_mode* mode, foe_error* error)
{
    bool is_same_level = foe_ground_digest(world->overlay.ground.level) == saved->ground_digest &&
                         world->hooks.navigates == saved->hooks.navigates;
    world->is_busy = true;
    world->caller_mode = *mode;
    foe_status status = foe_state_load(world, saved->state, is_same_level, error);
    *mode = world->caller_mode;
    world->is_busy = false;
    return status;
}

/// `def` says what the world is to be like. Where it has no catalogue, or the file has a level, those are the file's.
/// With no `navigation`, it is a replay.
static foe_status rebuild(const saved_world* saved, foe_world_def def, game_hooks hooks, foe_world** world,
                          foe_error* error)
{
    foe_catalogue* catalogue = NULL;
    foe_level* level = NULL;
    foe_status status =
        def.catalogue ? FOE_OK : foe_catalogue_extract(saved->definitions, &def.allocator, &catalogue, error);
    if (status == FOE_OK && saved->has_level)
        status = foe_saving_read_level(saved->level, &def.allocator, &level, error);
    if (catalogue) def.catalogue = catalogue;
    if (saved->has_level) def.level = level;
    def.fallback_type = saved->def.fallback_type;
    def.thread_count = 1;
    def.start_jobs = NULL;
    def.finish_jobs = NULL;

    foe_error cause;
    if (status == FOE_OK && foe_world_check_def(&def, &cause) != FOE_OK)
        status = foe_fail(error, FOE_BAD_DATA, "the saved world makes no sense: %s", cause.message);
    float_mode mode = foe_float_mode_enter();
    *world = status == FOE_OK ? foe_world_build(&def, hooks) : NULL;
    if (status == FOE_OK && !*world) status = foe_fail_memory(error);
    if (*world) {
        (*world)->journal.reading = !def.navigation;
        status = load_state(*world, saved, &mode, error);
    }
    foe_float_mode_restore(mode);

    foe_catalogue_release(catalogue);
    foe_level_release(level);
    if (status == FOE_OK) return FOE_OK;
    foe_world_destroy(*world);
    *world = NULL;
    return status;
}

foe_status foe_saving_revive(wire_reader* chunks, const foe_allocator* allocator, foe_world** world, foe_error* error)
{
    saved_world saved;
    foe_status status = find_parts(chunks, allocator, &saved, error);
    return status == FOE_OK ? rebuild(&saved, saved.def, saved.hooks, world, error) : status;
}

/// `*same` is null unless the world's own definitions are the saved ones, whatever words follow those.
/// False if memory ran out.
static bool compare_definitions(const foe_world* world, wire_reader saved, foe_catalogue** same)
{
    buffer own = {.allocator = world->def.allocator};
    foe_catalogue_embed(world->def.catalogue, &own);
    bool has_memory = !own.failed;
    bool is_same = has_memory && own.size <= saved.left && memcmp(own.bytes, saved.next, own.size) == 0;
    *same = is_same ? world->def.catalogue : NULL;
    foe_buffer_free(&own);
    return has_memory;
}

static foe_status explain_lack_of_room(foe_world* world, const foe_world_def* saved)
{
    for (const world_limit* limit = foe_world_limits; limit < foe_world_limits + foe_world_limit_count; limit++) {
        if (strncmp(limit->name, "max_", 4) != 0 || limit_in(saved, limit) <= limit_in(&world->def, limit)) continue;
        return foe_fail(&world->error, FOE_FULL, "the save does not fit this world; it was made with `%s` at %d",
                        limit->name, limit_in(saved, limit));
    }
    return FOE_FULL;
}

static foe_status load(foe_world* world, const saved_world* saved)
{
    foe_world_def def = world->def;
    if (!compare_definitions(world, saved->definitions, &def.catalogue)) return foe_fail_memory(&world->error);
    def.level = world->overlay.ground.level;
    def.navigation = &world->navigation;
    foe_world* loaded = NULL;
    foe_status status = rebuild(saved, def, world->hooks, &loaded, &world->error);
    if (status == FOE_FULL) return explain_lack_of_room(world, &saved->def);
    if (status != FOE_OK) return status;

    loaded->def.fallback_type = world->def.fallback_type;
    status = foe_world_reload(loaded, world->def.catalogue);
    if (status != FOE_OK) foe_fail(&world->error, status, "%s", loaded->error.message);
    float_mode mode = foe_float_mode_enter();
    if (status == FOE_OK && (loaded->actors.events.pending.failed || !foe_world_assign(world, loaded)))
        status = foe_fail_memory(&world->error);
    foe_float_mode_restore(mode);
    foe_world_destroy(loaded);
    return status;
}

foe_status foe_world_load(foe_world* world, const void* bytes, size_t size)
{
    foe_status status = foe_require_idle(world, "a save cannot be loaded");
    if (status != FOE_OK) return status;
    if (world->mirror) return foe_fail(&world->error, FOE_REFUSED, "a mirror cannot be overwritten");
    if (world->journal.writing || world->journal.reading)
        return foe_fail(&world->error, FOE_REFUSED, "a world that is being recorded or replayed cannot be overwritten");

    chunked_file file;
    saved_world saved;
    status = foe_chunks_open(bytes, size, FILE_SAVE, &file, &world->error);
    if (status == FOE_OK) status = find_parts(&file.chunks, &world->def.allocator, &saved, &world->error);
    world->is_busy = true;
    if (status == FOE_OK) status = load(world, &saved);
    world->is_busy = false;
    return status;
}

foe_status foe_save_notes(const void* bytes, size_t size, const void** notes, size_t* notes_size, foe_error* error)
{
    if (!notes || !notes_size) return foe_fail(error, FOE_INVALID_ARGUMENT, "there is nowhere to put the notes");
    chunked_file file;
    wire_reader contents = {0};
    foe_status status = foe_chunks_open(bytes, size, FILE_SAVE, &file, error);
    if (status != FOE_OK || foe_chunks_next(&file.chunks, &contents) != CHUNK_NOTES) contents = (wire_reader){0};
    *notes = contents.next;
    *notes_size = contents.left;
    return status;
}
