// All that queries ask of a navigator. The questions of a round are gathered into one list, answered together, and only
// then applied. A navmesh answers them in parallel, and a provider in batches on the stepping thread.
#include "actor/tags.h"
#include "space/provider.h"
#include "tactics/survey.h"

enum { QUESTIONS_PER_JOB = 32 };

static void take_path(way_question* question, const nav_path* path)
{
    question->is_yes = path->status == FOE_PATH_COMPLETE;
    question->length = path->length;
    question->corner_count = path->count;
}

static void answer(way_question* question, void* scratch)
{
    survey* own = question->asked_by;
    const navigator* ways = &own->ways;
    if (question->kind == ASK_GROUND) {
        question->is_yes = ways->methods->nearest(ways, question->to.at, own->asked->points.snap, &question->to);
        return;
    }
    nav_point from = question->from;
    if (from.polygon == 0 && !ways->methods->nearest(ways, question->from.at, NAV_REACH, &from)) return;
    if (question->kind == ASK_REACHABLE) {
        question->is_yes = ways->methods->reachable(ways, from, question->to);
        return;
    }

    // A search for somewhere out of reach is the dearest kind, and its length is not wanted.
    if (question->point && !ways->methods->reachable(ways, from, question->to)) return;
    nav_point unused[SURVEY_CORNERS];
    nav_path path = ways->methods->find_path(ways, scratch, from, question->to.at,
                                             question->point ? unused : own->corners, SURVEY_CORNERS);
    take_path(question, &path);
}

static void answer_some(void* argument, uint32_t begin, uint32_t end, int worker)
{
    const queries* self = argument;
    void* scratch = motion_scratch(self->motion, worker);
    for (uint32_t i = begin; i < end; i++) answer(&self->batch->questions[i], scratch);
}

static foe_nav_request request_for(const way_question* question)
{
    const survey* own = question->asked_by;
    bool is_ground = question->kind == ASK_GROUND;
    foe_nav_request request = nav_request(&own->ways, is_ground ? question->to.at : question->from.at, question->to.at);
    if (is_ground) request.reach = own->asked->points.snap;
    return request;
}

/// A query cannot wait, so a path that is pending is taken to be straight.
static void read_path(way_question* question, const foe_nav_request* request, const foe_path_answer* given)
{
    nav_point unused[SURVEY_CORNERS];
    nav_point* corners = question->point ? unused : question->asked_by->corners;
    nav_path path = {FOE_PATH_COMPLETE, vec3_distance(request->from, request->to), .count = 1};
    corners[0] = question->to;
    const foe_corner* link = NULL;
    if (given->status == FOE_PATH_NONE) return;
    if (given->status != FOE_PATH_PENDING)
        path = foe_provider_read_path(request, given, request->from, corners, SURVEY_CORNERS, &link);
    take_path(question, &path);
}

/// They are all of one kind, and fit in one of its batches.
static void ask_provider(const nav_provider* provider, way_question* questions, uint32_t count)
{
    way_question_kind kind = questions->kind;
    foe_nav_request* requests = kind == ASK_PATH ? provider->path_requests : provider->requests;
    for (uint32_t i = 0; i < count; i++) requests[i] = request_for(&questions[i]);
    if (kind == ASK_PATH) {
        foe_provider_find_paths(provider, count);
        for (uint32_t i = 0; i < count; i++) read_path(&questions[i], &requests[i], &provider->paths[i]);
        return;
    }
    bool is_asked = kind == ASK_GROUND || provider->offers[NAV_REACHABLE];
    if (is_asked)
        provider->ask(provider->gate, kind == ASK_GROUND ? NAV_NEAREST : NAV_REACHABLE, requests, provider->answers,
                      count);
    for (uint32_t i = 0; i < count; i++) {
        questions[i].is_yes = !is_asked || provider->answers[i].is_found;
        if (kind == ASK_GROUND) questions[i].to = (nav_point){provider->answers[i].point, PROVIDED_GROUND};
    }
}

/// Returns the end of the list, which is then free for the next to be gathered.
static const way_question* answer_all(const queries* self)
{
    way_question* first = self->batch->questions;
    way_question* end = first + self->batch->question_count;
    const nav_provider* provider = self->motion->provider;
    if (!provider)
        foe_parallel_for(self->jobs, self->batch->question_count, QUESTIONS_PER_JOB, answer_some, (void*)self);
    while (provider && first != end) {
        uint32_t count = 1;
        while (first + count != end && first[count].kind == first->kind && count < provider->capacity) count++;
        ask_provider(provider, first, count);
        first += count;
    }
    self->batch->question_count = 0;
    return end;
}

static nav_point start_at(const queries* self, const survey* own, query_context context)
{
    if (context == CONTEXT_SELF) return self->actors->bodies[own->slot].ground;
    return (nav_point){.at = own->places[context].position};
}

static void gather(const queries* self, way_question question)
{
    self->batch->questions[self->batch->question_count++] = question;
}

uint32_t foe_survey_path_cost(const queries* self, const survey* own, query_context from)
{
    vec3 start = own->places[from].position;
    float total = 0;
    for (uint32_t i = 0; i < own->count; i++) total += vec3_distance(start, own->points[i].ground.at);

    // That of a path of the mean length.
    const navigator* ways = self->actors->navigators[own->slot];
    nav_point here = self->actors->bodies[own->slot].ground;
    vec3 goal = vec3_along(here.at, (vec3){1, 0, 0}, total / (float)own->count);
    return here.polygon != 0 ? ways->methods->path_cost(ways, here, goal) : 1;
}

static void trace_paths(const queries* self)
{
    survey_batch* batch = self->batch;
    for (survey* own = batch->surveys; own != batch->surveys + batch->survey_count; own++) {
        if (own->count == 0 || !own->asked->points.path) continue;
        gather(self, (way_question){ASK_PATH, own, NULL, start_at(self, own, (query_context)own->asked->points.around),
                                    .to = own->points[0].ground});
    }
    const way_question* end = answer_all(self);
    for (const way_question* question = batch->questions; question != end; question++) {
        question->asked_by->has_failed = question->corner_count == 0;
        if (question->corner_count > 0) foe_survey_lay_along_path(question->asked_by, question->corner_count);
    }
}

void foe_surveys_ground(const queries* self)
{
    survey_batch* batch = self->batch;
    batch->question_count = 0;
    for (survey* own = batch->surveys; own != batch->surveys + batch->survey_count; own++)
        own->ways = foe_tags_navigator(self->actors, own->slot);
    trace_paths(self);

    for (survey_point* point = batch->points; point != batch->points + batch->point_count; point++)
        gather(self, (way_question){ASK_GROUND, &batch->surveys[point->survey], point, .to = point->ground});
    answer_all(self);
    foe_name no_ground = foe_word_name(WORD_GROUND);
    for (uint32_t i = 0; i < batch->point_count; i++) {
        const way_question* question = &batch->questions[i];
        if (question->is_yes && !question->asked_by->has_failed) {
            batch->points[i].ground = question->to;
        } else {
            batch->points[i].dropped_by = no_ground;
        }
    }
}

void foe_surveys_measure_ways(const queries* self)
{
    survey_batch* batch = self->batch;
    for (survey* own = batch->surveys; own != batch->surveys + batch->survey_count; own++) {
        if (!own->test || (own->test->kind != TEST_REACHABLE && own->test->kind != TEST_PATH)) continue;
        way_question_kind kind = own->test->kind == TEST_PATH ? ASK_PATH : ASK_REACHABLE;
        nav_point from = start_at(self, own, own->test->context);
        for (survey_point* point = own->points; point != own->points + own->count; point++) {
            if (!point->dropped_by) gather(self, (way_question){kind, own, point, from, .to = point->ground});
        }
    }
    const way_question* end = answer_all(self);
    for (const way_question* question = batch->questions; question != end; question++) {
        float length = question->is_yes ? question->length : NO_WAY_THERE;
        question->point->measures[question->asked_by->test_index] =
            question->kind == ASK_PATH ? length : (float)question->is_yes;
    }
}
