#include "report/event_log.h"

#include "io/json.h"
#include "simulation/matching.h"

#include <stdlib.h>

static void put_tokens(json* out, const char* key, const scenario* scene, const foe_ability_start_event* start)
{
    json_begin_object(out, key);
    for (int i = 0; i < start->token_count; i++) {
        json_integer(out, scenario_text(scene, start->tokens[i].pool), start->tokens[i].count);
    }
    json_end_object(out);
}

static void put_field(json* out, const simulation* run, const foe_event* event, const event_field* field)
{
    const char* key = field->name;
    switch (field->value) {
    case VALUE_NUMBER: json_float(out, key, FIELD_OF(float, event, field)); break;
    case VALUE_INTEGER: json_integer(out, key, FIELD_OF(int32_t, event, field)); break;
    case VALUE_SWITCH: json_bool(out, key, event_switch(event, field)); break;
    case VALUE_POINT: json_vector(out, key, FIELD_OF(foe_vec3, event, field)); break;
    case VALUE_TOKENS: put_tokens(out, key, run->scene, &FIELD_OF(foe_ability_start_event, event, field)); break;
    default: json_text(out, key, event_field_text(run, event, field));
    }
}

static void begin_line(json* out, double time, const char* kind)
{
    json_begin_object(out, NULL);
    json_number(out, "time", time);
    json_text(out, "event", kind);
}

static void put_event(json* out, const simulation* run, const foe_event* event)
{
    const event_type* type = event_type_of(event);
    begin_line(out, event->time, type->name);
    for (const event_field* field = type->fields; field->name; field++) put_field(out, run, event, field);
    json_end_object(out);
}

char* event_as_text(const simulation* run, const foe_event* event)
{
    char* text = NULL;
    size_t size = 0;
    json out = {.stream = open_memstream(&text, &size)};
    if (!out.stream) out_of_memory();
    put_event(&out, run, event);
    if (fclose(out.stream) != 0) out_of_memory();
    return text;
}

void write_events(FILE* stream, const simulation* run)
{
    json out = {.stream = stream};
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        put_event(&out, run, &events[i]);
        json_end_line(&out);
    }
}

void write_poses(FILE* stream, const simulation* run)
{
    json out = {.stream = stream};
    for (int member = 0; member < run->count; member++) {
        if (!simulation_has(run, member)) continue;
        begin_line(&out, foe_world_time(run->world), "pose");
        json_text(&out, "actor", troupe_name(&run->troupe, member));
        json_vector(&out, "at", run->poses[member].position);
        json_vector(&out, "facing", run->poses[member].facing);
        json_end_object(&out);
        json_end_line(&out);
    }
}
