#include "sense/quarry.h"

#include "sense/suspicion.h"

/// How high a body that lies dead is seen.
#define CORPSE_HEIGHT 0.3F

static inline uint64_t factions_sought(const senses* self, uint32_t agent, bool with_friends)
{
    const actors* cast = self->actors;
    const allegiance* side = &cast->bodies[agent].side;
    const sense_settings* settings = senses_settings(self, agent);
    uint64_t sought = side->free_for_all ? UINT64_MAX : cast->factions.hostile[side->faction];
    if (settings->targeting.players_only) sought &= self->player_factions;
    return with_friends && settings->sight.friends ? sought | cast->factions.friendly[side->faction] : sought;
}

figure foe_figure_of(const senses* self, uint32_t slot)
{
    const body* own = &self->actors->bodies[slot];
    const body_settings* size = actor_size(self->actors, slot);
    const vital* health = actor_vital(self->actors, slot, VITAL_HEALTH);
    float eyes = body_eyes(own, size).y;
    likeness looks = likeness_at_rest(eyes - own->position.y, size->radius, vital_share(health));
    likeness_set_motion(&looks, own->velocity, own->facing);
    return (figure){
        .actor = actor_id(self->actors, slot),
        .position = own->position,
        .looks = looks,
        .visibility = senses_visibility(self, slot),
        .seen_height = own->flags & BODY_DEAD ? own->position.y + CORPSE_HEIGHT : eyes,
        .flags = own->flags,
        .side = own->side,
        .life = (uint8_t)own->life,
        .can_fight = !(own->flags & (BODY_DEAD | BODY_DOWNED)) && health->value > 0,
    };
}

/// NO_SLOT if nobody could be looking for it.
static inline uint32_t layer_of(const body* placed, uint64_t sought)
{
    if (placed->flags & BODY_DEAD) return placed->flags & BODY_FOUND ? NO_SLOT : BODY_LAYER;
    if (placed->side.free_for_all) return FREE_FOR_ALL_LAYER;
    return sought & faction_bit(placed->side.faction) ? placed->side.faction : NO_SLOT;
}

/// If memory has run out, those who are left cannot be seen in this step.
static bool make_room(senses* self, grid_filler* filler)
{
    growth* room = &self->quarry_growth;
    uint32_t count = room->room;
    bool has_grown = foe_growth_reserve(room, count + 1);
    room->table->shortage.has_lost |= !has_grown;
    filler->next = self->quarry.added + count;
    return has_grown;
}

void foe_quarry_index(senses* self)
{
    const actors* cast = self->actors;
    self->player_factions = 0;
    for (uint32_t i = 0; i < cast->players.count; i++)
        self->player_factions |= faction_bit(cast->bodies[cast->players.slots[i]].side.faction);
    uint64_t sought = self->player_factions;
    for (uint32_t i = 0; i < cast->thinkers.count; i++) sought |= factions_sought(self, cast->thinkers.slots[i], true);

    self->quarry_factions = 0;
    self->quarry_has_free_for_all = self->quarry_has_bodies = false;
    uint32_t count = 0;
    grid_filler filler = neighbours_begin(&self->quarry);
    const body* bodies = cast->bodies;
    for (const uint32_t *next = cast->awake.slots, *end = next + cast->awake.count; next < end; next++) {
        uint32_t slot = *next;
        uint32_t layer = layer_of(&bodies[slot], sought);
        if (layer == NO_SLOT) continue;
        if (count == self->quarry_growth.room && !make_room(self, &filler)) break;
        neighbours_add(&filler, &bodies[slot].position, neighbour_tag(slot, layer));
        self->figure_places[slot] = count;
        self->figures[count++] = foe_figure_of(self, slot);
        self->quarry_has_bodies |= layer == BODY_LAYER;
        self->quarry_has_free_for_all |= layer == FREE_FOR_ALL_LAYER;
        if (layer < MOST_FACTIONS) self->quarry_factions |= faction_bit(layer);
    }
    foe_neighbours_sort(&self->quarry, filler);
}

uint32_t foe_quarry_layers(const senses* self, uint32_t agent, bool with_others, uint32_t layers[MOST_LAYERS])
{
    uint64_t factions = factions_sought(self, agent, with_others);
    if (with_others && self->perceptions[agent].watches_players) factions |= self->player_factions;
    uint32_t count = 0;
    for (factions &= self->quarry_factions; factions; factions &= factions - 1) layers[count++] = first_lane(factions);
    if (self->quarry_has_free_for_all) layers[count++] = FREE_FOR_ALL_LAYER;
    if (with_others && self->quarry_has_bodies && senses_settings(self, agent)->responses.body != FOE_RESPONSE_IGNORE)
        layers[count++] = BODY_LAYER;
    return count;
}
