#include "report/replay_places.h"

#include <stdlib.h>

void place_history_observe(place_history* self, const simulation* run)
{
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int count = places_of(run->scene->settings, (place_kind)kind)->count;
        if (!self->was_there[kind]) self->was_there[kind] = ALLOCATE(bool, count);
        for (int i = 0; i < count; i++) {
            bool is_there = run->places[kind][i] != 0;
            if (is_there == self->was_there[kind][i]) continue;
            self->was_there[kind][i] = is_there;
            APPEND(self->changes, (place_change){{(place_kind)kind, i}, foe_world_time(run->world)});
        }
    }
}

void place_history_free(place_history* self)
{
    for (int kind = 0; kind < PLACE_KINDS; kind++) free(self->was_there[kind]);
    free(self->changes.items);
}

static void put_area(json* out, const char* key, const foe_area* area, int member)
{
    json_begin_object(out, key);
    json_float(out, "x", area->centre.x);
    json_float(out, "z", area->centre.z);
    json_float(out, "halfX", area->half_size.x);
    json_float(out, "halfZ", area->half_size.z);
    json_float(out, "radius", area->radius);
    json_integer(out, "actor", member);
    json_end_object(out);
}

static void put_route(json* out, const simulation* run, const route_settings* route)
{
    json_bool(out, "spline", route->spline);
    json_begin_list(out, "stops");
    for (int i = 0; i < route_stop_count(route); i++) {
        stop_settings stop = route_stop(route, i);
        put_area(out, NULL, &stop.area.shape, simulation_member(run, simulation_actor_named(run, stop.actor)));
    }
    json_end_list(out);
}

static const char* look_of(const volume_settings* volume)
{
    if (volume->visibility < 1) return "shadow";
    if (volume->weight > 0) return "hotspot";
    return volume->sense_range != 1 || volume->sense_memory != 1 ? "arena" : "zone";
}

static void put_place(json* out, const place_history* self, const simulation* run, place_id place)
{
    const scenario_settings* settings = run->scene->settings;
    json_begin_object(out, NULL);
    json_text(out, "name", places_of(settings, place.kind)->keys[place.index]);
    json_begin_list(out, "changes");
    for (int i = 0; i < self->changes.count; i++) {
        const place_change* change = &self->changes.items[i];
        if (change->place.kind == place.kind && change->place.index == place.index)
            json_number(out, NULL, change->time);
    }
    json_end_list(out);
    if (place.kind == PLACE_ROUTE) {
        put_route(out, run, route_at(settings, place.index));
    } else if (place.kind == PLACE_VOLUME) {
        put_area(out, "area", &volume_at(settings, place.index)->area.shape, NOBODY);
        json_text(out, "look", look_of(volume_at(settings, place.index)));
    } else if (spawner_at(settings, place.index)->area.is_given) {
        put_area(out, "area", &spawner_at(settings, place.index)->area.shape, NOBODY);
        json_text(out, "look", "spawner");
    }
    json_end_object(out);
}

void place_history_write(const place_history* self, const simulation* run, json* out)
{
    static const char* const keys[] = {"routes", "volumes", "spawners"};
    for (int kind = 0; kind < COUNT_OF(keys); kind++) {
        json_begin_list(out, keys[kind]);
        int count = places_of(run->scene->settings, (place_kind)kind)->count;
        for (int i = 0; i < count; i++) put_place(out, self, run, (place_id){(place_kind)kind, i});
        json_end_list(out);
    }
}
