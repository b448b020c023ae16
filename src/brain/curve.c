#include "brain/curve.h"

#include "schema/loader.h"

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

void foe_curve_read(foe_checker* loader, curve* self)
{
    const foe_data* list = self->points;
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
    self->read = points;
    self->count = list->count;
}

float foe_curve_at(const curve* self, float input)
{
    if (input <= self->read[0].input) return self->read[0].factor;
    for (int i = 1; i < self->count; i++) {
        curve_point from = self->read[i - 1];
        curve_point to = self->read[i];
        if (input >= to.input) continue;
        // In doubles, since the gap between two floats need not fit in one.
        double share = ((double)input - (double)from.input) / ((double)to.input - (double)from.input);
        return from.factor + (to.factor - from.factor) * (float)share;
    }
    return self->read[self->count - 1].factor;
}
