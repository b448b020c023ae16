#include "scenario/settings.h"

#include "io/memory.h"
#include "levels/level_file.h"
#include "scenario/checking.h"

#include <float.h>
#include <math.h>

/// Reports a key that was written where it would have no effect.
#define ONLY_WITH(value, key, allowed, partner)                                                                        \
    if (WRITTEN(value) && !(allowed)) FAULT(value, "`%s` goes only with %s; remove it", key, partner)

/// Past this a float cannot hold a position to the centimetre.
#define FARTHEST 100000
#define LONGEST 1000000

/// One of several keys that exclude each other.
typedef struct alternative {
    const char* key;
    const void* value;
    size_t size;
} alternative;

/// The index of the first that was written, or -1. Each further one is reported.
static int choose_one(foe_checker* checker, const alternative* keys, int count, const char* fix)
{
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        if (!foe_checker_is_written(checker, keys[i].value, keys[i].size)) continue;
        if (chosen < 0) {
            chosen = i;
        } else {
            foe_checker_report(checker, FOE_SEVERITY_ERROR, keys[i].value, keys[i].size, "`%s` cannot go with `%s`; %s",
                               keys[i].key, keys[chosen].key, fix);
        }
    }
    return chosen;
}

static void check_direction(foe_checker* checker, const foe_vec3* direction)
{
    if (WRITTEN(*direction) && SOUND(*direction) && direction->x == 0 && direction->z == 0) {
        FAULT(*direction, "a facing is a direction with some x or z, such as [1, 0, 0]");
    }
}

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
    {FOE_FIELD(foe_box, min, VECTOR), .flags = FOE_FIELD_REQUIRED, .unit = "m", .help = "Its lowest corner."},
    {FOE_FIELD(foe_box, max, VECTOR), .flags = FOE_FIELD_REQUIRED, .unit = "m", .help = "The opposite corner."},
};
static const foe_table box_table = {FOE_TABLE(foe_box, box_fields), .check = check_box};

static void check_level(foe_checker* checker, void* record)
{
    const level_settings* level = record;
    const alternative kinds[] = {
        {"size", FOE_VALUE(level->size)},
        {"mesh", FOE_VALUE(level->mesh)},
        {"grid", FOE_VALUE(level->grid)},
        {"baked", FOE_VALUE(level->baked)},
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
    {FOE_FIELD(level_settings, size, FLOAT), .shape = FOE_SHAPE_LIST, .flags = FOE_FIELD_ABOVE_MIN, .unit = "m",
     .max = FARTHEST, .usual_max = FARTHEST, .help = "A flat floor at y = 0, from the origin to this x and z."},
    {FOE_FIELD(level_settings, boxes, RECORD), .shape = FOE_SHAPE_LIST, .table = &box_table,
     .help = "Solid blocks on the flat floor."},
    {FOE_FIELD(level_settings, mesh, PATH), .help = "An OBJ, glTF, GLB or FBX file, baked when it is loaded."},
    {FOE_FIELD(level_settings, scale, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .initial = "1", .max = FARTHEST,
     .help = "Metres for each unit of the mesh: 0.01 if it is in centimetres."},
    {FOE_FIELD(level_settings, up, CHOICE), .initial = "auto", .choices = up_axis_names,
     .help = "The axis of the mesh that points up."},
    {FOE_FIELD(level_settings, grid, PATH), .help = "A tile grid, in the Moving AI `.map` format."},
    {FOE_FIELD(level_settings, cell_size, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .unit = "m", .initial = "1",
     .max = 1000, .help = "The side of a cell of the grid."},
    {FOE_FIELD(level_settings, wall_height, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .unit = "m", .initial = "3",
     .max = 1000, .help = "How tall the grid's blocked cells are."},
    {FOE_FIELD(level_settings, baked, PATH), .help = "A level that `foeman bake` wrote."},
};
static const foe_table level_table = {FOE_TABLE(level_settings, level_fields), .check = check_level};

static void check_actor(foe_checker* checker, void* record)
{
    actor_settings* actor = record;
    actor->is_group = WRITTEN(actor->count);
    actor->has_spread = WRITTEN(actor->spread);
    check_direction(checker, &actor->facing);
    if (SOUND(actor->name) && actor->name && !*actor->name) FAULT(actor->name, "an actor's name cannot be empty");
}

const char* const pilot_names[] = {"still", "wander", NULL};

static const foe_field actor_fields[] = {
    {FOE_FIELD(actor_settings, name, TEXT), .flags = FOE_FIELD_REQUIRED,
     .help = "What the script and the events call it."},
    {FOE_FIELD(actor_settings, type, NAME), .flags = FOE_FIELD_REQUIRED, .refers_to = "types", .help = "What it is."},
    {FOE_FIELD(actor_settings, at, VECTOR), .flags = FOE_FIELD_REQUIRED, .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Where its feet are at the start."},
    {FOE_FIELD(actor_settings, facing, VECTOR), .initial = "[0, 0, 1]", .help = "The way that it faces at the start."},
    {FOE_FIELD(actor_settings, crouched, BOOL), .help = "Whether it starts crouched."},
    {FOE_FIELD(actor_settings, faction, NAME), .refers_to = "factions", .help = "A faction in place of its type's."},
    {FOE_FIELD(actor_settings, pilot, CHOICE), .initial = "still", .choices = pilot_names,
     .help = "What stands in for a human, if the actor has no brain."},
    {FOE_FIELD(actor_settings, count, INT), .initial = "1", .min = 1, .max = MOST_ACTORS,
     .help = "Makes it a group of this many, called NAME.0, NAME.1 and so on."},
    {FOE_FIELD(actor_settings, spread, FLOAT), .unit = "m", .max = FARTHEST, .usual_max = FARTHEST,
     .help = "How far from `at` each may start. Left out, it is enough for a group to stand in."},
};
static const foe_table actor_table = {FOE_TABLE(actor_settings, actor_fields), .check = check_actor};

static void check_condition(foe_checker* checker, void* record)
{
    condition* self = record;
    const alternative tests[] = {
        [TEST_STATE] = {"state", FOE_VALUE(self->state)},
        [TEST_HEALTH_BELOW] = {"health_below", FOE_VALUE(self->health_below)},
        [TEST_WITHIN] = {"within", FOE_VALUE(self->within)},
        [TEST_DEAD] = {"dead", FOE_VALUE(self->dead)},
        [TEST_ALL] = {"all", FOE_VALUE(self->all)},
        [TEST_ANY] = {"any", FOE_VALUE(self->any)},
        [TEST_NOT] = {"not", &self->negated, sizeof(const condition*)},
    };
    // A misspelt key is one fault, and not also a missing one.
    bool was_sound = SOUND(*self);
    int test = choose_one(checker, tests, COUNT_OF(tests), "join tests with `all` or `any`");
    if (!was_sound && test < 0) return;
    if (test < 0) {
        FAULT(*self, "a condition needs one of `state`, `health_below`, `within`, `dead`, `all`, `any` and `not`");
        return;
    }
    self->test = (condition_test)test;

    bool needs_actor = test == TEST_STATE || test == TEST_HEALTH_BELOW || test == TEST_WITHIN;
    if (test == TEST_DEAD && WRITTEN(self->actor)) {
        FAULT(self->dead, "`dead` takes the name itself, with no `actor`: write `dead: NAME`");
        return;
    }
    ONLY_WITH(self->actor, "actor", needs_actor, "`state`, `health_below` or `within`");
    ONLY_WITH(self->of, "of", WRITTEN(self->within), "`within`");
    if (was_sound && needs_actor && !self->actor) FAULT(*self, "`%s` needs an `actor` to test", tests[test].key);
    if (was_sound && test == TEST_WITHIN && !self->of) FAULT(*self, "`within` needs `of`, the actor to be near");
}

static const foe_table condition_table;

static const foe_field condition_fields[] = {
    {FOE_FIELD(condition, actor, TEXT), .help = "Who is tested. For a group, one member is enough."},
    {FOE_FIELD(condition, state, TEXT), .help = "The actor is in this state, or in one beneath it."},
    {FOE_FIELD(condition, health_below, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .max = 1,
     .help = "The actor has less than this fraction of its health."},
    {FOE_FIELD(condition, within, FLOAT), .unit = "m", .max = FARTHEST,
     .help = "The actor is no farther than this from `of`, and both are alive."},
    {FOE_FIELD(condition, of, TEXT), .help = "The other actor or group, for `within`."},
    {FOE_FIELD(condition, dead, TEXT), .help = "This actor, or the whole of this group, is dead or despawned."},
    {FOE_FIELD(condition, all, RECORD), .shape = FOE_SHAPE_LIST, .table = &condition_table,
     .help = "Every one of these holds."},
    {FOE_FIELD(condition, any, RECORD), .shape = FOE_SHAPE_LIST, .table = &condition_table,
     .help = "At least one of these holds."},
    {.name = "not",
     .kind = FOE_FIELD_RECORD,
     .offset = offsetof(condition, negated),
     .shape = FOE_SHAPE_OPTIONAL,
     .table = &condition_table,
     .help = "This does not hold."},
};
static const foe_table condition_table = {FOE_TABLE(condition, condition_fields), .check = check_condition};

static const foe_field noise_fields[] = {
    {FOE_FIELD(noise_settings, at, VECTOR), .flags = FOE_FIELD_REQUIRED, .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Where it is made."},
    {FOE_FIELD(noise_settings, loudness, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies each listener's hearing range."},
    {FOE_FIELD(noise_settings, max_range, FLOAT), .unit = "m", .initial = "25", .max = FARTHEST,
     .help = "Nobody hears it from farther."},
    {FOE_FIELD(noise_settings, tag, TAG), .initial = "impact", .help = "A listener hears only the tags that it lists."},
};
static const foe_table noise_table = {FOE_TABLE(noise_settings, noise_fields)};

static const foe_field payload_fields[] = {
    {FOE_FIELD(payload_settings, actor, TEXT), .help = "What the brain reads as `event_actor`."},
    {FOE_FIELD(payload_settings, vector, VECTOR), .help = "What it reads as `event_vector`."},
    {FOE_FIELD(payload_settings, number, FLOAT), .help = "What it reads as `event_number`."},
};
static const foe_table payload_table = {FOE_TABLE(payload_settings, payload_fields)};

static void check_entry(foe_checker* checker, void* record)
{
    script_entry* entry = record;
    const alternative cues[] = {{"time", FOE_VALUE(entry->time)}, {"when", &entry->when, sizeof(const condition*)}};
    const alternative actions[] = {
        [ACTION_MOVE_TO] = {"move_to", FOE_VALUE(entry->move_to)},
        [ACTION_TELEPORT] = {"teleport", FOE_VALUE(entry->teleport)},
        [ACTION_FACE] = {"face", FOE_VALUE(entry->face)},
        [ACTION_DAMAGE] = {"damage", FOE_VALUE(entry->damage)},
        [ACTION_STUN] = {"stun", FOE_VALUE(entry->stun)},
        [ACTION_USE] = {"use", FOE_VALUE(entry->use)},
        [ACTION_DO] = {"do", FOE_VALUE(entry->deed)},
        [ACTION_NOISE] = {"noise", &entry->noise, sizeof(const noise_settings*)},
        [ACTION_SEND] = {"send", FOE_VALUE(entry->send)},
        [ACTION_PAUSE] = {"pause", FOE_VALUE(entry->pause)},
        [ACTION_RESUME] = {"resume", FOE_VALUE(entry->resume)},
        [ACTION_TAG] = {"tag", FOE_VALUE(entry->tag)},
        [ACTION_UNTAG] = {"untag", FOE_VALUE(entry->untag)},
        [ACTION_EQUIP] = {"equip", FOE_VALUE(entry->equip)},
        [ACTION_UNEQUIP] = {"unequip", FOE_VALUE(entry->unequip)},
        [ACTION_BRAIN] = {"brain", FOE_VALUE(entry->brain)},
        [ACTION_SET] = {"set", &entry->set, sizeof(const foe_data*)},
    };
    bool was_sound = SOUND(*entry);
    int cue = choose_one(checker, cues, COUNT_OF(cues), "keep one of them");
    int action = choose_one(checker, actions, COUNT_OF(actions), "give each action an entry of its own");
    if (was_sound && cue < 0) FAULT(*entry, "this entry never fires; give it a `time`, or a condition under `when`");
    if (was_sound && action < 0) {
        FAULT(*entry,
              "this entry has no action; give it one of `move_to`, `teleport`, `face`, `damage`, `stun`, "
              "`use`, `do`, `noise`, `send`, `pause`, `resume`, `tag`, `untag`, `equip`, `unequip`, `brain` and `set`");
    }
    if (action < 0) return;
    entry->action = (action_kind)action;

    bool needs_actor = action != ACTION_NOISE && action != ACTION_TAG && action != ACTION_UNTAG;
    if (was_sound && needs_actor && !entry->actor) {
        FAULT(*entry, "`%s` needs an `actor`", actions[action].key);
    }
    ONLY_WITH(entry->speed, "speed", WRITTEN(entry->move_to), "`move_to`");
    ONLY_WITH(entry->source, "source", WRITTEN(entry->damage), "`damage`");
    ONLY_WITH(entry->target, "target", WRITTEN(entry->use), "`use`");
    ONLY_WITH(entry->payload, "payload", WRITTEN(entry->send), "`send`");
    ONLY_WITH(entry->tag_time, "for", WRITTEN(entry->tag), "`tag`");
    if (action == ACTION_SET && !foe_data_key(entry->set, 0)) {
        FAULT(*entry, "`set` takes keys or settings with their values, such as {combat.attack_range: 5}");
    }
    check_direction(checker, &entry->face);
}

static const char* const deed_names[] = {"kill", "despawn", "revive", "crouch", "stand", "resume", "own_brain", NULL};

static const foe_field entry_fields[] = {
    {FOE_FIELD(script_entry, time, FLOAT), .unit = "s", .max = LONGEST, .usual_max = LONGEST,
     .help = "It fires before the first step that starts at or after this."},
    {FOE_FIELD(script_entry, when, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "In place of `time`: it fires once, when this first holds."},
    {FOE_FIELD(script_entry, actor, TEXT), .help = "The actor or group that it applies to, or that makes the noise."},
    {FOE_FIELD(script_entry, move_to, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Orders the actor to go here and stay."},
    {FOE_FIELD(script_entry, speed, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .unit = "m/s", .max = 1000,
     .help = "How fast, for `move_to`. Left out, the actor runs."},
    {FOE_FIELD(script_entry, teleport, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Puts the actor here, and cancels its order."},
    {FOE_FIELD(script_entry, face, VECTOR), .help = "Turns the actor to this direction at once."},
    {FOE_FIELD(script_entry, damage, FLOAT), .max = 1e30, .help = "Takes exactly this much health."},
    {FOE_FIELD(script_entry, source, TEXT), .help = "Who deals the `damage`. It does nothing to an ally."},
    {FOE_FIELD(script_entry, stun, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .unit = "s", .max = LONGEST,
     .help = "Stuns the actor for this long."},
    {FOE_FIELD(script_entry, use, NAME), .refers_to = "abilities", .help = "Starts one of the actor's abilities."},
    {FOE_FIELD(script_entry, target, TEXT), .help = "Whom the ability is used on."},
    {.name = "do",
     .kind = FOE_FIELD_CHOICE,
     .offset = offsetof(script_entry, deed),
     .choices = deed_names,
     .help = "An action that needs no value. `resume` cancels an order, and `own_brain` undoes `brain`."},
    {FOE_FIELD(script_entry, noise, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &noise_table,
     .help = "Makes a noise."},
    {FOE_FIELD(script_entry, send, TEXT), .help = "Sends the actor's brain this event."},
    {FOE_FIELD(script_entry, payload, RECORD), .table = &payload_table, .help = "What goes with the event of `send`."},
    {FOE_FIELD(script_entry, pause, NAME), .help = "Stops the actor's brain, with a lock of this name."},
    {FOE_FIELD(script_entry, resume, NAME), .help = "Lifts the lock of this name."},
    {FOE_FIELD(script_entry, tag, TAG), .help = "Gives a context tag to the actor or, with no `actor`, to the world."},
    {.name = "for",
     .kind = FOE_FIELD_FLOAT,
     .offset = offsetof(script_entry, tag_time),
     .flags = FOE_FIELD_ABOVE_MIN,
     .unit = "s",
     .max = LONGEST,
     .help = "How long the `tag` lasts. Left out, it is for good."},
    {FOE_FIELD(script_entry, untag, TAG), .help = "Takes a tag, and all beneath it, from the actor or the world."},
    {FOE_FIELD(script_entry, equip, NAME), .refers_to = "loadouts", .help = "Gives the actor a loadout."},
    {FOE_FIELD(script_entry, unequip, NAME), .refers_to = "loadouts", .help = "Takes a loadout from the actor."},
    {FOE_FIELD(script_entry, brain, NAME), .refers_to = "brains", .help = "Gives the actor another brain."},
    {FOE_FIELD(script_entry, set, DATA),
     .help = "Writes keys of the actor's brain, or settings for it alone: `{anger: 1, combat.attack_range: 5}`."},
};
static const foe_table entry_table = {FOE_TABLE(script_entry, entry_fields), .check = check_entry};

static void check_scenario(foe_checker* checker, void* record)
{
    const scenario_settings* settings = record;
    if (settings->expect.count > 0) {
        FAULT(settings->expect, "this version cannot check expectations, so `expect` must be an empty list: []");
    }
}

static const foe_field scenario_fields[] = {
    {FOE_FIELD(scenario_settings, seed, UINT64), .initial = "1", .help = "Decides every random choice."},
    {FOE_FIELD(scenario_settings, duration, FLOAT), .flags = FOE_FIELD_ABOVE_MIN, .unit = "s", .initial = "60",
     .max = LONGEST, .usual_max = LONGEST, .help = "How long it runs."},
    {FOE_FIELD(scenario_settings, tick_rate, FLOAT), .initial = "30", .min = 1, .max = 1000,
     .help = "Steps in a second."},
    {FOE_FIELD(scenario_settings, until, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "Ends the run early, after the first step at whose end this holds."},
    {FOE_FIELD(scenario_settings, fallback_type, NAME), .refers_to = "types",
     .help = "A setting that a type does not give is taken from this type, before the default."},
    {FOE_FIELD(scenario_settings, level, RECORD), .table = &level_table,
     .help = "Where it happens. Left out, the ground is open and endless."},
    {FOE_FIELD(scenario_settings, actors, RECORD), .shape = FOE_SHAPE_LIST, .table = &actor_table,
     .help = "Who is there at the start."},
    {FOE_FIELD(scenario_settings, script, RECORD), .shape = FOE_SHAPE_LIST, .table = &entry_table,
     .help = "What is made to happen, and when."},
    {FOE_FIELD(scenario_settings, expect, DATA), .shape = FOE_SHAPE_LIST, .help = "Reserved. It must be empty."},
};
const foe_table scenario_table = {FOE_TABLE(scenario_settings, scenario_fields), .check = check_scenario};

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
