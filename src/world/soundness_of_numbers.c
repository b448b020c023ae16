// Times, positions and rates. Every time and every vector has one bound, by its shape. A single float is checked only
// if it moves something, becomes an integer, or says how often a loop goes round.
#include "base/records.h"
#include "motion/traffic.h"
#include "world/admissible.h"
#include "world/saved_fields.h"
#include "world/soundness_parts.h"

/// Metres, or metres in a second.
#define FARTHEST FARTHEST_SAVED
/// The most that any setting multiplies by.
#define LARGEST_SCALE 100.0F
/// The shortest and the longest time between two hits of a beam or a hazard.
#define SHORTEST_PERIOD (10 * MILLISECOND)
#define LONGEST_PERIOD (3600 * SECOND)

static bool is_within(float value, float low, float high)
{
    return value >= low && value <= high;
}

static bool is_near(float value)
{
    return fabsf(value) <= FARTHEST;
}

static bool is_length(float value)
{
    return is_within(value, 0, FARTHEST);
}

static bool is_share(float value)
{
    return is_within(value, 0, 1);
}

static bool is_factor(float value)
{
    return is_within(value, 0, LARGEST_SCALE);
}

static bool is_facing(vec3 facing)
{
    return vec3_length(facing) <= 1.001F;
}

static bool is_moment(micros time, micros latest)
{
    return time >= 0 && time <= latest;
}

static bool are_arrays_moderate(const state_table* table)
{
    for (const state_array* array = table->arrays; array < table->arrays + table->count; array++) {
        const state_shape* shape = foe_saved_shape(array);
        for (uint32_t item = 0; shape && item < state_live_count(array); item++) {
            for (size_t at = 0; at < array->item_size; at += shape->size) {
                if (!foe_shape_is_moderate(shape, (const char*)state_item(array, item) + at)) return false;
            }
        }
    }
    return true;
}

static const char* fault_of_actor(const actors* cast, uint32_t slot)
{
    const actor_clock* clock = &cast->clocks[slot];
    REQUIRE(is_moment(clock->now, LATEST_SAVED / 2) && is_within(clock->scale, 0, FASTEST_CLOCK) &&
                is_within(clock->step, 0, FASTEST_CLOCK) &&
                is_moment(sleepers_bed(&cast->sleepers, slot)->since, cast->time.now),
            "an actor's clock is out of range");
    REQUIRE(is_facing(cast->bodies[slot].facing) && is_facing(cast->records[slot].home_facing),
            "a facing is longer than 1");
    for (int place = 0; place < FOE_MAX_VITALS; place++) {
        const vital* pool = actor_vital(cast, slot, place);
        REQUIRE(is_within(pool->value, 0, pool->max) && pool->regen >= 0, "a vital is out of range");
    }
    return NULL;
}

static const char* fault_of_senses(const senses* self, uint32_t slot)
{
    const presence* shown = senses_presence(self, slot);
    REQUIRE(is_multiplier(shown->visibility) && is_multiplier(shown->buffed_visibility) &&
                is_multiplier(shown->volumes.visibility) && is_multiplier(shown->volumes.range) &&
                is_multiplier(shown->volumes.memory) && is_multiplier(senses_boost(self, slot)->range) &&
                is_multiplier(senses_boost(self, slot)->memory),
            "a multiplier of the senses is out of range");

    const perception* known = &self->perceptions[slot];
    REQUIRE(is_share(known->attention) && is_length(known->since_look) &&
                is_moment(known->looked_at, actor_now(self->actors, slot)),
            "an agent's latest look is out of range");
    const memory* memories = senses_memories(self, slot);
    for (const memory* each = memories; each < memories + known->memory_count; each++) {
        REQUIRE(is_share(likeness_health(&each->looks)), "a memory is out of range");
    }
    return NULL;
}

static bool is_signal_sane(const traffic_signal* shown)
{
    return is_near(shown->urge_x) && is_near(shown->urge_z);
}

static const char* fault_of_motion(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    const steering* steered = &self->steerings[slot];
    REQUIRE(is_within(moving->speed, 0, FASTEST_ORDER) && is_within(moving->pace, 0, square(LARGEST_SCALE)) &&
                is_near(moving->within) && is_share(self->signals[slot].squeeze) && is_facing(steered->facing) &&
                is_signal_sane(&self->signals[slot]) && is_signal_sane(&self->traffic[slot].signal),
            "a move is out of range");
    // Only a dash stops by itself.
    REQUIRE(moving->claim.is_dashing || flat_length(moving->claim.velocity) <= FASTEST_ORDER * LARGEST_SCALE,
            "a move is out of range");
    const crossing* way = motion_crossing(self, slot);
    REQUIRE(!actor_is(self->actors, slot, BODY_ON_LINK) || (way->seconds > 0 && is_within(way->elapsed, 0, FLT_MAX)),
            "the time on a link is out of range");
    return NULL;
}

static const char* fault_of_buffs(const combat* self, uint32_t slot)
{
    const buff* buffs = combat_buffs(self, slot);
    for (const buff* each = buffs; each < buffs + combat_defender(self, slot)->buff_count; each++) {
        const buff_effect* factors = &each->factors;
        REQUIRE(is_factor(factors->speed) && is_factor(factors->damage) && is_factor(factors->damage_taken) &&
                    is_factor(factors->visibility) && is_near(factors->aggression),
                "a buff is out of range");
    }
    return NULL;
}

/// A beam burns for as long as its timeline waits, so one that waits cannot be far behind its user's clock.
static const char* fault_of_run(const combat* self, const ability_run* run)
{
    micros now = actor_now(self->actors, id_slot(run->user));
    REQUIRE(run->started != -NEVER && run->started <= now + 1 && is_moment(run->played + 1, LATEST_SAVED) &&
                is_moment(run->waited, LATEST_SAVED) && run->hold_at >= -1,
            "a run's timeline is out of range");
    micros active_until = ability_active_until(combat_ability(self, run->ability));
    REQUIRE(run->hold_at == NEVER || now - run->started <= later(run->played, active_until),
            "a run's timeline is out of range");
    REQUIRE(is_moment(run->beam.contact, LONGEST_PERIOD) && is_facing(run->beam.direction) &&
                is_near(run->beam.length) && is_near(run->aim_height) && is_facing(run->last_facing),
            "a run's aim or its beam is out of range");
    return NULL;
}

static const char* fault_of_combat(const combat* self)
{
    const difficulty* scales = &self->tone.scales;
    REQUIRE(is_factor(scales->aim) && is_factor(scales->reaction_time) && is_factor(scales->budgets),
            "the difficulty is out of range");
    EACH_IN_USE (index, &self->run_slots) REQUIRE_NO(fault_of_run(self, &self->runs[index]));
    EACH_IN_USE (index, &self->window_slots) REQUIRE_NO(foe_fault_of_window(&self->windows[index]));
    for (const projectile* shot = self->projectiles; shot < self->projectiles + self->flight.in_flight; shot++) {
        REQUIRE(is_length(shot->radius) && is_length(shot->burst) && is_length(shot->gravity) &&
                    is_length(shot->time_left) && is_length(flat_length(shot->velocity) * shot->time_left),
                "a projectile is out of range");
    }
    for (const zone* area = self->zones; area < self->zones + self->flight.zones; area++) {
        REQUIRE(is_length(area->radius) && area->next_at >= self->actors->time.now &&
                    (area->period == 0 || area->period >= SHORTEST_PERIOD),
                "a zone is out of range");
    }
    return NULL;
}

const char* foe_soundness_of_numbers(const foe_world* world)
{
    REQUIRE(are_arrays_moderate(&world->state), "a time or a position is out of range");
    // An actor's clock may run faster, and deadlines lie beyond both.
    const world_clock* time = &world->actors.time;
    REQUIRE(is_moment(time->now, LATEST_SAVED / 2 / (micros)FASTEST_CLOCK) && fabs(time->remainder) <= 1,
            "its clock is out of range");
    EACH_IN_USE (slot, &world->actors.slots) {
        REQUIRE_NO(fault_of_actor(&world->actors, slot));
        REQUIRE_NO(fault_of_senses(&world->senses, slot));
        REQUIRE_NO(fault_of_motion(&world->motion, slot));
        REQUIRE_NO(fault_of_buffs(&world->combat, slot));
    }
    return fault_of_combat(&world->combat);
}
