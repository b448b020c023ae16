#include "simulation/places.h"

#include "levels/footing.h"
#include "levels/geometry.h"
#include "simulation/labels.h"
#include "simulation/passages.h"

#include <stdlib.h>

const char* refusal_of(const simulation* run, foe_status status)
{
    return status == FOE_OK ? NULL : foe_world_error(run->world);
}

static const char* create_route(simulation* run, int index, foe_route* id)
{
    const scenario* scene = run->scene;
    const route_settings* route = route_at(scene->settings, index);
    foe_route_def def;
    foe_route_def_init(&def, sizeof(def));
    def.name = scene->settings->routes.names[index];
    def.is_spline = route->spline;
    def.stop_count = route_stop_count(route);

    foe_stop* stops = ALLOCATE(foe_stop, def.stop_count);
    const char* refusal = NULL;
    for (int i = 0; i < def.stop_count; i++) {
        stop_settings stop = route_stop(route, i);
        stops[i] = (foe_stop){stop.area.shape,
                              simulation_actor_named(run, stop.actor),
                              stop.facing,
                              stop.cue,
                              stop.wait,
                              stop.has_wait,
                              0};
        if (stop.actor && !stops[i].actor) refusal = "the actor of one of its stops has not appeared";
        if (stop.actor || !area_is_point(&stop.area.shape)) continue;
        stops[i].area.centre =
            nearest_ground(simulation_level(run), cast_smallest_type(&scene->cast)->radius, stops[i].area.centre);
    }
    def.stops = stops;
    if (!refusal) refusal = refusal_of(run, foe_route_create(run->world, &def, id));
    free(stops);
    return refusal;
}

static const char* create_volume(simulation* run, int index, foe_volume* id)
{
    const volume_settings* volume = volume_at(run->scene->settings, index);
    foe_volume_def def;
    foe_volume_def_init(&def, sizeof(def));
    def.area = volume->area.shape;
    def.visibility = volume->visibility;
    def.sense_range = volume->sense_range;
    def.sense_memory = volume->sense_memory;
    def.tag = foe_catalogue_text(run->scene->catalogue, tag_name(&volume->tag));
    def.weight = volume->weight;
    return refusal_of(run, foe_volume_create(run->world, &def, id));
}

/// Events will name them only after the next step, and the script's next entry may need them before that.
static void adopt_first_spawns(simulation* run, int spawner, foe_name type)
{
    int count = foe_world_actors(run->world, NULL, 0);
    foe_actor* all = ALLOCATE(foe_actor, count);
    foe_world_actors(run->world, all, count);
    for (int i = 0; i < count; i++) {
        foe_actor_info info;
        if (simulation_member(run, all[i]) != NOBODY || lookup_find(&run->unnamed, all[i]) >= 0) continue;
        bool is_its =
            spawner >= 0 && foe_actor_read(run->world, all[i], &info, sizeof(info)) == FOE_OK && info.type == type;
        if (is_its) {
            troupe_add_spawned(&run->troupe, all[i], spawner);
        } else {
            lookup_add(&run->unnamed, all[i], 0);
        }
    }
    free(all);
    simulation_read_newcomers(run);
}

static const char* create_spawner(simulation* run, int index, foe_spawner* id)
{
    const spawner_settings* spawner = spawner_at(run->scene->settings, index);
    foe_spawner_def def;
    foe_spawner_def_init(&def, sizeof(def));
    def.type = spawner->type;
    def.faction = spawner->faction;
    def.area = spawner->area.shape;
    def.facing = spawner->facing;
    def.count = spawner->count;
    def.max_alive = spawner->max_alive;
    def.interval = spawner->interval;
    def.route = route_named(run, spawner->route);
    def.start = (foe_route_start)spawner->start;
    if (spawner->level) def.level = *spawner->level;
    def.tier = spawner->tier;
    if (spawner->route && !def.route) return "its route is not in the world; `create` that first";

    if (*id) foe_spawner_destroy(run->world, *id);
    // Lookouts that still wait for their events are set aside first, in case one is of this spawner's type.
    adopt_first_spawns(run, -1, 0);
    if (foe_spawner_create(run->world, &def, id) != FOE_OK) return foe_world_error(run->world);
    adopt_first_spawns(run, index, spawner->type);
    return NULL;
}

static const char* create(simulation* run, place_id place)
{
    uint64_t* id = &run->places[place.kind][place.index];
    if (place.kind == PLACE_SPAWNER) return create_spawner(run, place.index, id);
    if (*id) return "it is in the world already";
    if (place.kind == PLACE_BLOCKER) return blocker_create(run, place.index, id);
    if (place.kind == PLACE_LINK) return link_create(run, place.index, id);
    return place.kind == PLACE_ROUTE ? create_route(run, place.index, id) : create_volume(run, place.index, id);
}

const char* place_create(simulation* run, place_id place)
{
    const char* refusal = create(run, place);
    if (refusal) return refusal;
    lookup_add(&run->place_indices[place.kind], run->places[place.kind][place.index], place.index);
    label_place(run, place);
    return NULL;
}

foe_status place_destroy_by_id(foe_world* world, place_kind kind, uint64_t id)
{
    static foe_status (*const destroyers[PLACE_KINDS])(foe_world*, uint64_t) = {
        [PLACE_ROUTE] = foe_route_destroy,     [PLACE_VOLUME] = foe_volume_destroy,
        [PLACE_SPAWNER] = foe_spawner_destroy, [PLACE_BLOCKER] = foe_blocker_destroy,
        [PLACE_LINK] = foe_link_destroy,
    };
    return destroyers[kind](world, id);
}

const char* place_destroy(simulation* run, place_id place)
{
    uint64_t id = run->places[place.kind][place.index];
    run->places[place.kind][place.index] = 0;
    return id ? refusal_of(run, place_destroy_by_id(run->world, place.kind, id)) : "it is not in the world";
}

bool place_open(simulation* run, place_id place)
{
    const bool* later = place_later(run->scene->settings, place);
    const char* refusal = *later ? NULL : place_create(run, place);
    if (!refusal) return true;
    report(run->log, FOE_SEVERITY_ERROR, foe_catalogue_place(run->scene->catalogue, FOE_AT(*later)),
           "cannot create `%s`: %s", places_of(run->scene->settings, place.kind)->keys[place.index], refusal);
    return false;
}

bool places_open(simulation* run, place_kind kind)
{
    for (int i = 0; i < places_of(run->scene->settings, kind)->count; i++) {
        if (!place_open(run, (place_id){kind, i})) return false;
    }
    return true;
}

foe_route route_named(const simulation* run, const char* name)
{
    int index = index_in_map(&run->scene->settings->routes, name);
    return index < 0 ? 0 : run->places[PLACE_ROUTE][index];
}

bool has_more_to_spawn(const simulation* run, const char* name)
{
    int index = index_in_map(&run->scene->settings->spawners, name);
    foe_spawner_info info;
    return index >= 0 &&
           foe_spawner_read(run->world, run->places[PLACE_SPAWNER][index], &info, sizeof(info)) == FOE_OK &&
           info.left > 0;
}

foe_status put_on_route(const simulation* run, foe_actor actor, const char* name, const int32_t* stop)
{
    const scenario_settings* settings = run->scene->settings;
    bool has_stops = route_stop_count(route_at(settings, index_in_map(&settings->routes, name))) > 0;
    return foe_actor_set_route(run->world, actor, route_named(run, name), stop && has_stops ? *stop : FOE_NEAREST_STOP);
}
