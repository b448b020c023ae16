#include "scenario/script_entry.h"

#include "io/memory.h"
#include "scenario/checking.h"

#include <stdlib.h>

static const foe_field noise_fields[] = {
    {FOE_FIELD(noise_settings, at, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m", .min = -FARTHEST,
     .max = FARTHEST, .help = "Where it is made."},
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

#define POINT_FIELD(type, member) FOE_FIELD(type, member, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST
#define SECONDS_FIELD(type)                                                                                            \
    .name = "for", .kind = FOE_FIELD_FLOAT, .offset = offsetof(type, seconds), .unit = "s", .max = LONGEST

static const foe_field impact_fields[] = {
    {POINT_FIELD(impact_settings, at), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "Where something lands."},
    {FOE_FIELD(impact_settings, speed, FLOAT), .unit = "m/s", .initial = "6", .max = 1000,
     .help = "How fast it strikes. Its loudness is a sixth of this."},
};
static const foe_table impact_table = {FOE_TABLE(impact_settings, impact_fields)};

static void check_alert(foe_checker* checker, void* record)
{
    const alert_settings* alert = record;
    if (SOUND(*alert) && !alert->at && !alert->source) FAULT(*alert, "an alert needs `at`, a `source`, or both");
}

static const char* const response_names[] = {"investigate", "engage", "flee", NULL};

static const foe_field alert_fields[] = {
    {FOE_FIELD(alert_settings, response, CHOICE), .initial = "investigate", .choices = response_names,
     .help = "What the agent does about it. It can engage only a foe."},
    {FOE_FIELD(alert_settings, source, TEXT), .help = "Whom it is a sign of."},
    {POINT_FIELD(alert_settings, at), .shape = FOE_SHAPE_OPTIONAL, .help = "Left out, it is where the `source` is."},
};
static const foe_table alert_table = {FOE_TABLE(alert_settings, alert_fields), .check = check_alert};

static const foe_field scare_fields[] = {
    {POINT_FIELD(scare_settings, from), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "What it runs from."},
    {SECONDS_FIELD(scare_settings), .initial = "5", .help = "How long it runs. 0 calms it."},
};
static const foe_table scare_table = {FOE_TABLE(scare_settings, scare_fields)};

static const foe_field boost_fields[] = {
    {FOE_FIELD(boost_settings, range, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies the range of its senses."},
    {FOE_FIELD(boost_settings, memory, FLOAT), .initial = "1", .max = 1000, .help = "Multiplies its grace and memory."},
    {FOE_FIELD(boost_settings, through_walls, BOOL), .help = "It sees through them."},
    {FOE_FIELD(boost_settings, while_alive, TEXT), .help = "The boost ends when this actor dies."},
    {SECONDS_FIELD(boost_settings), .help = "It ends after this long. 0 is no limit."},
};
static const foe_table boost_table = {FOE_TABLE(boost_settings, boost_fields)};

static const char* const attitude_names[] = {"neutral", "hostile", "friendly", NULL};

static const foe_field attitude_fields[] = {
    {FOE_FIELD(attitude_settings, of, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "factions",
     .help = "The faction whose mind changes."},
    {FOE_FIELD(attitude_settings, towards, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "factions",
     .help = "The faction that it regards."},
    {FOE_FIELD(attitude_settings, is, CHOICE), .flags = FOE_FIELD_FLAG_REQUIRED, .choices = attitude_names,
     .help = "How it regards it from now on."},
    {FOE_FIELD(attitude_settings, mutual, BOOL), .help = "The other direction changes too."},
};
static const foe_table attitude_table = {FOE_TABLE(attitude_settings, attitude_fields)};

static const foe_field launch_fields[] = {
    {FOE_FIELD(launch_settings, velocity, VECTOR), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "m/s", .min = -1000,
     .max = 1000, .help = "How it is thrown along the ground."},
    {SECONDS_FIELD(launch_settings), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .initial = "0.5", .help = "How long it flies."},
};
static const foe_table launch_table = {FOE_TABLE(launch_settings, launch_fields)};

static void check_vital(foe_checker* checker, void* record)
{
    const vital_settings* vital = record;
    POINTER_ONLY_WITH(vital->add, "add", !vital->set, "a vital that has no `set`");
    if (SOUND(*vital) && !vital->max && !vital->set && !vital->add)
        FAULT(*vital, "`vital` needs one of `set`, `add` and `max`");
}

static const foe_field vital_fields[] = {
    {FOE_FIELD(vital_settings, name, TEXT), .initial = "health", .help = "Which vital changes."},
    {FOE_FIELD(vital_settings, max, FLOAT), .shape = FOE_SHAPE_OPTIONAL, .flags = FOE_FIELD_FLAG_ABOVE_MIN, .max = 1e30,
     .help = "Its new size, of which it keeps its share. This is applied first."},
    {FOE_FIELD(vital_settings, set, FLOAT), .shape = FOE_SHAPE_OPTIONAL, .max = 1e30, .help = "Its new value."},
    {FOE_FIELD(vital_settings, add, FLOAT), .shape = FOE_SHAPE_OPTIONAL, .min = -1e30, .max = 1e30,
     .help = "What it gains, or if negative loses."},
};
static const foe_table vital_table = {FOE_TABLE(vital_settings, vital_fields), .check = check_vital};

static const foe_field budget_fields[] = {
    {FOE_FIELD(budget_settings, pool, TEXT), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "A pool of tokens, such as `melee`."},
    {FOE_FIELD(budget_settings, tokens, INT), .shape = FOE_SHAPE_OPTIONAL, .max = 1000,
     .help = "How many the actor hands out. Left out, it is what the definitions say."},
};
static const foe_table budget_table = {FOE_TABLE(budget_settings, budget_fields)};

static const foe_field cost_fields[] = {
    {FOE_FIELD(cost_settings, of, TEXT), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "A blocker or a link."},
    {FOE_FIELD(cost_settings, is, FLOAT), .flags = FOE_FIELD_FLAG_REQUIRED, .min = 1, .max = 1000,
     .help = "What a metre of it counts as from now on."},
};
static const foe_table cost_table = {FOE_TABLE(cost_settings, cost_fields)};

static const char* const goal_names[] = {"none", "hold", "follow", "go_to", "defend", "attack", NULL};

static void check_goal(foe_checker* checker, const script_entry* entry, bool was_sound)
{
    if (!SOUND(entry->goal)) return;
    bool has_other = entry->goal == FOE_GOAL_FOLLOW || entry->goal == FOE_GOAL_ATTACK;
    bool has_position = entry->goal == FOE_GOAL_GO_TO || entry->goal == FOE_GOAL_DEFEND;
    ONLY_WITH(entry->speed, "speed", WRITTEN(entry->move_to) || entry->goal == FOE_GOAL_GO_TO,
              "`move_to`, or the goal `go_to`");
    ONLY_WITH(entry->target, "target", WRITTEN(entry->use) || has_other, "`use`, or the goals `follow` and `attack`");
    ONLY_WITH(entry->at, "at", has_position, "the goals `go_to` and `defend`");
    ONLY_WITH(entry->radius, "radius", entry->goal == FOE_GOAL_FOLLOW || entry->goal == FOE_GOAL_DEFEND,
              "the goals `follow` and `defend`");
    if (!was_sound) return;
    if (has_other && !entry->target) FAULT(entry->goal, "the goal `%s` needs a `target`", goal_names[entry->goal]);
    if (has_position && !WRITTEN(entry->at))
        FAULT(entry->goal, "the goal `%s` needs `at`, a point", goal_names[entry->goal]);
}

static const action_scope action_scopes[] = {
#define X(identifier, key, member, scope) scope,
    ACTIONS(X)
#undef X
};

static void check_entry(foe_checker* checker, void* record)
{
    script_entry* entry = record;
    const alternative cues[] = {{"time", FOE_AT(entry->time)}, {"when", &entry->when, sizeof(const condition*)}};
    alternative actions[] = {
#define X(identifier, key, member, scope) {key, FOE_AT(entry->member)},
        ACTIONS(X) // NOLINT(bugprone-sizeof-expression): where the member is a pointer, its own size is meant.
#undef X
    };
    // With a revival or a reset, `home` is where that happens, and not an action of its own.
    if (entry_restarts(entry)) actions[ACTION_HOME].value = NULL;
    entry->has_home = WRITTEN(entry->home);
    bool was_sound = SOUND(*entry);
    int cue = choose_one(checker, cues, COUNT_OF(cues), "keep one of them");
    int action = choose_one(checker, actions, COUNT_OF(actions), "give each action an entry of its own");
    if (was_sound && cue < 0) FAULT(*entry, "this entry never fires; give it a `time`, or a condition under `when`");
    if (was_sound && action < 0) {
        char* keys = list_alternatives(actions, COUNT_OF(actions));
        FAULT(*entry, "this entry has no action; give it one of %s", keys);
        free(keys);
    }
    if (action < 0) return;
    entry->action = (action_kind)action;

    if (was_sound && action_scopes[action] == ON_ACTOR && !entry->actor) {
        FAULT(*entry, "`%s` needs an `actor`", actions[action].key);
    }
    if (action_scopes[action] == ON_WORLD && entry->actor) {
        FAULT(entry->actor, "`%s` takes no `actor`; remove it", actions[action].key);
    }
    POINTER_ONLY_WITH(entry->stop, "stop", entry->route, "`route`");
    ONLY_WITH(entry->facing, "facing", entry->has_home, "`home`");
    check_goal(checker, entry, was_sound);
    ONLY_WITH(entry->source, "source", WRITTEN(entry->damage), "`damage`");
    ONLY_WITH(entry->payload, "payload", WRITTEN(entry->send), "`send`");
    ONLY_WITH(entry->tag_time, "for", WRITTEN(entry->tag), "`tag`");
    if (action == ACTION_SET && !foe_data_key(entry->set, 0)) {
        FAULT(*entry, "`set` takes keys or settings with their values, such as {combat.attack_range: 5}");
    }
    check_direction(checker, &entry->face);
    check_direction(checker, &entry->facing);
}

static const char* const deed_names[] = {"kill",      "despawn",   "revive",    "reset",     "crouch",
                                         "stand",     "resume",    "own_brain", "own_route", "own_role",
                                         "next_stop", "end_boost", NULL};

static const foe_field entry_fields[] = {
    {FOE_FIELD(script_entry, time, FLOAT), .unit = "s", .max = LONGEST, .usual_max = LONGEST,
     .help = "It fires before the first step that starts at or after this."},
    {FOE_FIELD(script_entry, when, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "In place of `time`: it fires once, when this first holds."},
    {FOE_FIELD(script_entry, actor, TEXT), .help = "The actor or group that it applies to, or that makes the noise."},
    {FOE_FIELD(script_entry, move_to, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Orders the actor to go here and stay."},
    {FOE_FIELD(script_entry, speed, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m/s", .max = 1000,
     .help = "How fast, for `move_to` or the goal `go_to`. Left out, the actor runs."},
    {FOE_FIELD(script_entry, teleport, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "Puts the actor here, and cancels its order."},
    {FOE_FIELD(script_entry, face, VECTOR), .help = "Turns the actor to this direction at once."},
    {FOE_FIELD(script_entry, damage, FLOAT), .max = 1e30, .help = "Takes exactly this much health."},
    {FOE_FIELD(script_entry, source, TEXT), .help = "Who deals the `damage`. It does nothing to an ally."},
    {FOE_FIELD(script_entry, stun, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "s", .max = LONGEST,
     .help = "Stuns the actor for this long."},
    {FOE_FIELD(script_entry, launch, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &launch_table,
     .help = "Interrupts the actor, and throws it."},
    {FOE_FIELD(script_entry, vital, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &vital_table,
     .help = "Changes one of the actor's vitals, as poison or a potion would."},
    {FOE_FIELD(script_entry, guard, BOOL), .help = "Raises or lowers the actor's guard."},
    {FOE_FIELD(script_entry, phase, INT), .min = 1, .max = INT32_MAX,
     .help = "Enters every phase up to this one. The first is 0."},
    {FOE_FIELD(script_entry, role, TEXT), .help = "Gives the actor one of its type's roles, until `do: own_role`."},
    {FOE_FIELD(script_entry, budget, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &budget_table,
     .help = "Changes how many tokens of one pool the actor hands out."},
    {FOE_FIELD(script_entry, difficulty, NAME), .refers_to = "difficulties", .help = "Changes the world's preset."},
    {FOE_FIELD(script_entry, use, NAME), .refers_to = "abilities", .help = "Starts one of the actor's abilities."},
    {FOE_FIELD(script_entry, target, TEXT), .help = "Whom the ability is used on, or the goal follows or attacks."},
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
     .flags = FOE_FIELD_FLAG_ABOVE_MIN,
     .unit = "s",
     .max = LONGEST,
     .help = "How long the `tag` lasts. Left out, it is for good."},
    {FOE_FIELD(script_entry, untag, TAG), .help = "Takes a tag, and all beneath it, from the actor or the world."},
    {FOE_FIELD(script_entry, equip, NAME), .refers_to = "loadouts", .help = "Gives the actor a loadout."},
    {FOE_FIELD(script_entry, unequip, NAME), .refers_to = "loadouts", .help = "Takes a loadout from the actor."},
    {FOE_FIELD(script_entry, brain, NAME), .refers_to = "brains", .help = "Gives the actor another brain."},
    {FOE_FIELD(script_entry, set, DATA),
     .help = "Writes keys of the actor's brain, or settings for it alone: `{anger: 1, combat.attack_range: 5}`."},
    {FOE_FIELD(script_entry, impact, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &impact_table,
     .help = "Makes the noise of something thrown or dropped."},
    {FOE_FIELD(script_entry, alert, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &alert_table,
     .help = "Gives the actor a sign of something, as a sense would."},
    {FOE_FIELD(script_entry, scare, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &scare_table,
     .help = "Makes the actor flee."},
    {FOE_FIELD(script_entry, wake, FLOAT), .unit = "s", .max = LONGEST, .usual_max = LONGEST,
     .help = "Wakes the actor from hibernation, and keeps it awake for this long."},
    {FOE_FIELD(script_entry, route, TEXT), .help = "Puts the actor on this route."},
    {FOE_FIELD(script_entry, stop, INT), .shape = FOE_SHAPE_OPTIONAL, .max = INT32_MAX,
     .help = "The stop of `route` that it heads for, from 0. Left out, it is the nearest."},
    {POINT_FIELD(script_entry, home), .help = "Moves the place that it wanders round, stands at and is leashed to. "
                                              "With `do: revive` or `reset`, it is put there."},
    {FOE_FIELD(script_entry, facing, VECTOR), .help = "The way that it faces at its new `home`."},
    {FOE_FIELD(script_entry, visibility, FLOAT), .max = 1000, .help = "Multiplies how easily the actor is seen."},
    {FOE_FIELD(script_entry, boost, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &boost_table,
     .help = "Sharpens or dulls the actor's senses, in place of any other boost."},
    {FOE_FIELD(script_entry, faction, NAME), .refers_to = "factions", .help = "Moves the actor to this faction."},
    {FOE_FIELD(script_entry, attitude, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &attitude_table,
     .help = "Changes how one faction regards another."},
    {FOE_FIELD(script_entry, goal, CHOICE), .choices = goal_names,
     .help = "Tells the agent what to do, in place of any other goal or order."},
    {POINT_FIELD(script_entry, at), .help = "Where the goal `go_to` or `defend` is."},
    {FOE_FIELD(script_entry, radius, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "m", .max = FARTHEST,
     .help = "How far from what it follows or defends it fights. Left out, it is its type's leash."},
    {FOE_FIELD(script_entry, open, TEXT), .help = "Opens this blocker or link."},
    {FOE_FIELD(script_entry, close, TEXT), .help = "Closes this blocker or link."},
    {FOE_FIELD(script_entry, cost, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &cost_table,
     .help = "Changes what a blocker or a link costs to cross."},
    {FOE_FIELD(script_entry, level, TEXT), .help = "Swaps in this one of `levels`, or with `start` the first again."},
    {FOE_FIELD(script_entry, create, TEXT), .help = "Puts this place in the world, or starts this spawner."},
    {FOE_FIELD(script_entry, destroy, TEXT), .help = "Takes this place out of the world."},
};
const foe_table script_entry_table = {FOE_TABLE(script_entry, entry_fields), .check = check_entry};

const char* entry_place(const script_entry* entry)
{
    if (entry->cost) return entry->cost->of;
    if (entry->open || entry->close) return entry->open ? entry->open : entry->close;
    return entry->create ? entry->create : entry->destroy;
}
