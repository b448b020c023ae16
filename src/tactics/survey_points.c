// What a survey measures from, and the points that it tries.
#include "tactics/survey.h"

/// A foe whom the agent has not sensed for this long is no longer one of its `foes`.
#define STALE_FOE (5 * SECOND)

static viewpoint view_of(const queries* self, const survey* own, foe_actor other)
{
    uint32_t slot = actor_slot(self->actors, other);
    return slot != NO_SLOT ? foe_viewpoint_of(self, own->slot, slot) : (viewpoint){0};
}

/// The target comes first. It is where the agent now believes it to be, however long the request has waited.
static void find_foes(const queries* self, survey* own)
{
    viewpoint* target = &own->places[CONTEXT_TARGET];
    *target = own->request->target;
    own->foe_count = target->exists;

    const memory* memories = senses_memories(self->senses, own->slot);
    for (const memory* foe = memories; foe != memories + self->senses->perceptions[own->slot].memory_count; foe++) {
        uint32_t other = actor_slot(self->actors, foe->actor);
        if (other == NO_SLOT || !memory_is_of_life(foe, &self->actors->bodies[other])) continue;
        bool is_fresh =
            foe->is_foe && foe->was_detected && actor_now(self->actors, own->slot) - foe->sensed_at < STALE_FOE;
        if (foe->actor == target->actor) {
            *target = foe_viewpoint_of(self, own->slot, other);
        } else if (is_fresh && own->foe_count < MOST_SURVEYED_FOES) {
            own->foes[own->foe_count++] = foe_viewpoint_of(self, own->slot, other);
        }
    }
    if (target->exists) own->foes[0] = *target;
}

/// False if it lacks one that its query needs.
static bool find_contexts(const queries* self, survey* own)
{
    const spot* reserved = spots_of(&self->spots, own->slot);
    viewpoint* places = own->places;
    find_foes(self, own);
    places[CONTEXT_SELF] = foe_viewpoint_of(self, own->slot, own->slot);
    places[CONTEXT_FRIEND] = view_of(self, own, senses_concerns(self->senses, own->slot)->supported);
    places[CONTEXT_LEADER] = view_of(self, own, duty_goal_of(self->duties, own->slot)->leader);
    places[CONTEXT_HOME] = foe_viewpoint_at(self, own->slot, duty_home(self->duties, own->slot));
    places[CONTEXT_PLACE] = foe_viewpoint_at(self, own->slot, own->request->place);
    if (reserved->is_reserved) places[CONTEXT_SPOT] = foe_viewpoint_at(self, own->slot, reserved->position);

    for (uint32_t context = 0; context < CONTEXT_FOES; context++) {
        if (own->asked->contexts >> context & 1 && !places[context].exists) return false;
    }
    return true;
}

static void add(survey* own, vec3 position)
{
    own->points[own->count++] = (survey_point){.ground.at = position};
}

/// With no room, the farthest gives way.
static void add_if_near(survey* own, vec3 centre, vec3 position)
{
    if (vec3_distance(centre, position) > own->asked->points.within) return;
    if (own->count < FOE_MAX_QUERY_POINTS) {
        add(own, position);
        return;
    }
    vec3* farthest = &position;
    for (survey_point* point = own->points; point != own->points + own->count; point++) {
        if (vec3_distance_squared(centre, point->ground.at) > vec3_distance_squared(centre, *farthest))
            farthest = &point->ground.at;
    }
    *farthest = position;
}

static void lay_grid(survey* own, vec3 centre, const grid_points* grid)
{
    int steps = (int)grid_steps(grid);
    for (int z = -steps; z <= steps; z++) {
        for (int x = -steps; x <= steps; x++)
            add(own, vec3_along(centre, (vec3){(float)x, 0, (float)z}, grid->spacing));
    }
}

/// Every other ring is turned by half a place, so that they try more bearings between them.
static void lay_rings(survey* own, vec3 centre, const ring_points* ring)
{
    for (int r = 0; r < ring->rings; r++) {
        float radius =
            lerp(ring->radius.min, ring->radius.max, ring->rings > 1 ? (float)r / (float)(ring->rings - 1) : 0.5F);
        for (int i = 0; i < ring->count; i++) {
            rotation bearing = foe_rotation((float)(2 * i + r % 2) * PI / (float)ring->count);
            add(own, vec3_along(centre, (vec3){bearing.cos, 0, bearing.sin}, radius));
        }
    }
}

static void lay_placed_points(const queries* self, survey* own, vec3 centre)
{
    const generator* wanted = &own->asked->points;
    const routes* all = &self->duties->routes;
    const route* way = routes_get(all, foe_routes_find(all, wanted->route));
    for (uint32_t i = 0; way && i < way->count; i++) add_if_near(own, centre, foe_route_stop(all, way, i).area.centre);

    const volumes* places = &self->senses->volumes;
    for (uint32_t i = 0; wanted->tagged && i < places->slots.counts.used; i++) {
        if (slot_in_use(&places->slots, i) && foe_tag_matches(&places->all[i].tag, wanted->tagged))
            add_if_near(own, centre, places->all[i].area.centre);
    }
}

void foe_survey_lay_out(const queries* self, survey* own)
{
    if (!find_contexts(self, own)) return;
    const generator* wanted = &own->asked->points;
    vec3 centre = own->places[wanted->around].position;
    if (wanted->grid) lay_grid(own, centre, wanted->grid);
    if (wanted->ring) lay_rings(own, centre, wanted->ring);
    for (int i = 0; wanted->path && i < wanted->path->count; i++) add(own, own->places[wanted->path->to].position);
    lay_placed_points(self, own, centre);
}

void foe_survey_lay_along_path(survey* own, uint32_t corner_count)
{
    vec3 from = own->places[own->asked->points.around].position;
    float length = 0;
    for (uint32_t i = 0; i < corner_count; i++)
        length += vec3_distance(i > 0 ? own->corners[i - 1].at : from, own->corners[i].at);

    uint32_t corner = 0;
    float passed = 0;
    for (uint32_t i = 0; i < own->count; i++) {
        float along = length * (float)(i + 1) / (float)own->count;
        while (corner + 1 < corner_count && passed + vec3_distance(from, own->corners[corner].at) < along) {
            passed += vec3_distance(from, own->corners[corner].at);
            from = own->corners[corner++].at;
        }
        float leg = max_float(vec3_distance(from, own->corners[corner].at), 1e-6F);
        own->points[i].ground.at = vec3_lerp(from, own->corners[corner].at, min_float((along - passed) / leg, 1));
    }
}
