#include "tactics/spots.h"

void foe_spots_init(spots* self, state_table* table, const slot_pool* actor_slots)
{
    const uint32_t* used = &actor_slots->counts.used;
    self->all = foe_state_add_sparse(table, "tactics.spots", sizeof(spot), actor_slots->capacity, used, NULL);
}

void foe_spots_clear(spots* self, uint32_t slot)
{
    foe_sparse_clear(self->all, slot);
}

void foe_spots_reserve(spots* self, uint32_t slot, asker owner, vec3 position)
{
    spot* own = sparse_edit(self->all, slot);
    *own = (spot){position, true, .keepers = own->keepers, .owner = (uint8_t)owner, .is_reserved = true};
}

void foe_spots_release(spots* self, uint32_t slot)
{
    spot* own = sparse_find(self->all, slot);
    if (own) own->is_reserved = false;
}

void foe_spots_keep(spots* self, uint32_t slot)
{
    spot* own = sparse_edit(self->all, slot);
    own->keepers++;
}

void foe_spots_let_go(spots* self, uint32_t slot)
{
    spot* own = sparse_edit(self->all, slot);
    if (own->keepers > 0) own->keepers--;
    if (own->keepers == 0 && own->owner == ASKER_BRAIN) foe_spots_release(self, slot);
}

void foe_spots_forget_keepers(spots* self, uint32_t slot)
{
    spot* own = sparse_find(self->all, slot);
    if (own) own->keepers = 0;
}
