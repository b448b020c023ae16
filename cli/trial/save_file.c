#include "trial/save_file.h"

#include "simulation/saved_run.h"

#include <stdlib.h>
#include <string.h>

/// Raise it only for a change that an earlier release would misread. A new field needs none.
enum { NOTES_VERSION = 1 };

static const char version_key[] = "foeman_run";

bool save_file_write(const trial* self, output* file)
{
    archive notes = {0};
    archive_put_id(&notes, version_key, NOTES_VERSION);
    trial_save(self, &notes);

    foe_save_def def;
    foe_save_def_init(&def, sizeof(def));
    def.notes = notes.items;
    def.notes_size = (size_t)notes.count;
    bool is_saved = foe_world_save(self->run->world, &def, output_receive, file) == FOE_OK;
    free(notes.items);
    if (!is_saved) REPORT_ERROR(self->run->log, file->path, "%s", foe_world_error(self->run->world));
    return is_saved && output_commit(file, self->run->log);
}

/// For the caller to free. Null, with a report, if they are not this command's.
static archive_node* read_notes(const file_contents* file, const char* path, diagnostics* log)
{
    const void* text = NULL;
    size_t size = 0;
    foe_error error;
    if (foe_save_notes(file->bytes, file->size, &text, &size, &error) != FOE_OK) {
        REPORT_ERROR(log, path, "%s", error.message);
        return NULL;
    }
    archive_node* notes = archive_parse(text, size);
    uint64_t version = archive_id(notes, version_key);
    if (version == NOTES_VERSION) return notes;
    if (version == 0) {
        REPORT_ERROR(log, path, "this save was not made by `foeman run --save`, so it does not say who is who");
    } else {
        REPORT_ERROR(log, path, "the save's notes have version %s, and this release reads up to %d; use a later one",
                     archive_text(notes, version_key), NOTES_VERSION);
    }
    free(notes);
    return NULL;
}

static bool load_world(const simulation* run, const file_contents* file, const char* path)
{
    if (foe_world_load(run->world, file->bytes, file->size) == FOE_OK) return true;
    REPORT_ERROR(run->log, path, "cannot resume from this: %s", foe_world_error(run->world));
    return false;
}

bool save_file_resume(trial* self, const char* path, const scenario* scene, int thread_count, diagnostics* log)
{
    *self = (trial){0};
    file_contents file;
    int failure = read_file(path, &file);
    if (failure) {
        REPORT_ERROR(log, path, "cannot read this file: %s", strerror(failure));
        return false;
    }
    archive_node* notes = read_notes(&file, path, log);
    bool is_resumed = notes && trial_begin(self, scene, saved_seed(notes), thread_count, log) &&
                      simulation_prepare(self->run, notes, path) && load_world(self->run, &file, path) &&
                      trial_restore(self, notes);
    free(notes);
    free(file.bytes);
    return is_resumed;
}
