#include "sense/senses.h"

#include <string.h>

/// About as far as most types see, so that a look covers a few cells.
#define QUARRY_CELL_SIZE 20.0F

void foe_senses_init(senses* self, state_table* table, uint32_t memory_capacity)
{
    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->memory_capacity = memory_capacity;
    self->perceptions = foe_state_add(table, "sense.perceptions", sizeof(perception), capacity, used);
    self->memories = foe_state_add(table, "sense.memories", sizeof(memory) * memory_capacity, capacity, used);
    self->hunters = foe_state_add(table, "sense.hunters", sizeof(chain), capacity, used);
    self->hunter_links = foe_state_add(table, "sense.hunter_links", sizeof(chain_link), capacity, used);
    foe_state_add_value(table, "sense.noise_count", &self->noise_count, sizeof self->noise_count);
    self->noises = foe_state_add(table, "sense.noises", sizeof(noise), MOST_NOISES, &self->noise_count);

    self->glimpses = foe_state_add_cache(table, "sense.glimpses", sizeof(glimpses), capacity);
    foe_neighbours_init(&self->quarry, table, capacity, QUARRY_CELL_SIZE);
}

void foe_senses_clear(senses* self, uint32_t slot)
{
    self->perceptions[slot] = (perception){0};
    self->hunters[slot] = (chain){0};
    self->hunter_links[slot] = (chain_link){0};
    memset(senses_memories(self, slot), 0, self->memory_capacity * sizeof(memory));
}

bool foe_senses_is_candidate(const senses* self, uint32_t agent, uint32_t other)
{
    const actors* cast = self->actors;
    if (actor_is(cast, other, BODY_DEAD | BODY_DOWNED)) return false;
    if (senses_settings(self, agent)->targeting.players_only && !actor_is(cast, other, BODY_PLAYER)) return false;
    return actor_attitude(cast, agent, other) == FOE_HOSTILE && cast->records[other].max_health > 0;
}
