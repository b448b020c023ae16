#include "brain/saving.h"

#include "brain/executor.h"

#include <string.h>

static const state_shape root_shape = SHAPE(root_memory, SAVED(root_memory, status), SAVED(root_memory, shortcut));

static const state_shape event_shape =
    SHAPE(foe_brain_event, SAVED(foe_brain_event, name), SAVED(foe_brain_event, number), SAVED(foe_brain_event, actor),
          SAVED(foe_brain_event, vector), SAVED(foe_brain_event, reserved));

static const state_shape inbox_shape = SHAPE(
    event_inbox, SAVED(event_inbox, event_actor), SAVED(event_inbox, event_vector), SAVED(event_inbox, event_number),
    SAVED(event_inbox, present), SAVED(event_inbox, is_taken), SAVED(event_inbox, is_held),
    SAVED(event_inbox, was_heard), SAVED(event_inbox, count), SAVED_RECORD(event_inbox, queue, event_shape));

static const state_shape range_shape = SHAPE(foe_range, SAVED(foe_range, min), SAVED(foe_range, max));
static const state_shape vector_shape = SHAPE(foe_vec3, SAVED(foe_vec3, x), SAVED(foe_vec3, y), SAVED(foe_vec3, z));

/// One pass over a memory, which either writes it or reads it. What is read decides where the pass goes next.
typedef struct pass {
    const brain* program;
    const uint8_t* memory;
    record_writer* out;
    record_reader* in;
    uint8_t* loaded; ///< The same memory, when it is being read.
    bool has_met_shortcut, is_changing_branch;
} pass;

static void carry(const pass* self, const state_shape* shape, uint32_t offset)
{
    if (!shape) return;
    if (self->out) {
        foe_records_put_shape(self->out, shape);
        foe_records_put(self->out, self->memory + offset);
    } else {
        foe_records_shape(self->in, shape);
        foe_records_read(self->in, self->loaded + offset);
    }
}

/// For what a node keeps, which is never a key's or an event's value. Those may be any number.
static void carry_own(const pass* self, const state_shape* shape, uint32_t offset)
{
    carry(self, shape, offset);
    if (self->in && shape && !foe_shape_is_moderate(shape, self->memory + offset)) wire_fail(self->in->in);
}

/// Whether it is a selector or a machine that waits for its child to stop. The names are those of the format.
static bool is_changing_branch(const brain_node* node, const uint8_t* memory)
{
    const state_shape* shape = node->kind->shape;
    for (uint32_t i = 0; shape && i < shape->field_count; i++) {
        const shape_field* field = &shape->fields[i];
        if (field->name && (strcmp(field->name, "preferred") == 0 || strcmp(field->name, "pending") == 0))
            return *(const uint16_t*)(const void*)(memory + node->memory + field->offset) != 0;
    }
    return false;
}

static bool carry_running(pass* self, const brain_node* node)
{
    const node_kind* kind = node->kind;
    const node_type* leaf = foe_node_leaf(node);
    carry_own(self, kind->shape, node->memory);
    self->is_changing_branch |= is_changing_branch(node, self->memory);
    if (leaf) carry_own(self, leaf->memory, node->memory + kind->memory_size);
    for (uint32_t i = kind->memory_size; !leaf && i < node->memory_size; i++)
        carry(self, &foe_scalar_shapes[kind->extra_kind], node->memory + i);
    if (kind == &foe_task_node)
        self->has_met_shortcut |= node->shortcut.node == ((const root_memory*)(const void*)self->memory)->shortcut;

    const brain_node* running[2];
    if (!foe_node_list_running(node, self->memory, running)) return false;
    return (!running[0] || carry_running(self, running[0])) && (!running[1] || carry_running(self, running[1]));
}

static bool carry_all(pass* self)
{
    const brain* program = self->program;
    carry(self, &root_shape, 0);
    if (program->inbox) carry(self, &inbox_shape, program->inbox);
    if (program->inbox &&
        ((const event_inbox*)(const void*)(self->memory + program->inbox))->count > MOST_QUEUED_EVENTS)
        return false;

    for (const brain_node* node = program->nodes; node < program->nodes + program->node_count; node++) {
        if (node->kind == &foe_guard_node && node->guard.ready_at)
            carry_own(self, &foe_scalar_shapes[SCALAR_I64], node->guard.ready_at);
        if (node->kind != &foe_machine_node) continue;
        carry(self, &foe_scalar_shapes[SCALAR_U16], node->machine.bookmark);
        uint16_t bookmark = *(const uint16_t*)(const void*)(self->memory + node->machine.bookmark);
        if (bookmark != 0 && !child_at(node, bookmark)) return false;
    }

    const root_memory* root = (const void*)self->memory;
    if (root->status == ROOT_RUNNING && !carry_running(self, program->nodes)) return false;
    // A task that ends on a shortcut is gone before its parents hear of it, so none may be about to stop it.
    bool may_take_shortcut = self->has_met_shortcut && !self->is_changing_branch;
    return root->status <= ROOT_INTERRUPTED && (root->shortcut == 0 || may_take_shortcut);
}

/// Of all that the order of the records rests on. It is never zero.
static uint32_t outline_of(const brain* self)
{
    uint32_t outline = self->inbox != 0;
    for (const brain_node* node = self->nodes; node < self->nodes + self->node_count; node++) {
        const node_type* leaf = foe_node_leaf(node);
        uint32_t extra = leaf ? leaf->memory != NULL : node->memory_size - node->kind->memory_size;
        uint32_t parts[] = {outline, foe_name_of(leaf ? leaf->name : node->kind->name), node->span, extra,
                            node->kind == &foe_task_node ? node->shortcut.node : node->kind->shape != NULL};
        outline = (uint32_t)foe_wire_checksum(parts, sizeof parts);
    }
    return outline | 1;
}

static const state_shape* shape_of_key(const named_key* key)
{
    switch (key->at.kind) {
    case FOE_FIELD_BOOL: return &foe_scalar_shapes[SCALAR_BOOL];
    case FOE_FIELD_INT: return &foe_scalar_shapes[SCALAR_I32];
    case FOE_FIELD_FLOAT: return &foe_scalar_shapes[SCALAR_F32];
    case FOE_FIELD_RANGE: return &range_shape;
    case FOE_FIELD_VECTOR: return &vector_shape;
    case FOE_FIELD_ACTOR: return &foe_scalar_shapes[SCALAR_U64];
    default: return &foe_scalar_shapes[SCALAR_U32];
    }
}

void foe_brain_save(const brain* self, const uint8_t* memory, record_writer* out)
{
    foe_wire_put_number(out->out, self ? outline_of(self) : 0);
    if (!self) return;
    pass writing = {self, memory, .out = out};
    foe_wire_put_number(out->out, (uint64_t)self->keys.count);
    for (const named_key* key = self->keys.items; key < self->keys.items + self->keys.count; key++) {
        foe_wire_put_number(out->out, key->name);
        carry(&writing, shape_of_key(key), key->at.offset);
    }
    carry_all(&writing);
    foe_records_put_shape(out, NULL);
}

static void load_key(const pass* reading)
{
    const key_list* keys = reading->program ? &reading->program->keys : &(key_list){0};
    foe_name name = foe_wire_count(reading->in->in, UINT32_MAX);
    for (int i = 0; i < keys->count; i++) {
        if (keys->items[i].name != name) continue;
        carry(reading, shape_of_key(&keys->items[i]), keys->items[i].at.offset);
        return;
    }
    foe_records_shape(reading->in, NULL);
    foe_records_read(reading->in, NULL);
}

bool foe_brain_load(const brain* self, uint8_t* memory, record_reader* in)
{
    if (self) foe_brain_reset(self, memory);
    uint64_t outline = foe_wire_number(in->in);
    if (outline == 0) return !self;
    pass reading = {self, memory, .in = in, .loaded = memory};
    for (uint32_t count = foe_wire_count(in->in, in->in->left); count > 0 && !in->in->has_failed; count--)
        load_key(&reading);

    bool is_same = self && outline == outline_of(self);
    if (is_same && !carry_all(&reading)) wire_fail(in->in);
    while (foe_records_shape(in, NULL)) foe_records_read(in, NULL);
    return is_same;
}
