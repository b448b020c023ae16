#include "sense/senses.h"

#include "sense/glimpses.h"

#include <string.h>

/// About as far as most types see, so that a look covers a few cells.
#define QUARRY_CELL_SIZE 20.0F

void foe_senses_init(senses* self, state_table* table, sense_limits limits)
{
    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->memory_capacity = limits.memories;
    self->camera_capacity = limits.cameras;
    self->perceptions = foe_state_add(table, "sense.perceptions", sizeof(perception), capacity, used);
    self->memories = foe_state_add(table, "sense.memories", sizeof(memory) * limits.memories, capacity, used);
    self->hunters = foe_state_add(table, "sense.hunters", sizeof(chain), capacity, used);
    self->hunter_links = foe_state_add(table, "sense.hunter_links", sizeof(chain_link), capacity, used);
    self->concerns = foe_state_add_sparse(table, "sense.concerns", sizeof(concerns), capacity, used, NULL);
    self->presences = foe_state_add_sparse(table, "sense.presences", sizeof(presence), capacity, used,
                                           &(presence){.visibility = 1, .buffed_visibility = 1, .volumes = NO_VOLUME});
    self->boosts = foe_state_add_sparse(table, "sense.boosts", sizeof(sense_boost), capacity, used, &NO_BOOST);
    foe_volumes_init(&self->volumes, table, limits.volumes);
    foe_state_add_value(table, "sense.noise_count", &self->noise_count, sizeof self->noise_count);
    self->noises = foe_state_add(table, "sense.noises", sizeof(noise), MOST_NOISES, &self->noise_count);
    foe_state_add_value(table, "sense.camera_count", &self->camera_count, sizeof self->camera_count);
    self->cameras = foe_state_add(table, "sense.cameras", sizeof(camera), limits.cameras, &self->camera_count);

    self->findings = foe_state_add_cache(table, "sense.findings", sizeof(finding), capacity);
    self->glimpses =
        foe_state_add_cache(table, "sense.glimpses", sizeof(glimpses), self->rays->ask_game ? LOOKS_AT_ONCE : 0);
    self->figure_places = foe_state_add_cache(table, "sense.figure_places", sizeof(uint32_t), capacity);
    self->quarry_growth = foe_growth_begin(table, capacity);
    foe_state_add_growing(&self->quarry_growth, "sense.figures", (void*)&self->figures, sizeof(figure), NULL);
    foe_neighbours_init_growing(&self->quarry, &self->quarry_growth, QUARRY_CELL_SIZE);
}

void foe_senses_clear(senses* self, uint32_t slot)
{
    self->perceptions[slot] = (perception){.looked_at = actor_now(self->actors, slot)};
    foe_sparse_clear(self->concerns, slot);
    foe_sparse_clear(self->presences, slot);
    foe_sparse_clear(self->boosts, slot);
    if (actor_is(self->actors, slot, BODY_TREADS))
        senses_edit_presence(self, slot)->last_position = self->actors->bodies[slot].position;
    self->hunters[slot] = (chain){0};
    self->hunter_links[slot] = (chain_link){0};
    memset(senses_memories(self, slot), 0, self->memory_capacity * sizeof(memory));
}

bool foe_senses_is_candidate(const senses* self, uint32_t agent, uint32_t other)
{
    const actors* cast = self->actors;
    if (actor_is(cast, other, BODY_DEAD | BODY_DOWNED)) return false;
    if (senses_settings(self, agent)->targeting.players_only && !actor_is(cast, other, BODY_PLAYER)) return false;
    return actor_attitude(cast, agent, other) == FOE_ATTITUDE_HOSTILE &&
           actor_vital(cast, other, VITAL_HEALTH)->value > 0;
}

bool foe_senses_is_bystander(const senses* self, uint32_t agent, uint32_t other)
{
    const actors* cast = self->actors;
    if (agent == other || actor_is(cast, other, BODY_DEAD)) return false;
    if (self->perceptions[agent].watches_players && actor_is(cast, other, BODY_PLAYER)) return true;
    return senses_settings(self, agent)->sight.friends && actor_attitude(cast, agent, other) == FOE_ATTITUDE_FRIENDLY &&
           actor_max_health(cast, other) > 0;
}

float foe_senses_widest(const senses* self, uint32_t agent)
{
    const sense_settings* settings = senses_settings(self, agent);
    float widest = max_float(max_float(settings->sight.radius, settings->sight.lose_radius),
                             max_float(settings->hearing.range, settings->hearing.ally_range));
    for (int i = 0; i < settings->own.count; i++)
        widest = max_float(widest, ((const own_sense*)settings->own.items)[i].range);
    return min_float(widest * senses_range_scale(self, agent), FARTHEST_POSITION);
}

float foe_senses_half_angle(const senses* self, uint32_t agent)
{
    const sight_settings* sight = &senses_settings(self, agent)->sight;
    const memory* memories = senses_memories(self, agent);
    const perception* known = &self->perceptions[agent];
    bool is_engaged = known->target || senses_is_scared(self, agent);
    for (uint32_t i = 0; i < known->memory_count && !is_engaged; i++) is_engaged = memories[i].was_target;
    return is_engaged ? max_float(sight->half_angle, sight->engaged_half_angle) : sight->half_angle;
}

void foe_senses_review_boost(const senses* self, uint32_t agent)
{
    sense_boost* boost = sparse_find(self->boosts, agent);
    if (!boost || boost->until == 0) return;
    uint32_t other = actor_slot(self->actors, boost->while_alive);
    bool is_orphaned = boost->while_alive && (other == NO_SLOT || self->actors->bodies[other].life != boost->life);
    if (is_orphaned || actor_now(self->actors, agent) >= boost->until) *boost = NO_BOOST;
}
