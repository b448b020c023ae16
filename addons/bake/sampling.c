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

static float dot(foe_vec3 a, foe_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static float length_of(foe_vec3 v)
{
    return sqrtf(dot(v, v));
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

/// The triangles that would be level enough to walk on if some axis were up.
typedef struct facing_ground {
    float area;
    float moment; ///< Their area times their height along that axis, above the bottom of the mesh.
} facing_ground;

static facing_ground ground_facing(const foe_bake_def* def, foe_box bounds, foe_vec3 up)
{
    float least = least_uprightness(def);
    facing_ground total = {0};
    for (int i = 0; i < def->triangle_count; i++) {
        foe_vec3 normal = normal_of(def, i);
        if (!(fabsf(dot(normal, up)) > least * length_of(normal))) continue;
        float area = length_of(normal) / 2;
        total.area += area;
        for (const uint32_t* corner = &def->indices[3 * (size_t)i]; corner < &def->indices[3 * (size_t)i + 3]; corner++)
            total.moment += area / 3 * dot(difference(def->vertices[*corner], bounds.min), up);
    }
    return total;
}

static bool lies_on_its_side(const foe_bake_def* def, foe_box bounds)
{
    foe_vec3 extent = difference(bounds.max, bounds.min);
    facing_ground x = ground_facing(def, bounds, (foe_vec3){1, 0, 0});
    facing_ground y = ground_facing(def, bounds, (foe_vec3){0, 1, 0});
    facing_ground z = ground_facing(def, bounds, (foe_vec3){0, 0, 1});
    if (extent.y > 2 * extent.z && extent.x > 1.5F * extent.z && z.area > 1.1F * fmaxf(x.area, y.area)) return true;

    // A room with no ceiling: a whole floor at the low end of Z, and walls at both ends of X and of Y.
    bool has_floor = z.area > 0.8F * extent.x * extent.y && z.moment < 0.25F * z.area * extent.z;
    return has_floor && x.area > 1.5F * extent.y * extent.z && y.area > 1.5F * extent.x * extent.z &&
           fabsf(y.moment - 0.5F * y.area * extent.y) < 0.15F * y.area * extent.y;
}

foe_status foe_bake_check_upright(const foe_bake_def* def, foe_box bounds, foe_error* error)
{
    if (def->is_known_upright || !lies_on_its_side(def, bounds)) return FOE_OK;
    foe_vec3 extent = difference(bounds.max, bounds.min);
    return foe_bake_fail(error, FOE_BAD_DATA,
                         "the mesh seems to lie on its side: it is %.0f m tall, %.0f m deep, and its floor faces along "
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
        return foe_bake_explain_too_large(bounds, cell, error);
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
    if (ground_facing(def, bounds, (foe_vec3){0, 1, 0}).area == 0) {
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

foe_status foe_bake_explain_too_large(foe_box bounds, float cell_size, foe_error* error)
{
    foe_vec3 extent = difference(bounds.max, bounds.min);
    return foe_bake_fail(error, FOE_BAD_DATA,
                         "the mesh is %.0f by %.0f m, too large to bake in cells of %.3g m; " UNITS_HELP
                         "; if not, use larger cells or divide it",
                         (double)extent.x, (double)extent.z, (double)cell_size);
}
