#include "combat/sockets.h"

weapon_socket* foe_sockets_find(const combat* self, uint32_t slot, foe_name name)
{
    for (uint32_t i = chain_first(&self->fighters[slot].sockets); i != NO_SLOT; i = chain_next(self->socket_links, i)) {
        if (self->sockets[i].name == name) return &self->sockets[i];
    }
    return NULL;
}

bool foe_sockets_add(combat* self, weapon_socket wanted)
{
    uint32_t index = foe_slots_take(&self->socket_slots);
    if (index == NO_SLOT) return false;
    self->sockets[index] = wanted;
    chain_append(&self->fighters[wanted.actor].sockets, self->socket_links, index);
    return true;
}

void foe_sockets_remove(combat* self, uint32_t slot, foe_name name, uint64_t owner)
{
    chain* own = &self->fighters[slot].sockets;
    for (uint32_t i = chain_first(own), next = 0; i != NO_SLOT; i = next) {
        next = chain_next(self->socket_links, i);
        if ((name && self->sockets[i].name != name) || (owner && self->sockets[i].owner != owner)) continue;
        chain_remove(own, self->socket_links, i);
        foe_slots_return(&self->socket_slots, i);
    }
}

bool foe_socket_is_in(const weapon_socket* socket, const hit_window* window)
{
    bool names_any = false;
    for (int i = 0; i < FOE_MAX_WINDOW_LIST; i++) {
        if (window->sockets[i] == socket->name) return socket->is_placed;
        names_any |= window->sockets[i] != 0;
    }
    return !names_any && socket->is_placed;
}

bool foe_sockets_feed(const combat* self, const hit_window* window)
{
    const chain* own = &self->fighters[id_slot(window->actor)].sockets;
    for (uint32_t i = chain_first(own); i != NO_SLOT; i = chain_next(self->socket_links, i)) {
        if (foe_socket_is_in(&self->sockets[i], window)) return true;
    }
    return false;
}

void foe_sockets_settle(combat* self)
{
    for (uint32_t i = 0; i < self->socket_slots.counts.used; i++) {
        weapon_socket* socket = &self->sockets[i];
        socket->last_base = socket->base;
        socket->last_tip = socket->tip;
        socket->was_placed = socket->is_placed;
    }
}
