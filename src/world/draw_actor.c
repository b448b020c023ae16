// Drawing one actor: its body, and what it senses, remembers and intends.
#include "tactics/leash.h"
#include "world/canvas.h"
#include "world/prose.h"

#include <foeman/queries.h>

/// Seconds for which the points of a query are shown.
#define QUERY_SHOWN 2.0

static void draw_body(canvas* self, const foe_world* world, uint32_t slot)
{
    static const uint32_t bar_colours[] = {[VITAL_HEALTH] = GREEN, [VITAL_POISE] = YELLOW, [VITAL_GUARD] = BLUE};
    const actors* cast = &world->actors;
    const body* own = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    uint32_t living = own->flags & BODY_PLAYER ? BLUE : RED;
    canvas_circle(ink(self, own->flags & BODY_DEAD ? GREY : living, 0.8F, FILLED), own->position, size->radius);
    if (own->flags & BODY_DEAD) return;
    foe_canvas_line(ink(self, WHITE, 1, OUTLINED), own->position,
                    vec3_along(own->position, own->facing, 1.6F * size->radius));

    // As arcs, which read the same from any camera.
    for (int place = 0; place < FIRST_OWN_VITAL; place++) {
        const vital* pool = actor_vital(cast, slot, place);
        if (pool->max > 0 && (place == VITAL_HEALTH || pool->value < pool->max))
            foe_canvas_sector(ink(self, bar_colours[place], 0.9F, OUTLINED), own->position, vec3_scale(own->facing, -1),
                              size->radius + 0.08F * (float)(place + 1), 90 * vital_share(pool));
    }
    if (!self->def.text) return;
    char text[128] = "";
    prose label = {world, self->def.namer, self->def.context, text, sizeof text};
    foe_prose_name(&label, "", actor_id(cast, slot));
    if (own->flags & BODY_AGENT) foe_prose_say(&label, ": %s", prose_word(&label, cast->records[slot].state));
    vec3 above = vec3_raised(own->position, body_height(own, size) + 0.2F);
    self->def.text(self->def.context, &above, text, &ink(self, WHITE, 1, OUTLINED)->pen);
}

static void draw_sight(canvas* self, const foe_world* world, uint32_t slot)
{
    const senses* known = &world->senses;
    const body* own = &world->actors.bodies[slot];
    float range = senses_settings(known, slot)->sight.radius * senses_range_scale(known, slot);
    bool has_target = known->perceptions[slot].target != 0;
    foe_canvas_sector(ink(self, has_target ? RED : YELLOW, has_target ? 0.04F : 0.1F, FILLED), own->position,
                      own->facing, range, foe_senses_half_angle(known, slot));
    for (uint32_t i = 0; i < known->perceptions[slot].memory_count; i++) {
        const memory* other = &senses_memories(known, slot)[i];
        if (other->awareness != FOE_AWARENESS_SUSPICIOUS) continue;
        foe_canvas_sector(ink(self, YELLOW, 1, OUTLINED), own->position,
                          flat_direction(own->position, other->position, own->facing),
                          actor_size(&world->actors, slot)->radius + 0.5F, 180 * other->suspicion);
    }
}

static void draw_cross(const canvas* self, vec3 at)
{
    foe_canvas_line(self, vec3_add(at, (vec3){-0.3F, 0, -0.3F}), vec3_add(at, (vec3){0.3F, 0, 0.3F}));
    foe_canvas_line(self, vec3_add(at, (vec3){-0.3F, 0, 0.3F}), vec3_add(at, (vec3){0.3F, 0, -0.3F}));
}

static void draw_memory(canvas* self, const foe_world* world, uint32_t slot)
{
    const perception* known = &world->senses.perceptions[slot];
    const concerns* worries = senses_concerns(&world->senses, slot);
    vec3 here = world->actors.bodies[slot].position;
    for (uint32_t i = 0; i < known->memory_count; i++) {
        const memory* other = &senses_memories(&world->senses, slot)[i];
        bool is_lost = other->awareness == FOE_AWARENESS_LOST;
        if (other->actor == known->target)
            foe_canvas_line(ink(self, is_lost ? ORANGE : RED, is_lost ? 0.6F : 0.25F, is_lost ? DASHED : OUTLINED),
                            here, other->position);
        if (is_lost && other->is_foe) draw_cross(ink(self, ORANGE, 0.9F, OUTLINED), other->position);
    }
    if (known->target || known->lead_kind == LEAD_NONE) return;
    foe_canvas_line(ink(self, YELLOW, 0.5F, DASHED), here, worries->lead);
    draw_cross(ink(self, YELLOW, 0.9F, OUTLINED), worries->lead);
}

static void draw_path(canvas* self, const foe_world* world, uint32_t slot)
{
    const mover* moving = &world->motion.movers[slot];
    if (!mover_has_path(moving)) return;
    vec3 points[UINT8_MAX + 1];
    int count = 0;
    points[count++] = world->actors.bodies[slot].position;
    for (int i = moving->corner; i < moving->corner_count; i++)
        points[count++] = motion_corners(&world->motion, slot)[i].at;
    foe_canvas_polyline(ink(self, TEAL, 0.6F, OUTLINED), points, count, false);
    if (moving->is_cut_short || moving->ends_at_link)
        foe_canvas_line(ink(self, TEAL, 0.3F, DASHED), points[count - 1], moving->end);
    if (moving->is_partial) foe_canvas_line(ink(self, RED, 0.8F, DASHED), moving->end, moving->goal);
}

/// Round the part of its duty that is nearest.
static void draw_leash(canvas* self, const foe_world* world, uint32_t slot)
{
    const duties* all = &world->duties;
    float radius = foe_leash_radius(all, slot);
    if (radius == 0) return;
    uint32_t leader = duty_leader(all, slot);
    vec3 centre = leader != NO_SLOT ? world->actors.bodies[leader].position : duty_home(all, slot);
    const route* way = duty_route(all, slot);
    if (way && way->count > 0) {
        uint32_t nearest = foe_route_nearest_stop(&all->routes, way, world->actors.bodies[slot].position);
        foe_stop post =
            foe_route_stop(&all->routes, way, all->modes[slot] == IDLE_DEFEND ? duty_of(all, slot)->stop : nearest);
        centre = post.area.centre;
        radius += area_extent(&post.area);
    }
    canvas_circle(ink(self, foe_leash_is_strained(all, slot) ? RED : VIOLET, 0.5F, DASHED), centre, radius);
}

static uint32_t red_to_green(float share)
{
    uint32_t red = (uint32_t)(255 * clamp(2 - 2 * share, 0.2F, 1));
    uint32_t green = (uint32_t)(220 * clamp(2 * share, 0.3F, 1));
    return red << 16 | green << 8 | 0x50;
}

static void draw_query(canvas* self, const foe_world* world, foe_actor actor)
{
    vec3 reserved;
    if (foe_spot_read(world, actor, &reserved)) canvas_circle(ink(self, WHITE, 0.8F, DASHED), reserved, 0.6F);

    foe_query_info latest;
    if (foe_query_read(world, actor, FOE_LATEST_QUERY, &latest, sizeof latest) != FOE_OK ||
        latest.status < FOE_QUERY_FOUND || foe_world_time(world) - latest.time > QUERY_SHOWN)
        return;
    foe_query_point points[FOE_MAX_QUERY_POINTS];
    int count = foe_query_points(world, actor, FOE_LATEST_QUERY, points, FOE_MAX_QUERY_POINTS);
    foe_range scores = {INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        if (!points[i].dropped_by)
            scores = (foe_range){min_float(scores.min, points[i].score), max_float(scores.max, points[i].score)};
    }
    for (const foe_query_point* point = points; point < points + count; point++) {
        float share = scores.max > scores.min ? (point->score - scores.min) / (scores.max - scores.min) : 1;
        if (point->dropped_by) {
            canvas_circle(ink(self, GREY, 0.4F, FILLED), point->position, 0.1F);
        } else {
            canvas_circle(ink(self, red_to_green(share), 0.85F, FILLED), point->position,
                          point->is_picked ? 0.45F : 0.25F);
        }
    }
}

void foe_draw_actor(canvas* self, const foe_world* world, uint32_t slot)
{
    foe_actor actor = actor_id(&world->actors, slot);
    bool is_alive = !actor_is(&world->actors, slot, BODY_DEAD);
    bool thinks = is_alive && world->brains[slot];
    if (thinks && foe_canvas_begin(self, FOE_LAYER_SIGHT, actor)) draw_sight(self, world, slot);
    if (thinks && foe_canvas_begin(self, FOE_LAYER_LEASHES, actor)) draw_leash(self, world, slot);
    if (thinks && foe_canvas_begin(self, FOE_LAYER_MEMORY, actor)) draw_memory(self, world, slot);
    if (is_alive && foe_canvas_begin(self, FOE_LAYER_QUERIES, actor)) draw_query(self, world, actor);
    if (is_alive && foe_canvas_begin(self, FOE_LAYER_PATHS, actor)) draw_path(self, world, slot);
    if (foe_canvas_begin(self, FOE_LAYER_BODIES, actor)) draw_body(self, world, slot);
}
