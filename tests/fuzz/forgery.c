#include "forgery.h"

#include "base/shape.h"

#include <string.h>

enum { MOST_SHAPES = 256, MOST_VALUES = 512 };

typedef struct forging {
    wire_reader in;
    buffer* out;
    forger* change;
    void* context;
    forged_value value;
    wire_reader shapes[MOST_SHAPES]; ///< The description of each.
    uint32_t shape_count, shape;
    uint32_t actors;
} forging;

static uint64_t copy_number(forging* self)
{
    uint64_t number = foe_wire_number(&self->in);
    foe_wire_put_number(self->out, number);
    return number;
}

static wire_reader copy_text(forging* self)
{
    wire_reader text = foe_wire_bytes(&self->in);
    foe_wire_put_bytes(self->out, text.next, text.left);
    return text;
}

/// False at the end of a list.
static bool copy_shape(forging* self)
{
    uint64_t number = copy_number(self);
    if (number > self->shape_count + 1 || number >= MOST_SHAPES) wire_fail(&self->in);
    if (number == 0 || self->in.has_failed) return false;
    self->shape = (uint32_t)number - 1;
    if (number <= self->shape_count) return true;
    self->shapes[self->shape_count++] = self->in;
    uint64_t total = 0;
    for (uint64_t fields = copy_number(self); fields > 0 && !self->in.has_failed; fields--) {
        copy_text(self);
        uint64_t kind = copy_number(self);
        uint64_t count = copy_number(self);
        total += count;
        if (kind >= SCALAR_KINDS || count > MOST_VALUES || total > MOST_VALUES) wire_fail(&self->in);
    }
    return !self->in.has_failed;
}

static bool is_signed(unsigned kind)
{
    return kind >= SCALAR_I8 && kind < SCALAR_F32;
}

static uint64_t read_bits(wire_reader* in, unsigned kind)
{
    if (kind >= SCALAR_F32) return foe_wire_fixed(in, foe_scalar_shapes[kind].size);
    return is_signed(kind) ? (uint64_t)unzigzag(foe_wire_number(in)) : foe_wire_number(in);
}

static void put_bits(buffer* out, unsigned kind, uint64_t bits)
{
    if (kind >= SCALAR_F32) {
        foe_wire_put_fixed(out, bits, foe_scalar_shapes[kind].size);
    } else {
        foe_wire_put_number(out, is_signed(kind) ? zigzag((int64_t)bits) : bits);
    }
}

static void copy_record(forging* self)
{
    if (self->shape_count == 0) wire_fail(&self->in);
    if (self->in.has_failed) return;
    forged_value* value = &self->value;
    wire_reader fields = self->shapes[self->shape];
    uint64_t gap = foe_wire_number(&self->in);
    uint32_t number = 0;
    uint32_t written = 0;
    for (uint64_t left = foe_wire_number(&fields); left > 0; left--) {
        value->field = foe_wire_bytes(&fields);
        value->kind = (uint8_t)foe_wire_number(&fields);
        for (uint64_t count = foe_wire_number(&fields); count > 0; count--) {
            bool is_present = gap > 0 && --gap == 0;
            value->bits = is_present ? read_bits(&self->in, value->kind) : 0;
            if (is_present) gap = foe_wire_number(&self->in);
            value->column = self->shape * MOST_VALUES + number++;
            self->change(self->context, value);
            if (value->bits == 0) continue;
            foe_wire_put_number(self->out, number - written);
            put_bits(self->out, value->kind, value->bits);
            written = number;
        }
    }
    foe_wire_put_number(self->out, 0);
}

static void copy_array(forging* self)
{
    forged_value* value = &self->value;
    value->array = copy_text(self);
    value->part = copy_text(self);
    uint64_t count = copy_number(self);
    count *= copy_number(self);
    copy_shape(self);
    bool are_actors = foe_wire_spells(value->array, "actor.slots");
    if (are_actors && foe_wire_spells(value->part, "generations")) self->actors += (uint32_t)count;
    if (are_actors && foe_wire_spells(value->part, "free")) self->actors -= (uint32_t)count;
    for (value->record = 0; value->record < count && !self->in.has_failed; value->record++) copy_record(self);
}

static void copy_memory(forging* self)
{
    if (copy_number(self) == 0) return;
    for (uint64_t keys = copy_number(self); keys > 0 && !self->in.has_failed; keys--) {
        copy_number(self);
        copy_shape(self);
        copy_record(self);
    }
    while (copy_shape(self)) copy_record(self);
}

bool forge(wire_reader chunk, forger* change, void* context, buffer* out)
{
    forging self = {chunk, out, change, .context = context};
    for (uint64_t arrays = copy_number(&self); arrays > 0 && !self.in.has_failed; arrays--) copy_array(&self);
    self.value = (forged_value){.record = 0};
    for (; self.value.record < 2 * self.actors && !self.in.has_failed; self.value.record++) copy_memory(&self);
    uint64_t events = copy_number(&self);
    copy_shape(&self);
    for (; events > 0 && !self.in.has_failed; events--) copy_record(&self);
    return !self.in.has_failed;
}

/// A column is drawn first, and then one of its values, or else the long arrays would take most of the draws.
typedef struct lottery {
    uint64_t* dice;
    uint16_t* counts; ///< Of the values in each column.
    uint32_t columns, column;
    uint32_t place, donor; ///< Among the values of that column.
    uint32_t seen;
    uint64_t donation;
} lottery;

static void draw_column(void* context, forged_value* value)
{
    lottery* self = context;
    if (self->counts[value->column]++ == 0 && roll(self->dice, ++self->columns) == 0) self->column = value->column;
}

static uint64_t wild_bits(uint64_t* dice, const forged_value* value)
{
    float single = wild_float(dice);
    double whole = (double)single;
    uint64_t bits = wild_integer(dice, value->bits);
    switch (value->kind) {
    case SCALAR_F32: return memcpy(&bits, &single, sizeof single), (uint32_t)bits;
    case SCALAR_F64: return memcpy(&bits, &whole, sizeof whole), bits;
    case SCALAR_BOOL: return !value->bits;
    case SCALAR_I8: return (uint64_t)(int64_t)(int8_t)bits;
    case SCALAR_I16: return (uint64_t)(int64_t)(int16_t)bits;
    case SCALAR_I32: return (uint64_t)(int64_t)(int32_t)bits;
    default: return bits & UINT64_MAX >> (64 - 8 * foe_scalar_shapes[value->kind].size);
    }
}

static void change_drawn(void* context, forged_value* value)
{
    lottery* self = context;
    if (value->column != self->column) return;
    if (self->seen == self->donor) self->donation = value->bits;
    if (self->seen++ != self->place) return;
    value->bits =
        self->donation != value->bits && self->donor < self->place ? self->donation : wild_bits(self->dice, value);
}

void forge_at_random(wire_reader chunk, uint64_t* dice, buffer* out)
{
    static uint16_t counts[MOST_SHAPES * MOST_VALUES];
    lottery drawn = {dice, memset(counts, 0, sizeof counts), .columns = 0};
    forge(chunk, draw_column, &drawn, out);
    out->size = 0;
    drawn.place = roll(dice, counts[drawn.column] > 0 ? counts[drawn.column] : 1);
    drawn.donor = roll(dice, 4 * (size_t)drawn.place + 1);
    forge(chunk, change_drawn, &drawn, out);
}
