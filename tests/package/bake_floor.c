// The least program that needs the bake addon, and so Recast and the C++ runtime.
#include <foeman/bake.h>

#include <stdio.h>

int main(void)
{
    const foe_vec3 corners[] = {{0, 0, 0}, {0, 0, 8}, {8, 0, 8}, {8, 0, 0}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    foe_bake_def def;
    foe_bake_def_init(&def, sizeof def);
    def.vertices = corners;
    def.vertex_count = 4;
    def.indices = indices;
    def.triangle_count = 2;

    foe_level* level = NULL;
    foe_error error;
    if (foe_bake(&def, &level, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    foe_level_release(level);
    return 0;
}
