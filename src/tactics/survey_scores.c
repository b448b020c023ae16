// A survey's arithmetic: its plain measures, its filters, its scores and its pick.
#include "actor/tags.h"
#include "combat/attack_gate.h"
#include "tactics/survey.h"

/// An ally's spot that is farther than this from a point counts as this far, so that most need not be looked at.
#define FARTHEST_SPOT 20.0F

/// Measures that differ by less than this are only rounded differently, and must not be stretched to a whole weight.
#define LEAST_SPREAD 1e-3F

#define EACH_POINT_LEFT(point, own)                                                                                    \
    for (survey_point * (point) = (own)->points; (point) != (own)->points + (own)->count; (point)++)                   \
        if (!(point)->dropped_by)

static float distance_to_nearest(const survey* own, vec3 position)
{
    uint32_t count = 0;
    const viewpoint* places = survey_context(own, own->test->context, &count);
    float least = NO_WAY_THERE;
    for (uint32_t i = 0; i < count; i++) least = min_float(least, vec3_distance(places[i].position, position));
    return least;
}

static float angle_to(const survey* own, vec3 position)
{
    const viewpoint* corner = &own->places[own->test->context];
    vec3 line = own->test->from ? vec3_sub(own->places[*own->test->from].position, corner->position) : corner->facing;
    vec3 offset = vec3_sub(position, corner->position);
    return min_float(foe_atan2(fabsf(flat_cross(line, offset)), flat_dot(line, offset)) * (180 / PI), 180);
}

static void keep_from(const queries* self, survey* own, uint32_t other, vec3 place)
{
    if (other == own->slot || actor_attitude(self->actors, own->slot, other) != FOE_ATTITUDE_FRIENDLY) return;
    EACH_POINT_LEFT (point, own) {
        float* least = &point->measures[own->test_index];
        *least = min_float(*least, vec3_distance(point->ground.at, place));
    }
}

/// A stationary fighter, such as a turret, holds the spot where it stands.
static void measure_ally_spots(const queries* self, survey* own)
{
    const actors* cast = self->actors;
    vec3 centre = own->places[own->asked->points.around].position;
    float reach = 0;
    EACH_POINT_LEFT (point, own) {
        point->measures[own->test_index] = FARTHEST_SPOT;
        reach = max_float(reach, vec3_distance(centre, point->ground.at) + FARTHEST_SPOT);
    }
    for (uint32_t other = 0; other < self->spots.all->extent; other++) {
        const spot* taken = sparse_find(self->spots.all, other);
        if (taken && taken->is_reserved && vec3_distance(centre, taken->position) <= reach)
            keep_from(self, own, other, taken->position);
    }
    neighbour_search search = foe_neighbours_near(&cast->crowd, centre, reach, 0);
    for (const neighbour* near = neighbours_next(&search); near; near = neighbours_next(&search)) {
        if ((cast->bodies[near->slot].flags & (BODY_AGENT | BODY_FIRM | BODY_DEAD | BODY_SENSOR)) ==
            (BODY_AGENT | BODY_FIRM))
            keep_from(self, own, near->slot, near->position);
    }
}

void foe_survey_measure(const queries* self, survey* own)
{
    const query_test* test = own->test;
    EACH_POINT_LEFT (point, own) {
        vec3 at = point->ground.at;
        float* measure = &point->measures[own->test_index];
        switch (test->kind) {
        case TEST_HEIGHT: *measure = at.y - own->places[test->context].position.y; break;
        case TEST_DISTANCE: *measure = distance_to_nearest(own, at); break;
        case TEST_ANGLE: *measure = angle_to(own, at); break;
        case TEST_OWN: *measure = min_float(self->appraise(self->gate, own->slot, test->appraisal, at), 1e30F); break;
        default: return;
        }
    }
}

void foe_survey_filter(survey* own)
{
    const query_test* test = own->test;
    float tested = 0;
    float passed = 0;
    EACH_POINT_LEFT (point, own) {
        float measure = point->measures[own->test_index];
        bool passes = measure >= test->passing.min && measure <= test->passing.max;
        if (!passes) point->dropped_by = own->asked->tests.names[own->test_index];
        tested++;
        passed += (float)passes;
    }
    own->has_failed = passed == 0 || (passed < test->needs * tested && !own->request->fell_back);
}

static float weight_of(const queries* self, const survey* own)
{
    const foe_map* tags = &own->test->with_tags;
    float weight = own->test->weight;
    for (int i = 0; i < tags->count; i++) {
        if (foe_tags_has(self->actors, own->slot, tags->names[i]) ||
            foe_tags_has(self->actors, NO_SLOT, tags->names[i]))
            weight = clamp(weight * ((const float*)tags->items)[i], -1e6F, 1e6F);
    }
    return weight;
}

/// If all measure the same, all get the whole weight.
static void add_scores(const queries* self, survey* own)
{
    const query_test* test = own->test;
    float weight = weight_of(self, own);
    if (weight == 0) return;
    foe_range limits = test->clamp ? *test->clamp : (foe_range){-FLT_MAX, FLT_MAX};
    if (test->up_to_weapon_range && weight > 0)
        limits.max = clamp(foe_gate_longest_range(self->combat, own->slot), limits.min, limits.max);

    foe_range found = {FLT_MAX, -FLT_MAX};
    EACH_POINT_LEFT (point, own) {
        float* measure = &point->measures[own->test_index];
        *measure = clamp(*measure, limits.min, limits.max);
        found = (foe_range){min_float(found.min, *measure), max_float(found.max, *measure)};
    }
    float spread = found.max - found.min;
    EACH_POINT_LEFT (point, own) {
        float measure = point->measures[own->test_index];
        float merit = spread < LEAST_SPREAD ? 1 : (weight > 0 ? measure - found.min : found.max - measure) / spread;
        point->score += fabsf(weight) * (test->shape.count > 0 ? foe_curve_at(&test->shape, merit) : merit);
    }
}

static void score(const queries* self, survey* own)
{
    for (int i = 0; i < own->asked->tests.count && !own->has_failed; i++) {
        survey_turn_to(own, i);
        if (own->test->kind != TEST_ALLY_SPOTS) continue;
        measure_ally_spots(self, own);
        foe_survey_filter(own);
    }
    for (int i = 0; i < own->asked->tests.count && !own->has_failed; i++) {
        survey_turn_to(own, i);
        add_scores(self, own);
    }
}

/// Null if none is left. Of equals, the first is the best.
static const survey_point* choose(const queries* self, const survey* own)
{
    const survey_point* best = NULL;
    EACH_POINT_LEFT (point, own) {
        if (!best || point->score > best->score) best = point;
    }
    if (!best || own->asked->pick != QUERY_PICKS_DRAW) return best;

    uint32_t drawn = 0;
    uint64_t key =
        hash_pair(hash_pair(self->actors->time.seed, actor_id(self->actors, own->slot)), own->request->ticket);
    const survey_point* chosen = best;
    EACH_POINT_LEFT (point, own) {
        if (point->score < own->asked->share * best->score) continue;
        uint32_t rivals = drawn + 1;
        if (random_below((random_stream){key, &drawn}, rivals) == 0) chosen = point;
    }
    return chosen;
}

void foe_survey_pick(queries* self, survey* own)
{
    if (own->count > 0) score(self, own);
    const survey_point* chosen = own->has_failed ? NULL : choose(self, own);
    query_answer* answer = &own->request->answer;
    *answer = (query_answer){
        .time = self->actors->time.now,
        .first_point = self->totals.points_kept,
        .position = chosen ? chosen->ground.at : self->actors->bodies[own->slot].position,
        .score = chosen ? chosen->score : 0,
        .query = own->request->query,
        .ticket = own->request->ticket,
        .tried = (uint16_t)own->count,
        .is_found = chosen != NULL,
        .fell_back = own->request->fell_back,
        .is_latest = true,
    };
    for (uint32_t i = 0; i < own->count; i++) {
        const survey_point* point = &own->points[i];
        bool is_picked = chosen && (point == chosen || (own->asked->pick == QUERY_PICKS_ALL && !point->dropped_by));
        if (!point->dropped_by) answer->passed++;
        foe_queries_keep_point(self, (foe_query_point){point->ground.at, point->score, point->dropped_by, is_picked});
    }
}
