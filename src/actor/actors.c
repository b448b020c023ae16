#include "actor/actors.h"

#define THINK_PERIOD (100 * MILLISECOND)

/// About as far as a body looks for others to avoid.
#define CROWD_CELL_SIZE 2.5F

void foe_actors_init(actors* self, state_table* table, uint32_t capacity, uint32_t tag_capacity, actor_layout layout)
{
    self->layout = layout;
    self->tag_capacity = tag_capacity;
    foe_slots_init(&self->slots, table, "actor.slots", ID_ACTOR, capacity);
    const uint32_t* used = &self->slots.counts.used;

    foe_state_add_value(table, "actor.time", &self->time, sizeof self->time);
    foe_state_add_value(table, "actor.factions", &self->factions, sizeof self->factions);
    self->bodies = foe_state_add(table, "actor.bodies", sizeof(body), capacity, used);
    self->clocks = foe_state_add(table, "actor.clocks", sizeof(actor_clock), capacity, used);
    self->records = foe_state_add(table, "actor.records", sizeof(actor_record), capacity, used);
    self->tags = foe_state_add(table, "actor.tags", sizeof(held_tag) * tag_capacity, capacity, used);
    self->world_tags = foe_state_add(table, "actor.world_tags", sizeof(held_tag), tag_capacity, NULL);
    foe_event_log_init(&self->events, table);

    self->settings = foe_state_add_cache(table, "actor.settings", sizeof(void*), capacity);
    self->navigators = foe_state_add_cache(table, "actor.navigators", sizeof(void*), capacity);
    self->awake.slots = foe_state_add_cache(table, "actor.awake", sizeof(uint32_t), capacity);
    self->thinkers.slots = foe_state_add_cache(table, "actor.thinkers", sizeof(uint32_t), capacity);
    foe_neighbours_init(&self->crowd, table, capacity, CROWD_CELL_SIZE);
}

void foe_actors_start_clock(actors* self, uint32_t slot)
{
    // Multiples of the golden ratio fall evenly over the period, however many there are and however it is cut up.
    uint32_t phase = slot * 0x9e3779b9U;
    micros now = self->time.now;
    self->clocks[slot] = (actor_clock){
        .now = now,
        .next_think = now + 1 + (micros)(((uint64_t)phase * THINK_PERIOD) >> 32),
        .wake_at = NEVER,
        .scale = 1,
    };
}

void foe_actors_list_awake(actors* self)
{
    self->awake.count = 0;
    for (uint32_t slot = 0; slot < self->slots.counts.used; slot++) {
        if (slot_in_use(&self->slots, slot)) self->awake.slots[self->awake.count++] = slot;
    }
}

void foe_actors_advance(actors* self, micros step)
{
    self->time.now += step;
    self->step = to_seconds(step);
    foe_actors_list_awake(self);
    for (uint32_t i = 0; i < self->awake.count; i++) {
        actor_clock* clock = &self->clocks[self->awake.slots[i]];
        micros own_step = (micros)((double)step * (double)clock->scale + 0.5);
        clock->now += own_step;
        clock->step = to_seconds(own_step);
    }
}

void foe_actors_list_thinkers(actors* self)
{
    self->thinkers.count = 0;
    for (uint32_t i = 0; i < self->awake.count; i++) {
        uint32_t slot = self->awake.slots[i];
        actor_clock* clock = &self->clocks[slot];
        if (!actor_is(self, slot, BODY_AGENT) || actor_is(self, slot, BODY_DEAD) || clock->step == 0) continue;
        if (period_elapsed(&clock->next_think, clock->now, THINK_PERIOD) || clock->wake_at <= clock->now) {
            self->thinkers.slots[self->thinkers.count++] = slot;
        }
    }
}

void foe_actors_index_crowd(actors* self)
{
    float largest_radius = 0;
    float fastest_squared = 0;
    neighbours_clear(&self->crowd);
    for (uint32_t i = 0; i < self->awake.count; i++) {
        uint32_t slot = self->awake.slots[i];
        const body* placed = &self->bodies[slot];
        if (placed->flags & BODY_DEAD) continue;
        neighbours_add(&self->crowd, placed->position, slot, 0);
        largest_radius = max_float(largest_radius, actor_size(self, slot)->radius);
        fastest_squared = max_float(fastest_squared, flat_dot(placed->velocity, placed->velocity));
    }
    foe_neighbours_sort(&self->crowd);
    self->largest_radius = largest_radius;
    self->fastest_speed = sqrtf(fastest_squared);
}

foe_event* foe_actors_emit(actors* self, foe_event_kind kind, uint32_t slot)
{
    foe_event* event = foe_event_log_add(&self->events);
    event->kind = kind;
    event->time = (double)self->time.now / SECOND;
    if (slot != NO_SLOT) {
        event->actor = actor_id(self, slot);
        event->user_data = self->records[slot].user_data;
    }
    return event;
}

void foe_actors_warn(actors* self, uint32_t slot, foe_warning code, foe_name subject)
{
    if (!foe_event_log_note_warning(&self->events, code, subject)) return;
    foe_actors_emit(self, FOE_EVENT_WARNING, slot)->warning = (foe_warning_event){code, subject};
}

void foe_actors_set_state(actors* self, uint32_t slot, foe_name state, foe_name reason)
{
    actor_record* record = &self->records[slot];
    if (record->state == state) return;
    foe_actors_emit(self, FOE_EVENT_STATE, slot)->state = (foe_state_event){record->state, state, reason};
    record->state = state;
}
