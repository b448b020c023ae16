// Levels to test on, and short ways to ask things of them.
#pragma once

#include "base/random.h"
#include "space/level.h"

#define STOCK_BODY ((foe_body_size){0.4F, 1.8F, 0.5F})
#define POINT_BODY ((foe_body_size){0, 1.8F, 0.5F})

enum { MOST_TEST_CORNERS = 512 };

/// A level, with what is needed to find paths on it.
typedef struct scene {
    foe_level* level;
    const navigator* ground;
    foe_triangles walkable;
    void* scratch;
    nav_point corners[MOST_TEST_CORNERS]; ///< Of the last path.
} scene;

foe_level_def plain_def(void);

/// Takes over the caller's hold on the level.
scene* scene_of(foe_level* level, float radius);
scene* scene_of_boxes(foe_body_size body, float width, float depth, const foe_box* boxes, int count);
scene* scene_of_map(foe_body_size body, const char* text);
void scene_free(scene* self);

/// Overlapping walls, steps, platforms and bridges, on a floor of 30 by 30.
scene* random_box_scene(foe_body_size body, random_stream dice);
/// A square grid with about that share of its cells blocked.
scene* random_map_scene(foe_body_size body, int side, float blocked, random_stream dice);

/// Fails the test if there is no ground within NAV_REACH.
nav_point stand_at(const scene* self, vec3 point);
bool is_ground(const scene* self, vec3 point);
nav_path path_between(scene* self, vec3 from, vec3 to);

/// As likely to be exactly on a vertex, or on an edge, as to be clear of them.
nav_point random_stand(const scene* self, random_stream dice);

/// A terminated copy, for the caller to free, of a file in the folder that FOEMAN_DATA names.
char* read_data(const char* name);
