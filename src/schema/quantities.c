// Reading numbers, ranges and vectors, and saying why a text is not one.
#include "schema/numbers.h"
#include "schema/tables.h"
#include "schema/units.h"
#include "schema/values.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct bounds {
    double low, high;
    bool has_low, has_high;
} bounds;

/// The field's bounds, narrowed to those of the C type.
static bounds bounds_of(const foe_field* field, double lowest, double highest)
{
    field_bounds own = bounds_of_field(field);
    bounds made = {.has_low = own.has_min && field->min >= lowest, .has_high = own.has_max && field->max < highest};
    made.low = made.has_low ? field->min : lowest;
    made.high = made.has_high ? field->max : highest;
    return made;
}

static phrase describe_bounds(const foe_field* field, bounds allowed, double number)
{
    bool is_open = allowed.has_low && (field->flags & FOE_FIELD_FLAG_ABOVE_MIN);
    phrase low = foe_number_text(allowed.low);
    phrase high = foe_number_text(allowed.high);
    phrase text;
    if (allowed.has_low && allowed.has_high) {
        text = foe_phrase(is_open ? "above %s and at most %s" : "from %s to %s", low.text, high.text);
    } else if (number >= allowed.high) {
        text = foe_phrase("at most %s", high.text);
    } else {
        text = foe_phrase(is_open ? "above %s" : "at least %s", low.text);
    }
    if (field->unit && field->unit[0]) foe_phrase_append(&text, " %s", field->unit);
    phrase conversion = foe_suggest_conversion(field, number, allowed.high);
    if (number > allowed.high && conversion.text[0]) foe_phrase_append(&text, "; %s", conversion.text);
    return text;
}

static bool check_bounds(const value_source* source, double number, double lowest, double highest)
{
    const foe_field* field = source->field;
    bounds allowed = bounds_of(field, lowest, highest);
    bool fits = number >= lowest && number <= highest;
    if (fits && highest == (double)FLT_MAX) {
        // As floats, so that 0.1 meets a bound of 0.1F, and 1e-60 is not above zero.
        number = (double)(float)number;
        allowed.low = allowed.low < highest ? (double)(float)allowed.low : highest;
        allowed.high = allowed.high > lowest ? (double)(float)allowed.high : lowest;
    }
    bool is_open = allowed.has_low && (field->flags & FOE_FIELD_FLAG_ABOVE_MIN);
    bool is_within = (is_open ? number > allowed.low : number >= allowed.low) && number <= allowed.high;

    // A default may lie outside the bounds, to stand for "none".
    if (fits && (is_within || source->data->is_default)) return true;
    foe_loader_report(source->loader, DIAGNOSTIC_OUT_OF_RANGE, source->place,
                      "`%s` is %s, which is out of range; it must be %s", foe_excerpt(source->name).text,
                      foe_excerpt(source->data->text).text, describe_bounds(field, allowed, number).text);
    return false;
}

static phrase explain_suffix(const foe_field* field, const char* text, const char* rest, double number)
{
    const char* suffix = rest + strspn(rest, " ");
    bool is_percentage = field->unit && (strcmp(field->unit, "%") == 0 || strcmp(field->unit, "percent") == 0);
    phrase digits = foe_excerpt_of(text, (size_t)(rest - text));
    if (rest[0] == ',' && is_digit(rest[1])) {
        return foe_phrase("a number has no comma, so write decimals with a point (`2.5`) and thousands with nothing");
    }
    if (suffix[0] == '%' && !is_percentage) {
        return foe_phrase("write a percentage as a fraction, `%s`", foe_number_text(number / 100).text);
    }
    if (strchr(suffix, ':')) return foe_phrase("it takes one number, so check the next key's colon and indentation");
    bool is_unit = is_letter(suffix[0]) || suffix[0] == '%' || foe_prefix_length(suffix, "\xC2\xB0") > 0;
    if (is_unit && field->unit && strcmp(suffix, field->unit) == 0) {
        return foe_phrase("write the number without its unit, `%s`", digits.text);
    }
    if (is_unit && field->unit) return foe_phrase("write the number without a unit, in %s", field->unit);
    if (is_unit) return foe_phrase("write the number without a unit or suffix");
    if (field->kind == FOE_FIELD_RANGE) return foe_phrase("write one number, or `[low, high]`");
    return foe_phrase("it takes one number, with no separators");
}

static phrase explain_number(const foe_field* field, const char* text)
{
    double number = 0;
    const char* rest = text ? foe_scan_number(text, &number) : NULL;
    if (rest) return explain_suffix(field, text, rest, number);
    if (text && (foe_prefix_length(text, "\xE2\x88\x92") > 0 || foe_prefix_length(text, "\xE2\x80\x93") > 0)) {
        return foe_phrase("its minus sign is a typographic dash, so type a plain `-`");
    }
    if (field->kind == FOE_FIELD_RANGE) return foe_phrase("write one number, or `[low, high]`");
    return field->unit ? foe_phrase("it takes a number, in %s", field->unit) : foe_phrase("it takes a number");
}

static bool read_number(const value_source* source, double* number)
{
    const char* text = foe_data_text(source->data);
    const char* rest = text ? foe_scan_number(text + strspn(text, " "), number) : NULL;
    if (rest && rest[strspn(rest, " ")] == '\0') return true;
    return foe_refuse_value(source, explain_number(source->field, text).text);
}

/// True if the field forgives what was written, which is below its least or is YAML's word for no number.
static bool forgive(const value_source* source)
{
    const char* text = foe_data_text(source->data);
    if (!text || !(source->field->flags & FOE_FIELD_FLAG_FORGIVING)) return false;
    double number = 0;
    const char* rest = foe_scan_number(text, &number);
    const char* word = text + (text[0] == '.');
    bool is_no_number = strcmp(word, "nan") == 0 || strcmp(word, "NaN") == 0 || strcmp(word, "NAN") == 0;
    if (!is_no_number && !(rest && *rest == '\0' && number < source->field->min)) return false;

    phrase least = foe_number_text(source->field->min);
    foe_loader_report(source->loader, DIAGNOSTIC_DOUBTFUL_SETTING, source->place,
                      "`%s` is %s, and is read as %s; write %s or more", foe_excerpt(source->name).text,
                      foe_excerpt(text).text, least.text, least.text);
    return true;
}

static bool read_float(const value_source* source, float* value)
{
    if (forgive(source)) {
        *value = (float)source->field->min;
        return true;
    }
    double number = 0;
    if (!read_number(source, &number) || !check_bounds(source, number, -(double)FLT_MAX, (double)FLT_MAX)) return false;
    foe_check_unit(source, number);
    *value = (float)number;
    return true;
}

static bool read_integer(const value_source* source, void* value)
{
    // Beyond this a double has gaps, so only plain digits say exactly what they mean.
    const double largest_exact = 0x1p53;
    const char* text = foe_data_text(source->data);
    uint64_t exact = 0;
    bool is_exact = text && foe_parse_unsigned(text, &exact);
    double number = (double)exact;
    if (!is_exact && !read_number(source, &number)) return false;
    if (floor(number) != number) return foe_refuse_value(source, "it takes a whole number");

    if (source->field->kind == FOE_FIELD_INT) {
        if (!check_bounds(source, number, INT32_MIN, INT32_MAX)) return false;
        foe_check_unit(source, number);
        int32_t whole = (int32_t)number;
        memcpy(value, &whole, sizeof whole);
        return true;
    }
    if (!is_exact && number > largest_exact) {
        return foe_refuse_value(source, "write it in plain digits, up to 18446744073709551615");
    }
    if (!check_bounds(source, number, 0, 0x1p64)) return false;
    if (!is_exact) exact = (uint64_t)number;
    memcpy(value, &exact, sizeof exact);
    return true;
}

static bool read_floats(const value_source* source, float* values, int count, const char* form)
{
    const foe_data* list = source->data;
    if (list->kind != DATA_LIST) return foe_refuse_value(source, foe_phrase("write %s", form).text);
    if (list->count != count) {
        foe_loader_report(source->loader, DIAGNOSTIC_WRONG_TYPE, source->place, "`%s` has %d item%s; write %s%s",
                          foe_excerpt(source->name).text, list->count, list->count == 1 ? "" : "s", form,
                          list->count > count ? ", with a point and not a comma in decimals" : "");
        return false;
    }
    bool is_right = true;
    for (int i = 0; i < count; i++) {
        value_source item = *source;
        item.data = list->entries[i].value;
        if (!item.data->is_default) item.place = item.data->place;
        if (!read_float(&item, &values[i])) is_right = false;
    }
    return is_right;
}

static bool read_range(const value_source* source, float ends[2])
{
    if (source->data->kind == DATA_SCALAR) {
        if (!read_float(source, &ends[0])) return false;
        ends[1] = ends[0];
        return true;
    }
    if (!read_floats(source, ends, 2, "one number, or `[low, high]`")) return false;
    if (ends[0] <= ends[1]) return true;

    phrase low = foe_number_text((double)ends[0]);
    phrase high = foe_number_text((double)ends[1]);
    foe_loader_report(source->loader, DIAGNOSTIC_OUT_OF_RANGE, source->place,
                      "`%s` has its low end, %s, above its high end, %s; write `[%s, %s]`",
                      foe_excerpt(source->name).text, low.text, high.text, high.text, low.text);
    return false;
}

bool foe_read_quantity(const value_source* source, void* value)
{
    float floats[3] = {0};
    bool is_right = false;
    switch (source->field->kind) {
    case FOE_FIELD_FLOAT: is_right = read_float(source, floats); break;
    case FOE_FIELD_RANGE: is_right = read_range(source, floats); break;
    case FOE_FIELD_VECTOR: is_right = read_floats(source, floats, 3, "`[x, y, z]`"); break;
    default: return read_integer(source, value);
    }
    if (is_right) memcpy(value, floats, foe_field_kind_size(source->field->kind));
    return is_right;
}
