// The text in which the simulator keeps its own state: a tree of named values, one on each line.
//
//     seed 7
//     actor{
//     name pack.0
//     }
//
// A reader asks for values by name. It passes over those that it does not know, and keeps its own for those that are
// missing, so fields can come and go between releases. Floats are in hexadecimal, which is exact.
#pragma once

#include "io/memory.h"

typedef enum archived_kind {
    ARCHIVED_BOOL,
    ARCHIVED_INT32,
    ARCHIVED_INT64,
    ARCHIVED_UINT32,
    ARCHIVED_UINT64,
    ARCHIVED_FLOAT,
    ARCHIVED_DOUBLE,
    ARCHIVED_VECTOR,
} archived_kind;

/// A table of these describes a struct, and ends with a row that has no name.
typedef struct archived_field {
    const char* name;
    archived_kind kind;
    size_t offset;
} archived_field;

// clang-format off
#define ARCHIVED_KIND(value)                                                                                           \
    _Generic((value), bool: ARCHIVED_BOOL, int32_t: ARCHIVED_INT32, int64_t: ARCHIVED_INT64,                           \
             uint32_t: ARCHIVED_UINT32, uint64_t: ARCHIVED_UINT64, float: ARCHIVED_FLOAT, double: ARCHIVED_DOUBLE,     \
             foe_vec3: ARCHIVED_VECTOR)

/// A row that is named after its member. If the member is renamed, write the row out with its old name.
#define ARCHIVED(type, member) {#member, ARCHIVED_KIND(((type*)NULL)->member), offsetof(type, member)}
// clang-format on

/// All zero is empty; free its `items`. It is not terminated.
typedef ARRAY(char) archive;

void archive_begin(archive* out, const char* name);
void archive_end(archive* out);

/// Null is left out.
void archive_put_text(archive* out, const char* name, const char* text);
void archive_put_id(archive* out, const char* name, uint64_t id);
void archive_put_fields(archive* out, const archived_field* fields, const void* record);

/// A group that holds only those fields.
void archive_put_record(archive* out, const char* name, const archived_field* fields, const void* record);

/// A value, or a group of them.
typedef struct archive_node {
    const char *name, *value;
    struct archive_node *parent, *first, *next;
} archive_node;

/// The group of all that is outermost, in one block for the caller to free. Null if the text is no archive.
archive_node* archive_parse(const char* text, size_t size);

// Each of these takes a null group, as an empty one.

/// The first in the group that has the name, and the next after it with the same; or null.
const archive_node* archive_find(const archive_node* group, const char* name);
const archive_node* archive_next(const archive_node* node);

/// Null, or zero, if it is missing.
const char* archive_text(const archive_node* group, const char* name);
uint64_t archive_id(const archive_node* group, const char* name);

/// Whether any value of that name is the id.
bool archive_lists(const archive_node* group, const char* name, uint64_t id);

uint64_t archive_value_as_id(const archive_node* node);
void archive_read_fields(const archive_node* group, const archived_field* fields, void* record);
