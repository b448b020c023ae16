// The stage in which queries are answered. The budget admits whole requests, oldest first, on a cost that is estimated
// beforehand, and always at least one. Points are picked in that order too, so no two askers take one spot unawares.
#include "tactics/survey.h"

#include "combat/buffs.h"
#include "schema/map.h"

// In the units of the path budget: about one polygon searched.
enum { GROUND_COST = 2, RAY_COST = 4, OWN_TEST_COST = 4 };

/// What a step has taken on so far.
typedef struct workload {
    uint64_t cost;
    uint32_t points;
    bool is_full;
} workload;

/// As if no point were dropped.
static uint64_t estimate(const queries* self, const survey* own)
{
    uint64_t each = GROUND_COST;
    for (int i = 0; own->count > 0 && i < own->asked->tests.count; i++) {
        const query_test* test = query_test_at(own->asked, i);
        each += (uint64_t)RAY_COST * foe_survey_rays_per_point(own, test);
        if (test->kind == TEST_PATH) each += foe_survey_path_cost(self, own, test->context);
        if (test->kind == TEST_OWN) each += OWN_TEST_COST;
    }
    return 1 + each * own->count;
}

static void admit(queries* self, workload* load)
{
    survey_batch* batch = self->batch;
    batch->survey_count = batch->point_count = 0;
    while (chain_first(&self->queue) != NO_SLOT && batch->survey_count < MOST_SURVEYS &&
           batch->point_count + FOE_MAX_QUERY_POINTS <= BATCH_POINTS) {
        uint32_t index = chain_first(&self->queue);
        int defined = map_find(self->definitions, queries_request(self, index)->query);
        survey* own = &batch->surveys[batch->survey_count];
        *own = (survey){.asked = defined >= 0 ? (const query*)self->definitions->items + defined : NULL,
                        .request = queries_edit_request(self, index),
                        .slot = index / ASKER_COUNT,
                        .points = &batch->points[batch->point_count]};
        if (own->asked) foe_survey_lay_out(self, own);

        uint64_t cost = estimate(self, own);
        load->is_full = load->cost > 0 &&
                        (load->cost + cost > self->totals.budget || load->points + own->count > self->point_capacity);
        if (load->is_full) return;
        load->cost += cost;
        load->points += own->count;
        for (uint32_t i = 0; i < own->count; i++) own->points[i].survey = batch->survey_count;
        batch->point_count += own->count;
        batch->survey_count++;
        chain_remove(&self->queue, self->queue_links, index);
    }
}

/// False if no survey has a test left.
static bool run_round(const queries* self, int round)
{
    survey* const first = self->batch->surveys;
    survey* const end = first + self->batch->survey_count;
    bool is_any_left = false;
    for (survey* own = first; own != end; own++) {
        own->test = NULL;
        if (own->count == 0 || own->has_failed || round >= own->asked->tests.count) continue;
        is_any_left = true;
        int index = own->asked->order[round];
        if (query_test_at(own->asked, index)->kind == TEST_ALLY_SPOTS) continue;
        survey_turn_to(own, index);
        foe_survey_measure(self, own);
    }
    if (!is_any_left) return false;

    foe_surveys_measure_ways(self);
    foe_surveys_measure_sight(self);
    for (survey* own = first; own != end; own++) {
        if (own->test) foe_survey_filter(own);
    }
    return true;
}

static void fall_back(queries* self, const survey* own)
{
    const query_fallback* instead = own->asked->fallback;
    if (instead->aggression != 0 && instead->lasts > 0) {
        buff_effect bolder = NO_BUFF;
        bolder.aggression = instead->aggression;
        foe_buffs_add(self->combat, own->slot, own->request->query, bolder, from_seconds(instead->lasts));
    }
    own->request->query = instead->query;
    own->request->fell_back = true;
    chain_append(&self->queue, self->queue_links,
                 request_index(own->slot, (asker)(own->request->ticket % ASKER_COUNT)));
}

static void conclude(queries* self, survey* own)
{
    query_request* request = own->request;
    const query_answer* answer = &request->answer;
    asker who = (asker)(request->ticket % ASKER_COUNT);
    foe_survey_pick(self, own);
    queries_edit_request(self, request_index(own->slot, who == ASKER_GAME ? ASKER_BRAIN : ASKER_GAME))
        ->answer.is_latest = false;

    bool falls_back = !answer->is_found && !request->fell_back && own->asked && own->asked->fallback;
    foe_actors_emit(self->actors, FOE_EVENT_QUERY, own->slot)->query =
        (foe_query_event){request->ticket, request->query,   answer->position,   answer->score,
                          answer->passed,  answer->is_found, request->fell_back, .is_final = !falls_back};
    if (falls_back) {
        fall_back(self, own);
        return;
    }
    request->status = answer->is_found ? FOE_QUERY_FOUND : FOE_QUERY_FAILED;
    if (answer->is_found && request->reserves) foe_spots_reserve(&self->spots, own->slot, who, answer->position);
    if (who == ASKER_BRAIN) actor_wake(self->actors, own->slot);
}

void foe_surveys_run(queries* self)
{
    workload load = {0};
    while (!load.is_full && chain_first(&self->queue) != NO_SLOT) {
        admit(self, &load);
        foe_surveys_ground(self);
        for (int round = 0; run_round(self, round);) round++;
        for (uint32_t i = 0; i < self->batch->survey_count; i++) conclude(self, &self->batch->surveys[i]);
    }
}
