// A bounding volume hierarchy with four children to a node. It indexes solid triangles, polygons and height detail.
// One buffer of nodes can hold many trees.
#pragma once

#include "base/memory.h"
#include "space/geometry.h"
#include "space/quad.h"

/// Marks a child that is a leaf. The other bits are the leaf's number.
#define BOX_LEAF 0x80000000U

/// Enough for any traversal, since the builder limits the depth.
enum { BOX_STACK_SIZE = 128 };

typedef struct box_node {
    float bounds[2][3][LANES]; ///< By low or high, axis and child. A child that is absent has an empty box.
    uint32_t children[LANES];
} box_node;

typedef struct box_item {
    foe_box box;
    uint32_t id;
} box_item;

/// Groups items into leaves. Without one, each item is a leaf, numbered by its id.
typedef struct leaf_packer {
    uint32_t (*pack)(void* context, const box_item* items, uint32_t count); ///< Returns the leaf's number.
    void* context;
    uint32_t capacity;
} leaf_packer;

/// Adds a tree to `nodes` and returns its root. It reorders the items. Check `nodes->failed` before any search.
uint32_t foe_box_tree_add(buffer* nodes, box_item* items, uint32_t count, const leaf_packer* packer);

/// For a tree that is searched about once for each item, where a better one would not repay its making.
uint32_t foe_box_tree_add_hastily(buffer* nodes, box_item* items, uint32_t count);

typedef struct box_search {
    const box_node* nodes;
    uint32_t count;
    uint32_t pending[BOX_STACK_SIZE];
    float distances[BOX_STACK_SIZE];
} box_search;

static inline void box_search_begin(box_search* search, const buffer* nodes, uint32_t root)
{
    search->nodes = (const box_node*)nodes->bytes;
    search->count = 1;
    search->pending[0] = root;
    search->distances[0] = 0;
}

/// Stacks the children in `mask`, with the nearest on top.
static inline void box_search_push(box_search* search, const box_node* node, unsigned mask, quad how_far)
{
    float distances[LANES];
    quad_store(distances, how_far);
    for (uint32_t bottom = search->count; mask; mask &= mask - 1) {
        unsigned child = first_lane(mask);
        uint32_t place = search->count++;
        for (; place > bottom && search->distances[place - 1] < distances[child]; place--) {
            search->pending[place] = search->pending[place - 1];
            search->distances[place] = search->distances[place - 1];
        }
        search->pending[place] = node->children[child];
        search->distances[place] = distances[child];
    }
}

/// Gives another leaf that touches the box, or false.
bool foe_box_search_touching(box_search* search, const foe_box* box, uint32_t* leaf);

/// Gives another leaf within a squared distance of the point, or false. Near ones tend to come first, so it pays to
/// lower the limit between calls. The limit must be finite.
bool foe_box_search_near(box_search* search, vec3 point, float limit_squared, uint32_t* leaf);
