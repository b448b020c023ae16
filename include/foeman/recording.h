// Recording a world, and running or watching it again without the game.
//
// A recording holds the world as it was at the start, with its definitions and its level; every call that changed it;
// every answer that a callback gave; and for each step its events, its poses and a hash.
#pragma once

#include <foeman/events.h>

typedef struct foe_recording foe_recording;

// Each of these three starts at any point between steps. FOE_REFUSED if the world is being recorded, or is a replay.

/// Each step is handed to the system as it ends, so after a crash the file plays up to the last whole step.
/// FOE_CANNOT_WRITE if the file cannot be made, and then any old one is as it was.
FOE_API foe_status foe_world_record_to_file(foe_world* world, const char* path);

/// `write` gets the same bytes, in order, a step at a time. If it returns false it is not called again.
FOE_API foe_status foe_world_record_to(foe_world* world, bool (*write)(void* context, const void* bytes, size_t size),
                                       void* context);

/// In memory.
FOE_API foe_status foe_world_record_to_memory(foe_world* world);

/// Adds a line of the game's own to the next frame. Does nothing if the world is not being recorded.
FOE_API foe_status foe_world_record_note(foe_world* world, const char* text);

/// Destroying the world does this too. One that was made in memory is handed over, and outlives the world; otherwise
/// `recording` may be null. FOE_OUT_OF_MEMORY or FOE_CANNOT_WRITE if it ends early: such a failure never fails a step.
FOE_API foe_status foe_world_stop_recording(foe_world* world, foe_recording** recording);

/// The bytes are copied. `allocator` may be null. FOE_BAD_DATA if they are damaged, foreign or from a later release;
/// if they only stop early, the recording does too.
FOE_API foe_status foe_recording_load(const void* bytes, size_t size, const foe_allocator* allocator,
                                      foe_recording** recording, foe_error* error);

/// Null is ignored.
FOE_API void foe_recording_destroy(foe_recording* recording);

typedef struct foe_recording_info {
    const void* bytes; ///< Its file. They last as long as it does.
    size_t size;
    int steps;
    int simulation_version; ///< It can be replayed only if this is foe_simulation_version, but always watched.
    bool is_cut_short;
} foe_recording_info;

FOE_API foe_status foe_recording_read(const foe_recording* recording, foe_recording_info* info, size_t size);

/// Makes a world as it was when the recording began. It can be read like any other, but only foe_replay_step changes
/// it; to play on from it, save it and load that into another. Destroy it with foe_world_destroy, before the recording.
/// FOE_UNSUPPORTED if the recording is of another simulation version.
FOE_API foe_status foe_replay_create(const foe_recording* recording, foe_world** world, foe_error* error);

/// Repeats the recorded calls up to and including the next step. FOE_FINISHED once none is left, by when the calls
/// after the last step have been repeated too. FOE_DIVERGED, from then on, if a hash differs from the recorded one:
/// foe_world_error then names the step and the systems.
FOE_API foe_status foe_replay_step(foe_world* world);

/// What a recording shows of one step. It all lasts until the next is read.
typedef struct foe_frame {
    double time;
    const foe_catalogue* catalogue;
    const foe_level* level; ///< May be null.
    const foe_event* events;
    const foe_pose* poses; ///< Of every actor, to the millimetre, and without velocities.
    int event_count, pose_count;
    const char* notes; ///< Each ends with a line feed.
} foe_frame;

/// Reads a recording's frames, and simulates nothing.
typedef struct foe_playback foe_playback;

/// Destroy it before the recording.
FOE_API foe_status foe_playback_create(const foe_recording* recording, foe_playback** playback, foe_error* error);
FOE_API void foe_playback_destroy(foe_playback* playback);

/// The first frame is the start, with a spawn and a state event for each actor that was there already. Then there is
/// one for each step, and then FOE_FINISHED.
FOE_API foe_status foe_playback_next(foe_playback* playback, foe_frame* frame, size_t size, foe_error* error);
