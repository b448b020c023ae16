// Calling a scorer, and the two that the executor brings with it.
#include "brain/executor.h"
#include "brain/own_types.h"

#define LARGEST_FACTOR 1e6

float foe_scorer_factor(thinker* self, const scorer* term)
{
    if (!condition_holds(self, term->condition)) return 1;
    const void* settings = prepare_leaf(self, &term->call);
    float factor = term->call.type->score(self->run, settings);
    return factor > 0 ? min_float(factor, FLT_MAX) : 0;
}

static const foe_field factor_fields[] = {
    {FOE_FIELD(factor_settings, by, FLOAT), .flags = FOE_FIELD_REQUIRED, .max = LARGEST_FACTOR,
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

typedef struct curve_point {
    float input, factor;
} curve_point;

typedef struct curve_settings {
    float of;
    const foe_data* points;

    const curve_point* read; ///< What `points` says, in order of input.
    int count;
} curve_settings;

static bool read_point(foe_checker* loader, const foe_data* data, curve_point* point)
{
    static const foe_field input = {.name = "input", .kind = FOE_FIELD_FLOAT};
    static const foe_field factor = {.name = "factor", .kind = FOE_FIELD_FLOAT, .max = LARGEST_FACTOR};
    bool is_pair = data->kind == DATA_LIST && data->count == 2 && data->entries[0].value->kind == DATA_SCALAR &&
                   data->entries[1].value->kind == DATA_SCALAR;
    if (!is_pair) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_SETTING, data->place,
                          "a point of a curve is an input and its factor, such as [10, 0.2]");
        return false;
    }
    return foe_loader_decode_field(loader, &input, data->entries[0].value, &point->input) &&
           foe_loader_decode_field(loader, &factor, data->entries[1].value, &point->factor);
}

static void read_points(foe_checker* loader, void* record)
{
    curve_settings* curve = record;
    const foe_data* list = curve->points;
    if (!list) return;
    if (list->kind != DATA_LIST || list->count < 2) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_SETTING, list->place,
                          "a curve needs two or more points, such as [[0, 1], [10, 0.2]]");
        return;
    }

    curve_point* points = foe_arena_allocate(foe_loader_arena(loader), (size_t)list->count, sizeof *points);
    for (int i = 0; points && i < list->count; i++) {
        const foe_data* data = list->entries[i].value;
        if (!read_point(loader, data, &points[i])) return;
        if (i == 0 || points[i].input > points[i - 1].input) continue;
        foe_loader_report(loader, DIAGNOSTIC_BAD_SETTING, data->place,
                          "each point of a curve needs a greater input than the one before; put them in order");
        return;
    }
    curve->read = points;
    curve->count = list->count;
}

static const foe_field curve_fields[] = {
    {FOE_FIELD(curve_settings, of, FLOAT), .flags = FOE_FIELD_REQUIRED,
     .help = "The input: a key, such as `$distance`."},
    {FOE_FIELD(curve_settings, points, DATA), .flags = FOE_FIELD_REQUIRED,
     .help = "Two or more of `[input, factor]`, in order of input."},
};
static const foe_table curve_table = {FOE_TABLE(curve_settings, curve_fields), .check = read_points};

static float score_curve(brain_run* run, const void* settings)
{
    (void)run;
    const curve_settings* curve = settings;
    if (curve->of <= curve->read[0].input) return curve->read[0].factor;
    for (int i = 1; i < curve->count; i++) {
        curve_point from = curve->read[i - 1];
        curve_point to = curve->read[i];
        if (curve->of >= to.input) continue;
        // In doubles, since the gap between two floats need not fit in one.
        double share = ((double)curve->of - (double)from.input) / ((double)to.input - (double)from.input);
        return from.factor + (to.factor - from.factor) * (float)share;
    }
    return curve->read[curve->count - 1].factor;
}

const node_type foe_curve_scorer = {.name = "curve",
                                    .help = "Reads a factor off straight lines between points, level past the ends.",
                                    .role = NODE_SCORER,
                                    .settings = &curve_table,
                                    .score = score_curve};
