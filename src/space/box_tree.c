// Trees are built from the top down. A node starts as one group of items, and the group with the largest surface is
// split until there are four. A split is the cheapest, by the surface area heuristic, of a few on each axis.
#include "space/box_tree.h"

#include <string.h>

/// Below DEEPEST_CHOICE groups are simply halved, so that no input can make a tree too deep for BOX_STACK_SIZE.
enum { BINS = 12, DEEPEST_CHOICE = 24 };

typedef struct group {
    box_item* items;
    uint32_t count;
    foe_box box;
} group;

typedef struct builder {
    buffer* nodes;
    const leaf_packer* packer;
    uint32_t leaf_size;
    bool is_hasty;
} builder;

/// Items in bins up to `last_bin` go to the first half.
typedef struct split {
    int axis, last_bin;
    float low, scale;
    float cost;
} split;

static float component(vec3 v, int axis)
{
    if (axis == 0) return v.x;
    return axis == 1 ? v.y : v.z;
}

static float surface(foe_box box)
{
    vec3 size = vec3_sub(box.max, box.min);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/// A box as its first four numbers and its last four, so that a union is two operations.
typedef struct wide_box {
    quad low, high;
} wide_box;

static wide_box widened(const foe_box* box)
{
    float numbers[6];
    memcpy(numbers, box, sizeof numbers);
    return (wide_box){quad_load(numbers), quad_load(numbers + 2)};
}

static foe_box narrowed(wide_box box)
{
    float low[LANES];
    float high[LANES];
    quad_store(low, box.low);
    quad_store(high, box.high);
    return (foe_box){{low[0], low[1], low[2]}, {high[1], high[2], high[3]}};
}

static wide_box wide_union(wide_box a, wide_box b)
{
    return (wide_box){quad_min(a.low, b.low), quad_max(a.high, b.high)};
}

static wide_box wide_nothing(void)
{
    return widened(&EMPTY_BOX);
}

static group make_group(box_item* items, uint32_t count)
{
    wide_box box = wide_nothing();
    for (uint32_t i = 0; i < count; i++) box = wide_union(box, widened(&items[i].box));
    return (group){items, count, narrowed(box)};
}

static vec3 doubled_centre(const box_item* item)
{
    return vec3_add(item->box.min, item->box.max);
}

static int bin_of(const split* plan, const box_item* item)
{
    float numbers[2][3];
    memcpy(numbers, &item->box, sizeof numbers);
    return (int)min_float((numbers[0][plan->axis] + numbers[1][plan->axis] - plan->low) * plan->scale, BINS - 1);
}

static float cost_of(const builder* self, wide_box box, uint32_t count)
{
    uint32_t leaves = (count + self->leaf_size - 1) / self->leaf_size;
    return surface(narrowed(box)) * (float)leaves;
}

static void try_axis(const builder* self, const group* whole, split plan, split* best)
{
    wide_box boxes[BINS];
    uint32_t counts[BINS] = {0};
    for (int bin = 0; bin < BINS; bin++) boxes[bin] = wide_nothing();
    for (const box_item* item = whole->items; item < whole->items + whole->count; item++) {
        int bin = bin_of(&plan, item);
        boxes[bin] = wide_union(boxes[bin], widened(&item->box));
        counts[bin]++;
    }

    wide_box above[BINS];
    above[BINS - 1] = boxes[BINS - 1];
    for (int bin = BINS - 2; bin > 0; bin--) above[bin] = wide_union(above[bin + 1], boxes[bin]);

    wide_box below = wide_nothing();
    uint32_t count = 0;
    for (plan.last_bin = 0; plan.last_bin < BINS - 1; plan.last_bin++) {
        count += counts[plan.last_bin];
        if (counts[plan.last_bin] == 0 || count == whole->count) continue;
        below = wide_union(below, boxes[plan.last_bin]);
        plan.cost = cost_of(self, below, count) + cost_of(self, above[plan.last_bin + 1], whole->count - count);
        if (plan.cost < best->cost) *best = plan;
    }
}

/// Its cost is infinite if the centres are all in one place.
static split cheapest_split(const builder* self, const group* whole)
{
    foe_box centres = EMPTY_BOX;
    for (uint32_t i = 0; i < whole->count; i++) centres = box_with(centres, doubled_centre(&whole->items[i]));

    split best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        float low = component(centres.min, axis);
        float extent = component(centres.max, axis) - low;
        if (extent > 1e-6F) try_axis(self, whole, (split){.axis = axis, .low = low, .scale = BINS / extent}, &best);
    }
    return best;
}

/// Across the middle of its longest side.
static split hasty_split(const group* whole)
{
    vec3 size = vec3_sub(whole->box.max, whole->box.min);
    int axis = size.z > size.x ? 2 : 0;
    if (size.y > component(size, axis)) axis = 1;
    return (split){axis, BINS / 2 - 1, 2 * component(whole->box.min, axis),
                   BINS / max_float(2 * component(size, axis), 1e-6F), 0};
}

/// Reorders the group, and returns how many items make its first half.
static uint32_t partition(const builder* self, const group* whole)
{
    split best = self->is_hasty ? hasty_split(whole) : cheapest_split(self, whole);
    if (best.cost == INFINITY) return whole->count / 2;

    uint32_t count = 0;
    for (uint32_t i = 0; i < whole->count; i++) {
        if (bin_of(&best, &whole->items[i]) > best.last_bin) continue;
        box_item item = whole->items[i];
        whole->items[i] = whole->items[count];
        whole->items[count++] = item;
    }
    return count > 0 && count < whole->count ? count : whole->count / 2;
}

/// Splits the first group among them all. Those that are not needed stay empty.
static void divide(const builder* self, group groups[LANES], int depth)
{
    bool must_halve = depth >= DEEPEST_CHOICE || (self->leaf_size == 1 && groups[0].count <= LANES);
    for (int count = 1; count < LANES; count++) {
        group* largest = NULL;
        for (group* other = groups; other < groups + count; other++) {
            if (other->count <= self->leaf_size) continue;
            if (!largest ||
                (must_halve ? other->count > largest->count : surface(other->box) > surface(largest->box))) {
                largest = other;
            }
        }
        if (!largest) break;
        uint32_t half = must_halve ? largest->count / 2 : partition(self, largest);
        groups[count] = make_group(largest->items + half, largest->count - half);
        *largest = make_group(largest->items, half);
    }
}

static uint32_t add_node(const builder* self, group whole, int depth)
{
    uint32_t index = (uint32_t)(self->nodes->size / sizeof(box_node));
    if (!foe_buffer_extend(self->nodes, sizeof(box_node))) return 0;

    group groups[LANES] = {whole};
    divide(self, groups, depth);
    box_node node = {0};
    for (int child = 0; child < LANES; child++) {
        const group* part = &groups[child];
        foe_box box = part->count > 0 ? part->box : EMPTY_BOX;
        for (int axis = 0; axis < 3; axis++) {
            node.bounds[0][axis][child] = component(box.min, axis);
            node.bounds[1][axis][child] = component(box.max, axis);
        }
        if (part->count == 0) continue;
        if (part->count > self->leaf_size) {
            node.children[child] = add_node(self, *part, depth + 1);
        } else if (self->packer) {
            node.children[child] = BOX_LEAF | self->packer->pack(self->packer->context, part->items, part->count);
        } else {
            node.children[child] = BOX_LEAF | part->items->id;
        }
    }
    memcpy(self->nodes->bytes + index * sizeof node, &node, sizeof node);
    return index;
}

uint32_t foe_box_tree_add(buffer* nodes, box_item* items, uint32_t count, const leaf_packer* packer)
{
    builder self = {nodes, packer, packer ? packer->capacity : 1, false};
    return add_node(&self, make_group(items, count), 0);
}

uint32_t foe_box_tree_add_hastily(buffer* nodes, box_item* items, uint32_t count)
{
    return add_node(&(builder){nodes, NULL, 1, true}, make_group(items, count), 0);
}

static unsigned touches_on_axis(const box_node* node, int axis, float low, float high)
{
    return quad_at_most(quad_load(node->bounds[0][axis]), quad_of(high)) &
           quad_at_most(quad_of(low), quad_load(node->bounds[1][axis]));
}

bool foe_box_search_touching(box_search* search, const foe_box* box, uint32_t* leaf)
{
    while (search->count > 0) {
        uint32_t next = search->pending[--search->count];
        if (next & BOX_LEAF) {
            *leaf = next & ~BOX_LEAF;
            return true;
        }
        const box_node* node = &search->nodes[next];
        unsigned mask = touches_on_axis(node, 0, box->min.x, box->max.x) &
                        touches_on_axis(node, 1, box->min.y, box->max.y) &
                        touches_on_axis(node, 2, box->min.z, box->max.z);
        for (; mask; mask &= mask - 1) search->pending[search->count++] = node->children[first_lane(mask)];
    }
    return false;
}

static quad gap_squared_on_axis(const box_node* node, int axis, float place)
{
    quad below = quad_sub(quad_load(node->bounds[0][axis]), quad_of(place));
    quad above = quad_sub(quad_of(place), quad_load(node->bounds[1][axis]));
    quad gap = quad_max(quad_max(below, above), quad_of(0));
    return quad_mul(gap, gap);
}

bool foe_box_search_near(box_search* search, vec3 point, float limit_squared, uint32_t* leaf)
{
    while (search->count > 0) {
        uint32_t next = search->pending[--search->count];
        if (search->distances[search->count] > limit_squared) continue;
        if (next & BOX_LEAF) {
            *leaf = next & ~BOX_LEAF;
            return true;
        }
        const box_node* node = &search->nodes[next];
        quad in_plan = quad_add(gap_squared_on_axis(node, 0, point.x), gap_squared_on_axis(node, 2, point.z));
        quad gaps = quad_add(in_plan, gap_squared_on_axis(node, 1, point.y));
        box_search_push(search, node, quad_at_most(gaps, quad_of(limit_squared)), gaps);
    }
    return false;
}
