// Where each decoded value came from, and whether it is at fault, found by the value's address.
#pragma once

#include "schema/loader.h"

typedef struct origin {
    uintptr_t start;
    size_t size;
    foe_file_place place;
    struct origin* owner;  ///< The record, list or map that holds it.
    const foe_data* entry; ///< The nearest entry round it that can extend or be extended, if any.
    bool is_record;
    bool is_written;
    bool is_faulty;
} origin;

origin_table* foe_origins_create(arena* memory);

/// Adds a value, which takes its place and entry from `owner` until the caller sets them. A value must be added
/// before those inside it. Null if memory ran out.
origin* foe_origins_add(origin_table* table, arena* memory, origin* owner, const void* value, size_t size);

/// The innermost origin that covers the bytes, or null. A field that holds its default has none of its own, unless it
/// is a record or is at fault.
origin* foe_origins_find(const origin_table* table, const void* value, size_t size);

/// True if the origin is that of the value itself, and not of a record round it.
static inline bool origin_describes(const origin* self, size_t size)
{
    return self && (!self->is_record || self->size == size);
}

static inline void origin_mark_faulty(origin* self)
{
    for (; self; self = self->owner) self->is_faulty = true;
}

static inline bool origin_is_incomplete(const origin* self)
{
    return self && self->entry && self->entry->is_incomplete;
}
