// The rays of a round. The level answers them in parallel; the game, on the stepping thread and in the order of the
// line.
#include "tactics/survey.h"

enum { RAYS_WITH_MARGIN = 3, MOST_RAYS_PER_POINT = RAYS_WITH_MARGIN * MOST_SURVEYED_FOES, POINTS_PER_JOB = 64 };

typedef struct ray_batch {
    foe_ray rays[RAY_BATCH];
    float* clear_counts[RAY_BATCH]; ///< The measure that each adds to, if it is clear.
    uint32_t count;
} ray_batch;

uint32_t foe_survey_rays_per_point(const survey* own, const query_test* test)
{
    if (!test || (test->kind != TEST_VISIBLE && test->kind != TEST_HIDDEN)) return 0;
    return (test->context == CONTEXT_FOES ? own->foe_count : 1) * (test->margin > 0 ? RAYS_WITH_MARGIN : 1);
}

static void gather(const queries* self, const survey* own, survey_point* point, ray_batch* batch)
{
    static const float sides[RAYS_WITH_MARGIN] = {0, -1, 1};
    const query_test* test = own->test;
    float height = test->eye_height > 0 ? test->eye_height : actor_size(self->actors, own->slot)->eye_height;
    vec3 eyes = vec3_raised(point->ground.at, height);
    uint32_t count = 0;
    const viewpoint* watchers = survey_context(own, test->context, &count);
    for (const viewpoint* watcher = watchers; watcher != watchers + count; watcher++) {
        vec3 line = flat_direction(watcher->position, eyes, watcher->facing);
        for (int i = 0; i < (test->margin > 0 ? RAYS_WITH_MARGIN : 1); i++) {
            batch->clear_counts[batch->count] = &point->measures[own->test_index];
            batch->rays[batch->count++] = (foe_ray){
                .from = vec3_raised(watcher->position, watcher->eye_height),
                .to = vec3_along(eyes, (vec3){line.z, 0, -line.x}, sides[i] * test->margin),
                .source = watcher->actor,
                .target = actor_id(self->actors, own->slot),
                .purpose = FOE_RAY_QUERY,
            };
        }
    }
}

static void flush(const queries* self, ray_batch* batch)
{
    float fractions[RAY_BATCH];
    bool asks_game = self->rays->ask_game != NULL;
    if (asks_game) foe_rays_cast(self->rays, batch->rays, fractions, batch->count);
    for (uint32_t i = 0, count = batch->count; i < count; i++) {
        bool is_clear = asks_game ? fractions[i] >= 1 : !foe_rays_blocked(self->rays, &batch->rays[i]);
        *batch->clear_counts[i] += (float)is_clear;
    }
    batch->count = 0;
}

static void count_clear_rays(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const queries* self = argument;
    ray_batch batch;
    batch.count = 0;
    for (survey_point* point = self->batch->points + begin; point != self->batch->points + end; point++) {
        const survey* own = &self->batch->surveys[point->survey];
        if (point->dropped_by || foe_survey_rays_per_point(own, own->test) == 0) continue;
        if (batch.count + MOST_RAYS_PER_POINT > RAY_BATCH) flush(self, &batch);
        gather(self, own, point, &batch);
    }
    if (batch.count > 0) flush(self, &batch);
}

void foe_surveys_measure_sight(const queries* self)
{
    survey_batch* batch = self->batch;
    survey* const end = batch->surveys + batch->survey_count;
    bool has_rays = false;
    for (const survey* own = batch->surveys; own != end; own++)
        has_rays |= foe_survey_rays_per_point(own, own->test) > 0;
    if (has_rays && self->rays->ask_game) {
        count_clear_rays((void*)self, 0, batch->point_count, 0);
    } else if (has_rays) {
        foe_parallel_for(self->jobs, batch->point_count, POINTS_PER_JOB, count_clear_rays, (void*)self);
    }

    // With no foes, a point is hidden from them all and visible from none.
    for (survey* own = batch->surveys; own != end; own++) {
        if (!own->test || (own->test->kind != TEST_VISIBLE && own->test->kind != TEST_HIDDEN)) continue;
        float rays = max_float((float)foe_survey_rays_per_point(own, own->test), 1);
        for (survey_point* point = own->points; point != own->points + own->count; point++) {
            float* measure = &point->measures[own->test_index];
            *measure = (own->test->kind == TEST_VISIBLE ? *measure : rays - *measure) / rays;
        }
    }
}
