// Followers: whom each follows, where it keeps to, and how it keeps out of its leader's way.
// A follower always knows where its leader is, and where that means to go.
#pragma once

#include "motion/motion.h"
#include "tactics/duties.h"

/// Before a think, and after its duty's review: finds its leader, and whether it is in the way.
void foe_following_review(duties* self, const motion* movers, uint32_t slot);

/// For one that will not think again soon.
void foe_following_stop(duties* self, uint32_t slot);

/// Its place behind its leader, whom it has.
vec3 foe_following_place(const duties* self, uint32_t slot);

/// Where to go to let its leader by: aside if there is room, or else on ahead; but once it is caught up, back past it.
vec3 foe_following_way_out(const duties* self, const motion* movers, uint32_t slot);
