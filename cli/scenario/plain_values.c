#include "scenario/plain_values.h"

#include "io/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double tolerance = 0.00005;
/// Metres: how near a bare point must be.
static const float point_allowance = 0.5F;

bool data_is_map(const foe_data* data)
{
    return foe_data_key(data, 0) != NULL;
}

bool data_is_list(const foe_data* data)
{
    return foe_data_count(data) > 0 && !data_is_map(data);
}

bool data_is_nothing(const foe_data* data)
{
    return !foe_data_text(data) && foe_data_count(data) == 0;
}

char* data_as_text(const foe_data* data)
{
    if (foe_data_count(data) == 0) return format_text("%s", foe_data_text(data) ? foe_data_text(data) : "null");
    bool is_map = data_is_map(data);
    char* text = format_text("%c", is_map ? '{' : '[');
    for (int i = 0; i < foe_data_count(data); i++) {
        if (i > 0) append_text(&text, ", ");
        if (is_map) append_text(&text, "%s: ", foe_data_key(data, i));
        append_and_free(&text, data_as_text(foe_data_item(data, i)));
    }
    append_text(&text, "%c", is_map ? '}' : ']');
    return text;
}

bool read_number(const foe_data* data, float* number)
{
    *number = (float)foe_data_number(data, (double)NAN);
    return isfinite(*number);
}

bool read_switch(const foe_data* data, bool* is_true)
{
    static const char* const words[] = {"false", "true", "no", "yes", "off", "on"};
    const char* text = foe_data_text(data);
    for (int i = 0; text && i < COUNT_OF(words); i++) {
        *is_true = i % 2 == 1;
        if (strcasecmp(text, words[i]) == 0) return true;
    }
    return false;
}

bool read_vector(const foe_data* data, foe_vec3* vector)
{
    return data_is_list(data) && foe_data_count(data) == 3 && read_number(foe_data_item(data, 0), &vector->x) &&
           read_number(foe_data_item(data, 1), &vector->y) && read_number(foe_data_item(data, 2), &vector->z);
}

bool read_vicinity(const foe_data* data, vicinity* place)
{
    *place = (vicinity){.radius = point_allowance};
    if (!data_is_map(data)) return read_vector(data, &place->centre);
    return foe_data_count(data) == 2 && read_vector(foe_data_find(data, "near"), &place->centre) &&
           read_number(foe_data_find(data, "within"), &place->radius) && place->radius >= 0;
}

static bool read_bound(const char* key, double number, bounds* limits)
{
    bool is_lower = strcmp(key, "at_least") == 0 || strcmp(key, "above") == 0;
    bool is_upper = strcmp(key, "at_most") == 0 || strcmp(key, "below") == 0;
    double* end = is_lower ? &limits->least : &limits->most;
    if ((!is_lower && !is_upper) || isfinite(*end) || !isfinite(number)) return false;
    *end = number;
    limits->excludes_least |= strcmp(key, "above") == 0;
    limits->excludes_most |= strcmp(key, "below") == 0;
    return true;
}

bool read_bounds(const foe_data* data, bounds* limits)
{
    *limits = (bounds){-HUGE_VAL, HUGE_VAL, false, false};
    bool is_sound = true;
    if (data_is_map(data)) {
        for (int i = 0; i < foe_data_count(data) && is_sound; i++) {
            is_sound = read_bound(foe_data_key(data, i), foe_data_number(foe_data_item(data, i), HUGE_VAL), limits);
        }
    } else {
        bool is_pair = foe_data_count(data) == 2;
        is_sound = read_bound("at_least", foe_data_number(is_pair ? foe_data_item(data, 0) : data, HUGE_VAL), limits) &&
                   read_bound("at_most", foe_data_number(is_pair ? foe_data_item(data, 1) : data, HUGE_VAL), limits);
    }
    bool is_exact = limits->least == limits->most && !limits->excludes_least && !limits->excludes_most;
    return is_sound && (limits->least < limits->most || is_exact);
}

bool is_too_low(bounds limits, double number)
{
    return number < limits.least + (limits.excludes_least ? tolerance : -tolerance);
}

bool is_too_high(bounds limits, double number)
{
    return number > limits.most + (limits.excludes_most ? -tolerance : tolerance);
}

bool is_in_bounds(bounds limits, double number)
{
    return isfinite(number) && !is_too_low(limits, number) && !is_too_high(limits, number);
}

char* bounds_as_text(bounds limits)
{
    if (limits.least == limits.most) return format_text("%.10g", limits.least);
    char* text = NULL;
    if (isfinite(limits.least))
        append_text(&text, "%s %.10g", limits.excludes_least ? "above" : "at least", limits.least);
    if (isfinite(limits.most)) {
        append_text(&text, "%s%s %.10g", text ? " and " : "", limits.excludes_most ? "below" : "at most", limits.most);
    }
    return text;
}
