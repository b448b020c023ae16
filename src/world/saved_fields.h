// The shape of each array of state.
#pragma once

#include "base/shape.h"
#include "base/state.h"

/// Of one element; an item may hold several. Null for a cache, and for a brain's memory, which saves itself.
const state_shape* foe_saved_shape(const state_array* array);

extern const state_shape foe_event_shape, foe_hooks_shape;
