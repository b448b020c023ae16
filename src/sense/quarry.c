#include "sense/quarry.h"

static uint64_t factions_sought(const senses* self, uint32_t agent, bool with_others)
{
    const actors* cast = self->actors;
    const allegiance* side = &cast->bodies[agent].side;
    const sense_settings* settings = senses_settings(self, agent);
    uint64_t sought = side->free_for_all ? UINT64_MAX : cast->factions.hostile[side->faction];
    if (settings->targeting.players_only) sought &= self->player_factions;
    if (with_others && settings->sight.friends) sought |= cast->factions.friendly[side->faction];
    return with_others && self->perceptions[agent].watches_players ? sought | self->player_factions : sought;
}

void foe_quarry_index(senses* self)
{
    const actors* cast = self->actors;
    self->player_factions = 0;
    for (uint32_t i = 0; i < cast->players.count; i++)
        self->player_factions |= faction_bit(cast->bodies[cast->players.slots[i]].side.faction);
    uint64_t sought = 0;
    for (uint32_t i = 0; i < cast->thinkers.count; i++) sought |= factions_sought(self, cast->thinkers.slots[i], true);

    self->quarry_factions = 0;
    self->quarry_has_free_for_all = self->quarry_has_bodies = false;
    neighbours_clear(&self->quarry);
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        const body* placed = &cast->bodies[slot];
        if (placed->flags & BODY_DEAD) {
            if (placed->flags & BODY_FOUND) continue;
            neighbours_add(&self->quarry, placed->position, slot, BODY_LAYER);
            self->quarry_has_bodies = true;
        } else if (placed->side.free_for_all) {
            neighbours_add(&self->quarry, placed->position, slot, FREE_FOR_ALL_LAYER);
            self->quarry_has_free_for_all = true;
        } else if (sought & faction_bit(placed->side.faction)) {
            neighbours_add(&self->quarry, placed->position, slot, placed->side.faction);
            self->quarry_factions |= faction_bit(placed->side.faction);
        }
    }
    foe_neighbours_sort(&self->quarry);
}

void foe_quarry_scan(const senses* self, uint32_t agent, float radius, bool with_others,
                     void (*visit)(void* context, uint32_t other), void* context)
{
    uint32_t layers[BODY_LAYER + 1];
    uint32_t count = 0;
    uint64_t factions = factions_sought(self, agent, with_others) & self->quarry_factions;
    for (uint32_t layer = 0; factions != 0; layer++, factions >>= 1) {
        if (factions & 1) layers[count++] = layer;
    }
    if (self->quarry_has_free_for_all) layers[count++] = FREE_FOR_ALL_LAYER;
    if (with_others && self->quarry_has_bodies && senses_settings(self, agent)->responses.body != FOE_IGNORE)
        layers[count++] = BODY_LAYER;

    for (uint32_t i = 0; i < count; i++) {
        neighbour_search search =
            foe_neighbours_near(&self->quarry, self->actors->bodies[agent].position, radius, layers[i]);
        for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search))
            visit(context, found->slot);
    }
}
