#include "levels/level_file.h"

#include "io/files.h"
#include "io/memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <foeman/bake.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char* const up_axis_names[] = {"auto", "y", "z", NULL};

typedef struct triangle_soup {
    ARRAY(foe_vec3) vertices;
    ARRAY(uint32_t) indices;
} triangle_soup;

level_format level_format_of(const char* path)
{
    static const char* const mesh_extensions[] = {".obj", ".gltf", ".glb", ".fbx"};
    const char* extension = strrchr(path, '.');
    if (!extension) return LEVEL_BAKED;
    for (int i = 0; i < COUNT_OF(mesh_extensions); i++) {
        if (strcasecmp(extension, mesh_extensions[i]) == 0) return LEVEL_MESH;
    }
    return strcasecmp(extension, ".map") == 0 ? LEVEL_GRID : LEVEL_BAKED;
}

static void explain(level_fault* fault, const char* what, const char* detail)
{
    snprintf(fault->message, sizeof(fault->message), "%s%s", what, detail);
}

static void add_mesh(triangle_soup* soup, const struct aiMesh* mesh, const level_recipe* recipe)
{
    uint32_t first = (uint32_t)soup->vertices.count;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        struct aiVector3D source = mesh->mVertices[i];
        foe_vec3 scaled = {source.x * recipe->scale, source.y * recipe->scale, source.z * recipe->scale};
        // A quarter turn about X. Swapping the two axes would mirror the level.
        APPEND(soup->vertices, recipe->up == UP_Z ? (foe_vec3){scaled.x, scaled.z, -scaled.y} : scaled);
    }
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace* face = &mesh->mFaces[i];
        if (face->mNumIndices != 3) continue;
        for (int corner = 0; corner < 3; corner++) APPEND(soup->indices, first + face->mIndices[corner]);
    }
}

static bool read_mesh(const level_recipe* recipe, triangle_soup* soup, level_fault* fault)
{
    // Without PreTransformVertices each part would stay in the space of its own node.
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_PreTransformVertices |
                     aiProcess_JoinIdenticalVertices;
    char* path = native_path(recipe->path);
    const struct aiScene* scene = aiImportFile(path, steps);
    free(path);
    if (!scene) {
        explain(fault, "this is not a usable OBJ, glTF, GLB or FBX mesh: ", aiGetErrorString());
        return false;
    }
    for (unsigned i = 0; i < scene->mNumMeshes; i++) add_mesh(soup, scene->mMeshes[i], recipe);
    aiReleaseImport(scene);
    if (soup->indices.count == 0) explain(fault, "the mesh has no triangles; export its faces too", "");
    return soup->indices.count > 0;
}

static foe_level* from_mesh(const level_recipe* recipe, level_fault* fault)
{
    foe_level* level = NULL;
    triangle_soup soup = {0};
    if (read_mesh(recipe, &soup, fault)) {
        foe_bake_def def;
        foe_bake_def_init(&def, sizeof(def));
        def.vertices = soup.vertices.items;
        def.vertex_count = soup.vertices.count;
        def.indices = soup.indices.items;
        def.triangle_count = soup.indices.count / 3;
        def.is_known_upright = recipe->up != UP_AUTO;
        def.bodies = recipe->bodies;
        def.body_count = recipe->body_count;
        foe_error error;
        if (foe_bake(&def, &level, &error) != FOE_OK) explain(fault, error.message, "");
    }
    free(soup.vertices.items);
    free(soup.indices.items);
    return level;
}

/// Moves a leading "line:column: " of the message into the fault's place.
static void explain_with_place(level_fault* fault, const char* message)
{
    char* end = NULL;
    long line = strtol(message, &end, 10);
    long column = *end == ':' ? strtol(end + 1, &end, 10) : 0;
    bool has_place = line > 0 && strncmp(end, ": ", 2) == 0;
    if (has_place) *fault = (level_fault){.line = (int)line, .column = (int)column};
    explain(fault, has_place ? end + 2 : message, "");
}

static foe_level* from_grid(const level_recipe* recipe, file_contents file, level_fault* fault)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof(def));
    def.bodies = recipe->bodies;
    def.body_count = recipe->body_count;
    def.cell_size = recipe->scale;
    if (recipe->wall_height > 0) def.wall_height = recipe->wall_height;

    foe_level* level = NULL;
    foe_error error;
    if (foe_level_from_map(&def, file.bytes, file.size, &level, &error) != FOE_OK) {
        explain_with_place(fault, error.message);
    }
    return level;
}

static foe_level* from_baked(file_contents file, level_fault* fault)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof(def));
    foe_level* level = NULL;
    foe_error error;
    if (foe_level_load(&def, file.bytes, file.size, &level, &error) != FOE_OK) {
        explain(fault, error.message, " (`foeman bake` makes one from an .obj, .gltf, .glb, .fbx or .map file)");
    }
    return level;
}

foe_level* level_from_file(const level_recipe* recipe, level_fault* fault)
{
    *fault = (level_fault){0};
    // Assimp opens a mesh for itself, to follow it to other files, but does not say why it could not.
    file_contents file;
    int failure = read_file(recipe->path, &file);
    if (failure) {
        explain(fault, "cannot read this file: ", strerror(failure));
        return NULL;
    }

    foe_level* level = NULL;
    switch (recipe->format) {
    case LEVEL_MESH: level = from_mesh(recipe, fault); break;
    case LEVEL_GRID: level = from_grid(recipe, file, fault); break;
    case LEVEL_BAKED: level = from_baked(file, fault); break;
    }
    free(file.bytes);
    return level;
}
