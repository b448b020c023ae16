// The one description of events. `--events` is written from it, and `expect` is checked and matched by it, so a new
// event or field is a row in event_types.c and nothing more.
#pragma once

#include <foeman/events.h>

/// How a field is held in a foe_event, and so how it is written and matched.
typedef enum event_value {
    VALUE_ACTOR,   ///< foe_actor
    VALUE_SPAWNER, ///< foe_spawner
    VALUE_LINK,    ///< foe_link
    VALUE_NAME,    ///< foe_name
    VALUE_TYPE,    ///< foe_name
    VALUE_ABILITY, ///< foe_name
    VALUE_STATE,   ///< foe_name, which its ancestors match too
    VALUE_TAG,     ///< foe_name, likewise
    VALUE_WORD,    ///< An enum, which indexes `words`.
    VALUE_MESSAGE, ///< foe_warning, as its text
    VALUE_NUMBER,  ///< float
    VALUE_INTEGER, ///< int32_t
    VALUE_SWITCH,  ///< bool
    VALUE_POINT,   ///< foe_vec3
    VALUE_TOKENS,  ///< foe_ability_start_event, for its costs
} event_value;

typedef struct event_field {
    const char* name;
    event_value value;
    size_t offset;
    const char* const* words;
    int word_count;
    uint32_t bit; ///< Of a switch that is held among flags.
} event_field;

enum { MOST_EVENT_FIELDS = 12 };

typedef struct event_type {
    const char* name;
    event_field fields[MOST_EVENT_FIELDS + 1]; ///< The first is `actor`, and the one after the last has no name.
} event_type;

/// By foe_event_kind.
extern const event_type event_types[];
extern const int event_type_count;

/// A kind from a later library is `other`.
const event_type* event_type_of(const foe_event* event);

/// Null if there is none.
const event_type* event_type_named(const char* name);
const event_field* event_field_named(const event_type* type, const char* name);

#define FIELD_OF(type, event, field) (*(const type*)(const void*)((const char*)(event) + (field)->offset))

static inline double event_number(const foe_event* event, const event_field* field)
{
    return field->value == VALUE_INTEGER ? FIELD_OF(int32_t, event, field) : (double)FIELD_OF(float, event, field);
}

static inline bool event_switch(const foe_event* event, const event_field* field)
{
    return field->bit ? (FIELD_OF(uint32_t, event, field) & field->bit) != 0 : FIELD_OF(bool, event, field);
}
