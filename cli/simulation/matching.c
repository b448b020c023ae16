#include "simulation/matching.h"

#include "levels/geometry.h"
#include "scenario/plain_values.h"

#include <string.h>

const char* event_field_text(const simulation* run, const foe_event* event, const event_field* field)
{
    if (field->value == VALUE_ACTOR) {
        return troupe_name(&run->troupe, simulation_member(run, FIELD_OF(foe_actor, event, field)));
    }
    if (field->value == VALUE_SPAWNER || field->value == VALUE_LINK) {
        place_kind kind = field->value == VALUE_LINK ? PLACE_LINK : PLACE_SPAWNER;
        int index = lookup_find(&run->place_indices[kind], FIELD_OF(uint64_t, event, field));
        return index < 0 ? NULL : places_of(run->scene->settings, kind)->keys[index];
    }
    if (field->value == VALUE_WORD) {
        // Enums only gain values, so a later library may give one that has no word here.
        unsigned index = FIELD_OF(unsigned, event, field);
        return index < (unsigned)field->word_count ? field->words[index] : "other";
    }
    if (field->value == VALUE_MESSAGE) return foe_warning_text(FIELD_OF(foe_warning, event, field));
    return foe_catalogue_text(run->scene->catalogue, FIELD_OF(foe_name, event, field));
}

event_pattern pattern_of(const foe_data* data)
{
    return (event_pattern){data, event_type_named(pattern_event_name(data))};
}

static int cost_in(const foe_ability_start_event* start, const char* pool)
{
    for (int i = 0; i < start->token_count; i++) {
        if (start->tokens[i].pool == foe_name_of(pool)) return start->tokens[i].count;
    }
    return 0;
}

static bool tokens_match(const foe_ability_start_event* start, const foe_data* value)
{
    if (data_is_nothing(value)) return start->token_count == 0;
    if (foe_data_text(value)) return cost_in(start, foe_data_text(value)) > 0;
    for (int i = 0; i < foe_data_count(value); i++) {
        bounds cost;
        read_bounds(foe_data_item(value, i), &cost);
        if (!is_in_bounds(cost, cost_in(start, foe_data_key(value, i)))) return false;
    }
    return true;
}

static bool text_matches(const simulation* run, const foe_event* event, const event_field* field, const char* wanted)
{
    const char* found = event_field_text(run, event, field);
    if (!wanted || !found) return wanted == found;
    if (field->value == VALUE_ACTOR) {
        return troupe_includes(&run->troupe, wanted, simulation_member(run, FIELD_OF(foe_actor, event, field)));
    }
    if (field->value == VALUE_STATE || field->value == VALUE_TAG) return state_is_within(found, wanted);
    return strcmp(found, wanted) == 0;
}

static bool value_matches(const simulation* run, const foe_event* event, const event_field* field,
                          const foe_data* value)
{
    bounds limits;
    vicinity place;
    bool is_true = false;
    if (negated_value(value)) return !value_matches(run, event, field, negated_value(value));
    if (field->value == VALUE_NUMBER || field->value == VALUE_INTEGER) {
        return read_bounds(value, &limits) && is_in_bounds(limits, event_number(event, field));
    }
    if (field->value == VALUE_POINT) {
        return read_vicinity(value, &place) &&
               distance_between(place.centre, FIELD_OF(foe_vec3, event, field)) <= place.radius;
    }
    if (field->value == VALUE_SWITCH) return read_switch(value, &is_true) && is_true == event_switch(event, field);
    if (data_is_list(value)) {
        for (int i = 0; i < foe_data_count(value); i++) {
            if (value_matches(run, event, field, foe_data_item(value, i))) return true;
        }
        return false;
    }
    if (field->value == VALUE_TOKENS) return tokens_match(&FIELD_OF(foe_ability_start_event, event, field), value);
    return text_matches(run, event, field, foe_data_text(value));
}

likeness compare_event(const simulation* run, const event_pattern* pattern, const foe_event* event)
{
    likeness result = {.is_same_kind = pattern->type == event_type_of(event)};
    for (int i = 0; result.is_same_kind && i < foe_data_count(pattern->data); i++) {
        const event_field* field = event_field_named(pattern->type, foe_data_key(pattern->data, i));
        if (!field) continue;
        if (value_matches(run, event, field, foe_data_item(pattern->data, i))) {
            result.agreements++;
            continue;
        }
        if (result.differences++ == 0) result.first_difference = field->name;
        result.is_other_actor |= field == &pattern->type->fields[0];
    }
    return result;
}

bool event_matches(const simulation* run, const event_pattern* pattern, const foe_event* event)
{
    likeness result = compare_event(run, pattern, event);
    return result.is_same_kind && result.differences == 0;
}
