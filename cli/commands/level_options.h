// The options of every command that takes a level.
#pragma once

#include "commands/command.h"
#include "levels/level_file.h"

typedef struct level_options {
    float radius, height, scale;
    int32_t up; ///< up_axis
} level_options;

// clang-format off
/// Their rows, for a struct that holds them as `level`.
#define LEVEL_OPTION_ROWS(type)                                                                                        \
    {OPTION("--radius", type, level.radius, FLOAT), .value = "METRES", .initial = "0.4", .max = 100,                   \
     .help = "The radius of the body that walks; 0 is a point."},                                                      \
    {OPTION("--height", type, level.height, FLOAT), .value = "METRES", .initial = "1.8", .min = 0.01, .max = 100,      \
     .help = "The height of that body."},                                                                              \
    {OPTION("--scale", type, level.scale, FLOAT), .value = "FACTOR", .initial = "1", .min = 1e-6, .max = 1e5,          \
     .help = "Metres for each unit of a mesh, or cell of a grid."},                                                    \
    {OPTION("--up", type, level.up, CHOICE), .value = "y|z", .initial = "auto", .choices = up_axis_names,                 \
     .help = "The axis of a mesh that points up; `auto` is y, unless the mesh seems to lie on its side."}
// clang-format on

/// Builds or opens the level, or reports why not and returns null.
foe_level* open_level(const char* path, const level_options* options, diagnostics* log);
