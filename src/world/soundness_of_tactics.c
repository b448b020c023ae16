// Routes, duties, goals, queries and spots.
#include "world/admissible.h"
#include "world/soundness_parts.h"

/// Every stop is in one route, and no route begins within another: removing one moves those after it.
static bool do_routes_tile(const routes* self, buffer* marks)
{
    bool* is_border = foe_soundness_marks(marks, (size_t)self->stop_count + 1);
    if (!is_border) return false;
    uint64_t total = 0;
    is_border[self->stop_count] = true;
    EACH_IN_USE (index, &self->slots) {
        const route* way = &self->all[index];
        if ((uint64_t)way->first + way->count > self->stop_count) return false;
        is_border[way->first] |= way->count > 0;
        total += way->count;
    }
    EACH_IN_USE (index, &self->slots) {
        if (!is_border[self->all[index].first + self->all[index].count]) return false;
    }
    return is_border[0] && total == self->stop_count;
}

static const char* fault_of_duty(const duties* self, uint32_t slot)
{
    const duty* own = duty_of(self, slot);
    const route* way = routes_get(&self->routes, own->route);
    REQUIRE(!way || way->count == 0 || (own->stop < way->count && own->last_stop < way->count),
            "an agent is at a stop that its route lacks");

    // Seats are the bits of a mask. A duty may also have none, which is the next number.
    const duty_goal* goal = duty_goal_of(self, slot);
    REQUIRE(own->seat <= 64 && goal->seat < 64, "an agent's seat is out of range");
    REQUIRE(self->modes[slot] <= IDLE_FOLLOW && goal->kind <= FOE_GOAL_ATTACK, "a kind of duty or of goal is unknown");
    REQUIRE(goal->other || (goal->kind != FOE_GOAL_FOLLOW && goal->kind != FOE_GOAL_ATTACK),
            "an agent has nobody to follow or to attack");
    return NULL;
}

/// Whoever asked must be able to call it off, by its ticket, before the actor is removed.
static const char* fault_of_request(const foe_world* world, uint32_t slot, asker who)
{
    const query_request* own = queries_request(&world->queries, request_index(slot, who));
    REQUIRE(own->status <= FOE_QUERY_FAILED && own->answer.tried <= FOE_MAX_QUERY_POINTS,
            "a query's answer is out of range");
    bool has_asker = who == ASKER_GAME || world->brains[slot] || routine_of(&world->routines, slot)->run;
    REQUIRE(own->status != FOE_QUERY_WAITING ||
                (has_asker && foe_queries_find(&world->queries, slot, own->ticket) == own),
            "a query waits that nobody asked");
    return NULL;
}

static uint32_t queue_of(const foe_world* world, uint32_t index)
{
    bool is_waiting = queries_request(&world->queries, index)->status == FOE_QUERY_WAITING;
    return is_waiting && slot_in_use(&world->actors.slots, index / ASKER_COUNT) ? 0 : NO_SLOT;
}

static const char* fault_of_queries(const foe_world* world)
{
    const queries* self = &world->queries;
    uint32_t used = world->actors.slots.counts.used;
    EACH_IN_USE (slot, &world->actors.slots) {
        for (asker who = 0; who < ASKER_COUNT; who++) REQUIRE_NO(fault_of_request(world, slot, who));
    }
    chain_family queue = {self->queue_links, ASKER_COUNT * used, queue_of, .first = &self->queue};
    REQUIRE(foe_soundness_of_chains(world, queue), "the queue of queries disagrees with those who wait");
    for (uint32_t slot = 0; slot < used; slot++)
        REQUIRE(slot_in_use(&world->actors.slots, slot) || !spots_of(&self->spots, slot)->is_reserved,
                "one who is gone holds one of the spots");
    return NULL;
}

const char* foe_soundness_of_tactics(const foe_world* world, buffer* marks)
{
    const routes* ways = &world->duties.routes;
    REQUIRE(do_routes_tile(ways, marks), "the routes disagree with their stops");
    for (const foe_stop* stop = ways->stops; stop < ways->stops + ways->stop_count; stop++) {
        // Its centre may be where an actor was removed, which can be farther out than a call could put it.
        foe_stop shape = *stop;
        shape.area.centre = (vec3){0};
        REQUIRE(foe_is_stop_sane(&shape), "a stop is out of range");
        REQUIRE(!stop->actor || world_slot(world, stop->actor) != NO_SLOT, "a stop follows an actor who is gone");
    }
    EACH_IN_USE (slot, &world->actors.slots) REQUIRE_NO(fault_of_duty(&world->duties, slot));
    return fault_of_queries(world);
}
