// A whole world as chunks, which both a save and a recording start with.
#pragma once

#include "world/chunks.h"
#include "world/world.h"

/// `scratch` is for the contents of each chunk in turn.
void foe_saving_put_world(const foe_world* world, bool includes_level, buffer* out, buffer* scratch);
void foe_saving_put_level(const foe_level* level, buffer* out, buffer* scratch);

/// `*level` is null for open ground.
foe_status foe_saving_read_level(wire_reader contents, const foe_allocator* allocator, foe_level** level,
                                 foe_error* error);

/// Makes a replay of the very world that was saved with its level. It reads on past the state.
foe_status foe_saving_revive(wire_reader* chunks, const foe_allocator* allocator, foe_world** world, foe_error* error);
