#include "report/replay.h"

#include <stdlib.h>
#include <string.h>

static void replace(char** text, char* with)
{
    free(*text);
    *text = with;
}

static replay_name* entry_for(replay* self, uint64_t id)
{
    if (lookup_find(&self->indices, id) < 0) {
        lookup_add(&self->indices, id, self->names.count);
        APPEND(self->names, (replay_name){.id = id});
    }
    return &self->names.items[lookup_find(&self->indices, id)];
}

static void read_note(replay* self, const char* line)
{
    if (strncmp(line, "title ", 6) == 0) replace(&self->title, format_text("%s", line + 6));
    if (strncmp(line, "seed ", 5) == 0) replace(&self->seed, format_text("%s", line));
    if (strncmp(line, "name ", 5) != 0) return;
    char* rest = NULL;
    uint64_t id = strtoull(line + 5, &rest, 10);
    if (id && *rest == ' ') replace(&entry_for(self, id)->text, format_text("%s", rest + 1));
}

static void read_frame(replay* self, const foe_frame* frame, int* spawned)
{
    for (const foe_event* event = frame->events; event < frame->events + frame->event_count; event++) {
        if (event->kind != FOE_EVENT_SPAWN || !event->actor) continue;
        replay_name* entry = entry_for(self, event->actor);
        if (entry->is_actor) continue;
        const char* type = foe_catalogue_text(frame->catalogue, event->spawn.type);
        if (!entry->text) entry->text = format_text("%s.%d", type ? type : "actor", *spawned);
        entry->is_actor = true;
        ++*spawned;
    }
    for (const char* line = frame->notes; *line;) {
        size_t length = strcspn(line, "\n");
        char* note = format_text("%.*s", (int)length, line);
        read_note(self, note);
        free(note);
        line += length + (line[length] != '\0');
    }
    self->end = frame->time;
}

bool replay_open(replay* self, const char* path, diagnostics* log)
{
    *self = (replay){.recording = recording_open(path, log)};
    if (!self->recording) return false;
    foe_playback* playback = NULL;
    foe_error error;
    foe_status status = foe_playback_create(self->recording, &playback, &error);
    int spawned = 0;
    for (bool is_first = true; status == FOE_OK; is_first = false) {
        foe_frame frame;
        status = foe_playback_next(playback, &frame, sizeof(frame), &error);
        if (status == FOE_OK) read_frame(self, &frame, &spawned);
        if (is_first) self->start = self->end;
    }
    foe_playback_destroy(playback);
    if (status != FOE_FINISHED) REPORT_ERROR(log, path, "%s", error.message);
    return status == FOE_FINISHED;
}

void replay_close(replay* self)
{
    for (int i = 0; i < self->names.count; i++) free(self->names.items[i].text);
    free(self->names.items);
    free(self->indices.entries);
    free(self->title);
    free(self->seed);
    foe_recording_destroy(self->recording);
}

const char* replay_name_of(void* self, uint64_t id)
{
    const replay* film = self;
    int index = lookup_find(&film->indices, id);
    return index < 0 ? NULL : film->names.items[index].text;
}

foe_world* replay_world(const replay* self, foe_error* error)
{
    foe_world* world = NULL;
    if (foe_replay_create(self->recording, &world, error) != FOE_OK) return NULL;
    if (foe_world_set_inspection(world, true) != FOE_OK) out_of_memory();
    return world;
}

foe_status replay_step(foe_world* world)
{
    foe_status status = foe_replay_step(world);
    if (status == FOE_OUT_OF_MEMORY) out_of_memory();
    return status == FOE_FINISHED || status == FOE_DIVERGED ? status : FOE_OK;
}
