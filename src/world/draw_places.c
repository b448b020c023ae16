// Drawing the ground, and what has been put on it.
#include "world/canvas.h"
#include "world/world.h"

enum { POINTS_IN_A_CURVE = 8 };

static void draw_navmesh(canvas* self, const navigator* ways)
{
    const navmesh* mesh = ways->data;
    for (uint32_t i = 0; mesh && i < mesh_edge_count(&mesh->ground); i++) {
        const mesh_edge* edge = &mesh_edges(&mesh->ground)[i];
        if (edge->twin == NO_INDEX || edge->twin > i)
            foe_canvas_line(ink(self, BLUE, edge->twin == NO_INDEX ? 0.6F : 0.15F, OUTLINED), edge->from, edge->to);
    }
}

static void draw_prism(const canvas* self, const prism* shape, float height)
{
    vec3 centre = {shape->centre.x, height, shape->centre.z};
    if (shape->radius >= 4 * flat_length(shape->half_size)) {
        canvas_circle(self, centre, shape->radius);
        return;
    }
    vec3 along = vec3_scale(shape->facing, shape->half_size.z + shape->radius);
    vec3 across = vec3_scale((vec3){shape->facing.z, 0, -shape->facing.x}, shape->half_size.x + shape->radius);
    vec3 front = vec3_add(centre, along);
    vec3 back = vec3_sub(centre, along);
    foe_canvas_polyline(self,
                        (const vec3[]){vec3_add(front, across), vec3_sub(front, across), vec3_sub(back, across),
                                       vec3_add(back, across)},
                        4, true);
}

static void draw_area(const canvas* self, const foe_area* area)
{
    prism shape = {area->centre, area->half_size, {0, 0, 1}, area_is_point(area) ? 0.25F : area->radius};
    draw_prism(self, &shape, area->centre.y - area->half_size.y);
}

static void draw_overlay(canvas* self, const level_overlay* ground)
{
    for (uint32_t i = 0; i < ground->blocker_slots.counts.used; i++) {
        const blocker* each = &ground->blockers[i];
        if (!slot_in_use(&ground->blocker_slots, i)) continue;
        self->pen.place = slot_id(&ground->blocker_slots, i);
        bool is_shut = each->stops && !each->is_open && each->users == 0;
        bool has_bottom = each->shape.half_size.y <= FARTHEST_POSITION;
        float height = has_bottom ? each->box.min.y : each->shape.centre.y;
        uint32_t colour = each->stops & FOE_STOPS_WALKING ? ORANGE : GREY;
        if (is_shut || each->cost > 1)
            draw_prism(ink(self, is_shut ? colour : GREEN, is_shut ? 0.6F : 0.15F, FILLED), &each->shape, height);
        draw_prism(ink(self, colour, 0.9F, is_shut ? OUTLINED : DASHED), &each->shape, height);
    }
    for (uint32_t i = 0; i < ground->link_slots.counts.used; i++) {
        const nav_link* link = &ground->links[i];
        if (!slot_in_use(&ground->link_slots, i)) continue;
        self->pen.place = slot_id(&ground->link_slots, i);
        uint32_t colour = link->is_open ? TEAL : GREY;
        foe_canvas_line(ink(self, colour, 0.9F, DASHED), link->from, link->to);
        canvas_circle(ink(self, colour, 0.9F, link->is_one_way ? OUTLINED : FILLED), link->from, 0.25F);
        canvas_circle(ink(self, colour, 0.9F, FILLED), link->to, 0.25F);
    }
}

static void draw_volumes(canvas* self, const volumes* all)
{
    for (uint32_t i = 0; i < all->slots.counts.used; i++) {
        if (!slot_in_use(&all->slots, i)) continue;
        self->pen.place = slot_id(&all->slots, i);
        uint32_t colour = all->all[i].weight > 0 ? YELLOW : VIOLET;
        draw_area(ink(self, colour, 0.1F, FILLED), &all->all[i].area);
        draw_area(ink(self, colour, 0.5F, DASHED), &all->all[i].area);
    }
}

static void draw_spawners(canvas* self, const spawners* all)
{
    for (uint32_t i = 0; i < all->slots.counts.used; i++) {
        if (!slot_in_use(&all->slots, i) || all->all[i].route) continue;
        self->pen.place = slot_id(&all->slots, i);
        draw_area(ink(self, GREY, 0.6F, DASHED), &all->all[i].area);
    }
}

/// A route does not know how it is walked, so it is a loop if any of its users makes it one.
static bool is_looped(const foe_world* world, const route* way)
{
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++) {
        if (slot_in_use(&world->actors.slots, slot) && duty_route(&world->duties, slot) == way &&
            duty_is_loop(&world->duties, slot))
            return true;
    }
    return false;
}

static void draw_route(canvas* self, const foe_world* world, const route* way)
{
    const routes* all = &world->duties.routes;
    bool is_loop = way->count > 2 && is_looped(world, way);
    for (uint32_t stop = 0; stop < way->count; stop++) {
        foe_stop here = foe_route_stop(all, way, stop);
        draw_area(ink(self, GREEN, 0.6F, OUTLINED), &here.area);
        if (stop + 1 == way->count && !is_loop) break;
        vec3 points[POINTS_IN_A_CURVE];
        int count = way->is_spline ? POINTS_IN_A_CURVE : 2;
        for (int i = 0; i < count; i++)
            points[i] =
                foe_route_between(all, way, is_loop, stop, (stop + 1) % way->count, (float)i / (float)(count - 1));
        foe_canvas_polyline(ink(self, GREEN, 0.45F, DASHED), points, count, false);
    }
}

void foe_draw_places(canvas* self, const foe_world* world)
{
    uint32_t only = world_slot(world, self->def.only);
    bool has_own = only != NO_SLOT && !world->hooks.navigates;
    if (foe_canvas_begin(self, FOE_LAYER_NAVMESH, 0))
        draw_navmesh(self, has_own ? world->actors.navigators[only] : foe_overlay_navigator(&world->overlay, 0, 0));
    if (foe_canvas_begin(self, FOE_LAYER_OVERLAY, 0)) draw_overlay(self, &world->overlay);
    if (foe_canvas_begin(self, FOE_LAYER_VOLUMES, 0)) draw_volumes(self, &world->senses.volumes);
    if (foe_canvas_begin(self, FOE_LAYER_VOLUMES, 0)) draw_spawners(self, &world->spawners);
    const routes* all = &world->duties.routes;
    for (uint32_t i = 0; i < all->slots.counts.used && foe_canvas_begin(self, FOE_LAYER_ROUTES, 0); i++) {
        if (!slot_in_use(&all->slots, i)) continue;
        self->pen.place = slot_id(&all->slots, i);
        draw_route(self, world, &all->all[i]);
    }
}
