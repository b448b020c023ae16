#include "combat/combat.h"

#include "combat/buffs.h"
#include "schema/map.h"

#include <string.h>

/// How many runs there is room for, for each actor and besides.
enum { RUNS_EACH = 2, SPARE_RUNS = 32 };

/// Bytes that each queue starts with, so that a rare deed or a lucky volley does not allocate in the middle of a fight.
enum { QUEUE_ROOM = 8192 };

void foe_combat_init(combat* self, state_table* table, const token_settings* tokens)
{
    self->tone = (combat_tone){.scales = {1, 1, 1, 0.5F}};
    foe_state_add_value(table, "combat.tone", &self->tone, sizeof self->tone);
    self->ledger = (ledger){.actors = self->actors, .settings = tokens, .budget_scale = &self->tone.scales.budgets};
    foe_ledger_init(&self->ledger, table, self->limits.token_targets);

    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->fighters = foe_state_add(table, "combat.fighters", sizeof(fighter), capacity, used);
    self->defenders = foe_state_add_sparse(table, "combat.defenders", sizeof(defender), capacity, used, NULL);
    self->buffs = foe_state_add_sparse(table, "combat.buffs", sizeof(buff) * MOST_BUFFS, capacity, used, NULL);
    self->cooldowns = foe_state_add_sparse(table, "combat.cooldowns", sizeof(cooldown) * self->limits.cooldowns,
                                           capacity, used, NULL);

    uint32_t runs = RUNS_EACH * capacity + SPARE_RUNS;
    used = &self->run_slots.counts.used;
    foe_slots_init_growing(&self->run_slots, table, "combat.run_slots", ID_ABILITY_RUN, runs);
    foe_state_add_growing(&self->run_slots.growth, "combat.runs", (void*)&self->runs, sizeof(ability_run), used);
    foe_state_add_growing(&self->run_slots.growth, "combat.run_links", (void*)&self->run_links, sizeof(chain_link),
                          used);

    uint32_t windows = capacity + SPARE_RUNS;
    used = &self->window_slots.counts.used;
    foe_slots_init_growing(&self->window_slots, table, "combat.window_slots", ID_WINDOW, windows);
    foe_state_add_growing(&self->window_slots.growth, "combat.windows", (void*)&self->windows, sizeof(hit_window),
                          used);
    foe_state_add_growing(&self->window_slots.growth, "combat.window_links", (void*)&self->window_links,
                          sizeof(chain_link), used);
    foe_state_add_growing(&self->window_slots.growth, "combat.touches", (void*)&self->touches,
                          sizeof(touch) * self->limits.hits, used);

    used = &self->socket_slots.counts.used;
    foe_slots_init(&self->socket_slots, table, "combat.socket_slots", ID_PRIVATE, self->limits.sockets);
    self->sockets = foe_state_add(table, "combat.sockets", sizeof(weapon_socket), self->limits.sockets, used);
    self->socket_links = foe_state_add(table, "combat.socket_links", sizeof(chain_link), self->limits.sockets, used);

    foe_state_add_value(table, "combat.flight", &self->flight, sizeof self->flight);
    self->projectiles = foe_state_add(table, "combat.projectiles", sizeof(projectile), self->limits.projectiles,
                                      &self->flight.in_flight);
    self->zones = foe_state_add(table, "combat.zones", sizeof(zone), self->limits.zones, &self->flight.zones);

    buffer* queues[] = {&self->hits, &self->deeds, &self->telegraphs};
    for (size_t i = 0; i < COUNT_OF(queues); i++) {
        queues[i]->allocator = table->memory.allocator;
        table->memory.failed |= !foe_buffer_reserve(queues[i], QUEUE_ROOM);
    }
}

void foe_combat_free(combat* self)
{
    foe_buffer_free(&self->hits);
    foe_buffer_free(&self->deeds);
    foe_buffer_free(&self->telegraphs);
}

void foe_combat_clear(combat* self, uint32_t slot, bool is_new)
{
    self->fighters[slot] = (fighter){.sockets = is_new ? (chain){0} : self->fighters[slot].sockets};
    foe_sparse_put(self->defenders, slot,
                   &(defender){.reeling_serial = is_new ? 0 : combat_defender(self, slot)->reeling_serial});
    foe_sparse_clear(self->buffs, slot);
    foe_sparse_clear(self->cooldowns, slot);
    foe_buffs_set_pace(self, slot);
}

const ability* foe_combat_find_ability(const combat* self, foe_name name)
{
    int index = name ? map_find(self->abilities, name) : -1;
    return index >= 0 ? combat_ability(self, (uint32_t)index) : NULL;
}
