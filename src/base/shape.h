// The named fields of a struct that is state, so that a save holds values by name and never the struct's bytes.
//
// A field that a save lacks keeps the value that it has in a new world, which is nearly always zero; one that the
// struct lacks is skipped. So fields can be added, dropped, moved and widened. The names are part of the format: to
// rename a member, keep its old name with SAVED_AS.
#pragma once

#include <foeman/fields.h>

/// Saves hold these numbers.
typedef enum scalar_kind {
    SCALAR_BOOL,
    SCALAR_U8,
    SCALAR_U16,
    SCALAR_U32,
    SCALAR_U64,
    SCALAR_I8,
    SCALAR_I16,
    SCALAR_I32,
    SCALAR_I64,
    SCALAR_F32,
    SCALAR_F64,
    SCALAR_KINDS,
} scalar_kind;

typedef struct shape_field {
    const char* name; ///< Null for padding.
    uint32_t offset, size;
    scalar_kind kind; ///< It is one or more of these, or else of `inner`.
    const struct state_shape* inner;
} shape_field;

typedef struct state_shape {
    uint32_t size, field_count;
    const shape_field* fields;
} state_shape;

// clang-format off
#define SCALAR_OF(value) _Generic((value),                                                 \
    bool: SCALAR_BOOL, bool*: SCALAR_BOOL, uint8_t: SCALAR_U8, uint8_t*: SCALAR_U8,        \
    uint16_t: SCALAR_U16, uint16_t*: SCALAR_U16, uint32_t: SCALAR_U32, uint32_t*: SCALAR_U32, \
    uint64_t: SCALAR_U64, uint64_t*: SCALAR_U64, int8_t: SCALAR_I8, int16_t: SCALAR_I16,   \
    int32_t: SCALAR_I32,                                                                   \
    int64_t: SCALAR_I64, int64_t*: SCALAR_I64, float: SCALAR_F32, float*: SCALAR_F32,      \
    double: SCALAR_F64, foe_vec3: SCALAR_F32, foe_vec3*: SCALAR_F32, foe_range: SCALAR_F32, foe_tag: SCALAR_U32)
// clang-format on

#define SPAN_OF(type, member) offsetof(type, member), sizeof(((type*)0)->member)

#define SAVED_AS(type, member, name)                                                                                   \
    {                                                                                                                  \
        name, SPAN_OF(type, member), SCALAR_OF(((type*)0)->member), NULL                                               \
    }
#define SAVED(type, member) SAVED_AS(type, member, #member)
#define SAVED_RECORD(type, member, shape)                                                                              \
    {                                                                                                                  \
#member, SPAN_OF(type, member), SCALAR_KINDS, &(shape)                                                         \
    }
#define UNSAVED(type, member)                                                                                          \
    {                                                                                                                  \
        NULL, SPAN_OF(type, member), SCALAR_U8, NULL                                                                   \
    }

/// `static const state_shape door_shape = SHAPE(door, SAVED(door, width), UNSAVED(door, unused));`
#define SHAPE(type, ...)                                                                                               \
    {                                                                                                                  \
        sizeof(type), sizeof((const shape_field[]){__VA_ARGS__}) / sizeof(shape_field), (const shape_field[])          \
        {                                                                                                              \
            __VA_ARGS__                                                                                                \
        }                                                                                                              \
    }

/// Each of one value, in the order of the kinds.
extern const state_shape foe_scalar_shapes[SCALAR_KINDS];

/// Times are within this of zero, unless they are NEVER; it is over 4,000 years.
#define LATEST_SAVED (INT64_C(1) << 57)
/// Bodies can leave the 1,000 km that calls are held to, on open ground. Here a float no longer lets them walk.
#define FARTHEST_SAVED 67108864.0F

/// Whether every I64, which is a time, and every vector in the record is within those bounds.
bool foe_shape_is_moderate(const state_shape* self, const void* record);

/// Of the names, kinds and places of its fields.
uint64_t foe_shape_digest(const state_shape* self);
