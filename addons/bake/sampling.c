#include "sampling.h"

#include "failure.h"

#include <math.h>

/// How many columns the automatic cell size aims to stay within, and the most that are ever sampled.
#define COMFORTABLE_COLUMNS 4e6F
#define MOST_COLUMNS 25e6F

/// Recast keeps a place in plan in 16 bits, a height in 13, and headroom in 8.
#define MOST_CELLS_ACROSS 65000.0F
#define MOST_CELLS_HIGH 8000.0F
#define MOST_CELLS_IN_BODY 120.0F

#define UNITS_HELP "if it is in centimetres, scale it by 0.01 (--scale 0.01)"
#define AXIS_HELP "if it has Z up, turn it so that Y is (--up z)"

static foe_vec3 difference(foe_vec3 a, foe_vec3 b)
{
    return (foe_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static float length_of(foe_vec3 v)
{
    return sqrtf(v.x * v.x + v.y * v.y + v.z * v.z);
}

/// As long as twice the triangle's area.
static foe_vec3 normal_of(const foe_bake_def* def, int triangle)
{
    const uint32_t* corners = &def->indices[3 * (size_t)triangle];
    foe_vec3 a = difference(def->vertices[corners[1]], def->vertices[corners[0]]);
    foe_vec3 b = difference(def->vertices[corners[2]], def->vertices[corners[0]]);
    return (foe_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The least share of its normal that walkable ground has upwards. A slope of exactly the limit is walkable.
static float least_uprightness(const foe_bake_def* def)
{
    return cosf(def->max_slope * (3.14159265F / 180)) - 1e-5F;
}

void foe_bake_mark_walkable(const foe_bake_def* def, uint8_t* is_walkable)
{
    float least = least_uprightness(def);
    for (int i = 0; i < def->triangle_count; i++) {
        foe_vec3 normal = normal_of(def, i);
        is_walkable[i] = fabsf(normal.y) > least * length_of(normal);
    }
}

/// For each axis, twice the area that would be level enough to walk on if that axis were up.
static foe_vec3 area_facing_axes(const foe_bake_def* def)
{
    float least = least_uprightness(def);
    foe_vec3 total = {0};
    for (int i = 0; i < def->triangle_count; i++) {
        foe_vec3 normal = normal_of(def, i);
        float area = length_of(normal);
        if (fabsf(normal.x) > least * area) total.x += area;
        if (fabsf(normal.y) > least * area) total.y += area;
        if (fabsf(normal.z) > least * area) total.z += area;
    }
    return total;
}

foe_status foe_bake_check_upright(const foe_bake_def* def, foe_box bounds, foe_error* error)
{
    foe_vec3 extent = difference(bounds.max, bounds.min);
    if (def->is_known_upright || extent.y <= 2 * extent.z || extent.x <= 1.5F * extent.z) return FOE_OK;
    foe_vec3 facing = area_facing_axes(def);
    if (facing.z <= 1.1F * fmaxf(facing.x, facing.y)) return FOE_OK;
    return foe_bake_fail(error, FOE_BAD_DATA,
                         "the mesh seems to lie on its side: it is %.0f m tall, %.0f m deep, and mostly faces along "
                         "Z; " AXIS_HELP "; if it is upright, say so (--up y, or `is_known_upright`)",
                         (double)extent.y, (double)extent.z);
}

/// A whole number of cells makes the radius, so that the body is kept no farther from walls than it must be.
static float choose_cell_size(foe_vec3 extent, foe_body_size body)
{
    float finest = fmaxf(body.radius / 4, body.height / 36);
    float coarsest = fmaxf(body.radius / 2, body.height / 9);
    float size = fminf(fmaxf(finest, sqrtf(extent.x * extent.z / COMFORTABLE_COLUMNS)), coarsest);
    return body.radius > size ? body.radius / floorf(body.radius / size + 0.01F) : size;
}

static int cells_to_cover(float length, float cell)
{
    return (int)fminf(ceilf(length / cell - 0.01F), MOST_CELLS_ACROSS);
}

foe_status foe_bake_plan(const foe_bake_def* def, foe_box bounds, foe_body_size body, recast_job* job, foe_error* error)
{
    foe_vec3 extent = difference(bounds.max, bounds.min);
    float cell = def->cell_size > 0 ? def->cell_size : choose_cell_size(extent, body);
    if ((extent.x / cell + 2) * (extent.z / cell + 2) > MOST_COLUMNS ||
        fmaxf(extent.x, extent.z) / cell > MOST_CELLS_ACROSS) {
        return foe_bake_fail(error, FOE_BAD_DATA,
                             "the mesh is %.0f by %.0f m, too large to bake in cells of %.3g m; " UNITS_HELP
                             "; if not, use larger cells or divide it",
                             (double)extent.x, (double)extent.z, (double)cell);
    }
    float rise = fmaxf(fmaxf(cell / 4, body.height / MOST_CELLS_IN_BODY), (extent.y + body.height) / MOST_CELLS_HIGH);
    if (rise > fmaxf(cell, body.height / 8)) {
        return foe_bake_fail(error, FOE_BAD_DATA,
                             "the mesh is %.0f m tall, too tall to bake; " UNITS_HELP "; " AXIS_HELP, (double)extent.y);
    }

    // Floors at round heights are put in the middle of a cell, where rounding cannot move them to another.
    job->bounds = (foe_box){{bounds.min.x - cell, bounds.min.y - rise / 2, bounds.min.z - cell},
                            {bounds.max.x + cell, bounds.max.y + body.height, bounds.max.z + cell}};
    job->cell_size = cell;
    job->cell_height = rise;
    job->radius = cells_to_cover(fminf(body.radius, 120 * cell), cell);
    job->height = cells_to_cover(fmaxf(body.height, 3 * rise), rise);
    job->step_height = (int)(fminf(body.step_height, body.height) / rise + 0.01F);
    job->smallest_island = 16;
    job->longest_wall = 80;
    job->wall_error = 1.1F;
    job->detail_spacing = 4 * cell;
    job->detail_error = 2 * rise;
    return FOE_OK;
}

foe_status foe_bake_explain_no_ground(const foe_bake_def* def, foe_box bounds, foe_body_size body, foe_error* error)
{
    foe_vec3 extent = difference(bounds.max, bounds.min);
    if (area_facing_axes(def).y == 0) {
        return foe_bake_fail(error, FOE_BAD_DATA,
                             "there is no walkable ground: no triangle is within %g degrees of level; add a floor, or "
                             "raise the steepest slope; " AXIS_HELP,
                             (double)def->max_slope);
    }
    return foe_bake_fail(
        error, FOE_BAD_DATA,
        "there is no walkable ground with room for a body of radius %g and height %g in a mesh of %.3g "
        "by %.3g by %.3g m; check its units (--scale), or use a smaller body (--radius, --height)",
        (double)body.radius, (double)body.height, (double)extent.x, (double)extent.y, (double)extent.z);
}
