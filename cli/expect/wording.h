// Putting expectations, and what was found in their place, into words. The caller frees each result.
#pragma once

#include "simulation/simulation.h"

/// Completes "expected ...".
char* describe_expectation(const scenario* scene, const expectation* self);

/// What the actor of that name, or the first of that group that lives, is doing now.
char* describe_actor(const simulation* run, const char* name);

/// What it is about the world now that makes the condition false.
char* explain_condition(const simulation* run, const condition* self);
