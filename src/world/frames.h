// What a recording shows of a step, which every later release can read.
//
//     frame    the time in microseconds; its notes; its events; then each pose that has changed, and 0
//     events   the records of the public API, whose layout never changes, as sparse words
//     pose     how far its slot is past the last; a mask of which of its numbers differ; the zigzagged differences
#pragma once

#include "base/wire.h"

#include <foeman/events.h>

enum { POSE_GENERATION, POSE_X, POSE_Y, POSE_Z, POSE_FACING_X, POSE_FACING_Z, POSE_FLAGS, POSE_NUMBERS };

/// In thousandths. It is zero for an empty slot.
typedef struct frame_pose {
    int32_t numbers[POSE_NUMBERS];
} frame_pose;

/// `poses` are those of the frame before, for each slot, and become this one's.
void foe_frames_put(const foe_world* world, const buffer* notes, const buffer* events, frame_pose* poses, buffer* out);

typedef struct frame_reader {
    int64_t time;
    buffer notes, events;
    buffer slots; ///< frame_pose
    buffer poses; ///< foe_pose
} frame_reader;

/// False if it is malformed, or one of the buffers has failed.
bool foe_frames_read(frame_reader* self, wire_reader in, uint32_t slot_capacity);
