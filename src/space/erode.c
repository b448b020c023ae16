// Keeping a body's centre a radius away from walls and drops.
//
// The slabs are stitched, which shows where the walls are. Each wall then cuts a margin from the slabs that can be
// walked to without leaving that margin. Going by connection, not by height, is what lets a stair climb past the wall
// of the floor beneath it.
//
// A margin has square corners, which costs few polygons. But two such corners can close a diagonal gap that the body
// would fit through, so there they are notched to follow the circle to within 16%.
#include "space/slabs.h"

/// In radii: a gap narrower than this on both axes is closed, or nearly, by square corners.
#define PINCHED_GAP 2.2F
/// In radii: how far notched corners reach from their wall, at most.
#define NOTCHED_REACH 1.1548F

typedef struct slab_cut {
    foe_box box;
    uint32_t next; ///< The slab's next cut, counting from 1.
} slab_cut;

typedef struct eroder {
    polygon_mesh mesh;
    float radius;
    buffer cuts;
    uint32_t* first_cuts; ///< For each slab, counting from 1.
    uint32_t* reached;    ///< The slabs that the last flood found.
    uint32_t* marks;      ///< For each slab, the last flood that found it.
    uint32_t flood_count;
} eroder;

static foe_box edge_box(const mesh_edge* edge)
{
    return box_between(edge->from, edge->to);
}

/// Lists the slabs that can be walked to from `start` within `area`, and returns how many there are.
static uint32_t flood(eroder* self, uint32_t start, foe_box area)
{
    uint32_t count = 0;
    self->reached[count++] = start;
    self->marks[start] = ++self->flood_count;
    for (uint32_t i = 0; i < count; i++) {
        edge_range edges = edges_of(&self->mesh, self->reached[i]);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (edge->beyond == NO_INDEX || self->marks[edge->beyond] == self->flood_count) continue;
            if (!boxes_overlap_in_plan(edge_box(edge), area)) continue;
            self->marks[edge->beyond] = self->flood_count;
            self->reached[count++] = edge->beyond;
        }
    }
    return count;
}

static bool is_pinched(eroder* self, uint32_t slab, foe_box wall)
{
    float range = PINCHED_GAP * self->radius;
    uint32_t count = flood(self, slab, box_grown(wall, (vec3){range, 0, range}));
    for (uint32_t i = 0; i < count; i++) {
        edge_range edges = edges_of(&self->mesh, self->reached[i]);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (edge->beyond != NO_INDEX) continue;
            foe_box other = edge_box(edge);
            vec3 gap = {max_float(max_float(other.min.x - wall.max.x, wall.min.x - other.max.x), 0), 0,
                        max_float(max_float(other.min.z - wall.max.z, wall.min.z - other.max.z), 0)};
            if (gap.x < range && gap.z < range && flat_length(gap) > 2 * NOTCHED_REACH * self->radius) return true;
        }
    }
    return false;
}

/// The margins are in radii.
static void cut_round(eroder* self, uint32_t slab, foe_box wall, float margin_x, float margin_z)
{
    foe_box area = box_grown(wall, (vec3){margin_x * self->radius, 0, margin_z * self->radius});
    uint32_t count = flood(self, slab, area);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t* first = &self->first_cuts[self->reached[i]];
        slab_cut cut = {area, *first};
        if (foe_buffer_append(&self->cuts, &cut, sizeof cut)) *first = (uint32_t)(self->cuts.size / sizeof cut);
    }
}

static bool find_cuts(eroder* self)
{
    for (uint32_t slab = 0; slab < mesh_polygon_count(&self->mesh); slab++) {
        edge_range edges = edges_of(&self->mesh, slab);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (edge->beyond != NO_INDEX) continue;
            foe_box wall = edge_box(edge);
            if (is_pinched(self, slab, wall)) {
                // The three rectangles that cover a circle and stray least from it: the roots of 1/3 and of 2/3.
                cut_round(self, slab, wall, 1, 0.5774F);
                cut_round(self, slab, wall, 0.8165F, 0.8165F);
                cut_round(self, slab, wall, 0.5774F, 1);
            } else {
                cut_round(self, slab, wall, 1, 1);
            }
        }
    }
    return !self->cuts.failed;
}

static bool apply_cuts(const eroder* self, buffer* slabs)
{
    const slab_cut* cuts = (const slab_cut*)self->cuts.bytes;
    slab_sweep sweep = foe_sweep_create(&slabs->allocator);
    buffer boxes = {.allocator = slabs->allocator};
    bool succeeded = true;
    foe_buffer_clear(slabs);
    for (uint32_t slab = 0; slab < mesh_polygon_count(&self->mesh) && succeeded; slab++) {
        foe_box whole = foe_polygon_box(edges_of(&self->mesh, slab));
        foe_buffer_clear(&boxes);
        foe_buffer_append(&boxes, &whole, sizeof whole);
        for (uint32_t cut = self->first_cuts[slab]; cut != 0; cut = cuts[cut - 1].next) {
            foe_buffer_append(&boxes, &cuts[cut - 1].box, sizeof(foe_box));
        }
        succeeded =
            !boxes.failed && foe_slabs_combine(&sweep, (const foe_box*)boxes.bytes, box_count_of(&boxes), 1, slabs);
    }
    foe_buffer_free(&boxes);
    foe_sweep_free(&sweep);
    return succeeded;
}

bool foe_slabs_erode(buffer* slabs, float radius, float step_height)
{
    if (radius == 0) return true;
    arena memory = {.allocator = slabs->allocator};
    eroder self = {.mesh = mesh_empty(&slabs->allocator), .radius = radius, .cuts.allocator = slabs->allocator};
    self.first_cuts = foe_arena_allocate(&memory, box_count_of(slabs), sizeof(uint32_t));
    self.reached = foe_arena_allocate(&memory, box_count_of(slabs), sizeof(uint32_t));
    self.marks = foe_arena_allocate(&memory, box_count_of(slabs), sizeof(uint32_t));
    foe_slabs_to_mesh(slabs, &self.mesh);

    bool succeeded = !memory.failed && foe_mesh_stitch(&self.mesh, 0, step_height) && find_cuts(&self) &&
                     apply_cuts(&self, slabs) && foe_slabs_unite(slabs);
    foe_mesh_free(&self.mesh);
    foe_buffer_free(&self.cuts);
    foe_arena_free(&memory);
    return succeeded;
}
