// What a line through the air meets first: the step of a projectile, or a beam.
#pragma once

#include "combat/combat.h"

/// The first body that something of that radius strikes along `path`, while bodies move for `seconds`; or NO_SLOT.
/// `share` comes in as how far along the first wall is, and goes out as how far it got.
uint32_t foe_line_first_body(const actors* cast, const hit_source* source, const foe_ray* path, float radius,
                             float seconds, float* share);
