// One entry of `expect`, as it is written.
//
// An event to match is free-form data, and not a record, because a record cannot tell `target: null` from no `target`.
#pragma once

#include "scenario/condition_settings.h"
#include "scenario/event_types.h"

typedef enum claim_kind {
    CLAIM_HAPPENS,
    CLAIM_NEVER,
    CLAIM_ALWAYS,
    CLAIM_EVENTUALLY,
    CLAIM_HOLDS,
    CLAIM_METRIC,
    CLAIM_NONE, ///< It fails the load.
} claim_kind;

typedef struct expectation {
    const char* name;
    const foe_data *happens, *never;
    const condition *always, *eventually, *holds;
    const char* metric;
    const foe_data *times, *is;
    const foe_data *after, *before, *at; ///< Each is a moment.
    float within;

    claim_kind claim; ///< Derived.
} expectation;

extern const foe_table expectation_table;

/// A time, the first event that matches a pattern, or the end of the run.
typedef enum moment_kind { MOMENT_NONE, MOMENT_TIME, MOMENT_EVENT, MOMENT_END } moment_kind;

moment_kind moment_kind_of(const foe_data* moment);

/// A pattern is a map with `event`, or that word alone. Null if it has no such word.
const char* pattern_event_name(const foe_data* pattern);

/// What `{not: X}` negates, or null if the value is not of that form.
const foe_data* negated_value(const foe_data* value);

/// Null if it is about events or a metric.
static inline const condition* expectation_condition(const expectation* self)
{
    if (self->always) return self->always;
    return self->eventually ? self->eventually : self->holds;
}
