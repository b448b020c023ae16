// Watching a recording, from its frames alone.
#include "base/clock.h"
#include "base/errors.h"
#include "base/sized.h"
#include "base/slots.h"
#include "defs/embedding.h"
#include "world/frames.h"
#include "world/recording.h"
#include "world/saving.h"

struct foe_playback {
    foe_allocator allocator;
    wire_reader chunks;
    foe_catalogue* catalogue;
    foe_level* level;
    frame_reader frame;
};

foe_status foe_playback_create(const foe_recording* recording, foe_playback** playback, foe_error* error)
{
    if (playback) *playback = NULL;
    if (!recording || !playback)
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the recording or the place for the playback is null");
    buffer empty = {.allocator = recording->bytes.allocator};
    *playback = foe_allocate(&empty.allocator, 1, sizeof **playback);
    if (!*playback) return foe_fail_memory(error);
    **playback = (foe_playback){empty.allocator, recording->file.chunks, .frame = {0, empty, empty, empty, empty}};
    return FOE_OK;
}

void foe_playback_destroy(foe_playback* playback)
{
    if (!playback) return;
    foe_catalogue_release(playback->catalogue);
    foe_level_release(playback->level);
    foe_buffer_free(&playback->frame.notes);
    foe_buffer_free(&playback->frame.events);
    foe_buffer_free(&playback->frame.slots);
    foe_buffer_free(&playback->frame.poses);
    foe_allocator allocator = playback->allocator;
    foe_release(&allocator, playback);
}

// The old one is given up only once the new is made, so that the two never have one address.
static foe_status read_swap(foe_playback* self, chunk_tag tag, wire_reader contents, foe_error* error)
{
    foe_playback old = *self;
    foe_status status = FOE_OK;
    if (tag == CHUNK_DEFINITIONS) {
        status = foe_catalogue_extract(contents, &self->allocator, &self->catalogue, error);
        foe_catalogue_release(old.catalogue);
    } else if (tag == CHUNK_LEVEL) {
        status = foe_saving_read_level(contents, &self->allocator, &self->level, error);
        foe_level_release(old.level);
    }
    return status;
}

static foe_status read_frame(foe_playback* self, foe_error* error)
{
    wire_reader contents;
    for (chunk_tag tag = CHUNK_NOTES; tag != CHUNK_FRAME;) {
        tag = foe_chunks_next(&self->chunks, &contents);
        foe_status status = tag == CHUNK_END ? FOE_FINISHED : read_swap(self, tag, contents, error);
        if (status != FOE_OK) return status;
    }
    const frame_reader* frame = &self->frame;
    if (self->catalogue && foe_frames_read(&self->frame, contents, MOST_SLOTS / 4)) return FOE_OK;
    if (frame->notes.failed || frame->events.failed || frame->slots.failed || frame->poses.failed)
        return foe_fail_memory(error);
    return foe_fail(error, FOE_BAD_DATA, "a frame of the recording makes no sense");
}

foe_status foe_playback_next(foe_playback* playback, foe_frame* frame, size_t size, foe_error* error)
{
    if (!playback || !frame) return foe_fail(error, FOE_INVALID_ARGUMENT, "the playback or the frame is null");
    foe_status status = read_frame(playback, error);
    if (status != FOE_OK) {
        wire_fail(&playback->chunks);
        return status;
    }
    const frame_reader* read = &playback->frame;
    foe_frame ours = {
        .time = (double)read->time / SECOND,
        .catalogue = playback->catalogue,
        .level = playback->level,
        .events = (const void*)read->events.bytes,
        .poses = (const void*)read->poses.bytes,
        .event_count = (int)(read->events.size / sizeof(foe_event)),
        .pose_count = (int)(read->poses.size / sizeof(foe_pose)),
        .notes = (const char*)read->notes.bytes,
    };
    foe_sized_write(frame, size, &ours, sizeof ours);
    return FOE_OK;
}
