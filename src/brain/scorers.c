// Calling a scorer, and the two that the executor brings with it.
#include "brain/curve.h"
#include "brain/executor.h"
#include "brain/own_types.h"

float foe_scorer_factor(thinker* self, const scorer* term)
{
    if (!condition_holds(self, term->condition)) return 1;
    const void* settings = prepare_leaf(self, &term->call);
    float factor = term->call.type->score(self->run, settings);
    return factor > 0 ? min_float(factor, FLT_MAX) : 0;
}

static const foe_field factor_fields[] = {
    {FOE_FIELD(factor_settings, by, FLOAT), .flags = FOE_FIELD_FLAG_REQUIRED, .max = LARGEST_FACTOR,
     .help = "What to multiply the score by."},
};
static const foe_table factor_table = {FOE_TABLE(factor_settings, factor_fields)};

static float score_factor(brain_run* run, const void* settings)
{
    (void)run;
    return ((const factor_settings*)settings)->by;
}

const node_type foe_factor_scorer = {.name = "factor",
                                     .help = "Multiplies the score by a number; with `if`, only while that holds.",
                                     .role = NODE_SCORER,
                                     .settings = &factor_table,
                                     .score = score_factor};

typedef struct curve_settings {
    float of;
    curve shape;
} curve_settings;

static void read_points(foe_checker* loader, void* record)
{
    foe_curve_read(loader, &((curve_settings*)record)->shape);
}

static const foe_field curve_fields[] = {
    {FOE_FIELD(curve_settings, of, FLOAT), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The input: a key, such as `$distance`."},
    {.name = "points",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(curve_settings, shape.points),
     .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "Two or more of `[input, factor]`, in order of input."},
};
static const foe_table curve_table = {FOE_TABLE(curve_settings, curve_fields), .check = read_points};

static float score_curve(brain_run* run, const void* settings)
{
    (void)run;
    const curve_settings* self = settings;
    return foe_curve_at(&self->shape, self->of);
}

const node_type foe_curve_scorer = {.name = "curve",
                                    .help = "Reads a factor off straight lines between points, level past the ends.",
                                    .role = NODE_SCORER,
                                    .settings = &curve_table,
                                    .score = score_curve};
