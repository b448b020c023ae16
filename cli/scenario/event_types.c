#include "scenario/event_types.h"

#include "io/memory.h"

#include <string.h>

static const char* const awareness_words[] = {
    [FOE_AWARENESS_UNKNOWN] = "unknown",     [FOE_AWARENESS_SUSPICIOUS] = "suspicious",
    [FOE_AWARENESS_DETECTED] = "detected",   [FOE_AWARENESS_LOST] = "lost",
    [FOE_AWARENESS_FORGOTTEN] = "forgotten",
};

static const char* const response_words[] = {[FOE_RESPONSE_IGNORE] = "ignore",
                                             [FOE_RESPONSE_INVESTIGATE] = "investigate",
                                             [FOE_RESPONSE_ENGAGE] = "engage",
                                             [FOE_RESPONSE_FLEE] = "flee"};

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
    [FOE_WARNING_BRAIN_GONE] = "brain_gone",       [FOE_WARNING_BAD_ANSWER] = "bad_answer",
    [FOE_WARNING_NO_ANSWER] = "no_answer",
};

static const char* const end_words[] = {
    [FOE_ABILITY_COMPLETED] = "completed", [FOE_ABILITY_INTERRUPTED] = "interrupted",
    [FOE_ABILITY_CANCELLED] = "cancelled", [FOE_ABILITY_TIMED_OUT] = "timed_out",
    [FOE_ABILITY_FAILED] = "failed",
};

static const char* const reeling_words[] = {
    [FOE_REELING_STEADY] = "steady",   [FOE_REELING_FLINCHING] = "flinching", [FOE_REELING_STAGGERED] = "staggered",
    [FOE_REELING_STUNNED] = "stunned", [FOE_REELING_LAUNCHED] = "launched",
};

static const char* const link_words[] = {
    [FOE_LINK_JUMP] = "jump", [FOE_LINK_GLIDE] = "glide", [FOE_LINK_LADDER] = "ladder", [FOE_LINK_DOOR] = "door"};

static const char* const link_stage_words[] = {[FOE_LINK_STAGE_STARTED] = "started",
                                               [FOE_LINK_STAGE_FINISHED] = "finished",
                                               [FOE_LINK_STAGE_ABANDONED] = "abandoned"};

static const char* const goal_words[] = {
    [FOE_GOAL_NONE] = "none",   [FOE_GOAL_HOLD] = "hold",     [FOE_GOAL_FOLLOW] = "follow",
    [FOE_GOAL_GO_TO] = "go_to", [FOE_GOAL_DEFEND] = "defend", [FOE_GOAL_ATTACK] = "attack",
};

static const char* const contact_words[] = {[FOE_CONTACT_DAMAGEABLE] = "damageable",
                                            [FOE_CONTACT_INERT] = "inert",
                                            [FOE_CONTACT_SCENERY] = "scenery",
                                            [FOE_CONTACT_SENSOR] = "sensor",
                                            [FOE_CONTACT_IGNORED] = "ignored"};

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
    [FOE_EVENT_REVIVE] = {"revive", {ACTOR,
        FIELD("reset", SWITCH, revive.is_reset)}},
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
        FIELD("type", NAME, damage.type),
        FIELD("part", NAME, damage.part),
        FLAG("dodged", FOE_HIT_DODGED, damage.flags),
        FLAG("parried", FOE_HIT_PARRIED, damage.flags),
        FLAG("blocked", FOE_HIT_BLOCKED, damage.flags),
        FLAG("broke_guard", FOE_HIT_BROKE_GUARD, damage.flags),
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
    [FOE_EVENT_TELEGRAPH] = {"telegraph", {ACTOR,
        FIELD("ability", ABILITY, telegraph.ability),
        FIELD("target", ACTOR, telegraph.target),
        FIELD("seconds", NUMBER, telegraph.seconds)}},
    [FOE_EVENT_WINDOW] = {"window", {ACTOR,
        FIELD("ability", ABILITY, window.ability),
        FIELD("open", SWITCH, window.is_open)}},
    [FOE_EVENT_CONTACT] = {"contact", {ACTOR,
        FIELD("victim", ACTOR, contact.victim),
        WORD("kind", contact_words, contact.kind),
        FIELD("at", POINT, contact.point),
        FIELD("socket", NAME, contact.socket),
        FIELD("part", NAME, contact.part),
        FIELD("surface", NAME, contact.surface)}},
    [FOE_EVENT_SHOT] = {"shot", {ACTOR,
        FIELD("ability", ABILITY, shot.ability),
        FIELD("target", ACTOR, shot.target),
        FIELD("at", POINT, shot.position),
        FIELD("velocity", POINT, shot.velocity),
        FIELD("damage", NUMBER, shot.damage)}},
    [FOE_EVENT_HIT] = {"hit", {ACTOR,
        FIELD("source", ACTOR, hit.hit.source),
        FIELD("amount", NUMBER, hit.hit.amount),
        FIELD("ability", ABILITY, hit.hit.ability)}},
    [FOE_EVENT_HEAL] = {"heal", {ACTOR,
        FIELD("source", ACTOR, heal.source),
        FIELD("vital", NAME, heal.vital),
        FIELD("amount", NUMBER, heal.amount)}},
    [FOE_EVENT_VITAL_EMPTIED] = {"vital_emptied", {ACTOR,
        FIELD("vital", NAME, vital_emptied.vital)}},
    [FOE_EVENT_GUARD] = {"guard", {ACTOR,
        FIELD("raised", SWITCH, guard.is_raised),
        FIELD("broken", SWITCH, guard.is_broken)}},
    [FOE_EVENT_REELING] = {"reeling", {ACTOR,
        WORD("kind", reeling_words, reeling.kind),
        FIELD("seconds", NUMBER, reeling.seconds)}},
    [FOE_EVENT_PHASE] = {"phase", {ACTOR,
        FIELD("phase", INTEGER, phase.index),
        FIELD("name", NAME, phase.name)}},
    [FOE_EVENT_ROLE] = {"role", {ACTOR,
        FIELD("from", NAME, role.from),
        FIELD("to", NAME, role.to)}},
    [FOE_EVENT_TOKENS] = {"tokens", {ACTOR,
        FIELD("pool", NAME, tokens.pool),
        FIELD("free", INTEGER, tokens.free),
        FIELD("budget", INTEGER, tokens.budget)}},
    [FOE_EVENT_DROP] = {"drop", {ACTOR,
        FIELD("item", NAME, drop.item),
        FIELD("at", POINT, drop.position),
        FIELD("weapon", SWITCH, drop.is_weapon)}},
    [FOE_EVENT_LINK] = {"link", {ACTOR,
        FIELD("link", LINK, link.link),
        WORD("kind", link_words, link.kind),
        WORD("stage", link_stage_words, link.stage),
        FIELD("from", POINT, link.from),
        FIELD("to", POINT, link.to),
        FIELD("seconds", NUMBER, link.seconds)}},
    [FOE_EVENT_QUERY] = {"query", {ACTOR,
        FIELD("query", NAME, query.query),
        FIELD("found", SWITCH, query.is_found),
        FIELD("at", POINT, query.position),
        FIELD("passed", INTEGER, query.passed),
        FIELD("fallback", SWITCH, query.is_fallback)}},
    [FOE_EVENT_GOAL] = {"goal", {ACTOR,
        WORD("goal", goal_words, goal.goal),
        FIELD("other", ACTOR, goal.other),
        FIELD("at", POINT, goal.position),
        FIELD("reason", NAME, goal.reason)}},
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
