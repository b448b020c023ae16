// What spans every system: being born, stunned, hurt, killed, revived and removed.
#pragma once

#include "world/world.h"

/// The body is in place; this gives the actor its health and a fresh mind.
void foe_life_begin(foe_world* world, uint32_t slot);

void foe_life_stun(foe_world* world, uint32_t slot, micros duration);

/// Ends the stuns whose time is up.
void foe_life_recover(foe_world* world);

/// Applies a hit. True if it killed, in which case foe_life_die must follow.
bool foe_life_take_hit(foe_world* world, const hit* landed);

/// Applies this step's hits, and leaves only those that killed. So two who strike each other dead both land their
/// blows.
void foe_life_resolve_hits(foe_world* world);

/// Completes the deaths that foe_life_resolve_hits left.
void foe_life_bury(foe_world* world);

void foe_life_die(foe_world* world, uint32_t slot, foe_actor killer);
void foe_life_revive(foe_world* world, uint32_t slot);
void foe_life_remove(foe_world* world, uint32_t slot);

/// Removes the dead whose types say that it is time.
void foe_life_clear_bodies(foe_world* world);

/// One who goes down stops what it is doing until it is up again, and those who hunt it turn elsewhere.
void foe_life_set_downed(foe_world* world, uint32_t slot, bool is_down);
