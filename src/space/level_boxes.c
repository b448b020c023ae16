// Levels of boxes. The floor is one more box, of endless depth. The ground is the top of each box, less whatever
// other boxes leave a body no headroom on it.
#include "base/errors.h"
#include "base/float_mode.h"
#include "space/level_parts.h"
#include "space/slabs.h"
#include "space/sort.h"

#define THINNEST_BOX 1e-3F

/// Sides that are closer than this were meant to meet. A crack between two stairs would be a drop, and cut the flight.
#define SNAP 4e-4F

enum { MOST_BOXES = 1 << 20 };

typedef struct box_scene {
    foe_box* boxes; ///< The floor is the first.
    uint32_t count;
    buffer nodes;
} box_scene;

static foe_status check_boxes(float width, float depth, const foe_box* boxes, int count, foe_error* error)
{
    if (!(width >= THINNEST_BOX && depth >= THINNEST_BOX && vec3_is_sane((vec3){width, 0, depth}))) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the floor's width and depth must be from 1 mm to 1000 km");
    }
    if (count < 0 || count > MOST_BOXES || (count > 0 && !boxes)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "`boxes` must hold `box_count` boxes, and at most %d", MOST_BOXES);
    }
    for (int i = 0; i < count; i++) {
        if (!vec3_is_sane(boxes[i].min) || !vec3_is_sane(boxes[i].max)) {
            return foe_fail(error, FOE_INVALID_ARGUMENT, "box %d has a corner that is not within 1000 km of the origin",
                            i);
        }
        vec3 size = vec3_sub(boxes[i].max, boxes[i].min);
        if (size.x < THINNEST_BOX || size.y < 0 || size.z < THINNEST_BOX) {
            return foe_fail(error, FOE_INVALID_ARGUMENT,
                            "box %d is inside out or has no thickness; its max must be at least 1 mm past its min in x "
                            "and z, and not below it in y",
                            i);
        }
    }
    return FOE_OK;
}

/// Each box has two sides on an axis, numbered in turn.
static float* side_of(const box_scene* scene, uint32_t side, bool is_x)
{
    vec3* corner = side % 2 ? &scene->boxes[side / 2].max : &scene->boxes[side / 2].min;
    return is_x ? &corner->x : &corner->z;
}

static void snap_sides(const box_scene* scene, sort_key* order, bool is_x)
{
    uint32_t count = 2 * scene->count;
    for (uint32_t i = 0; i < count; i++) order[i] = key_of_float(*side_of(scene, i, is_x), i);
    foe_sort_keys(order, count);
    float anchor = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        float* side = side_of(scene, key_index(order[i]), is_x);
        if (*side - anchor > SNAP) anchor = *side;
        *side = anchor;
    }
}

static bool set_scene(box_scene* scene, arena* memory, foe_box floor, const foe_box* boxes)
{
    scene->boxes = foe_arena_allocate(memory, scene->count, sizeof(foe_box));
    sort_key* order = foe_arena_allocate(memory, scene->count, 2 * sizeof *order);
    box_item* items = foe_arena_allocate(memory, scene->count, sizeof *items);
    if (!scene->boxes || !order || !items) return false;

    scene->boxes[0] = floor;
    scene->boxes[0].min.y = -FARTHEST_POSITION;
    for (uint32_t i = 1; i < scene->count; i++) scene->boxes[i] = boxes[i - 1];
    snap_sides(scene, order, true);
    snap_sides(scene, order, false);
    for (uint32_t i = 0; i < scene->count; i++) items[i] = (box_item){scene->boxes[i], i};
    foe_box_tree_add(&scene->nodes, items, scene->count, NULL);
    return !scene->nodes.failed;
}

/// Lists the top of a box, and after it the boxes that stand in the way of a body there.
static void list_obstacles(const box_scene* scene, foe_box top, float height, buffer* list)
{
    top.min.y = top.max.y;
    foe_buffer_clear(list);
    foe_buffer_append(list, &top, sizeof top);

    foe_box headroom = {top.min, vec3_raised(top.max, height - SNAP)};
    box_search search;
    box_search_begin(&search, &scene->nodes, 0);
    for (uint32_t i = 0; foe_box_search_touching(&search, &headroom, &i);) {
        if (scene->boxes[i].max.y > top.max.y) foe_buffer_append(list, &scene->boxes[i], sizeof(foe_box));
    }
}

static foe_status add_ground(foe_level* level, const box_scene* scene, foe_body_size body, foe_error* error)
{
    buffer slabs = {.allocator = level->allocator};
    buffer list = {.allocator = level->allocator};
    slab_sweep sweep = foe_sweep_create(&level->allocator);
    bool has_memory = true;
    for (uint32_t i = 0; i < scene->count && has_memory; i++) {
        list_obstacles(scene, scene->boxes[i], max_float(body.height, SNAP), &list);
        has_memory =
            !list.failed && foe_slabs_combine(&sweep, (const foe_box*)list.bytes, box_count_of(&list), 1, &slabs);
    }
    foe_sweep_free(&sweep);
    foe_buffer_free(&list);

    has_memory = has_memory && foe_slabs_unite(&slabs);
    foe_status status = has_memory ? foe_level_add_slabs(level, body, &slabs, error) : foe_fail_memory(error);
    foe_buffer_free(&slabs);
    return status;
}

static foe_status build(const foe_level_def* def, foe_box floor, const foe_box* boxes, uint32_t count,
                        foe_level** result, foe_error* error)
{
    foe_level* level = foe_level_create(&def->allocator);
    if (!level) return foe_fail_memory(error);
    foe_solid_add_box(&level->solid, floor);
    for (uint32_t i = 0; i < count; i++) foe_solid_add_box(&level->solid, boxes[i]);

    arena memory = {.allocator = def->allocator};
    box_scene scene = {.count = count + 1, .nodes.allocator = def->allocator};
    bool has_scene = set_scene(&scene, &memory, floor, boxes);
    foe_status status = has_scene ? FOE_OK : foe_fail_memory(error);
    for (int i = 0; has_scene && i < def->body_count && status == FOE_OK; i++) {
        status = add_ground(level, &scene, def->bodies[i], error);
    }
    foe_buffer_free(&scene.nodes);
    foe_arena_free(&memory);
    return foe_level_finish(level, status, result, error);
}

foe_status foe_level_from_boxes(const foe_level_def* def, float width, float depth, const foe_box* boxes, int box_count,
                                foe_level** level, foe_error* error)
{
    float_mode mode = foe_float_mode_enter();
    foe_level_def ours;
    foe_status status = foe_level_read_def(&ours, def, level, error);
    if (status == FOE_OK) status = check_boxes(width, depth, boxes, box_count, error);
    if (status == FOE_OK) {
        status = build(&ours, (foe_box){{0, 0, 0}, {width, 0, depth}}, boxes, (uint32_t)box_count, level, error);
    }
    foe_float_mode_restore(mode);
    return status;
}
