#include "scenario/place_checks.h"

#include "levels/geometry.h"
#include "scenario/checking.h"
#include "scenario/stage.h"

#include <stdlib.h>

int check_place_name(foe_checker* checker, const foe_map* places, const char* noun, const char* const* name)
{
    int index = index_in_map(places, *name);
    if (index >= 0 || !*name || !SOUND(*name)) return index;
    char* fix =
        places->count ? suggest(*name, places->keys, places->count) : format_text("define it under `%ss`", noun);
    FAULT(*name, "unknown %s `%s`; %s", noun, *name, fix);
    free(fix);
    return index;
}

const route_settings* check_route_use(foe_checker* checker, const scenario* scene, const char* const* name,
                                      const int32_t* stop)
{
    int index = check_place_name(checker, &scene->settings->routes, "route", name);
    if (index < 0) return NULL;
    const route_settings* route = route_at(scene->settings, index);
    int count = route_stop_count(route);
    if (stop && count > 0 && *stop >= count) FAULT(*stop, "the stops of `%s` run from 0 to %d", *name, count - 1);
    return route;
}

/// It must name a place of the kind `first`, or of a later kind.
static void check_name_from(foe_checker* checker, const scenario_settings* settings, const char* const* name,
                            place_kind first, const char* kinds)
{
    if (!*name || !SOUND(*name)) return;
    place_id place = place_named(settings, *name);
    if (place.index >= 0 && place.kind >= first) return;
    ARRAY(const char*) words = {0};
    for (int kind = (int)first; kind < PLACE_KINDS; kind++) {
        const foe_map* places = places_of(settings, (place_kind)kind);
        for (int i = 0; i < places->count; i++) APPEND(words, places->keys[i]);
    }
    char* fix = suggest(*name, words.items, words.count);
    FAULT(*name, "`%s` is no %s; %s", *name, kinds, fix);
    free(fix);
    free(words.items);
}

void check_any_place_name(foe_checker* checker, const scenario_settings* settings, const char* const* name)
{
    check_name_from(checker, settings, name, PLACE_ROUTE, "route, volume, spawner, blocker or link");
}

void check_passage_name(foe_checker* checker, const scenario_settings* settings, const char* const* name)
{
    check_name_from(checker, settings, name, PLACE_BLOCKER, "blocker or link");
}

/// What all kinds have in common.
static void check_life(foe_checker* checker, const scenario_settings* settings, place_id place)
{
    const bool* later = place_later(settings, place);
    const char* name = places_of(settings, place.kind)->keys[place.index];
    int created = count_entries(settings, ACTION_CREATE, name);
    if (place_named(settings, name).kind != place.kind) {
        FAULT(*later, "duplicate name: a %s is already called `%s`; rename one",
              place_noun(place_named(settings, name).kind), name);
    } else if (*later && created == 0) {
        DOUBT(*later, "`%s` never appears; add `create: %s` to the script, or remove `later`", name, name);
    } else if (!*later && created > count_entries(settings, ACTION_DESTROY, name) && place.kind != PLACE_SPAWNER) {
        DOUBT(*later, "the script creates `%s`, but it is there from the start; give it `later: true`", name);
    }
}

static void check_stop(foe_checker* checker, const scenario* scene, const route_settings* route,
                       const stop_settings* stop)
{
    cast_role post = cast_check_one(&scene->cast, checker, &stop->actor);
    if (post.most == 1 && post.appears_later && !route->later) {
        FAULT(stop->actor, "`%s` is not there at the start; name one of `actors`, or give this route `later: true`",
              stop->actor);
    }
    if (SOUND(*stop)) stage_check_area(checker, scene, cast_smallest_type(&scene->cast), &stop->area);
}

static void check_route(foe_checker* checker, const scenario* scene, int index)
{
    const route_settings* route = route_at(scene->settings, index);
    if (route_stop_count(route) == 0 && SOUND(*route)) {
        DOUBT(*route, "the route `%s` has no stops, so its users wander; give it `points` or `stops`",
              scene->settings->routes.keys[index]);
    }
    for (int i = 0; i < route->points.count; i++) {
        stage_check_point(checker, scene, cast_smallest_type(&scene->cast), (const foe_vec3*)route->points.items + i);
    }
    for (int i = 0; i < route->stops.count; i++) {
        check_stop(checker, scene, route, (const stop_settings*)route->stops.items + i);
    }
}

static void check_volume(foe_checker* checker, const scenario* scene, int index)
{
    const volume_settings* volume = volume_at(scene->settings, index);
    if (SOUND(*volume)) stage_check_area(checker, scene, cast_smallest_type(&scene->cast), &volume->area);
}

static const route_settings* check_first_route(foe_checker* checker, const scenario* scene, const char* const* name,
                                               const int32_t* stop, const foe_type_info* type, bool is_later)
{
    const route_settings* route = check_route_use(checker, scene, name, stop);
    if (route && route->later && !is_later) {
        FAULT(*name, "`%s` is not there at the start; remove its `later`, or give the route from the script", *name);
    } else if (route && type->name && !type->brain) {
        FAULT(*name, "this type has no brain, so it walks no route; move it from the script with `move_to`");
    }
    return route;
}

static void check_spawner(foe_checker* checker, const scenario* scene, int index)
{
    const spawner_settings* spawner = spawner_at(scene->settings, index);
    const foe_type_info* type = &scene->cast.spawners[index].type;
    if (SOUND(*spawner)) stage_check_area(checker, scene, type, &spawner->area);
    const route_settings* route = check_first_route(checker, scene, &spawner->route, NULL, type, spawner->later);
    if (route && route_stop_count(route) == 0 && !spawner->area.is_given && SOUND(*spawner)) {
        FAULT(*spawner, "this spawner is nowhere, as its route has no stops; give it `at` and `radius`");
    }
}

static void check_blocker(foe_checker* checker, const scenario* scene, int index)
{
    const area_settings* area = &blocker_at(scene->settings, index)->area;
    stage_check_over_level(checker, scene, &area->at, "this blocker is");
    if (!scene->level && scene->settings->levels.count == 0 && SOUND(scene->settings->level) &&
        blocker_at(scene->settings, index)->stop_flags & FOE_STOPS_WALKING) {
        DOUBT(*area, "on open ground a blocker stops nobody walking; give the scenario a `level`");
    }
}

static void check_link(foe_checker* checker, const scenario* scene, int index)
{
    const link_settings* link = link_at(scene->settings, index);
    stage_check_point(checker, scene, cast_smallest_type(&scene->cast), &link->from);
    stage_check_point(checker, scene, cast_smallest_type(&scene->cast), &link->to);
    check_word(checker, scene->cast.catalogue, &link->ability, "ability, or tag of one,");
    int door = check_place_name(checker, &scene->settings->blockers, "blocker", &link->door);
    if (door >= 0 && blocker_at(scene->settings, door)->later && !link->later) {
        FAULT(link->door, "`%s` is not there at the start; remove its `later`, or give this link one too", link->door);
    }
    if (index == FOE_MAX_LINKS) FAULT(*link, "a scenario can have at most %d links", FOE_MAX_LINKS);
}

static void check_walker(foe_checker* checker, const scenario* scene, const cast_entry* entry)
{
    const actor_settings* actor = entry->settings;
    const route_settings* route = check_first_route(checker, scene, &actor->route, actor->stop, &entry->type, false);
    if (!route || !scene->level || !SOUND(*route) || !SOUND(*actor)) return;
    // Either may open a way that the level alone does not have.
    if (scene->settings->links.count > 0 || scene->settings->levels.count > 0) return;
    for (int i = 0; i < route_stop_count(route); i++) {
        stop_settings stop = route_stop(route, i);
        if (stop.actor || !area_is_point(&stop.area.shape)) continue;
        if (foe_level_reachable(scene->level, entry->type.radius, actor->at, stop.area.at)) continue;
        DOUBT(actor->route, "`%s` cannot walk to stop %d of `%s`; move the stop, or open a way", actor->name, i,
              actor->route);
        return;
    }
}

void check_places(foe_checker* checker, const scenario* scene)
{
    const scenario_settings* settings = scene->settings;
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int count = places_of(settings, (place_kind)kind)->count;
        for (int i = 0; i < count; i++) check_life(checker, settings, (place_id){(place_kind)kind, i});
    }
    for (int i = 0; i < settings->routes.count; i++) check_route(checker, scene, i);
    for (int i = 0; i < settings->volumes.count; i++) check_volume(checker, scene, i);
    for (int i = 0; i < settings->spawners.count; i++) check_spawner(checker, scene, i);
    for (int i = 0; i < settings->blockers.count; i++) check_blocker(checker, scene, i);
    for (int i = 0; i < settings->links.count; i++) check_link(checker, scene, i);
    for (int i = 0; i < scene->cast.entry_count; i++) check_walker(checker, scene, &scene->cast.entries[i]);
}
