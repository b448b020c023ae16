#include "actor/body.h"

static const foe_field body_fields[] = {
    {FOE_FIELD(body_settings, radius, FLOAT), .unit = "m", .usual_max = 10, .initial = "0.4", .max = 50,
     .flags = FOE_FIELD_ABOVE_MIN, .help = "The radius of its capsule."},
    {FOE_FIELD(body_settings, height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.8", .max = 200,
     .flags = FOE_FIELD_ABOVE_MIN, .help = "How tall it stands."},
    {FOE_FIELD(body_settings, crouched_height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.1", .max = 200,
     .flags = FOE_FIELD_ABOVE_MIN, .help = "How tall it is when crouched. If unset, it is in proportion to `height`."},
    {FOE_FIELD(body_settings, eye_height, FLOAT), .unit = "m", .usual_max = 30, .initial = "1.6", .max = 200,
     .help = "Where it sees from, and is seen. If unset, it is in proportion to `height`."},
    {FOE_FIELD(body_settings, step_height, FLOAT), .unit = "m", .usual_max = 10, .initial = "0.5", .max = 50,
     .help = "The highest ledge that it walks up."},
};

static void keep_proportions(foe_checker* checker, void* record)
{
    body_settings* self = record;
    float scale = self->height / 1.8F;
    if (!foe_checker_is_written(checker, FOE_VALUE(self->crouched_height))) self->crouched_height *= scale;
    if (!foe_checker_is_written(checker, FOE_VALUE(self->eye_height))) self->eye_height *= scale;
}

const foe_table foe_body_size_table = {FOE_TABLE(body_settings, body_fields), .check = keep_proportions};
