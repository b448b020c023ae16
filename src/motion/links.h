// The body's part in crossing a link. Whatever else a crossing involves is sequenced by the world.
#pragma once

#include "motion/motion.h"

typedef enum link_approach {
    LINK_FAR,   ///< Or its path leads to none.
    LINK_TAKEN, ///< It must wait where it is.
    LINK_NEAR,
    LINK_REACHED,
} link_approach;

typedef bool link_readiness(const void* context, uint32_t slot, uint32_t link);

/// The last free place on each link goes to the nearest of those who want it and are ready.
void foe_links_give_turns(const motion* self, link_readiness* is_ready, const void* context);

/// How near it is to the link ahead, which is written unless it is far.
link_approach foe_links_approach(const motion* self, uint32_t slot, uint32_t* link);

/// Whether it has come to one of a provider's links, which is then written. Nobody waits for a turn on those.
bool foe_links_reach_provided(const motion* self, uint32_t slot, nav_link* link);

/// Null if that is no kind of link.
const char* foe_links_usual_tag(foe_link_kind kind);

/// Puts it on the link ahead. Its path is found again from the far end. False if there is no ground there.
bool foe_links_set_out(motion* self, uint32_t slot, const nav_link* link);

/// Moves it on by a step, or says how the game should. True if the usual time is up.
bool foe_links_carry(const motion* self, uint32_t slot);

/// Takes it off, at the far end or else at the nearer one.
void foe_links_set_down(motion* self, uint32_t slot, bool is_across);
