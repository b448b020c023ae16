#include "schema/units.h"

#include <math.h>
#include <string.h>

typedef struct unit {
    const char* symbol;
    const char* name;
    const char* mistaken; ///< What other engines use.
    double ratio;
    double usual_max;
} unit;

static const unit units[] = {
    {"m", "metres", "centimetres", 100, 500},
    {"m/s", "metres a second", "centimetres a second", 100, 100},
    {"s", "seconds", "milliseconds", 1000, 400},
};

static const unit* unit_of(const foe_field* field)
{
    // A point can lie anywhere, so its size says nothing about its unit.
    if (!field->unit || field->kind == FOE_FIELD_VECTOR) return NULL;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(field->unit, units[i].symbol) == 0) return &units[i];
    }
    return NULL;
}

phrase foe_suggest_conversion(const foe_field* field, double number, double highest)
{
    const unit* known = unit_of(field);
    if (!known || number / known->ratio > highest) return (phrase){{0}};
    return foe_phrase("if that is %s, write %s", known->mistaken, foe_number_text(number / known->ratio).text);
}

/// The round angle that this many radians would be, or zero. Small angles are real, so nothing but a close match to
/// one of these counts: nobody means 1.57 degrees.
static double as_round_angle(double number)
{
    static const double angles[] = {30, 45, 60, 90, 120, 180, 360};
    double degrees = fabs(number) * 57.29577951308232;
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        if (fabs(degrees - angles[i]) < 0.001 * angles[i]) return number < 0 ? -angles[i] : angles[i];
    }
    return 0;
}

static void warn(const value_source* source, double number, const char* unit_name, const char* fix)
{
    phrase written = foe_number_text(number);
    foe_loader_report(source->loader, DIAGNOSTIC_DOUBTFUL_UNIT, source->place,
                      "`%s` is %s, and units are %s; %s; if it is meant, write %se0", foe_excerpt(source->name).text,
                      written.text, unit_name, fix, written.text);
}

static bool has_exponent(const char* number)
{
    return number[strcspn(number, "eE")] != '\0';
}

void foe_check_unit(const value_source* source, double number)
{
    const foe_field* field = source->field;
    // An exponent is how an author says that an unusual number is meant.
    if (!field->unit || source->data->is_default || has_exponent(source->data->text)) return;

    const unit* known = unit_of(field);
    double angle = strcmp(field->unit, "degrees") == 0 ? as_round_angle(number) : 0;
    if (known && number > (field->usual_max > 0 ? field->usual_max : known->usual_max)) {
        warn(source, number, known->name, foe_suggest_conversion(field, number, number).text);
    } else if (field->usual_max > 0 && number > field->usual_max) {
        phrase usual = foe_number_text(field->usual_max);
        warn(source, number, field->unit, foe_phrase("it is seldom above %s", usual.text).text);
    } else if (angle != 0) {
        warn(source, number, "degrees", foe_phrase("if that is radians, write %s", foe_number_text(angle).text).text);
    }
}
