#include "world/spawners.h"

#include "schema/map.h"
#include "world/spawning.h"

enum { MOST_SAMPLES = 8, RECENT_PLACES = 16 };

/// How long a spawner that found no room waits before it tries again.
#define RETRY_TIME (500 * MILLISECOND)

void foe_spawners_init(spawners* self, state_table* table, uint32_t capacity)
{
    foe_slots_init(&self->slots, table, "world.spawner_slots", ID_SPAWNER, capacity);
    self->all = foe_state_add(table, "world.spawners", sizeof(spawner), capacity, &self->slots.counts.used);
}

/// Those who are spawned in one go.
typedef struct batch {
    const actor_type* type;
    const navigator* ways;
    random_stream dice;
    vec3 places[RECENT_PLACES];
    uint32_t count;
} batch;

/// The first sample that is walkable, joined to the centre and clear of the last few; or else the clearest.
static vec3 place_in_area(const batch* self, const foe_area* area)
{
    const navigator_methods* methods = self->ways->methods;
    float reach = NAV_REACH + area->half_size.y;
    nav_point centre;
    bool has_centre = methods->nearest(self->ways, area->centre, reach, &centre);
    vec3 best = area->centre;
    float most_room = -1;
    for (int i = 0; i < MOST_SAMPLES && most_room < 2 * self->type->body.radius; i++) {
        nav_point found;
        if (!methods->nearest(self->ways, area_sample(area, self->dice), reach, &found)) continue;
        if (area_distance(area, found.at) > 0 || (has_centre && !methods->reachable(self->ways, centre, found)))
            continue;
        float room = FLT_MAX;
        for (uint32_t p = 0; p < self->count && p < RECENT_PLACES; p++)
            room = min_float(room, flat_distance(self->places[p], found.at));
        if (room <= most_room) continue;
        best = found.at;
        most_room = room;
    }
    return best;
}

static bool spawn_one(foe_world* world, uint32_t index, batch* group)
{
    spawner* source = &world->spawners.all[index];
    const routes* ways = &world->duties.routes;
    const route* way = routes_get(ways, source->route);
    rotation bearing = foe_rotation(random_between(group->dice, -PI, PI));
    spawn_order order = {source->type,
                         source->faction,
                         source->tier,
                         source->level,
                         source->flags,
                         .facing = {bearing.cos, 0, bearing.sin},
                         .maker = slot_id(&world->spawners.slots, index)};

    uint32_t stop = source->start == FOE_ROUTE_START_NEAREST ? NO_SLOT : 0;
    if (way && way->count > 0 && source->start == FOE_ROUTE_START_EVENLY) {
        bool is_loop = group->type->idle.order != ORDER_BACK_AND_FORTH;
        float share = (float)(source->spawned % source->max_alive) / (float)source->max_alive;
        order.position = foe_route_along(ways, way, is_loop, share, &stop);
        vec3 next = foe_route_stop(ways, way, stop).area.centre;
        order.facing = flat_direction(order.position, next, order.facing);

        // The straight line between two stops may pass through a wall, or the air.
        nav_point here;
        nav_point there;
        const navigator_methods* methods = group->ways->methods;
        if (methods->nearest(group->ways, next, NAV_REACH, &there) &&
            !(methods->nearest(group->ways, order.position, NAV_REACH, &here) &&
              methods->reachable(group->ways, here, there)))
            order.position = next;
    } else {
        order.position = place_in_area(group, &source->area);
    }
    if (flat_length(source->facing) > 0) order.facing = source->facing;

    uint32_t slot = NO_SLOT;
    if (foe_spawn(world, &order, &slot, NULL) != FOE_OK) return false;
    if (way) foe_duty_assign(&world->duties, slot, source->route, stop);
    group->places[group->count++ % RECENT_PLACES] = order.position;
    return true;
}

static bool is_due(const spawner* source, micros now)
{
    return source->spawned < source->count && source->alive < source->max_alive && now >= source->next_at;
}

void foe_spawner_run(foe_world* world, uint32_t index)
{
    spawner* source = &world->spawners.all[index];
    micros now = world->actors.time.now;
    if (!is_due(source, now)) return;

    const foe_catalogue* catalogue = world->def.catalogue;
    batch group = {
        .type = catalogue_type(catalogue, (uint32_t)map_find(&catalogue->root.types, source->type)),
        .dice = {hash_pair(world->actors.time.seed, slot_id(&world->spawners.slots, index)), &source->dice_drawn},
    };
    navigator ways = foe_world_navigator(world, 0, &group.type->body);
    group.ways = &ways;
    while (is_due(source, now)) {
        if (!spawn_one(world, index, &group)) {
            foe_actors_warn(&world->actors, NO_SLOT, FOE_WARNING_CANNOT_SPAWN, source->type);
            source->next_at = now + RETRY_TIME;
            return;
        }
        source->spawned++;
        source->alive++;
        // One that is on time keeps its rhythm, whatever the length of a step.
        source->next_at = (now - source->next_at <= THINK_PERIOD ? source->next_at : now) + source->interval;
    }
}

void foe_spawners_run_all(foe_world* world)
{
    const slot_pool* slots = &world->spawners.slots;
    for (uint32_t index = 0; index < slots->counts.used; index++) {
        if (slot_in_use(slots, index)) foe_spawner_run(world, index);
    }
}

void foe_spawners_count(foe_world* world, uint32_t slot, bool is_alive)
{
    uint64_t maker = actor_extras_of(&world->actors, slot)->maker;
    uint32_t summoner = world_slot(world, maker);
    if (summoner != NO_SLOT) actor_edit_extras(&world->actors, summoner)->brood += is_alive ? 1 : UINT32_MAX;

    uint32_t index = slot_of(&world->spawners.slots, maker);
    if (index == NO_SLOT) return;
    spawner* source = &world->spawners.all[index];
    source->alive = is_alive ? source->alive + 1 : source->alive - 1;
    source->is_cleared &= !is_alive;
}

void foe_spawners_report(foe_world* world)
{
    const slot_pool* slots = &world->spawners.slots;
    for (uint32_t index = 0; index < slots->counts.used; index++) {
        spawner* source = &world->spawners.all[index];
        if (!slot_in_use(slots, index) || source->is_cleared || source->spawned < source->count || source->alive > 0)
            continue;
        source->is_cleared = true;
        foe_actors_emit(&world->actors, FOE_EVENT_SPAWNER_CLEARED, NO_SLOT)->spawner_cleared.spawner =
            slot_id(slots, index);
    }
}
