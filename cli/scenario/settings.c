#include "scenario/settings.h"

#include "io/memory.h"
#include "levels/level_file.h"
#include "scenario/checking.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void check_box(foe_checker* checker, void* record)
{
    const foe_box* box = record;
    if (!SOUND(*box)) return;
    const float least[] = {box->min.x, box->min.y, box->min.z};
    const float most[] = {box->max.x, box->max.y, box->max.z};
    for (int axis = 0; axis < 3; axis++) {
        if (least[axis] < most[axis]) continue;
        FAULT(box->max, "this box is %s: `max` must be above `min` on every axis, but %c runs from %g to %g",
              least[axis] > most[axis] ? "inverted" : "flat", "xyz"[axis], (double)least[axis], (double)most[axis]);
        return;
    }
}

static const foe_field box_fields[] = {
    {FOE_FIELD(foe_box, min, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .help = "Its lowest corner."},
    {FOE_FIELD(foe_box, max, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .help = "The opposite corner."},
};
static const foe_table box_table = {FOE_TABLE(foe_box, box_fields), .check = check_box};

static void check_level(foe_checker* checker, void* record)
{
    const level_settings* level = record;
    const alternative kinds[] = {
        {"size", FOE_AT(level->size)},
        {"mesh", FOE_AT(level->mesh)},
        {"grid", FOE_AT(level->grid)},
        {"baked", FOE_AT(level->baked)},
    };
    choose_one(checker, kinds, COUNT_OF(kinds), "a level is one of `size`, `mesh`, `grid` and `baked`");
    if (WRITTEN(level->size) && SOUND(level->size) && level->size.count != 2) {
        FAULT(level->size, "`size` is two numbers, the floor's extent in x and z, such as [60, 40]");
    }
    if (level->boxes.count > 0 && !WRITTEN(level->size)) {
        FAULT(level->boxes, "`boxes` stand on a flat floor, so they go only with `size`");
    }
    ONLY_WITH(level->scale, "scale", WRITTEN(level->mesh), "`mesh`");
    ONLY_WITH(level->up, "up", WRITTEN(level->mesh), "`mesh`");
    ONLY_WITH(level->cell_size, "cell_size", WRITTEN(level->grid), "`grid`");
    ONLY_WITH(level->wall_height, "wall_height", WRITTEN(level->grid), "`grid`");
}

static const foe_field level_fields[] = {
    {FOE_FIELD(level_settings, size, FLOAT), .shape = FOE_SHAPE_LIST, .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m",
     .max = FARTHEST, .usual_max = FARTHEST, .help = "A flat floor at y = 0, from the origin to this x and z."},
    {FOE_FIELD(level_settings, boxes, RECORD), .shape = FOE_SHAPE_LIST, .table = &box_table,
     .help = "Solid blocks on the flat floor."},
    {FOE_FIELD(level_settings, mesh, PATH), .help = "An OBJ, glTF, GLB or FBX file, baked when it is loaded."},
    {FOE_FIELD(level_settings, scale, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .initial = "1", .max = FARTHEST,
     .help = "Metres for each unit of the mesh: 0.01 if it is in centimetres."},
    {FOE_FIELD(level_settings, up, CHOICE), .initial = "auto", .choices = up_axis_names,
     .help = "The axis of the mesh that points up."},
    {FOE_FIELD(level_settings, grid, PATH), .help = "A tile grid, in the Moving AI `.map` format."},
    {FOE_FIELD(level_settings, cell_size, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m", .initial = "1",
     .max = 1000, .help = "The side of a cell of the grid."},
    {FOE_FIELD(level_settings, wall_height, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m", .initial = "3",
     .max = 1000, .help = "How tall the grid's blocked cells are."},
    {FOE_FIELD(level_settings, baked, PATH), .help = "A level that `foeman bake` wrote."},
};
const foe_table level_table = {FOE_TABLE(level_settings, level_fields), .check = check_level};

static void check_actor(foe_checker* checker, void* record)
{
    actor_settings* actor = record;
    actor->is_group = WRITTEN(actor->count);
    actor->has_spread = WRITTEN(actor->spread);
    actor->has_visibility = WRITTEN(actor->visibility);
    check_direction(checker, &actor->facing);
    POINTER_ONLY_WITH(actor->stop, "stop", actor->route, "`route`");
    if (SOUND(actor->name) && actor->name && !*actor->name) FAULT(actor->name, "an actor's name cannot be empty");
}

const char* const pilot_names[] = {"still", "wander", "novice", "average", "expert", NULL};

static const foe_field actor_fields[] = {
    {FOE_FIELD(actor_settings, name, TEXT), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "What the script and the events call it."},
    {FOE_FIELD(actor_settings, type, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "types",
     .help = "What it is."},
    {FOE_FIELD(actor_settings, at, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .min = -FARTHEST,
     .max = FARTHEST, .help = "Where its feet are at the start."},
    {FOE_FIELD(actor_settings, facing, VECTOR), .initial = "[0, 0, 1]", .help = "The way that it faces at the start."},
    {FOE_FIELD(actor_settings, crouched, BOOL), .help = "Whether it starts crouched."},
    {FOE_FIELD(actor_settings, faction, NAME), .refers_to = "factions", .help = "A faction in place of its type's."},
    {FOE_FIELD(actor_settings, pilot, CHOICE), .initial = "still", .choices = pilot_names,
     .help = "What stands in for a human, if the actor has no brain."},
    {FOE_FIELD(actor_settings, count, INT), .initial = "1", .min = 1, .max = MOST_ACTORS,
     .help = "Makes it a group of this many, called NAME.0, NAME.1 and so on."},
    {FOE_FIELD(actor_settings, spread, FLOAT), .unit = "m", .max = FARTHEST, .usual_max = FARTHEST,
     .help = "How far from `at` each may start. Left out, it is enough for a group to stand in."},
    {FOE_FIELD(actor_settings, route, TEXT), .help = "The route that it walks or defends, in place of its type's."},
    {FOE_FIELD(actor_settings, stop, INT), .shape = FOE_SHAPE_OPTIONAL, .max = INT32_MAX,
     .help = "The stop of `route` that it heads for first, from 0. Left out, it is the nearest."},
    {FOE_FIELD(actor_settings, level, INT), .shape = FOE_SHAPE_OPTIONAL, .max = UINT16_MAX,
     .help = "Its level, in place of its type's."},
    {FOE_FIELD(actor_settings, tier, NAME), .refers_to = "tiers",
     .help = "Its rank, such as `elite`, in place of its type's."},
    {FOE_FIELD(actor_settings, visibility, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies how easily it is seen. 0 is invisible."},
    {FOE_FIELD(actor_settings, camera, BOOL), .help = "A camera follows its eyes and facing, for agents' `attention`."},
};
static const foe_table actor_table = {FOE_TABLE(actor_settings, actor_fields), .check = check_actor};

static const foe_field scenario_fields[] = {
    {FOE_FIELD(scenario_settings, seed, UINT64), .initial = "1", .help = "Decides every random choice."},
    {FOE_FIELD(scenario_settings, duration, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "s", .initial = "60",
     .max = LONGEST, .usual_max = LONGEST, .help = "How long it runs."},
    {FOE_FIELD(scenario_settings, tick_rate, FLOAT), .initial = "30", .min = 1, .max = 1000,
     .help = "Steps in a second."},
    {FOE_FIELD(scenario_settings, until, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "Ends the run early, after the first step at whose end this holds."},
    {FOE_FIELD(scenario_settings, fallback_type, NAME), .refers_to = "types",
     .help = "A setting that a type does not give is taken from this type, before the default."},
    {FOE_FIELD(scenario_settings, difficulty, NAME), .refers_to = "difficulties",
     .help = "A preset that scales agents' aim, reaction times, budgets and aggression."},
    {FOE_FIELD(scenario_settings, hibernation, BOOL), .initial = "true",
     .help = "Whether agents that are far from every player hibernate."},
    {FOE_FIELD(scenario_settings, level, RECORD), .table = &level_table,
     .help = "Where it happens. Left out, the ground is open and endless."},
    {FOE_FIELD(scenario_settings, levels, RECORD), .shape = FOE_SHAPE_MAP, .table = &level_table,
     .help = "Other levels that the script can swap in, by name."},
    {FOE_FIELD(scenario_settings, routes, RECORD), .shape = FOE_SHAPE_MAP, .table = &route_table,
     .help = "Patrol paths and territories, by name."},
    {FOE_FIELD(scenario_settings, volumes, RECORD), .shape = FOE_SHAPE_MAP, .table = &volume_table,
     .help = "Shadows, arenas and hotspots, by name."},
    {FOE_FIELD(scenario_settings, spawners, RECORD), .shape = FOE_SHAPE_MAP, .table = &spawner_table,
     .help = "Sources of actors, by name."},
    {FOE_FIELD(scenario_settings, blockers, RECORD), .shape = FOE_SHAPE_MAP, .table = &blocker_table,
     .help = "Doors, smoke and costly ground, by name."},
    {FOE_FIELD(scenario_settings, links, RECORD), .shape = FOE_SHAPE_MAP, .table = &link_table,
     .help = "Jumps, glides, ladders and ways through doors, by name."},
    {FOE_FIELD(scenario_settings, actors, RECORD), .shape = FOE_SHAPE_LIST, .table = &actor_table,
     .help = "Who is there at the start."},
    {FOE_FIELD(scenario_settings, script, RECORD), .shape = FOE_SHAPE_LIST, .table = &script_entry_table,
     .help = "What is made to happen, and when."},
    {FOE_FIELD(scenario_settings, expect, RECORD), .shape = FOE_SHAPE_LIST, .table = &expectation_table,
     .help = "What must be true of the run, or else it exits with status 1."},
};
const foe_table scenario_table = {FOE_TABLE(scenario_settings, scenario_fields)};

const level_settings* level_at(const scenario_settings* settings, int index)
{
    return index == 0 ? &settings->level : (const level_settings*)settings->levels.items + index - 1;
}

const char* level_name(const scenario_settings* settings, int index)
{
    return index == 0 ? FIRST_LEVEL : settings->levels.keys[index - 1];
}

int level_named(const scenario_settings* settings, const char* name)
{
    for (int i = 0; i <= settings->levels.count; i++) {
        if (strcmp(level_name(settings, i), name) == 0) return i;
    }
    return -1;
}

const char* level_file_of(const level_settings* level)
{
    if (level->mesh) return level->mesh;
    return level->grid ? level->grid : level->baked;
}

/// A time such as 0.1 is held a little above or below what was written, so a count of ticks can be out by this much.
static double rounding_error(double ticks)
{
    double error = ticks * (double)FLT_EPSILON;
    return error < 0.25 ? error : 0.25;
}

int64_t scenario_tick_count(const scenario_settings* settings)
{
    double ticks = (double)settings->duration * (double)settings->tick_rate;
    return (int64_t)floor(ticks + 0.5 + rounding_error(ticks));
}

int64_t scenario_tick_at(const scenario_settings* settings, float time)
{
    double ticks = (double)time * (double)settings->tick_rate;
    return (int64_t)ceil(ticks - rounding_error(ticks));
}

#define PLACE_ROW(noun)                                                                                                \
    {                                                                                                                  \
#noun, &noun##_table, offsetof(scenario_settings, noun##s), offsetof(noun##_settings, later)                   \
    }

static const struct {
    const char* noun;
    const foe_table* table;
    size_t map_offset, later_offset;
} place_rows[PLACE_KINDS] = {
    [PLACE_ROUTE] = PLACE_ROW(route),     [PLACE_VOLUME] = PLACE_ROW(volume), [PLACE_SPAWNER] = PLACE_ROW(spawner),
    [PLACE_BLOCKER] = PLACE_ROW(blocker), [PLACE_LINK] = PLACE_ROW(link),
};

const char* place_noun(place_kind kind)
{
    return place_rows[kind].noun;
}

const foe_table* place_table(place_kind kind)
{
    return place_rows[kind].table;
}

const foe_map* places_of(const scenario_settings* settings, place_kind kind)
{
    return (const void*)((const char*)settings + place_rows[kind].map_offset);
}

const void* place_settings(const scenario_settings* settings, place_id place)
{
    const char* records = places_of(settings, place.kind)->items;
    return records + (size_t)place.index * place_table(place.kind)->record_size;
}

const bool* place_later(const scenario_settings* settings, place_id place)
{
    return (const void*)((const char*)place_settings(settings, place) + place_rows[place.kind].later_offset);
}

int index_in_map(const foe_map* map, const char* key)
{
    for (int i = 0; key && i < map->count; i++) {
        if (strcmp(map->keys[i], key) == 0) return i;
    }
    return -1;
}

place_id place_named(const scenario_settings* settings, const char* name)
{
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int index = index_in_map(places_of(settings, (place_kind)kind), name);
        if (index >= 0) return (place_id){(place_kind)kind, index};
    }
    return (place_id){PLACE_ROUTE, -1};
}

int count_entries(const scenario_settings* settings, action_kind action, const char* name)
{
    const script_entry* entries = settings->script.items;
    int count = 0;
    for (int i = 0; i < settings->script.count; i++) {
        const char* place = action == ACTION_CREATE ? entries[i].create : entries[i].destroy;
        count += place && strcmp(place, name) == 0;
    }
    return count;
}
