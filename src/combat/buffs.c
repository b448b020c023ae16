#include "combat/buffs.h"

static void drop(combat* self, uint32_t slot, uint32_t place)
{
    defender* own = combat_edit_defender(self, slot);
    buff* buffs = sparse_edit(self->buffs, slot);
    buffs[place] = buffs[--own->buff_count];
    buffs[own->buff_count] = (buff){0};
    foe_buffs_set_pace(self, slot);
}

void foe_buffs_remove(combat* self, uint32_t slot, foe_name from)
{
    for (uint32_t i = combat_defender(self, slot)->buff_count; i-- > 0;) {
        if (combat_buffs(self, slot)[i].ability == from) drop(self, slot, i);
    }
}

void foe_buffs_expire(combat* self, uint32_t slot)
{
    for (uint32_t i = combat_defender(self, slot)->buff_count; i-- > 0;) {
        if (combat_buffs(self, slot)[i].until <= actor_now(self->actors, slot)) drop(self, slot, i);
    }
}

void foe_buffs_add(combat* self, uint32_t slot, foe_name from, buff_effect factors, micros duration)
{
    defender* own = foe_sparse_claim(self->defenders, slot);
    buff* buffs = foe_sparse_claim(self->buffs, slot);
    if (!own || !buffs) return;
    foe_buffs_remove(self, slot, from);
    if (own->buff_count == MOST_BUFFS) {
        uint32_t soonest = 0;
        for (uint32_t i = 1; i < MOST_BUFFS; i++) soonest = buffs[i].until < buffs[soonest].until ? i : soonest;
        drop(self, slot, soonest);
    }
    buffs[own->buff_count++] = (buff){actor_now(self->actors, slot) + duration, from, factors};
    foe_buffs_set_pace(self, slot);
}

buff_effect foe_buffs_total(const combat* self, uint32_t slot)
{
    const defender* own = combat_defender(self, slot);
    const buff* buffs = combat_buffs(self, slot);
    buff_effect total = NO_BUFF;
    for (const buff* each = buffs; each != buffs + own->buff_count; each++) {
        total.speed *= each->factors.speed;
        total.damage *= each->factors.damage;
        total.damage_taken *= each->factors.damage_taken;
        total.visibility *= each->factors.visibility;
        total.aggression += each->factors.aggression;
    }
    return total;
}

void foe_buffs_set_pace(combat* self, uint32_t slot)
{
    const defender* own = combat_defender(self, slot);
    float guard = own->guard_until ? fighter_settings_of(self, slot)->guard.speed : 1;
    actor_mark(self->actors, slot, BODY_PACED, own->guard_until || own->buff_count > 0);
    buff_effect total = foe_buffs_total(self, slot);
    self->motion->movers[slot].pace = min_float(total.speed, 100) * guard;
    float visibility = min_float(total.visibility, 100);
    if (visibility != senses_presence(self->senses, slot)->buffed_visibility)
        senses_edit_presence(self->senses, slot)->buffed_visibility = visibility;
}
