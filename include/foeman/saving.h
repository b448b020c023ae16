// Saving a world, whole, at any step.
//
// A save is the same on every platform, and opens in every later release. For rewinding within one run of a game,
// foe_world_copy is far quicker.
#pragma once

#include <foeman/base.h>

typedef struct foe_save_def {
    uint32_t size;
    bool includes_level; ///< Otherwise the game gives the world its level before it loads the save.
    const void* notes;   ///< Optional: anything of the game's own, to be kept in the same file.
    size_t notes_size;
} foe_save_def;

FOE_API void foe_save_def_init(foe_save_def* def, size_t size);

/// `def` may be null. To replace a file safely, write a new one and rename it over the old.
FOE_API foe_status foe_world_save(foe_world* world, const foe_save_def* def, foe_receiver* receive, void* context);

/// Makes the world what the saved one was, ids included, so that it goes on bit for bit. It keeps its own callbacks,
/// threads and capacities, and its catalogue: if that differs from the saved one, it is as if foe_world_reload had
/// followed, except that no node of the game's is called. Likewise a different level is as foe_world_set_level.
///
/// On failure nothing changes. FOE_BAD_DATA: the file is damaged, foreign or from a later release. FOE_FULL: a capacity
/// is too small. FOE_UNKNOWN_NAME: a type or a faction that is in use is gone. FOE_REFUSED: the world is being
/// recorded.
FOE_API foe_status foe_world_load(foe_world* world, const void* bytes, size_t size);

/// Checks the file, and finds its notes within it.
FOE_API foe_status foe_save_notes(const void* bytes, size_t size, const void** notes, size_t* notes_size,
                                  foe_error* error);
