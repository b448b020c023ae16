// Writing keys from a leaf. `key` is the value of one of its FOE_FIELD_KEY settings.
//
// Each function returns false, and changes nothing, if the key is zero or of another type. To have that checked at
// load, list the types that the leaf can write in the field's `choices`: "bool", "int", "float", "range", "vector",
// "name" or "actor".
#pragma once

#include "brain/node_type.h"

bool foe_brain_write_bool(brain_run* run, foe_name key, bool value);
/// For an int, float or range key.
bool foe_brain_write_number(brain_run* run, foe_name key, float value);
bool foe_brain_write_vector(brain_run* run, foe_name key, foe_vec3 value);
bool foe_brain_write_name(brain_run* run, foe_name key, foe_name value);
bool foe_brain_write_actor(brain_run* run, foe_name key, foe_actor value);

/// The key's present value, or null unless it is of that kind.
const void* foe_brain_read_key(const brain_run* run, foe_name key, foe_field_kind kind);
