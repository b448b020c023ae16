#include "report/event_log.h"

#include "io/json.h"

/// Enums only gain values, so a later library may give one that has no word here.
#define WORD(words, value) ((int)(value) < COUNT_OF(words) ? (words)[value] : "other")

static const char* const kind_words[] = {
    [FOE_EVENT_SPAWN] = "spawn",
    [FOE_EVENT_DESPAWN] = "despawn",
    [FOE_EVENT_DEATH] = "death",
    [FOE_EVENT_REVIVE] = "revive",
    [FOE_EVENT_STATE] = "state",
    [FOE_EVENT_AWARENESS] = "awareness",
    [FOE_EVENT_TARGET] = "target",
    [FOE_EVENT_NOISE] = "noise",
    [FOE_EVENT_MOVE] = "move",
    [FOE_EVENT_ABILITY_START] = "ability_start",
    [FOE_EVENT_ABILITY_END] = "ability_end",
    [FOE_EVENT_DAMAGE] = "damage",
    [FOE_EVENT_WARNING] = "warning",
    [FOE_EVENT_CUE] = "cue",
    [FOE_EVENT_TRANSITION] = "transition",
    [FOE_EVENT_SUPPORT] = "support",
    [FOE_EVENT_NOTICE] = "notice",
    [FOE_EVENT_HIBERNATION] = "hibernation",
    [FOE_EVENT_SPAWNER_CLEARED] = "spawner_cleared",
    [FOE_EVENT_BURST] = "burst",
};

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
};

static const char* const end_words[] = {
    [FOE_ABILITY_COMPLETED] = "completed", [FOE_ABILITY_INTERRUPTED] = "interrupted",
    [FOE_ABILITY_CANCELLED] = "cancelled", [FOE_ABILITY_TIMED_OUT] = "timed_out",
    [FOE_ABILITY_FAILED] = "failed",
};

typedef struct event_line {
    json out;
    const simulation* run;
} event_line;

static void put_actor(event_line* line, const char* key, foe_actor actor)
{
    json_text(&line->out, key, cast_name_of(&line->run->scene->cast, simulation_member(line->run, actor)));
}

static void put_name(event_line* line, const char* key, foe_name name)
{
    json_text(&line->out, key, foe_catalogue_text(line->run->scene->catalogue, name));
}

static void begin_line(event_line* line, double time, const char* kind, foe_actor actor)
{
    json_begin_object(&line->out, NULL);
    json_number(&line->out, "time", time);
    json_text(&line->out, "event", kind);
    put_actor(line, "actor", actor);
}

static void end_line(event_line* line)
{
    json_end_object(&line->out);
    json_end_line(&line->out);
}

static void put_ability_start(event_line* line, const foe_ability_start_event* start)
{
    put_name(line, "ability", start->ability);
    put_actor(line, "target", start->target);
    json_begin_object(&line->out, "tokens");
    for (int i = 0; i < start->token_count; i++) {
        json_integer(&line->out, scenario_text(line->run->scene, start->tokens[i].pool), start->tokens[i].count);
    }
    json_end_object(&line->out);
}

static void put_damage(event_line* line, const foe_damage_event* damage)
{
    put_actor(line, "source", damage->source);
    json_float(&line->out, "amount", damage->amount);
    put_name(line, "ability", damage->ability);
    json_bool(&line->out, "killed", damage->killed);
}

static void put_noise(event_line* line, const foe_noise_event* noise)
{
    json_vector(&line->out, "at", noise->position);
    json_float(&line->out, "loudness", noise->loudness);
    json_float(&line->out, "max_range", noise->max_range);
    put_name(line, "tag", noise->tag);
}

static void put_change(event_line* line, const foe_state_event* change)
{
    put_name(line, "from", change->from);
    put_name(line, "to", change->to);
    put_name(line, "reason", change->reason);
}

static void put_fields(event_line* line, const foe_event* event)
{
    json* out = &line->out;
    switch (event->kind) {
    case FOE_EVENT_SPAWN:
        put_name(line, "type", event->spawn.type);
        json_vector(out, "at", event->spawn.position);
        break;
    case FOE_EVENT_DEATH: put_actor(line, "killer", event->death.killer); break;
    case FOE_EVENT_STATE: put_change(line, &event->state); break;
    case FOE_EVENT_TRANSITION: put_change(line, &event->transition); break;
    case FOE_EVENT_CUE:
        put_name(line, "cue", event->cue.cue);
        put_actor(line, "target", event->cue.target);
        break;
    case FOE_EVENT_AWARENESS:
        put_actor(line, "other", event->awareness.other);
        json_text(out, "from", WORD(awareness_words, event->awareness.from));
        json_text(out, "to", WORD(awareness_words, event->awareness.to));
        break;
    case FOE_EVENT_TARGET:
    case FOE_EVENT_SUPPORT:
        put_actor(line, "target", event->target.target);
        put_actor(line, "previous", event->target.previous);
        put_name(line, "reason", event->target.reason);
        break;
    case FOE_EVENT_NOISE: put_noise(line, &event->noise); break;
    case FOE_EVENT_MOVE:
        json_text(out, "status", WORD(move_words, event->move.status));
        json_vector(out, "at", event->move.position);
        json_vector(out, "goal", event->move.goal);
        break;
    case FOE_EVENT_ABILITY_START: put_ability_start(line, &event->ability_start); break;
    case FOE_EVENT_ABILITY_END:
        put_name(line, "ability", event->ability_end.ability);
        json_text(out, "reason", WORD(end_words, event->ability_end.reason));
        break;
    case FOE_EVENT_DAMAGE: put_damage(line, &event->damage); break;
    case FOE_EVENT_WARNING:
        json_text(out, "code", WORD(warning_words, event->warning.code));
        put_name(line, "subject", event->warning.subject);
        json_text(out, "message", foe_warning_text(event->warning.code));
        break;
    case FOE_EVENT_NOTICE:
        put_name(line, "sense", event->notice.sense);
        put_actor(line, "source", event->notice.source);
        json_vector(out, "at", event->notice.position);
        json_text(out, "response", WORD(response_words, event->notice.response));
        break;
    case FOE_EVENT_HIBERNATION:
        json_bool(out, "hibernating", event->hibernation.is_hibernating);
        put_name(line, "reason", event->hibernation.reason);
        break;
    case FOE_EVENT_BURST:
        json_vector(out, "at", event->burst.position);
        json_float(out, "radius", event->burst.radius);
        put_name(line, "ability", event->burst.ability);
        break;
    case FOE_EVENT_SPAWNER_CLEARED:
    case FOE_EVENT_DESPAWN:
    case FOE_EVENT_REVIVE: break;
    }
}

void write_events(FILE* stream, const simulation* run)
{
    event_line line = {{.stream = stream}, run};
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        begin_line(&line, events[i].time, WORD(kind_words, events[i].kind), events[i].actor);
        put_fields(&line, &events[i]);
        end_line(&line);
    }
}

void write_poses(FILE* stream, const simulation* run)
{
    event_line line = {{.stream = stream}, run};
    for (int member = 0; member < run->count; member++) {
        if (!simulation_has(run, member)) continue;
        begin_line(&line, foe_world_time(run->world), "pose", run->actors[member]);
        json_vector(&line.out, "at", run->poses[member].position);
        json_vector(&line.out, "facing", run->poses[member].facing);
        end_line(&line);
    }
}
