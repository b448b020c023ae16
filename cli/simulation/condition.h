// The conditions of `when`, `until` and `expect`.
#pragma once

#include "simulation/simulation.h"

/// Judged on the world as the latest step left it.
bool condition_holds(const simulation* run, const condition* self);

/// For a condition that has a subject.
bool member_passes(const simulation* run, const condition* self, int member);

/// For `within`: how far the member is from the point, or from the nearest of the others who lives.
float condition_distance(const simulation* run, const condition* self, int member);

/// How full the member's vital is, from 0 to 1. INFINITY if it has no such vital.
float vital_share(const simulation* run, int member, const char* name);
