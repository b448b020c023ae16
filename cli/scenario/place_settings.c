#include "scenario/place_settings.h"

#include "levels/geometry.h"
#include "scenario/checking.h"
#include "scenario/settings.h"

#define AREA_FIELD(type, member, what)                                                                                 \
    .name = #member, .kind = FOE_FIELD_##what, .offset = offsetof(type, area.member), .unit = "m", .max = FARTHEST

// clang-format off
#define AREA_FIELDS(type)                                                                                              \
    {AREA_FIELD(type, at, VECTOR), .min = -FARTHEST, .help = "A point, or the centre of a circle."},                   \
    {AREA_FIELD(type, radius, FLOAT), .usual_max = FARTHEST, .help = "Makes a point a circle, or rounds a box out."},  \
    {AREA_FIELD(type, min, VECTOR), .min = -FARTHEST, .help = "In place of `at`: the lowest corner of a box."},        \
    {AREA_FIELD(type, max, VECTOR), .min = -FARTHEST, .help = "The opposite corner. Its y may be the same."}

#define LATER_FIELD(type) {FOE_FIELD(type, later, BOOL), .help = "It is not there until the script's `create` names it."}
// clang-format on

static void derive_area(foe_checker* checker, area_settings* area)
{
    area->is_given = WRITTEN(area->at) || WRITTEN(area->min) || WRITTEN(area->max);
    area->shape = (foe_area){.centre = area->at, .radius = area->radius};
    if (!WRITTEN(area->min) && !WRITTEN(area->max)) return;

    foe_vec3 low = area->min;
    foe_vec3 high = area->max;
    if (WRITTEN(area->at)) {
        FAULT(area->at, "`at` cannot go with `min` and `max`; an area is a circle or a box");
    } else if (!SOUND(area->min) || !SOUND(area->max)) {
        return;
    } else if (!WRITTEN(area->min) || !WRITTEN(area->max)) {
        FAULT(*(WRITTEN(area->min) ? &area->min : &area->max), "a box needs both `min` and `max`");
    } else if (low.x > high.x || low.y > high.y || low.z > high.z) {
        FAULT(area->max, "this box is inverted: `max` cannot be below `min` on any axis");
    } else {
        area->shape.centre = (foe_vec3){(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2};
        area->shape.half_size = (foe_vec3){(high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2};
    }
}

static void check_stop(foe_checker* checker, void* record)
{
    stop_settings* stop = record;
    bool was_sound = SOUND(*stop);
    stop->has_wait = WRITTEN(stop->wait);
    derive_area(checker, &stop->area);
    check_direction(checker, &stop->facing);
    if (stop->actor && stop->area.is_given) FAULT(stop->actor, "a stop is at an `actor` or at a place; keep one");
    if (was_sound && !stop->actor && !stop->area.is_given) {
        FAULT(*stop, "this stop is nowhere; give it `at`, `min` and `max`, or an `actor`");
    }
}

static const foe_field stop_fields[] = {
    AREA_FIELDS(stop_settings),
    {FOE_FIELD(stop_settings, actor, TEXT), .help = "In place of `at`: an actor, with whom the stop moves."},
    {FOE_FIELD(stop_settings, wait, RANGE), .unit = "s", .max = LONGEST,
     .help = "How long to stay. Left out, it is the agent's `idle.pause`."},
    {FOE_FIELD(stop_settings, facing, VECTOR), .help = "The way to face there. Left out, the agent looks around."},
    {FOE_FIELD(stop_settings, cue, NAME), .help = "A cue to emit on arrival."},
};
static const foe_table stop_table = {FOE_TABLE(stop_settings, stop_fields), .check = check_stop};

static void check_route(foe_checker* checker, void* record)
{
    const route_settings* route = record;
    if (route->points.count > 0 && route->stops.count > 0) {
        FAULT(route->stops, "`stops` cannot go with `points`; write each point as a stop, `{at: [x, y, z]}`");
    }
}

static const foe_field route_fields[] = {
    {FOE_FIELD(route_settings, points, VECTOR), .shape = FOE_SHAPE_LIST, .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Its stops, if each is a bare point."},
    {FOE_FIELD(route_settings, stops, RECORD), .shape = FOE_SHAPE_LIST, .table = &stop_table,
     .help = "In place of `points`: stops that have an area, a wait, a facing or a cue."},
    {FOE_FIELD(route_settings, spline, BOOL),
     .help = "It is walked along a curve, halting only where there is a wait."},
    LATER_FIELD(route_settings),
};
const foe_table route_table = {FOE_TABLE(route_settings, route_fields), .check = check_route};

static void check_volume(foe_checker* checker, void* record)
{
    volume_settings* volume = record;
    derive_area(checker, &volume->area);
    if (!SOUND(*volume)) return;
    const foe_area* shape = &volume->area.shape;
    bool has_room = shape->radius > 0 || (shape->half_size.x > 0 && shape->half_size.z > 0);
    if (!volume->area.is_given || (!has_room && volume->weight == 0)) {
        FAULT(*volume, "this volume covers no ground; give it `at` and `radius`, or `min` and `max`");
    }
}

static const foe_field volume_fields[] = {
    AREA_FIELDS(volume_settings),
    {FOE_FIELD(volume_settings, visibility, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies how visible those in it are. Below 1 it is shadow."},
    {FOE_FIELD(volume_settings, sense_range, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies the range of their senses."},
    {FOE_FIELD(volume_settings, sense_memory, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies their grace and their memory."},
    {FOE_FIELD(volume_settings, tag, TAG), .help = "A context tag that they hold while they are in it."},
    {FOE_FIELD(volume_settings, weight, FLOAT), .max = 1000,
     .help = "Above 0 it is a hotspot, visited this often, relatively."},
    LATER_FIELD(volume_settings),
};
const foe_table volume_table = {FOE_TABLE(volume_settings, volume_fields), .check = check_volume};

static void check_spawner(foe_checker* checker, void* record)
{
    spawner_settings* spawner = record;
    derive_area(checker, &spawner->area);
    check_direction(checker, &spawner->facing);
    ONLY_WITH(spawner->start, "start", spawner->route, "`route`");
    if (!SOUND(*spawner)) return;
    bool starts_on_route = spawner->route && spawner->start == FOE_ROUTE_START_EVENLY;
    if (!starts_on_route && !spawner->area.is_given) {
        FAULT(*spawner, "this spawner is nowhere; give it `at` and `radius`, or `min` and `max`");
    }
}

static const char* const start_names[] = {"evenly", "first", "nearest", NULL};

static const foe_field spawner_fields[] = {
    {FOE_FIELD(spawner_settings, type, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "types",
     .help = "What it spawns."},
    {FOE_FIELD(spawner_settings, count, INT), .initial = "1", .min = 1, .max = MOST_ACTORS,
     .help = "How many it spawns in all. They are called NAME.0, NAME.1 and so on."},
    AREA_FIELDS(spawner_settings),
    {FOE_FIELD(spawner_settings, facing, VECTOR), .help = "Left out, each faces at random, or along its route."},
    {FOE_FIELD(spawner_settings, max_alive, INT), .max = MOST_ACTORS,
     .help = "With this many living, it waits for one to die. 0 is no limit."},
    {FOE_FIELD(spawner_settings, interval, FLOAT), .unit = "s", .max = LONGEST,
     .help = "The least time between two spawns."},
    {FOE_FIELD(spawner_settings, route, TEXT), .help = "The route that they walk."},
    {FOE_FIELD(spawner_settings, start, CHOICE), .initial = "evenly", .choices = start_names,
     .help = "They appear spread along the route, or in the area and head for its first or their nearest stop."},
    {FOE_FIELD(spawner_settings, faction, NAME), .refers_to = "factions", .help = "A faction in place of the type's."},
    {FOE_FIELD(spawner_settings, level, INT), .shape = FOE_SHAPE_OPTIONAL, .max = UINT16_MAX,
     .help = "Their level, in place of their type's."},
    {FOE_FIELD(spawner_settings, tier, NAME), .refers_to = "tiers",
     .help = "Their rank, such as `elite`, in place of their type's."},
    LATER_FIELD(spawner_settings),
};
const foe_table spawner_table = {FOE_TABLE(spawner_settings, spawner_fields), .check = check_spawner};

static void check_blocker(foe_checker* checker, void* record)
{
    blocker_settings* blocker = record;
    derive_area(checker, &blocker->area);
    check_direction(checker, &blocker->facing);
    const int32_t* stops = blocker->stops.items;
    for (int i = 0; i < blocker->stops.count; i++) blocker->stop_flags |= 1U << stops[i];
    if (SOUND(*blocker) && (!blocker->area.is_given || area_is_point(&blocker->area.shape))) {
        FAULT(*blocker, "this blocker has no size; give it `min` and `max`, or `at` and `radius`");
    }
}

static const char* const stop_names[] = {"walking", "sight", "sound", "shots", NULL};

static const foe_field blocker_fields[] = {
    AREA_FIELDS(blocker_settings),
    {FOE_FIELD(blocker_settings, facing, VECTOR), .initial = "[0, 0, 1]",
     .help = "Turns its box about its centre, so that the box's z axis points this way."},
    {FOE_FIELD(blocker_settings, stops, CHOICE), .shape = FOE_SHAPE_LIST, .initial = "[walking, sight, sound, shots]",
     .choices = stop_names, .help = "What it stops while it is closed. A swamp has `[]`, and a `cost`."},
    {FOE_FIELD(blocker_settings, cost, FLOAT), .initial = "1", .min = 1, .max = 1000,
     .help = "What a metre through it counts as when a path is chosen."},
    {FOE_FIELD(blocker_settings, open, BOOL), .help = "Whether it starts open."},
    LATER_FIELD(blocker_settings),
};
const foe_table blocker_table = {FOE_TABLE(blocker_settings, blocker_fields), .check = check_blocker};

static const char* const link_kind_names[] = {"jump", "glide", "ladder", "door", NULL};

static const foe_field link_fields[] = {
    {FOE_FIELD(link_settings, kind, CHOICE), .initial = "jump", .choices = link_kind_names,
     .help = "How a body is carried across."},
    {FOE_FIELD(link_settings, from, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .min = -FARTHEST,
     .max = FARTHEST, .help = "One end, on the floor."},
    {FOE_FIELD(link_settings, to, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .min = -FARTHEST,
     .max = FARTHEST, .help = "The other."},
    {FOE_FIELD(link_settings, one_way, BOOL), .help = "It leads only from `from` to `to`."},
    {FOE_FIELD(link_settings, needs, TAG), .help = "Only those who have this tag use it."},
    {FOE_FIELD(link_settings, ability, TEXT),
     .help = "The name or tag of an ability. One who has it waits until it can start, and it ends on landing."},
    {FOE_FIELD(link_settings, tag, TAG), .help = "A context tag that is held while crossing, in place of its kind's."},
    {FOE_FIELD(link_settings, door, TEXT), .help = "A blocker that it passes through, and opens to rays meanwhile."},
    {FOE_FIELD(link_settings, cost, FLOAT), .initial = "1", .min = 1, .max = 1000,
     .help = "What a metre of it counts as when a path is chosen."},
    {FOE_FIELD(link_settings, speed, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m/s", .max = 1000,
     .help = "Left out, it is a run through the air, and otherwise a walk."},
    {FOE_FIELD(link_settings, capacity, INT), .initial = "1", .min = 1, .max = MOST_ACTORS,
     .help = "How many may be on it at once."},
    {FOE_FIELD(link_settings, open, BOOL), .initial = "true", .help = "Whether it starts open."},
    LATER_FIELD(link_settings),
};
const foe_table link_table = {FOE_TABLE(link_settings, link_fields)};

int route_stop_count(const route_settings* route)
{
    return route->stops.count > 0 ? route->stops.count : route->points.count;
}

stop_settings route_stop(const route_settings* route, int index)
{
    if (route->stops.count > 0) return ((const stop_settings*)route->stops.items)[index];
    foe_vec3 point = ((const foe_vec3*)route->points.items)[index];
    return (stop_settings){.area = {.at = point, .shape.centre = point, .is_given = true}};
}
