#include "world/canvas.h"

#include "base/sized.h"
#include "world/world.h"

enum { SEGMENTS_IN_A_CIRCLE = 32 };

static const foe_draw_def default_def = {.layers = FOE_LAYER_ALL};

void foe_draw_def_init(foe_draw_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

bool foe_canvas_begin(canvas* self, foe_layer layer, foe_actor actor)
{
    self->pen = (foe_pen){.actor = actor, .layer = layer};
    return self->def.layers & layer && (!actor || !self->def.only || actor == self->def.only);
}

void foe_canvas_polyline(const canvas* self, const vec3* points, int count, bool is_closed)
{
    const foe_draw_def* def = &self->def;
    if (count < 2) return;
    if (def->polyline) {
        def->polyline(def->context, points, count, is_closed, &self->pen);
        return;
    }
    for (int i = 0; def->line && i < count - !is_closed; i++)
        def->line(def->context, &points[i], &points[(i + 1) % count], &self->pen);
}

void foe_canvas_line(const canvas* self, vec3 from, vec3 to)
{
    foe_canvas_polyline(self, (const vec3[]){from, to}, 2, false);
}

void foe_canvas_sector(const canvas* self, vec3 centre, vec3 facing, float radius, float half_angle)
{
    half_angle = clamp(half_angle, 0, 180);
    if (self->def.sector) {
        self->def.sector(self->def.context, &centre, &facing, radius, half_angle, &self->pen);
        return;
    }
    vec3 points[SEGMENTS_IN_A_CIRCLE + 2];
    int segments = 1 + (int)(half_angle / 180 * (SEGMENTS_IN_A_CIRCLE - 1));
    for (int i = 0; i <= segments; i++) {
        float angle = half_angle * (2 * (float)i / (float)segments - 1);
        points[i] = vec3_along(centre, flat_rotate(facing, foe_rotation(radians(angle))), radius);
    }
    points[segments + 1] = centre;
    bool is_whole = half_angle == 180;
    int count = self->pen.is_filled ? segments + 2 : segments + 1;
    foe_canvas_polyline(self, points, is_whole ? segments : count, is_whole || self->pen.is_filled);
}

foe_status foe_world_draw(const foe_world* world, const foe_draw_def* def)
{
    canvas self = {.def = default_def};
    foe_status status =
        world ? foe_sized_read(&self.def, sizeof self.def, def, "foe_draw_def", NULL) : FOE_INVALID_ARGUMENT;
    if (status != FOE_OK) return status;
    if (world->is_busy) return FOE_IN_CALLBACK;

    foe_draw_places(&self, world);
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++) {
        if (slot_in_use(&world->actors.slots, slot) && !actor_is(&world->actors, slot, BODY_ASLEEP))
            foe_draw_actor(&self, world, slot);
    }
    foe_draw_fight(&self, world);
    return FOE_OK;
}
