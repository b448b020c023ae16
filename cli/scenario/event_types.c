#include "scenario/event_types.h"

#include "io/memory.h"

#include <string.h>

static const char* const awareness_words[] = {
    [FOE_UNKNOWN] = "unknown", [FOE_SUSPICIOUS] = "suspicious", [FOE_DETECTED] = "detected",
    [FOE_LOST] = "lost",       [FOE_FORGOTTEN] = "forgotten",
};

static const char* const response_words[] = {
    [FOE_IGNORE] = "ignore", [FOE_INVESTIGATE] = "investigate", [FOE_ENGAGE] = "engage", [FOE_FLEE] = "flee"};

static const char* const move_words[] = {
    [FOE_MOVE_NONE] = "none",       [FOE_MOVE_UNDER_WAY] = "under_way", [FOE_MOVE_ARRIVED] = "arrived",
    [FOE_MOVE_PARTIAL] = "partial", [FOE_MOVE_BLOCKED] = "blocked",     [FOE_MOVE_NO_PATH] = "no_path",
};

static const char* const warning_words[] = {
    [FOE_WARNING_BRAIN_LOOPS] = "brain_loops",     [FOE_WARNING_NO_SUCH_ABILITY] = "no_such_ability",
    [FOE_WARNING_NOISE_UNHEARD] = "noise_unheard", [FOE_WARNING_PROJECTILES_FULL] = "projectiles_full",
    [FOE_WARNING_NO_ROUTE] = "no_route",           [FOE_WARNING_NO_HOTSPOTS] = "no_hotspots",
    [FOE_WARNING_BAD_LEASH] = "bad_leash",         [FOE_WARNING_CANNOT_SPAWN] = "cannot_spawn",
    [FOE_WARNING_CALL_FAILED] = "call_failed",     [FOE_WARNING_ENDLESS_WIND_DOWN] = "endless_wind_down",
    [FOE_WARNING_BRAIN_GONE] = "brain_gone",
};

static const char* const end_words[] = {
    [FOE_ABILITY_COMPLETED] = "completed", [FOE_ABILITY_INTERRUPTED] = "interrupted",
    [FOE_ABILITY_CANCELLED] = "cancelled", [FOE_ABILITY_TIMED_OUT] = "timed_out",
    [FOE_ABILITY_FAILED] = "failed",
};

// clang-format off
#define FIELD(name, value, member) {name, VALUE_##value, offsetof(foe_event, member), NULL, 0, 0}
#define WORD(name, words, member) {name, VALUE_WORD, offsetof(foe_event, member), words, COUNT_OF(words), 0}
#define FLAG(name, bit, member) {name, VALUE_SWITCH, offsetof(foe_event, member), NULL, 0, bit}
#define ACTOR FIELD("actor", ACTOR, actor)

const event_type event_types[] = {
    [FOE_EVENT_SPAWN] = {"spawn", {ACTOR,
        FIELD("type", TYPE, spawn.type),
        FIELD("at", POINT, spawn.position),
        FIELD("spawner", SPAWNER, spawn.spawner),
        FIELD("summoner", ACTOR, spawn.summoner)}},
    [FOE_EVENT_DESPAWN] = {"despawn", {ACTOR}},
    [FOE_EVENT_DEATH] = {"death", {ACTOR,
        FIELD("killer", ACTOR, death.killer)}},
    [FOE_EVENT_REVIVE] = {"revive", {ACTOR}},
    [FOE_EVENT_STATE] = {"state", {ACTOR,
        FIELD("from", STATE, state.from),
        FIELD("to", STATE, state.to),
        FIELD("reason", NAME, state.reason)}},
    [FOE_EVENT_AWARENESS] = {"awareness", {ACTOR,
        FIELD("other", ACTOR, awareness.other),
        WORD("from", awareness_words, awareness.from),
        WORD("to", awareness_words, awareness.to)}},
    [FOE_EVENT_TARGET] = {"target", {ACTOR,
        FIELD("target", ACTOR, target.target),
        FIELD("previous", ACTOR, target.previous),
        FIELD("reason", NAME, target.reason)}},
    [FOE_EVENT_NOISE] = {"noise", {ACTOR,
        FIELD("at", POINT, noise.position),
        FIELD("loudness", NUMBER, noise.loudness),
        FIELD("max_range", NUMBER, noise.max_range),
        FIELD("tag", TAG, noise.tag)}},
    [FOE_EVENT_MOVE] = {"move", {ACTOR,
        WORD("status", move_words, move.status),
        FIELD("at", POINT, move.position),
        FIELD("goal", POINT, move.goal)}},
    [FOE_EVENT_ABILITY_START] = {"ability_start", {ACTOR,
        FIELD("ability", ABILITY, ability_start.ability),
        FIELD("target", ACTOR, ability_start.target),
        FIELD("tokens", TOKENS, ability_start)}},
    [FOE_EVENT_ABILITY_END] = {"ability_end", {ACTOR,
        FIELD("ability", ABILITY, ability_end.ability),
        WORD("reason", end_words, ability_end.reason)}},
    [FOE_EVENT_DAMAGE] = {"damage", {ACTOR,
        FIELD("source", ACTOR, damage.source),
        FIELD("amount", NUMBER, damage.amount),
        FIELD("ability", ABILITY, damage.ability),
        FLAG("killed", FOE_HIT_KILLED, damage.flags)}},
    [FOE_EVENT_WARNING] = {"warning", {ACTOR,
        WORD("code", warning_words, warning.code),
        FIELD("subject", NAME, warning.subject),
        FIELD("message", MESSAGE, warning.code)}},
    [FOE_EVENT_CUE] = {"cue", {ACTOR,
        FIELD("cue", NAME, cue.cue),
        FIELD("target", ACTOR, cue.target)}},
    [FOE_EVENT_TRANSITION] = {"transition", {ACTOR,
        FIELD("from", NAME, transition.from),
        FIELD("to", NAME, transition.to),
        FIELD("reason", NAME, transition.reason)}},
    [FOE_EVENT_SUPPORT] = {"support", {ACTOR,
        FIELD("target", ACTOR, support.target),
        FIELD("previous", ACTOR, support.previous),
        FIELD("reason", NAME, support.reason)}},
    [FOE_EVENT_NOTICE] = {"notice", {ACTOR,
        FIELD("sense", NAME, notice.sense),
        FIELD("source", ACTOR, notice.source),
        FIELD("at", POINT, notice.position),
        WORD("response", response_words, notice.response)}},
    [FOE_EVENT_HIBERNATION] = {"hibernation", {ACTOR,
        FIELD("hibernating", SWITCH, hibernation.is_hibernating),
        FIELD("reason", NAME, hibernation.reason)}},
    [FOE_EVENT_SPAWNER_CLEARED] = {"spawner_cleared", {ACTOR,
        FIELD("spawner", SPAWNER, spawner_cleared.spawner)}},
    [FOE_EVENT_BURST] = {"burst", {ACTOR,
        FIELD("at", POINT, burst.position),
        FIELD("radius", NUMBER, burst.radius),
        FIELD("ability", ABILITY, burst.ability)}},
};

static const event_type other_type = {"other", {ACTOR}};
// clang-format on

const int event_type_count = COUNT_OF(event_types);

const event_type* event_type_of(const foe_event* event)
{
    bool is_described = (int)event->kind < event_type_count && event_types[event->kind].name;
    return is_described ? &event_types[event->kind] : &other_type;
}

const event_type* event_type_named(const char* name)
{
    for (int i = 0; name && i < event_type_count; i++) {
        if (event_types[i].name && strcmp(event_types[i].name, name) == 0) return &event_types[i];
    }
    return NULL;
}

const event_field* event_field_named(const event_type* type, const char* name)
{
    for (const event_field* field = type->fields; field->name; field++) {
        if (strcmp(field->name, name) == 0) return field;
    }
    return NULL;
}
