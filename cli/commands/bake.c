#include "commands/level_options.h"
#include "io/files.h"

#include <math.h>
#include <stdlib.h>

typedef struct bake_options {
    const char* output;
    level_options level;
} bake_options;

static const option option_rows[] = {
    {OPTION("--output", bake_options, output, TEXT), .alias = "-o", .value = "OUT",
     .help = "The file to write. Required."},
    LEVEL_OPTION_ROWS(bake_options),
};

/// As seen from above.
static double area_of(foe_triangles mesh)
{
    double area = 0;
    for (int i = 0; i < 3 * mesh.triangle_count; i += 3) {
        foe_vec3 a = mesh.vertices[mesh.indices[i]];
        foe_vec3 b = mesh.vertices[mesh.indices[i + 1]];
        foe_vec3 c = mesh.vertices[mesh.indices[i + 2]];
        area += (double)fabsf((b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z)) / 2;
    }
    return area;
}

static bool save_level(const foe_level* level, const bake_options* options, output* file, diagnostics* log)
{
    FILE* prose = file->stream == stdout ? stderr : stdout;
    size_t size = foe_level_save(level, NULL, 0);
    void* bytes = allocate(size, 1);
    foe_level_save(level, bytes, size);
    fwrite(bytes, 1, size, file->stream);
    free(bytes);
    if (!output_commit(file, log)) return false;

    foe_box bounds = foe_level_bounds(level);
    print_plain(prose, options->output);
    fprintf(prose, ": %.1f by %.1f m and %.1f m high, with %.0f square metres walkable at radius %g; %zu bytes\n",
            (double)(bounds.max.x - bounds.min.x), (double)(bounds.max.z - bounds.min.z),
            (double)(bounds.max.y - bounds.min.y), area_of(foe_level_walkable(level, options->level.radius)),
            (double)options->level.radius, size);
    return true;
}

static bool can_bake(const char* path, const char* destination, diagnostics* log)
{
    if (!destination) {
        REPORT_ERROR(log, NULL, "`bake` needs a file to write: add `-o OUT`");
    } else if (level_format_of(path) == LEVEL_BAKED) {
        REPORT_ERROR(log, path, "`bake` takes a mesh (.obj, .gltf, .glb or .fbx) or a grid (.map)");
    } else if (level_format_of(destination) != LEVEL_BAKED || is_same_file(path, destination)) {
        REPORT_ERROR(log, destination, "this names a mesh or a grid; call the baked level something like NAME.level");
    } else {
        return true;
    }
    return false;
}

static exit_status bake_level(const void* settings, const text_list* operands, diagnostics* log)
{
    const bake_options* options = settings;
    const char* path = operands->items[0];
    output file;
    if (!can_bake(path, options->output, log) || !output_open(&file, options->output, log)) return EXIT_BAD_INPUT;

    foe_level* level = open_level(path, &options->level, log);
    bool done = level && save_level(level, options, &file, log);
    output_discard(&file);
    foe_level_release(level);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command bake_command = {
    .name = "bake",
    .operand = "LEVEL",
    .summary = "Bakes a mesh or a grid into a level file.",
    .details = "LEVEL is an OBJ, glTF, GLB or FBX mesh, or a .map grid. A scenario names the result under `baked`,\n"
               "and a game opens it with foe_level_load.",
    COMMAND_OPTIONS(bake_options, option_rows),
    .run = bake_level,
};
