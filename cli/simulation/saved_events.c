#include "simulation/saved_events.h"

#include "scenario/event_types.h"

static const archived_field cost_fields[] = {ARCHIVED(foe_token_cost, pool), ARCHIVED(foe_token_cost, count), {0}};

void tokens_save(archive* out, const foe_ability_start_event* start)
{
    for (int i = 0; i < start->token_count; i++) archive_put_record(out, "cost", cost_fields, &start->tokens[i]);
}

void tokens_restore(const archive_node* group, foe_ability_start_event* start)
{
    const archive_node* cost = archive_find(group, "cost");
    for (start->token_count = 0; cost && start->token_count < FOE_MAX_TOKEN_POOLS; cost = archive_next(cost)) {
        archive_read_fields(cost, cost_fields, &start->tokens[start->token_count++]);
    }
}

static archived_kind kind_of(const event_field* field)
{
    switch (field->value) {
    case VALUE_ACTOR:
    case VALUE_SPAWNER:
    case VALUE_LINK: return ARCHIVED_UINT64;
    case VALUE_NUMBER: return ARCHIVED_FLOAT;
    case VALUE_INTEGER: return ARCHIVED_INT32;
    case VALUE_POINT: return ARCHIVED_VECTOR;
    case VALUE_SWITCH: return field->bit ? ARCHIVED_UINT32 : ARCHIVED_BOOL;
    default: return ARCHIVED_UINT32;
    }
}

typedef struct event_layout {
    archived_field fields[MOST_EVENT_FIELDS + 2];
} event_layout;

static event_layout layout_of(const event_type* type)
{
    event_layout layout = {{ARCHIVED(foe_event, time)}};
    archived_field* next = &layout.fields[1];
    for (const event_field* field = type->fields; field->name; field++) {
        if (field->value != VALUE_TOKENS) *next++ = (archived_field){field->name, kind_of(field), field->offset};
    }
    return layout;
}

void event_save(archive* out, const char* name, const foe_event* event)
{
    event_layout layout = layout_of(event_type_of(event));
    archive_begin(out, name);
    archive_put_text(out, "event", event_type_of(event)->name);
    archive_put_fields(out, layout.fields, event);
    if (event->kind == FOE_EVENT_ABILITY_START) tokens_save(out, &event->ability_start);
    archive_end(out);
}

bool event_restore(const archive_node* saved, foe_event* event)
{
    const event_type* type = event_type_named(archive_text(saved, "event"));
    if (!type) return false;
    *event = (foe_event){.kind = (foe_event_kind)(type - event_types)};
    event_layout layout = layout_of(type);
    archive_read_fields(saved, layout.fields, event);
    if (event->kind == FOE_EVENT_ABILITY_START) tokens_restore(saved, &event->ability_start);
    return true;
}
