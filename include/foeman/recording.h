// Recording a world in memory, and running it again without the game.
//
// A recording holds the world as it was at the start, every call that changed it, every answer that a callback gave,
// and a hash for each step.
#pragma once

#include <foeman/base.h>

typedef struct foe_recording foe_recording;

/// Starts at any point between steps. FOE_REFUSED if the world is already being recorded, or is a replay.
FOE_API foe_status foe_recording_start(foe_world* world);

/// Hands the recording over; it outlives the world. FOE_OUT_OF_MEMORY if some of it could not be kept.
FOE_API foe_status foe_recording_stop(foe_world* world, foe_recording** recording);

/// Null is ignored.
FOE_API void foe_recording_destroy(foe_recording* recording);

/// Makes a world as it was when the recording began. It can be read like any other, but only foe_replay_step changes
/// it. Destroy it with foe_world_destroy, before the recording.
FOE_API foe_status foe_replay_create(const foe_recording* recording, foe_world** world, foe_error* error);

/// Repeats the recorded calls up to and including the next step. FOE_FINISHED once none is left, by when the calls
/// after the last step have been repeated too. FOE_DIVERGED, from then on, if a hash differs from the recorded one.
FOE_API foe_status foe_replay_step(foe_world* world);
