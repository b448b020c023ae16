// A scenario's places, in a running world.
#pragma once

#include "simulation/simulation.h"

/// Create one, or all of a kind, unless they are `later`. False, with a report, if one could not be.
bool place_open(simulation* run, place_id place);
bool places_open(simulation* run, place_kind kind);

/// Null if the call succeeded, and otherwise why not.
const char* refusal_of(const simulation* run, foe_status status);

/// Each returns null, or why it did nothing. Creating a spawner again starts it afresh, in place of the old one.
const char* place_create(simulation* run, place_id place);
const char* place_destroy(simulation* run, place_id place);

foe_status place_destroy_by_id(foe_world* world, place_kind kind, uint64_t id);

/// Null if there is no such route in the world now.
foe_route route_named(const simulation* run, const char* name);

/// Whether the name is that of a spawner which is in the world, and has more to spawn.
bool has_more_to_spawn(const simulation* run, const char* name);

/// The route must be in the world. With a null `stop`, the agent heads for the nearest.
foe_status put_on_route(const simulation* run, foe_actor actor, const char* name, const int32_t* stop);
