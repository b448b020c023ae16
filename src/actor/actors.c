#include "actor/actors.h"

#include "space/sort.h"

/// One who is drowsy takes one in this many of its turns to think.
enum { DROWSY_TURNS = 5 };

enum { GROUPS_FOR_A_DOUBLING = 128 };

/// How many who were only nudged think out of turn in one step: this many, and one more for each so many who are awake.
enum { FEWEST_NUDGES = 128, AGENTS_FOR_A_NUDGE = 64 };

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
    self->vitals = foe_state_add(table, "actor.vitals", USUAL_VITALS * sizeof(vital), capacity, used);
    self->rare_vitals =
        foe_state_add_sparse(table, "actor.rare_vitals", RARE_VITALS * sizeof(vital), capacity, used, NULL);
    self->extras = foe_state_add_sparse(table, "actor.extras", sizeof(actor_extras), capacity, used, NULL);
    self->tags = foe_state_add_sparse(table, "actor.tags", sizeof(held_tag) * tag_capacity, capacity, used, NULL);
    self->world_tags = foe_state_add(table, "actor.world_tags", sizeof(held_tag), tag_capacity, NULL);
    foe_event_log_init(&self->events, table);
    foe_sleepers_init(&self->sleepers, table, capacity, used);

    self->settings = foe_state_add_cache(table, "actor.settings", sizeof(void*), capacity);
    self->navigators = foe_state_add_cache(table, "actor.navigators", sizeof(void*), capacity);
    self->awake.slots = foe_state_add_cache(table, "actor.awake", sizeof(uint32_t), capacity);
    self->players.slots = foe_state_add_cache(table, "actor.players", sizeof(uint32_t), capacity);
    self->unusual.slots = foe_state_add_cache(table, "actor.unusual", sizeof(uint32_t), capacity);
    self->thinkers.slots = foe_state_add_cache(table, "actor.thinkers", sizeof(uint32_t), capacity);
    foe_neighbours_init(&self->crowd, table, capacity, CROWD_CELL_SIZE);
}

/// In a large world, runs of slots think together, so that a stage reads whole lines of the cache. A run is never
/// more than a small share of the world.
static uint32_t think_group(uint32_t slot)
{
    uint32_t doublings = 0;
    while (slot >> doublings >= 2 * GROUPS_FOR_A_DOUBLING) doublings++;
    return doublings * GROUPS_FOR_A_DOUBLING + (slot >> doublings);
}

void foe_actors_start_clock(actors* self, uint32_t slot)
{
    // Multiples of the golden ratio fall evenly over the period, however many there are and however it is cut up.
    uint32_t phase = think_group(slot) * GOLDEN_FRACTION;
    micros now = self->time.now;
    self->clocks[slot] = (actor_clock){
        .now = now,
        .next_think = now + 1 + (micros)(((uint64_t)phase * THINK_PERIOD) >> 32),
        .wake_at = NEVER,
        .scale = 1,
    };
    foe_sparse_clear(self->sleepers.beds, slot);
    sleepers_mark_awake(&self->sleepers, slot, true);
}

void foe_actors_list_awake(actors* self)
{
    slot_list awake = {self->awake.slots, 0};
    slot_list players = {self->players.slots, 0};
    slot_list unusual = {self->unusual.slots, 0};
    const body* bodies = self->bodies;
    for (uint32_t first = 0; first < self->slots.counts.used; first += 64) {
        for (uint64_t bits = self->sleepers.awake[first / 64]; bits != 0; bits &= bits - 1) {
            uint32_t slot = first + first_lane(bits);
            uint32_t flags = bodies[slot].flags;
            awake.slots[awake.count++] = slot;
            if ((flags & (BODY_AGENT | BODY_PLAYER | BODY_UNUSUAL)) == BODY_AGENT) continue;
            unusual.slots[unusual.count++] = slot;
            if (flags & BODY_PLAYER) players.slots[players.count++] = slot;
        }
    }
    self->awake = awake;
    self->players = players;
    self->unusual = unusual;
    self->sleepers.has_changed = false;
}

void foe_actors_advance(actors* self, micros step)
{
    self->time.now += step;
    float seconds = self->step = to_seconds(step);
    if (self->sleepers.has_changed) foe_actors_list_awake(self);
    actor_clock* clocks = self->clocks;
    for (const uint32_t *slot = self->awake.slots, *end = slot + self->awake.count; slot < end; slot++) {
        actor_clock* clock = &clocks[*slot];
        micros own_step = clock->scale == 1 ? step : (micros)((double)step * (double)clock->scale + 0.5);
        clock->now += own_step;
        clock->step = own_step == step ? seconds : to_seconds(own_step);
    }
}

void foe_actors_list_thinkers(actors* self)
{
    // A third are due, at random, so they are picked out with no branch.
    uint32_t* listed = self->thinkers.slots;
    uint32_t* due_end = listed;
    actor_clock* clocks = self->clocks;
    for (const uint32_t *slot = self->awake.slots, *end = slot + self->awake.count; slot < end; slot++) {
        *due_end = *slot;
        due_end += earlier(clocks[*slot].next_think, clocks[*slot].wake_at) <= clocks[*slot].now;
    }

    uint32_t count = 0;
    uint32_t room_for_nudges = FEWEST_NUDGES + self->awake.count / AGENTS_FOR_A_NUDGE;
    for (const uint32_t* due = listed; due < due_end; due++) {
        uint32_t slot = *due;
        actor_clock* clock = &clocks[slot];
        if ((self->bodies[slot].flags & (BODY_AGENT | BODY_DEAD)) != BODY_AGENT || clock->step == 0) continue;
        bool has_turn = period_elapsed(&clock->next_think, clock->now, THINK_PERIOD);
        bool is_woken = clock->wake_at <= clock->now;
        if (!has_turn && clock->wake_at == NUDGED) {
            if (room_for_nudges == 0) continue;
            room_for_nudges--;
        }
        if (actor_is(self, slot, BODY_DROWSY))
            has_turn &= (clock->next_think / THINK_PERIOD + slot) % DROWSY_TURNS == 0;
        if (has_turn || is_woken) listed[count++] = slot;
    }
    self->thinkers.count = count;
}

void foe_actors_index_crowd(actors* self)
{
    float largest_radius = 0;
    float fastest_squared = 0;
    const actors own = *self; // No store can be taken to change a copy.
    grid_filler filler = neighbours_begin(&self->crowd);
    for (uint32_t i = 0; i < own.awake.count; i++) {
        uint32_t slot = own.awake.slots[i];
        const body* placed = &own.bodies[slot];
        if (placed->flags & BODY_DEAD) continue;
        const body_settings* size = actor_size(&own, slot);
        largest_radius = max_float(largest_radius, size->radius);
        fastest_squared = max_float(fastest_squared, flat_dot(placed->velocity, placed->velocity));
        neighbours_add(&filler, &placed->position, crowd_tag(slot, placed->flags));
        neighbours_give_size(&filler, &size->radius, &size->height);
    }
    foe_neighbours_sort(&self->crowd, filler);
    self->largest_radius = largest_radius;
    self->fastest_speed = sqrtf(fastest_squared);
}

void foe_actors_file_sleepers(actors* self)
{
    foe_sleepers_reset(&self->sleepers, self->slots.capacity);
    for (uint32_t slot = 0; slot < self->slots.counts.used; slot++) {
        if (!slot_in_use(&self->slots, slot)) continue;
        if (actor_is(self, slot, BODY_ASLEEP)) foe_sleepers_file(&self->sleepers, slot);
        sleepers_mark_awake(&self->sleepers, slot, !actor_is(self, slot, BODY_ASLEEP));
    }
}

void foe_actors_strike_off(actors* self, uint32_t slot)
{
    if (actor_is(self, slot, BODY_ASLEEP)) foe_sleepers_take_out(&self->sleepers, slot);
    sleepers_mark_awake(&self->sleepers, slot, false);
    foe_slots_return(&self->slots, slot);
}

void foe_actors_lay_in_bed(actors* self, uint32_t slot, bed place)
{
    *sleepers_edit_bed(&self->sleepers, slot) = place;
    actor_mark(self, slot, BODY_ASLEEP, true);
    sleepers_mark_awake(&self->sleepers, slot, false);
    foe_sleepers_file(&self->sleepers, slot);
}

void foe_actors_put_to_sleep(actors* self, uint32_t slot, float wake_distance)
{
    body* own = &self->bodies[slot];
    own->velocity = (vec3){0};
    actor_mark(self, slot, BODY_DROWSY | BODY_TELEPORTED, false);
    self->clocks[slot].step = 0;
    foe_actors_lay_in_bed(self, slot,
                          (bed){.since = self->time.now, .position = own->position, .wake_distance = wake_distance});
    foe_actors_emit(self, FOE_EVENT_HIBERNATION, slot)->hibernation =
        (foe_hibernation_event){foe_word_name(WORD_NO_PLAYER_NEAR), .is_hibernating = true};
}

static void get_up(actors* self, uint32_t slot, word reason)
{
    self->clocks[slot].now = actor_present(self, slot);
    actor_mark(self, slot, BODY_ASLEEP, false);
    sleepers_mark_awake(&self->sleepers, slot, true);
    actor_wake(self, slot);
    foe_actors_emit(self, FOE_EVENT_HIBERNATION, slot)->hibernation =
        (foe_hibernation_event){foe_word_name(reason), .is_hibernating = false};
}

void foe_actors_rouse(actors* self, uint32_t slot, micros duration, word reason)
{
    bed* place = sleepers_edit_bed(&self->sleepers, slot);
    place->awake_until = later(place->awake_until, self->time.now + duration);
    if (!actor_is(self, slot, BODY_ASLEEP)) return;
    foe_sleepers_take_out(&self->sleepers, slot);
    get_up(self, slot, reason);
}

void foe_actors_rouse_found(actors* self, word reason)
{
    // The order in which they were found depends on how the cells were filled.
    sleepers* asleep = &self->sleepers;
    foe_sort_keys(asleep->found, asleep->found_count);
    for (uint32_t i = 0; i < asleep->found_count; i++) {
        uint32_t slot = key_index(asleep->found[i]);
        sleepers_edit_bed(asleep, slot)->awake_until = self->time.now + BRIEF_WAKING;
        get_up(self, slot, reason);
    }
    asleep->found_count = 0;
}

void foe_actors_rouse_near(actors* self, vec3 centre, float radius, word reason)
{
    foe_sleepers_find_within(&self->sleepers, centre, radius);
    foe_actors_rouse_found(self, reason);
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
