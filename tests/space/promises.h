// What a navigator promises on every level, checked with random queries.
#pragma once

#include "scenes.h"

/// A path ends where it should, and `walk` holds from each of its corners to the next.
void check_paths(scene* self, random_stream dice, int count);

/// Walks and slides stay on the ground and pass through no wall, and a walk stops only at one.
void check_moves(scene* self, random_stream dice, int count);

/// No walkable triangle has a point nearer than the one that `nearest` gives.
void check_nearest(const scene* self, random_stream dice, int count);

/// Saves and loads the level, and asks the same of both.
void check_round_trip(scene* self, float radius, random_stream dice, int count);
