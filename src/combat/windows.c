#include "combat/windows.h"

#include "combat/abilities.h"
#include "combat/damage.h"
#include "combat/sockets.h"

#include <string.h>

static void announce(combat* self, uint32_t index, bool is_open)
{
    const hit_window* window = &self->windows[index];
    foe_actors_emit(self->actors, FOE_EVENT_WINDOW, id_slot(window->actor))->window =
        (foe_window_event){slot_id(&self->window_slots, index), window->run, window->ability, .is_open = is_open};
}

foe_window foe_windows_open(combat* self, hit_window wanted)
{
    uint32_t index = foe_slots_take(&self->window_slots);
    if (index == NO_SLOT) return 0;
    wanted.is_new = true;
    self->windows[index] = wanted;
    memset(window_touches(self, index), 0, self->limits.hits * sizeof(touch));
    chain_append(&self->fighters[id_slot(wanted.actor)].windows, self->window_links, index);
    announce(self, index, true);
    return slot_id(&self->window_slots, index);
}

void foe_windows_close(combat* self, foe_window id)
{
    uint32_t index = slot_of(&self->window_slots, id);
    if (index == NO_SLOT) return;
    announce(self, index, false);
    chain_remove(&self->fighters[id_slot(self->windows[index].actor)].windows, self->window_links, index);
    foe_slots_return(&self->window_slots, index);
}

void foe_windows_close_all(combat* self, uint32_t slot, foe_ability_run run)
{
    for (uint32_t index = chain_first(&self->fighters[slot].windows), next = 0; index != NO_SLOT; index = next) {
        next = chain_next(self->window_links, index);
        if (self->windows[index].run == run) foe_windows_close(self, slot_id(&self->window_slots, index));
    }
}

/// Its place in the window's list, or the next free one.
static uint32_t place_of(const combat* self, uint32_t window, foe_actor victim)
{
    uint32_t place = 0;
    while (place < self->windows[window].touched && window_touches(self, window)[place].actor != victim) place++;
    return place;
}

bool foe_windows_can_touch(const combat* self, uint32_t index, uint32_t victim)
{
    const hit_window* window = &self->windows[index];
    uint32_t wielder = id_slot(window->actor);
    foe_actor id = actor_id(self->actors, victim);
    for (int i = 0; i < FOE_MAX_WINDOW_LIST; i++) {
        if (window->ignored[i] == id) return false;
    }
    uint32_t place = place_of(self, index, id);
    bool is_open_to = place < window->touched
                          ? window->rehit > 0 && actor_now(self->actors, wielder) >=
                                                     window_touches(self, index)[place].at + window->rehit
                          : place < self->limits.hits &&
                                (window->spent < window->max_targets || actor_is(self->actors, victim, BODY_SENSOR));
    if (!is_open_to || window->is_stopped) return false;
    hit_source source = foe_abilities_source(self, wielder, window->ability);
    return foe_damage_can_strike(self->actors, &source, victim);
}

static void queue_hit(combat* self, const hit_window* window, const foe_contact* contact, uint32_t earlier_targets)
{
    uint32_t wielder = id_slot(window->actor);
    float amount = window->damage;
    for (uint32_t i = 0; i < earlier_targets; i++) amount = min_float(amount * window->falloff, FLT_MAX);

    hit_source source = foe_abilities_source(self, wielder, window->ability);
    hit landed = foe_damage_make(self, &source, id_slot(contact->victim), amount, contact->point, contact->direction);
    const weapon_socket* socket = foe_sockets_find(self, wielder, contact->socket);
    if (socket && socket->owner) landed.blow.causer = socket->owner;
    landed.blow.payload = window->payload;
    landed.blow.socket = contact->socket;
    landed.blow.part = contact->part;
    landed.blow.surface = contact->surface;
    landed.window = contact->window;
    foe_buffer_append(&self->hits, &landed, sizeof landed);
}

void foe_windows_touch(combat* self, foe_contact contact)
{
    actors* cast = self->actors;
    uint32_t index = id_slot(contact.window);
    uint32_t victim = id_slot(contact.victim);
    hit_window* window = &self->windows[index];
    if (!foe_windows_can_touch(self, index, victim)) return;

    contact.source = window->actor;
    contact.kind = (foe_contact_kind)actor_size(cast, victim)->contact;
    if (contact.kind == FOE_CONTACT_DAMAGEABLE && actor_max_health(cast, victim) == 0) contact.kind = FOE_CONTACT_INERT;
    foe_damage_locate(cast, victim, contact.point, contact.direction, &contact.part, &contact.surface);
    if (self->classify) self->classify(self->gate, &contact);
    if (contact.kind == FOE_CONTACT_IGNORED) return;

    // A re-hit keeps its rhythm, whatever the length of a step.
    uint32_t place = place_of(self, index, contact.victim);
    touch* listed = &window_touches(self, index)[place];
    micros now = actor_now(cast, id_slot(window->actor));
    bool is_again = place < window->touched;
    *listed =
        (touch){contact.victim, is_again && now - listed->at < 2 * window->rehit ? listed->at + window->rehit : now};
    if (!is_again) window->touched++;

    uint32_t earlier_targets = is_again && place < window->spent ? place : window->spent;
    if (!is_again && contact.kind != FOE_CONTACT_SENSOR) window->spent++;
    window->is_stopped = contact.kind == FOE_CONTACT_SCENERY;
    if (contact.kind == FOE_CONTACT_DAMAGEABLE) {
        queue_hit(self, window, &contact, earlier_targets);
    } else {
        foe_actors_emit(cast, FOE_EVENT_CONTACT, id_slot(window->actor))->contact = contact;
    }
}

void foe_windows_refund(combat* self, foe_window id)
{
    uint32_t index = slot_of(&self->window_slots, id);
    if (index != NO_SLOT && self->windows[index].spent > 0) self->windows[index].spent--;
}
