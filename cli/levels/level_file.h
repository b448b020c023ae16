// Making a level from a file: a mesh, a `.map` grid, or one that was baked before.
#pragma once

#include <foeman/level.h>

typedef enum level_format { LEVEL_MESH, LEVEL_GRID, LEVEL_BAKED } level_format;

/// UP_AUTO is Y, with a mesh refused if it looks as if it had Z up.
typedef enum up_axis { UP_AUTO, UP_Y, UP_Z } up_axis;
extern const char* const up_axis_names[];

typedef struct level_recipe {
    const char* path;
    level_format format;
    const foe_body_size* bodies;
    int body_count;
    float scale;       ///< Metres for each unit of a mesh, or each cell of a grid.
    up_axis up;        ///< Of a mesh.
    float wall_height; ///< Of a grid. Zero means the library's default.
} level_recipe;

typedef struct level_fault {
    int line, column; ///< In the level's file, or 0.
    char message[640];
} level_fault;

/// By the file's extension. Any that is not known is taken for a baked level.
level_format level_format_of(const char* path);

/// Null on failure, which `fault` then explains.
foe_level* level_from_file(const level_recipe* recipe, level_fault* fault);
