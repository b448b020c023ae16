// Reading free-form data as switches, points and bounds on numbers. Each reader returns false if it is no such thing.
#pragma once

#include <foeman/fields.h>

#define BOUNDS_FORMS "a number, `[low, high]`, or a map of `at_least`, `at_most`, `above` and `below`"
#define VICINITY_FORMS "`[x, y, z]`, or `{near: [x, y, z], within: METRES}`"

bool data_is_map(const foe_data* data);
/// One with something in it.
bool data_is_list(const foe_data* data);
/// `null`, `~`, or an empty list or map.
bool data_is_nothing(const foe_data* data);

/// As YAML on one line, for the caller to free.
char* data_as_text(const foe_data* data);

bool read_number(const foe_data* data, float* number);
bool read_switch(const foe_data* data, bool* is_true);
bool read_vector(const foe_data* data, foe_vec3* vector);

typedef struct vicinity {
    foe_vec3 centre;
    float radius;
} vicinity;

bool read_vicinity(const foe_data* data, vicinity* place);

/// An end that is not given is infinite.
typedef struct bounds {
    double least, most;
    bool excludes_least, excludes_most;
} bounds;

/// Bounds that no number meets are refused too.
bool read_bounds(const foe_data* data, bounds* limits);

/// Numbers are compared to four places, as a float is printed.
bool is_too_low(bounds limits, double number);
bool is_too_high(bounds limits, double number);
bool is_in_bounds(bounds limits, double number);

/// Such as "at least 2 and below 5". The caller frees it.
char* bounds_as_text(bounds limits);
