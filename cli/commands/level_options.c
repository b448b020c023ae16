#include "commands/level_options.h"

static const float stock_step_height = 0.5F;

/// In metres. A room that is 2 m high comes to this in centimetres, and may still be small enough to bake.
static const float suspect_height = 200;

foe_level* open_level(const char* path, const level_options* options, diagnostics* log)
{
    // A body cannot step up by more than a part of its own height.
    float step_height = options->height < 2 * stock_step_height ? options->height / 2 : stock_step_height;
    foe_body_size body = {options->radius, options->height, step_height};
    level_recipe recipe = {
        .path = path,
        .format = level_format_of(path),
        .bodies = &body,
        .body_count = 1,
        .scale = options->scale,
        .up = (up_axis)options->up,
    };
    if (recipe.format != LEVEL_MESH && recipe.up == UP_Z) {
        REPORT_ERROR(log, path, "`--up` turns only a mesh; remove it");
        return NULL;
    }
    if (recipe.format == LEVEL_BAKED && recipe.scale != 1) {
        REPORT_ERROR(log, path, "`--scale` cannot change a baked level; bake its source again");
        return NULL;
    }

    level_fault fault;
    foe_level* level = level_from_file(&recipe, &fault);
    if (!level) report(log, FOE_SEVERITY_ERROR, (foe_file_place){path, fault.line, fault.column}, "%s", fault.message);
    foe_box bounds = level ? foe_level_bounds(level) : (foe_box){0};
    if (recipe.format == LEVEL_MESH && recipe.scale == 1 && bounds.max.y - bounds.min.y >= suspect_height) {
        report(log, FOE_SEVERITY_WARNING, (foe_file_place){path, 0, 0},
               "the mesh is %.0f m tall; if it is in centimetres, scale it by 0.01 (--scale 0.01)",
               (double)(bounds.max.y - bounds.min.y));
    }
    return level;
}
