// Hit windows, and the way from a contact to a hit. Whatever finds a contact, an arc, a socket or the game's physics,
// it comes through here.
#pragma once

#include "combat/combat.h"

/// `wanted` has all but its counts filled in. Null if there is no room.
foe_window foe_windows_open(combat* self, hit_window wanted);

/// Does nothing if it has closed.
void foe_windows_close(combat* self, foe_window id);

/// Closes the actor's windows that belong to `run`; with null, those that belong to none.
void foe_windows_close_all(combat* self, uint32_t slot, foe_ability_run run);

/// False if the body is gated, ignored, over the cap, or has been touched too lately.
bool foe_windows_can_touch(const combat* self, uint32_t window, uint32_t victim);

/// Classifies a contact whose window is open, and reports it or queues its hit.
void foe_windows_touch(combat* self, foe_contact contact);

/// A hit did not use up one of its window's targets after all.
void foe_windows_refund(combat* self, foe_window id);

static inline touch* window_touches(const combat* self, uint32_t window)
{
    return &self->touches[(size_t)window * self->limits.hits];
}
