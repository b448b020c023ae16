#include "actor/body.h"

static const char* const sides[] = {"any", "front", "back", NULL};

static const foe_field part_fields[] = {
    {FOE_FIELD(body_part, multiplier, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies the damage of a hit on it."},
    {FOE_FIELD(body_part, height, RANGE), .initial = "[0, 1]", .max = 1,
     .help = "Between which shares of the body's height it lies. With 0, only the game's hits can name it."},
    {FOE_FIELD(body_part, side, CHOICE), .choices = sides, .initial = "any", .help = "From where it can be struck."},
    {FOE_FIELD(body_part, surface, NAME), .help = "What it is made of, if not what the body is."},
};

static const foe_table part_table = {FOE_TABLE(body_part, part_fields)};

static const char* const contacts[] = {"damageable", "inert", "scenery", "sensor", NULL};

static const foe_field body_fields[] = {
    {FOE_FIELD(body_settings, radius, FLOAT), .unit = "m", .usual_max = 10, .initial = "0.4", .max = 50,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN, .help = "The radius of its capsule."},
    {FOE_FIELD(body_settings, height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.8", .max = 200,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN, .help = "How tall it stands."},
    {FOE_FIELD(body_settings, crouched_height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.1", .max = 200,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN,
     .help = "How tall it is when crouched. If unset, it is in proportion to `height`."},
    {FOE_FIELD(body_settings, eye_height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.6", .max = 200,
     .help = "Where it sees from, and is seen. If unset, it is in proportion to `height`."},
    {FOE_FIELD(body_settings, step_height, FLOAT), .unit = "m", .usual_max = 10, .initial = "0.5", .max = 50,
     .help = "The highest ledge that it walks up."},
    {FOE_FIELD(body_settings, contact, CHOICE), .choices = contacts, .initial = "damageable",
     .help =
         "A swing wounds it; or only counts it as a target; or is stopped by it; or passes through, and is reported."},
    {FOE_FIELD(body_settings, surface, NAME), .help = "What it is made of, for the game's sounds and sparks."},
    {FOE_FIELD(body_settings, parts, RECORD), .shape = FOE_SHAPE_MAP, .table = &part_table,
     .help = "Named parts, such as a head. A hit is on the first that fits."},
};

static void keep_proportions(foe_checker* checker, void* record)
{
    body_settings* self = record;
    float scale = self->height / 1.8F;
    if (!foe_checker_is_written(checker, FOE_AT(self->crouched_height))) self->crouched_height *= scale;
    if (!foe_checker_is_written(checker, FOE_AT(self->eye_height))) self->eye_height *= scale;
}

const foe_table foe_body_size_table = {FOE_TABLE(body_settings, body_fields), .check = keep_proportions};
