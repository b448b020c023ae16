// Straight lines between points, which a scorer reads a factor off.
#pragma once

#include <foeman/fields.h>

#define LARGEST_FACTOR 1e6

typedef struct curve_point {
    float input, factor;
} curve_point;

typedef struct curve {
    const foe_data* points;

    const curve_point* read; ///< What `points` says, in order of input.
    int count;
} curve;

/// Fills in `read` from `points`, or reports why not.
void foe_curve_read(foe_checker* loader, curve* self);
/// Level past the ends.
float foe_curve_at(const curve* self, float input);
