// The public calls about routes and homes.
#include "base/errors.h"
#include "base/sized.h"
#include "world/admissible.h"
#include "world/commands.h"

static const foe_route_def default_route = {0};

void foe_route_def_init(foe_route_def* def, size_t size)
{
    foe_sized_init(def, size, &default_route, sizeof default_route);
}

static foe_status check_stop(foe_world* world, const foe_stop* stop, unsigned index)
{
    if (!foe_is_stop_sane(stop)) {
        return foe_fail(&world->error, FOE_INVALID_ARGUMENT,
                        "stop %u has a number that is not finite, a negative size, or a wait whose low end is negative "
                        "or above its high end",
                        index);
    }
    foe_status status = foe_require_known(world, stop->reserved | stop->area.reserved, "a stop");
    uint32_t slot = NO_SLOT;
    return status == FOE_OK ? foe_find_optional(world, stop->actor, "actor of a stop", &slot) : status;
}

foe_status foe_apply_create_route(foe_world* world, call* request)
{
    if (request->data_size % sizeof(foe_stop) != 0) return foe_reject_data(world);
    const foe_stop* stops = request->data;
    uint32_t count = (uint32_t)(request->data_size / sizeof *stops);
    for (uint32_t i = 0; i < count; i++) {
        foe_status status = check_stop(world, &stops[i], i);
        if (status != FOE_OK) return status;
    }
    routes* all = &world->duties.routes;
    foe_name name = request->command.name;
    if (foe_routes_find(all, name))
        return foe_fail(&world->error, FOE_REFUSED, "there is a route `%s` already",
                        foe_catalogue_label(world->def.catalogue, name));

    if (!foe_growth_reserve(&all->stop_growth, all->stop_count + count)) return foe_fail_memory(&world->error);
    request->result = foe_routes_add(all, name, stops, count, request->command.option != 0);
    if (request->result) {
        // A wait that is not used is not checked, and a save cannot hold what is not a number.
        for (foe_stop* kept = all->stops + all->stop_count - count; kept < all->stops + all->stop_count; kept++) {
            if (!kept->has_wait) kept->wait = (foe_range){0};
        }
        return FOE_OK;
    }
    return foe_fail(&world->error, FOE_FULL, "there is no room for the route; raise the world's `%s`",
                    slots_have_room(&all->slots) ? "max_stops" : "max_routes");
}

foe_status foe_route_create(foe_world* world, const foe_route_def* def, foe_route* id)
{
    foe_route_def ours = default_route;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_route_def");
    if (status == FOE_OK &&
        (ours.stop_count < 0 || ours.stop_count > MOST_SLOTS || (ours.stop_count > 0 && !ours.stops)))
        status = foe_reject(world, "the stops are null, or their count is out of range");
    call request = {{COMMAND_create_route, ours.is_spline, .name = ours.name},
                    .data = ours.stops,
                    .data_size = (size_t)ours.stop_count * sizeof(foe_stop)};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

static foe_status refuse_stale(foe_world* world)
{
    return foe_fail(&world->error, FOE_STALE_ID, "the route is null, or has been destroyed");
}

foe_status foe_apply_destroy_route(foe_world* world, call* request)
{
    if (!routes_get(&world->duties.routes, request->command.other)) return refuse_stale(world);
    foe_routes_remove(&world->duties.routes, id_slot(request->command.other));
    return FOE_OK;
}

foe_status foe_route_destroy(foe_world* world, foe_route id)
{
    return foe_submit(world, (command){COMMAND_destroy_route, .other = id});
}

foe_status foe_apply_set_route(foe_world* world, call* request)
{
    const route* way = routes_get(&world->duties.routes, request->command.other);
    uint32_t stop = request->command.option;
    if (request->command.other && !way) return refuse_stale(world);
    if (way && stop != NO_SLOT && stop > 0 && stop >= way->count)
        return foe_fail(&world->error, FOE_INVALID_ARGUMENT, "the route has %u stops, which count from 0", way->count);
    foe_duty_assign(&world->duties, request->slot, request->command.other, stop);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_set_route(foe_world* world, foe_actor actor, foe_route id, int stop)
{
    return foe_submit(world, (command){COMMAND_set_route, (uint32_t)stop, .actor = actor, .other = id});
}

foe_status foe_actor_read_stop(const foe_world* world, foe_actor actor, foe_stop_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    const route* way = slot != NO_SLOT ? duty_route(&world->duties, slot) : NULL;
    foe_stop_info ours = {0};
    if (way) {
        const duty* own = duty_of(&world->duties, slot);
        ours = (foe_stop_info){own->route, (int)own->stop,
                               foe_route_stop(&world->duties.routes, way, own->stop).area.centre};
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    return slot != NO_SLOT ? FOE_OK : FOE_STALE_ID;
}

foe_status foe_apply_advance_stop(foe_world* world, call* request)
{
    if (!duty_route(&world->duties, request->slot))
        return foe_fail(&world->error, FOE_REFUSED, "the agent is on no route");
    foe_duty_advance(&world->duties, request->slot);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_advance_stop(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_advance_stop, .actor = actor});
}

foe_status foe_apply_set_home(foe_world* world, call* request)
{
    const command* home = &request->command;
    if (!vec3_is_sane(home->position) || !vec3_is_sane(home->direction))
        return foe_reject(world, "the home or its facing is not a number, or is beyond 1,000 km");
    actor_record* record = &world->actors.records[request->slot];
    record->home = home->position;
    record->home_facing = vec3_direction(flat(home->direction), record->home_facing);
    return FOE_OK;
}

foe_status foe_actor_set_home(foe_world* world, foe_actor actor, foe_vec3 position, foe_vec3 facing)
{
    return foe_submit(world, (command){COMMAND_set_home, .actor = actor, .position = position, .direction = facing});
}
