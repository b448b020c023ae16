// Brains: compiled once from their definitions, then shared by every agent and never written to.
#pragma once

#include "brain/node_type.h"
#include "schema/loader.h"

#include <foeman/brain.h>

/// What the host offers to brains.
typedef struct brain_vocabulary {
    const node_type* const* types; ///< Besides the executor's own.
    int type_count;
    /// Each plain field of these two is a blackboard key that brains can read and not write.
    const foe_table* facts;
    const foe_table* settings;
    const name_table* names; ///< For matching hierarchical names. It outlasts the brains.
    /// Optional. Checks a `state:` that a brain names, and reports what is wrong with it.
    void (*check_state)(foe_checker* loader, const char* state, foe_file_place place);
    /// Optional: the foe_name of each brain that replaces a tagged node somewhere. Like a subtree, such a brain may
    /// count on its caller to abort it, so the design checks do not blame it for running for ever.
    foe_list replacing_brains;
} brain_vocabulary;

/// The definitions of all brains, which may use each other as subtrees: a map of `const foe_data*`.
typedef foe_map brain_library;

/// Compiles the library's brain at `index` into the loader's arena. Null, with errors reported, if it is wrong.
const brain* foe_brain_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const brain_library* library,
                               int index);

/// The same, with each node that has a `tag` among the keys of `replacements` replaced by the brain that is its value
/// (a foe_name). A key that no node has as its tag is an error at that entry.
const brain* foe_brain_compile_variant(foe_checker* loader, const brain_vocabulary* vocabulary,
                                       const brain_library* library, int index, const foe_map* replacements);

foe_name foe_brain_name(const brain* self);

/// What each agent needs for it: the executor's state, its tasks' state and its blackboard. A multiple of 8.
uint32_t foe_brain_memory_size(const brain* self);

/// Makes `memory` that of an agent that has never thought.
void foe_brain_reset(const brain* self, uint8_t* memory);

/// One think. A brain that has finished, or was interrupted, starts again from its root.
void foe_brain_think(brain_run* run);

/// Exits whatever is running, at once, as EXIT_INTERRUPTED. Cooldowns and the blackboard are kept.
void foe_brain_interrupt(brain_run* run);

/// Queues an event for the next think, or for this one if it is sent from inside a leaf. False if the brain does not
/// mention it. With the queue full, the oldest is dropped.
bool foe_brain_send(const brain* self, uint8_t* memory, const foe_brain_event* event);

/// The name of the event that the think is handling, or zero.
foe_name foe_brain_present_event(const brain_run* run);

/// Any key that the brain's root can see: its own, a fact or a setting. False if there is none such.
/// Called from inside a leaf, it looks first among the keys that the leaf sees.
bool foe_brain_get(const brain_run* run, foe_name key, foe_value* value);

/// One of its own keys. FOE_UNKNOWN_NAME, or FOE_INVALID_ARGUMENT if the kind does not fit or a number is not finite.
/// Called from inside a leaf, it sees the keys that the leaf's own subtree sees, and any that a FOE_FIELD_KEY names.
foe_status foe_brain_put(brain_run* run, foe_name key, const foe_value* value);

/// True if the two were compiled from the same definitions, wherever those were written, so that either can go on
/// from the other's memory.
bool foe_brain_is_same(const brain* self, const brain* other);

/// Resets `memory`, and then carries over the keys that have the same name and kind and no longer hold their initial
/// value. A subtree's private keys pass only between versions of one brain. Nothing is running in the old, and the two
/// memories do not overlap.
void foe_brain_inherit(const brain* self, uint8_t* memory, const brain* old, const uint8_t* old_memory);

/// A task, condition, service or scorer, as a design check sees it.
typedef struct leaf_use {
    const node_type* type;
    const void* settings; ///< With what is bound to the host's settings filled in.
    bool has_unknowns;    ///< Some setting is bound to a key whose value is known only while running.
    bool is_run_once;     ///< It lies in a state's `enter` or `exit`.
    foe_file_place place;
} leaf_use;

/// Visits every leaf, for an agent with these settings.
void foe_brain_each_leaf(const brain* self, const void* settings, void (*visit)(void* context, const leaf_use* use),
                         void* context);

/// A number that a built-in key is compared with, or else an event that is listened for.
typedef struct brain_mention {
    const foe_field* key;
    double number;
    foe_name event;
    foe_file_place place;
} brain_mention;

/// Of brain_mention.
foe_list foe_brain_mentions(const brain* self);
