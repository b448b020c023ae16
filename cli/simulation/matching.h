// Reading an event by its description, and matching it against a pattern that has been checked.
#pragma once

#include "simulation/simulation.h"

/// A field that is written as text. Null for nobody, or no name.
const char* event_field_text(const simulation* run, const foe_event* event, const event_field* field);

typedef struct event_pattern {
    const foe_data* data;
    const event_type* type; ///< Null if the data is no pattern. Then nothing matches.
} event_pattern;

event_pattern pattern_of(const foe_data* data);

typedef struct likeness {
    bool is_same_kind;
    int differences;
    int agreements;
    const char* first_difference; ///< The name of a field.
    bool is_other_actor;
} likeness;

likeness compare_event(const simulation* run, const event_pattern* pattern, const foe_event* event);

bool event_matches(const simulation* run, const event_pattern* pattern, const foe_event* event);
