#include "combat/combat.h"

#include <string.h>

void foe_combat_init(combat* self, state_table* table, const token_settings* tokens)
{
    self->ledger = (ledger){.actors = self->actors, .settings = tokens};
    foe_ledger_init(&self->ledger, table, self->limits.token_targets);

    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->fighters = foe_state_add(table, "combat.fighters", sizeof(fighter), capacity, used);
    self->cooldowns =
        foe_state_add(table, "combat.cooldowns", sizeof(cooldown) * self->limits.cooldowns, capacity, used);

    const uint32_t* runs_used = &self->run_slots.counts.used;
    foe_slots_init(&self->run_slots, table, "combat.run_slots", ID_ABILITY_RUN, capacity);
    self->runs = foe_state_add(table, "combat.runs", sizeof(ability_run), capacity, runs_used);
    self->hit_lists =
        foe_state_add(table, "combat.hit_lists", sizeof(foe_actor) * self->limits.hits, capacity, runs_used);

    foe_state_add_value(table, "combat.flight", &self->flight, sizeof self->flight);
    self->projectiles = foe_state_add(table, "combat.projectiles", sizeof(projectile), self->limits.projectiles,
                                      &self->flight.in_flight);
    self->hits.allocator = table->memory.allocator;
}

void foe_combat_free(combat* self)
{
    foe_buffer_free(&self->hits);
}

void foe_combat_clear(combat* self, uint32_t slot)
{
    self->fighters[slot] = (fighter){0};
    memset(&self->cooldowns[(size_t)slot * self->limits.cooldowns], 0, self->limits.cooldowns * sizeof(cooldown));
}
