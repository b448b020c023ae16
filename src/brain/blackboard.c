#include "brain/blackboard.h"

#include "brain/values.h"

#include <math.h>
#include <string.h>

static const named_key* find_in(const key_list* keys, foe_name name)
{
    for (int i = 0; i < keys->count; i++) {
        if (keys->items[i].name == name) return &keys->items[i];
    }
    return NULL;
}

static const operand* find_key(const brain* self, foe_name name)
{
    const named_key* key = self ? find_in(&self->keys, name) : NULL;
    return key ? &key->at : NULL;
}

static bool write_key(brain_run* run, foe_name name, foe_field_kind kind, const void* value)
{
    const operand* key = find_key(run->brain, name);
    if (!key || !kind_feeds(kind, key->kind)) return false;
    foe_value_convert(value, kind, run->memory + key->offset, key->kind, NULL);
    return true;
}

bool foe_brain_write_bool(brain_run* run, foe_name key, bool value)
{
    return write_key(run, key, FOE_FIELD_BOOL, &value);
}

bool foe_brain_write_number(brain_run* run, foe_name key, float value)
{
    return write_key(run, key, FOE_FIELD_FLOAT, &value);
}

bool foe_brain_write_vector(brain_run* run, foe_name key, foe_vec3 value)
{
    return write_key(run, key, FOE_FIELD_VECTOR, &value);
}

bool foe_brain_write_name(brain_run* run, foe_name key, foe_name value)
{
    return write_key(run, key, FOE_FIELD_NAME, &value);
}

bool foe_brain_write_actor(brain_run* run, foe_name key, foe_actor value)
{
    return write_key(run, key, FOE_FIELD_ACTOR, &value);
}

const void* foe_brain_read_key(const brain_run* run, foe_name key, foe_field_kind kind)
{
    const operand* found = find_key(run->brain, key);
    return found && found->kind == kind ? run->memory + found->offset : NULL;
}

static bool is_named_by_setting(const leaf_call* leaf, foe_name name)
{
    const foe_table* table = leaf->type->settings;
    for (int i = 0; table && i < table->field_count; i++) {
        const foe_field* field = &table->fields[i];
        if (field->kind != FOE_FIELD_KEY || field->shape != FOE_SHAPE_ONE) continue;
        if (memcmp((const uint8_t*)leaf->settings + field->offset, &name, sizeof name) == 0) return true;
    }
    return false;
}

/// A setting holds the name that its key has on the blackboard, which a subtree may know by another.
static const named_key* find_declared(const brain_run* run, foe_name name)
{
    const leaf_call* leaf = run->leaf;
    bool is_local = leaf && leaf->scope && !is_named_by_setting(leaf, name);
    return find_in(is_local ? leaf->scope : &run->brain->keys, name);
}

static foe_value value_from(const void* at, const named_key* key)
{
    switch (key->at.kind) {
    case FOE_FIELD_BOOL: return (foe_value){.kind = FOE_VALUE_BOOL, .is_true = *(const bool*)at};
    case FOE_FIELD_RANGE: return (foe_value){.kind = FOE_VALUE_RANGE, .range = *(const foe_range*)at};
    case FOE_FIELD_VECTOR: return (foe_value){.kind = FOE_VALUE_VECTOR, .vector = *(const foe_vec3*)at};
    case FOE_FIELD_NAME: return (foe_value){.kind = FOE_VALUE_NAME, .name = *(const foe_name*)at};
    case FOE_FIELD_ACTOR: return (foe_value){.kind = FOE_VALUE_ACTOR, .actor = *(const foe_actor*)at};
    case FOE_FIELD_CHOICE:
        return (foe_value){.kind = FOE_VALUE_NAME, .name = foe_name_of(key->choices[*(const int32_t*)at])};
    default: return (foe_value){.kind = FOE_VALUE_NUMBER, .number = (float)number_from(at, key->at.kind)};
    }
}

bool foe_brain_get(const brain_run* run, foe_name key, foe_value* value)
{
    if (!run->brain) return false;
    const named_key* found = find_declared(run, key);
    if (!found) found = find_in(&run->brain->built_in_keys, key);
    if (!found) found = find_in(&run->brain->keys, key);

    bank_table banks = banks_of(run, run->brain);
    if (!found || !banks.bases[found->at.bank]) return false;
    *value = value_from(value_at(&banks, found->at), found);
    return true;
}

static bool is_sound(const foe_value* value)
{
    switch (value->kind) {
    case FOE_VALUE_BOOL:
    case FOE_VALUE_NAME:
    case FOE_VALUE_ACTOR: return true;
    case FOE_VALUE_NUMBER: return isfinite(value->number);
    case FOE_VALUE_RANGE:
        return isfinite(value->range.min) && isfinite(value->range.max) && value->range.min <= value->range.max;
    case FOE_VALUE_VECTOR: return isfinite(value->vector.x) && isfinite(value->vector.y) && isfinite(value->vector.z);
    }
    return false;
}

foe_status foe_brain_put(brain_run* run, foe_name key, const foe_value* value)
{
    const named_key* found = run->brain ? find_declared(run, key) : NULL;
    if (!found || !found->is_writable) return FOE_UNKNOWN_NAME;
    if (!is_sound(value)) return FOE_INVALID_ARGUMENT;

    const bool is_true = value->is_true != 0;
    const struct {
        foe_field_kind kind;
        const void* at;
    } members[] = {
        [FOE_VALUE_BOOL] = {FOE_FIELD_BOOL, &is_true},        [FOE_VALUE_NUMBER] = {FOE_FIELD_FLOAT, &value->number},
        [FOE_VALUE_RANGE] = {FOE_FIELD_RANGE, &value->range}, [FOE_VALUE_VECTOR] = {FOE_FIELD_VECTOR, &value->vector},
        [FOE_VALUE_NAME] = {FOE_FIELD_NAME, &value->name},    [FOE_VALUE_ACTOR] = {FOE_FIELD_ACTOR, &value->actor},
    };
    foe_field_kind kind = members[value->kind].kind;
    if (!kind_feeds(kind, found->at.kind)) return FOE_INVALID_ARGUMENT;
    foe_value_convert(members[value->kind].at, kind, run->memory + found->at.offset, found->at.kind, NULL);
    return FOE_OK;
}

void foe_brain_inherit(const brain* self, uint8_t* memory, const brain* old, const uint8_t* old_memory)
{
    foe_brain_reset(self, memory);
    for (int i = 0; i < self->keys.count; i++) {
        // Between two brains, the nth subtree of one has nothing to do with that of the other.
        if (self->keys.items[i].is_private && self->name != old->name) continue;
        operand to = self->keys.items[i].at;
        const operand* from = find_key(old, self->keys.items[i].name);
        if (!from || from->kind != to.kind) continue;
        size_t size = foe_field_kind_size(to.kind);
        const uint8_t* value = old_memory + from->offset;
        if (memcmp(value, old->initial_memory + from->offset, size) != 0) memcpy(memory + to.offset, value, size);
    }
}
