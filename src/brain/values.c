#include "brain/values.h"

#include "base/maths.h"

#include <string.h>

static double within(double value, double low, double high)
{
    if (value < low) return low;
    return value > high ? high : value;
}

/// The bounds mean what they do to the loader. `step` is how far to stay above a minimum that is itself excluded.
static double within_field(double value, const foe_field* field, double step)
{
    if (isunordered(value, value)) value = 0; // MinGW warns of isnan on a double.
    if (!field) return value;
    bool has_bounds = field->min != 0 || field->max != 0;
    bool excludes_min = (field->flags & FOE_FIELD_FLAG_ABOVE_MIN) != 0;
    if ((has_bounds || excludes_min) && value <= field->min) return excludes_min ? field->min + step : field->min;
    return has_bounds && field->max >= field->min && value > field->max ? field->max : value;
}

static float to_float(double value, const foe_field* field)
{
    double step = field ? 1e-6 * (1 + fabs(field->min)) : 0;
    return (float)within(within_field(value, field, step), -(double)FLT_MAX, (double)FLT_MAX);
}

static int32_t to_int(double value, const foe_field* field)
{
    return (int32_t)within(within_field(floor(value + 0.5), field, 1), INT32_MIN, INT32_MAX);
}

static foe_range to_range(const void* from, foe_field_kind kind, const foe_field* field)
{
    if (kind == FOE_FIELD_RANGE) {
        const foe_range* range = from;
        return (foe_range){to_float((double)range->min, field), to_float((double)range->max, field)};
    }
    float only = to_float(number_from(from, kind), field);
    return (foe_range){only, only};
}

static foe_vec3 to_vector(foe_vec3 from, const foe_field* field)
{
    return (foe_vec3){to_float((double)from.x, field), to_float((double)from.y, field),
                      to_float((double)from.z, field)};
}

void foe_value_convert(const void* from, foe_field_kind from_kind, void* to, foe_field_kind to_kind,
                       const foe_field* field)
{
    switch (to_kind) {
    case FOE_FIELD_INT: *(int32_t*)to = to_int(number_from(from, from_kind), field); break;
    case FOE_FIELD_FLOAT: *(float*)to = to_float(number_from(from, from_kind), field); break;
    case FOE_FIELD_RANGE: *(foe_range*)to = to_range(from, from_kind, field); break;
    case FOE_FIELD_VECTOR: *(foe_vec3*)to = to_vector(*(const foe_vec3*)from, field); break;
    default: memmove(to, from, foe_field_kind_size(to_kind)); break;
    }
}
