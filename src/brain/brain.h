// Brains: compiled once from their definitions, then shared by every agent and never written to.
#pragma once

#include "brain/node_type.h"
#include "schema/loader.h"

/// What the host offers to brains.
typedef struct brain_vocabulary {
    const node_type* const* types; ///< Besides the executor's own.
    int type_count;
    /// Each plain field of these two is a blackboard key that brains can read and not write.
    const foe_table* facts;
    const foe_table* settings;
    const name_table* names; ///< For matching hierarchical names. It outlasts the brains.
    /// Optional. Checks a `state:` that a brain names, and reports what is wrong with it.
    void (*check_state)(foe_checker* loader, const char* state, foe_place place);
} brain_vocabulary;

/// The definitions of all brains, which may use each other as subtrees: a map of `const foe_data*`.
typedef foe_map brain_library;

/// Compiles the library's brain at `index` into the loader's arena. Null, with errors reported, if it is wrong.
const brain* foe_brain_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const brain_library* library,
                               int index);

foe_name foe_brain_name(const brain* self);

/// What each agent needs for it: the executor's state, its tasks' state and its blackboard. A multiple of 8.
uint32_t foe_brain_memory_size(const brain* self);

/// Makes `memory` that of an agent that has never thought.
void foe_brain_reset(const brain* self, uint8_t* memory);

/// One think. A brain that has finished, or was interrupted, starts again from its root.
void foe_brain_think(brain_run* run);

/// Exits whatever is running, at once, as EXIT_INTERRUPTED. Cooldowns and the blackboard are kept.
void foe_brain_interrupt(brain_run* run);
