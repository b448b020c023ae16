#include "scenes.h"

#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

foe_level_def plain_def(void)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    return def;
}

scene* scene_of(foe_level* level, float radius)
{
    scene* self = calloc(1, sizeof *self);
    assert_non_null(self);
    self->level = level;
    self->ground = foe_level_navigator(level, radius, 0);
    self->walkable = foe_level_walkable(level, radius);
    self->scratch = calloc(1, self->ground->scratch_size + 1);
    return self;
}

scene* scene_of_boxes(foe_body_size body, float width, float depth, const foe_box* boxes, int count)
{
    foe_level_def def = plain_def();
    def.bodies = &body;
    def.body_count = 1;
    foe_level* level = NULL;
    foe_error error;
    if (foe_level_from_boxes(&def, width, depth, boxes, count, &level, &error) != FOE_OK) fail_msg("%s", error.message);
    return scene_of(level, body.radius);
}

scene* scene_of_map(foe_body_size body, const char* text)
{
    foe_level_def def = plain_def();
    def.bodies = &body;
    def.body_count = 1;
    foe_level* level = NULL;
    foe_error error;
    if (foe_level_from_map(&def, text, strlen(text), &level, &error) != FOE_OK) fail_msg("%s", error.message);
    return scene_of(level, body.radius);
}

void scene_free(scene* self)
{
    foe_level_release(self->level);
    free(self->scratch);
    free(self);
}

/// Half are tenths, so that sides often meet, and gaps are often exactly a body wide but for rounding.
static float random_length(random_stream dice, float low, float high)
{
    float length = random_between(dice, low, high);
    return random_chance(dice, 0.5F) ? ceilf(length * 10) * 0.1F : length;
}

scene* random_box_scene(foe_body_size body, random_stream dice)
{
    static const float heights[][2] = {{0, 0.25F}, {0, 0.5F}, {0, 0.9F}, {0, 1.3F}, {0, 1.7F}, {0, 3}, {1.9F, 2.1F}};
    foe_box boxes[50];
    for (foe_box* box = boxes; box < boxes + 50; box++) {
        const float* height = heights[random_below(dice, sizeof heights / sizeof heights[0])];
        box->min.x = random_length(dice, -2, 29);
        box->min.z = random_length(dice, -2, 29);
        box->max.x = box->min.x + random_length(dice, 0.1F, 6);
        box->max.z = box->min.z + random_length(dice, 0.1F, 6);
        box->min.y = height[0];
        box->max.y = height[1];
    }
    return scene_of_boxes(body, 30, 30, boxes, 50);
}

scene* random_map_scene(foe_body_size body, int side, float blocked, random_stream dice)
{
    char text[8192];
    assert_true(side < 88);
    char* next = text + snprintf(text, sizeof text, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) *next++ = random_chance(dice, blocked) ? '@' : '.';
        *next++ = '\n';
    }
    *next = '\0';
    return scene_of_map(body, text);
}

nav_point stand_at(const scene* self, vec3 point)
{
    nav_point found;
    assert_true(self->ground->methods->nearest(self->ground, point, NAV_REACH, &found));
    return found;
}

bool is_ground(const scene* self, vec3 point)
{
    nav_point found;
    return self->ground->methods->nearest(self->ground, point, 1e-4F, &found);
}

nav_path path_between(scene* self, vec3 from, vec3 to)
{
    return self->ground->methods->find_path(self->ground, self->scratch, stand_at(self, from), to, self->corners,
                                            MOST_TEST_CORNERS);
}

nav_point random_stand(const scene* self, random_stream dice)
{
    const uint32_t* triangle =
        &self->walkable.indices[3 * (size_t)random_below(dice, (uint32_t)self->walkable.triangle_count)];
    uint32_t first = random_below(dice, 3);
    vec3 point = self->walkable.vertices[triangle[first]];
    for (uint32_t others = random_below(dice, 3), i = 1; i <= others; i++) {
        point = vec3_lerp(point, self->walkable.vertices[triangle[(first + i) % 3]], random_unit(dice));
    }
    return stand_at(self, point);
}

char* read_data(const char* name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", getenv("FOEMAN_DATA"), name);
    FILE* file = fopen(path, "rb");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char* text = calloc(1, size + 1);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}
