// The sockets that a game feeds from its skeletons.
#pragma once

#include "combat/combat.h"

/// Null if the actor has none of that name.
weapon_socket* foe_sockets_find(const combat* self, uint32_t slot, foe_name name);

/// False if there is no room.
bool foe_sockets_add(combat* self, weapon_socket wanted);

/// A `name` or an `owner` of zero matches any.
void foe_sockets_remove(combat* self, uint32_t slot, foe_name name, uint64_t owner);

/// Whether the window is open on that socket.
bool foe_socket_is_in(const weapon_socket* socket, const hit_window* window);

/// Whether it is open on any that the game has placed.
bool foe_sockets_feed(const combat* self, const hit_window* window);

/// After they have been swept: each one's present place becomes its last.
void foe_sockets_settle(combat* self);
