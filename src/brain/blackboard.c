#include "brain/blackboard.h"

#include "brain/values.h"

static const operand* find_key(const brain* self, foe_name name)
{
    for (int i = 0; i < self->key_count; i++) {
        if (self->keys[i].name == name) return &self->keys[i].at;
    }
    return NULL;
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
