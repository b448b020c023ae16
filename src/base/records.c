#include "base/records.h"

#include "base/clock.h"
#include "base/hash.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NAME = 256, MOST_VALUES = 4096 };

#define NOWHERE UINT32_MAX

#define LONE(kind, bytes) [kind] = {bytes, 1, (const shape_field[]){{"value", 0, bytes, kind, NULL}}}

const state_shape foe_scalar_shapes[SCALAR_KINDS] = {
    LONE(SCALAR_BOOL, 1), LONE(SCALAR_U8, 1),  LONE(SCALAR_U16, 2), LONE(SCALAR_U32, 4),
    LONE(SCALAR_U64, 8),  LONE(SCALAR_I8, 1),  LONE(SCALAR_I16, 2), LONE(SCALAR_I32, 4),
    LONE(SCALAR_I64, 8),  LONE(SCALAR_F32, 4), LONE(SCALAR_F64, 8),
};

typedef struct value_place {
    uint32_t offset; ///< In our struct, or NOWHERE.
    uint8_t kind, saved_kind;
} value_place;

typedef struct known_shape {
    const state_shape* shape;
    uint32_t first, count; ///< Of its values.
    wire_reader fields;    ///< As the file describes them.
} known_shape;

/// A field that has no fields of its own.
typedef struct leaf {
    char name[LONGEST_NAME];
    uint32_t offset, count;
    scalar_kind kind;
} leaf;

typedef void leaf_visitor(void* context, const leaf* found);

static uint32_t size_of(unsigned kind)
{
    return foe_scalar_shapes[kind].size;
}

static bool is_float(unsigned kind)
{
    return kind >= SCALAR_F32;
}

static bool is_signed(unsigned kind)
{
    return kind >= SCALAR_I8 && !is_float(kind);
}

static void extend_name(leaf* self, const char* part)
{
    size_t length = strlen(self->name);
    if (length > 0 && length + 1 < LONGEST_NAME) self->name[length++] = '.';
    while (*part && length + 1 < LONGEST_NAME) self->name[length++] = *part++;
    self->name[length] = '\0';
}

/// The second of an array of records is `name.1`, and so on. No such array has more than 100.
static void visit_leaves(const state_shape* shape, const leaf* outer, leaf_visitor* visit, void* context)
{
    for (uint32_t row = 0; row < shape->field_count; row++) {
        const shape_field* field = &shape->fields[row];
        uint32_t count = field->size / (field->inner ? field->inner->size : size_of(field->kind));
        for (uint32_t i = 0; field->name && i < (field->inner ? count : 1); i++) {
            leaf found = *outer;
            extend_name(&found, field->name);
            char digits[] = {(char)('0' + i / 10), (char)('0' + i % 10), '\0'};
            if (i > 0) extend_name(&found, digits + (i < 10));
            found.offset += field->offset + (field->inner ? i * field->inner->size : 0);
            found.count = count;
            found.kind = field->kind;
            if (field->inner) {
                visit_leaves(field->inner, &found, visit, context);
            } else {
                visit(context, &found);
            }
        }
    }
}

static void each_leaf(const state_shape* shape, leaf_visitor* visit, void* context)
{
    visit_leaves(shape, &(leaf){.offset = 0}, visit, context);
}

static void digest_leaf(void* context, const leaf* found)
{
    uint64_t* digest = context;
    *digest = foe_hash_bytes(*digest, found->name, strlen(found->name));
    *digest = hash_pair(hash_pair(*digest, found->kind), (uint64_t)found->offset << 32 | found->count);
}

uint64_t foe_shape_digest(const state_shape* self)
{
    uint64_t digest = 0;
    if (self) each_leaf(self, digest_leaf, &digest);
    return digest;
}

static bool is_moderate(const shape_field* field, const char* value)
{
    if (field->inner) return foe_shape_is_moderate(field->inner, value);
    if (field->kind == SCALAR_F32) return fabsf(*(const float*)(const void*)value) <= FARTHEST_SAVED;
    micros time = *(const micros*)(const void*)value;
    return (time >= -LATEST_SAVED && time <= LATEST_SAVED) || time == NEVER || time == -NEVER;
}

bool foe_shape_is_moderate(const state_shape* self, const void* record)
{
    for (const shape_field* field = self->fields; field < self->fields + self->field_count; field++) {
        bool is_vector = field->kind == SCALAR_F32 && field->size % sizeof(foe_vec3) == 0;
        if (!field->inner && !is_vector && field->kind != SCALAR_I64) continue;
        uint32_t size = field->inner ? field->inner->size : size_of(field->kind);
        for (uint32_t at = field->offset; at < field->offset + field->size; at += size) {
            if (!is_moderate(field, (const char*)record + at)) return false;
        }
    }
    return true;
}

static known_shape* shapes_in(const buffer* shapes, uint32_t* count)
{
    *count = (uint32_t)(shapes->size / sizeof(known_shape));
    return (known_shape*)(void*)shapes->bytes;
}

static uint32_t value_count(const buffer* values)
{
    return (uint32_t)(values->size / sizeof(value_place));
}

static value_place* values_of(const buffer* shapes, const buffer* values, uint32_t number, uint32_t* count)
{
    const known_shape* known = &shapes_in(shapes, count)[number - 1];
    *count = known->count;
    return *count > 0 ? (value_place*)(void*)values->bytes + known->first : NULL;
}

static void count_leaf(void* context, const leaf* found)
{
    (void)found;
    ++*(uint32_t*)context;
}

static void describe_leaf(void* context, const leaf* found)
{
    record_writer* self = context;
    foe_wire_put_text(self->out, found->name);
    foe_wire_put_number(self->out, found->kind);
    foe_wire_put_number(self->out, found->count);
    for (uint32_t i = 0; i < found->count; i++) {
        value_place place = {found->offset + i * size_of(found->kind), (uint8_t)found->kind, (uint8_t)found->kind};
        foe_buffer_append(&self->values, &place, sizeof place);
    }
}

void foe_records_put_shape(record_writer* self, const state_shape* shape)
{
    uint32_t count = 0;
    const known_shape* known = shapes_in(&self->shapes, &count);
    uint32_t index = 0;
    while (index < count && known[index].shape != shape) index++;
    self->present = shape ? index + 1 : 0;
    foe_wire_put_number(self->out, self->present);
    if (!shape || index < count) return;

    uint32_t leaves = 0;
    each_leaf(shape, count_leaf, &leaves);
    foe_wire_put_number(self->out, leaves);
    known_shape added = {shape, .first = value_count(&self->values)};
    each_leaf(shape, describe_leaf, self);
    added.count = value_count(&self->values) - added.first;
    foe_buffer_append(&self->shapes, &added, sizeof added);
    self->out->failed |= self->shapes.failed || self->values.failed;
}

void foe_records_put(record_writer* self, const void* record)
{
    if (self->out->failed) return;
    uint32_t count = 0;
    const value_place* places = values_of(&self->shapes, &self->values, self->present, &count);
    for (uint32_t i = 0, last = 0; i < count; i++) {
        uint64_t bits = 0;
        uint32_t size = size_of(places[i].kind);
        memcpy(&bits, (const char*)record + places[i].offset, size);
        if (bits == 0) continue;
        foe_wire_put_number(self->out, i + 1 - last);
        last = i + 1;
        if (is_float(places[i].kind)) {
            foe_wire_put_fixed(self->out, bits, size);
        } else {
            uint64_t sign = UINT64_C(1) << (8 * size - 1);
            foe_wire_put_number(self->out, is_signed(places[i].kind) ? zigzag((int64_t)((bits ^ sign) - sign)) : bits);
        }
    }
    foe_wire_put_number(self->out, 0);
}

void foe_records_end_writing(record_writer* self)
{
    foe_buffer_free(&self->shapes);
    foe_buffer_free(&self->values);
}

static void read_description(record_reader* self)
{
    known_shape added = {.first = value_count(&self->values), .fields = *self->in};
    for (uint32_t fields = foe_wire_count(self->in, MOST_VALUES); fields > 0 && !self->in->has_failed; fields--) {
        foe_wire_bytes(self->in);
        value_place place = {NOWHERE, 0, (uint8_t)foe_wire_count(self->in, SCALAR_KINDS - 1)};
        for (uint32_t i = foe_wire_count(self->in, MOST_VALUES - added.count); i > 0; i--, added.count++)
            foe_buffer_append(&self->values, &place, sizeof place);
    }
    foe_buffer_append(&self->shapes, &added, sizeof added);
    if (self->shapes.failed || self->values.failed) wire_fail(self->in);
}

typedef struct matching {
    wire_reader fields;
    value_place* places;
} matching;

static void match_leaf(void* context, const leaf* ours)
{
    const matching* self = context;
    wire_reader in = self->fields;
    for (uint64_t fields = foe_wire_number(&in), first = 0; fields > 0; fields--) {
        bool is_named = foe_wire_spells(foe_wire_bytes(&in), ours->name);
        unsigned kind = (unsigned)foe_wire_number(&in);
        uint64_t count = foe_wire_number(&in);
        bool converts = kind == ours->kind || (!is_float(kind) && !is_float(ours->kind));
        for (uint32_t i = 0; is_named && converts && i < count && i < ours->count; i++) {
            self->places[first + i].offset = ours->offset + i * size_of(ours->kind);
            self->places[first + i].kind = (uint8_t)ours->kind;
        }
        first += count;
    }
}

bool foe_records_shape(record_reader* self, const state_shape* shape)
{
    uint32_t count = 0;
    shapes_in(&self->shapes, &count);
    self->present = foe_wire_count(self->in, count < MOST_VALUES ? count + 1 : count);
    if (self->present > count) read_description(self);
    if (self->present == 0 || self->in->has_failed) return false;

    known_shape* known = &shapes_in(&self->shapes, &count)[self->present - 1];
    if (known->shape == shape) return true;
    known->shape = shape;
    value_place* places = values_of(&self->shapes, &self->values, self->present, &count);
    for (uint32_t i = 0; i < count; i++) places[i].offset = NOWHERE;
    if (shape && places) each_leaf(shape, match_leaf, &(matching){known->fields, places});
    return true;
}

static bool is_a_number(uint64_t bits, unsigned kind)
{
    return kind == SCALAR_F32 ? (bits & INT32_MAX) <= 0x7f800000 : (bits & INT64_MAX) <= 0x7ff0000000000000;
}

static bool fits(uint64_t bits, bool is_negative, unsigned kind)
{
    unsigned width = kind == SCALAR_BOOL ? 1 : 8 * size_of(kind) - is_signed(kind);
    return (is_signed(kind) || !is_negative) && (width == 64 || (is_negative ? ~bits : bits) >> width == 0);
}

static void read_value(wire_reader* in, value_place place, char* record)
{
    uint64_t bits = is_float(place.saved_kind) ? foe_wire_fixed(in, size_of(place.saved_kind)) : foe_wire_number(in);
    if (place.offset == NOWHERE) return;
    bool is_negative = is_signed(place.saved_kind) && unzigzag(bits) < 0;
    if (is_signed(place.saved_kind)) bits = (uint64_t)unzigzag(bits);
    if (is_float(place.kind) ? is_a_number(bits, place.kind) : fits(bits, is_negative, place.kind)) {
        memcpy(record + place.offset, &bits, size_of(place.kind));
    } else {
        wire_fail(in);
    }
}

void foe_records_read(record_reader* self, void* record)
{
    if (self->present == 0) wire_fail(self->in);
    if (self->in->has_failed) return;
    uint32_t count = 0;
    const value_place* places = values_of(&self->shapes, &self->values, self->present, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (places[i].offset != NOWHERE) memset((char*)record + places[i].offset, 0, size_of(places[i].kind));
    }
    for (uint32_t number = 0, gap = 0; (gap = foe_wire_count(self->in, count - number)) > 0;) {
        number += gap;
        read_value(self->in, places[number - 1], record);
    }
}

bool foe_records_end_reading(record_reader* self)
{
    bool has_memory = !self->shapes.failed && !self->values.failed;
    foe_buffer_free(&self->shapes);
    foe_buffer_free(&self->values);
    return has_memory;
}
