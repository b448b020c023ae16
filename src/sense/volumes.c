#include "sense/volumes.h"

#include "actor/tags.h"
#include "sense/senses.h"

void foe_volumes_init(volumes* self, state_table* table, uint32_t capacity)
{
    foe_slots_init(&self->slots, table, "sense.volume_slots", ID_VOLUME, capacity);
    self->all = foe_state_add(table, "sense.volumes", sizeof(volume), capacity, &self->slots.counts.used);
}

static void apply(senses* owner, const volume* place, uint32_t slot)
{
    volume_effect* effect = &senses_edit_presence(owner, slot)->volumes;
    effect->visibility = min_float(effect->visibility * place->effect.visibility, LARGEST_MULTIPLIER);
    effect->range = min_float(effect->range * place->effect.range, LARGEST_MULTIPLIER);
    effect->memory = min_float(effect->memory * place->effect.memory, LARGEST_MULTIPLIER);

    // It lasts until its clock next moves, by when it has been renewed or the actor has left.
    if (place->tag.path[0]) foe_tags_prolong(owner->actors, slot, &place->tag, 1);
}

void foe_volumes_apply(senses* owner)
{
    const volumes* self = &owner->volumes;
    const actors* cast = owner->actors;
    if (self->slots.counts.used == 0) return;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        presence* shown = sparse_find(owner->presences, cast->awake.slots[i]);
        if (shown) shown->volumes = NO_VOLUME;
    }

    for (uint32_t index = 0; index < self->slots.counts.used; index++) {
        if (!slot_in_use(&self->slots, index)) continue;
        const volume* place = &self->all[index];
        neighbour_search search =
            foe_neighbours_near(&cast->crowd, place->area.centre, area_extent(&place->area) + 0.01F, 0);
        for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search)) {
            if (area_holds(&place->area, found->position)) apply(owner, place, found->slot);
        }
    }
}

bool foe_volumes_have_hotspot(const volumes* self)
{
    for (uint32_t index = 0; index < self->slots.counts.used; index++) {
        if (slot_in_use(&self->slots, index) && self->all[index].weight > 0) return true;
    }
    return false;
}

foe_volume foe_volumes_draw_hotspot(const volumes* self, foe_volume avoided, random_stream dice)
{
    foe_volume drawn = slot_of(&self->slots, avoided) != NO_SLOT ? avoided : 0;
    float total = 0;
    for (uint32_t index = 0; index < self->slots.counts.used; index++) {
        float weight = self->all[index].weight;
        if (!slot_in_use(&self->slots, index) || weight == 0 || slot_id(&self->slots, index) == avoided) continue;
        total += weight;
        if (random_chance(dice, weight / total)) drawn = slot_id(&self->slots, index);
    }
    return drawn;
}
